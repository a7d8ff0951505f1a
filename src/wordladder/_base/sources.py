"""What a graph is made from."""

from typing import Literal, NamedTuple, get_args

from wordladder._base.checks import FilePath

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


class WordFile(NamedTuple):
    """A list of words, and how to read it. ``WordGraph.from_file`` describes the fields."""

    path: FilePath
    encoding: str | None = None
    column: str | int | None = None
    count_column: str | int | None = None
    names: bool = True
    verbatim: bool = False
    inflect: int | None = None
