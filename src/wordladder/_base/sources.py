"""Which of our own dictionaries a graph was made from."""

from typing import Literal, NamedTuple

Level = Literal["children", "everyday", "common", "standard", "large"]
Country = Literal["american", "british"]

# Each has words from SCOWL's lists up to this size: all of them, except in the familiar levels.
LEVELS = {"children": 35, "everyday": 35, "common": 35, "standard": 60, "large": 80}
FAMILIAR_LEVELS = ("children", "everyday")


class Source(NamedTuple):
    name: str  # a level of the embedded English, or a language's code
    offensive: bool

    @property
    def language(self) -> str:
        return "en" if self.name in LEVELS else self.name
