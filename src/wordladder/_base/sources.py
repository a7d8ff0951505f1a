"""Which of our own dictionaries a graph was made from."""

from typing import Literal, NamedTuple, get_args

Level = Literal["children", "everyday", "common", "standard", "large"]
Country = Literal["american", "british"]

LEVELS: tuple[str, ...] = get_args(Level)  # each lies within the next
FAMILIAR_LEVEL, SOLVING_LEVEL, CHECKING_LEVEL = "everyday", "standard", "large"


class Source(NamedTuple):
    name: str  # a level of the embedded English, or a language's code
    offensive: bool

    @property
    def language(self) -> str:
        return "en" if self.name in LEVELS else self.name
