"""What a graph was made from."""

from typing import Literal, NamedTuple, get_args

Level = Literal["children", "everyday", "common", "standard", "large"]
Country = Literal["american", "british"]

LEVELS: tuple[str, ...] = get_args(Level)  # each lies within the next
FAMILIAR_LEVEL, SOLVING_LEVEL, CHECKING_LEVEL = "everyday", "standard", "large"
FAMILIAR_TOP = 10_000  # of a language's commonest words, which puzzles are made of


class Source(NamedTuple):
    name: str  # a level of the embedded English, a language's code, or "" for a file
    offensive: bool
    barred: frozenset[str] = frozenset()  # words that the file itself says not to suggest
    whole: bool = False  # it is all of a language, and not just the commonest words

    @property
    def language(self) -> str:
        return "en" if self.name in LEVELS else self.name
