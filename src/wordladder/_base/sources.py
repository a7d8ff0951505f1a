"""What a graph is made from."""

from collections.abc import Callable
from typing import Literal, NamedTuple, get_args

from wordladder._base.checks import FilePath
from wordladder._base.wording import LIST_OPTIONS, TABLE_OPTIONS, Worded

EnglishLevel = Literal["children", "everyday", "common", "standard", "large"]
Country = Literal["american", "british"]

LEVELS: tuple[str, ...] = get_args(EnglishLevel)  # each lies within the next
CHILDRENS_LEVEL = "children"
FAMILIAR_LEVEL = "everyday"  # which puzzles are made of
FALLBACK_LEVEL = "common"  # and when that runs out
SOLVING_LEVEL = "standard"
CHECKING_LEVEL = "large"
FAMILIAR_TOP = 10_000  # of a language's commonest words, which puzzles are made of


class Source(NamedTuple):
    """What is known of a graph's words. Of a user's own list, that is next to nothing."""

    language: str | None = None  # its code
    level: str | None = None  # if it is the embedded English
    offensive: bool = False  # the level's slurs and obscenities were let in
    whole: bool = False  # it is all of a language, and not just the commonest words
    barred: frozenset[str] = frozenset()  # words that a file itself says not to suggest
    # Gives those that it has only with a capital, a line each. They may be slow to load.
    names: Callable[[], str] = str
    top: int | None = None  # if the user asked to keep only so many; it is not stored

    @property
    def is_own(self) -> bool:
        return self.language is None


OWN_LIST = Source()


def levels_above(level: str) -> tuple[str, ...]:
    return LEVELS[LEVELS.index(level) + 1 :]


def levels_up_to(level: str) -> tuple[str, ...]:
    return LEVELS[: LEVELS.index(level) + 1]


class WordFile(NamedTuple):
    """A list of words, and how to read it. ``WordGraph.from_file`` describes the fields."""

    path: FilePath
    encoding: str | None = None
    column: str | int | None = None
    count_column: str | int | None = None
    names: bool = True
    verbatim: bool = False
    inflect: int | None = None
    sheet: str | int | None = None
    options: tuple[Worded, ...] = (*TABLE_OPTIONS, *LIST_OPTIONS)  # those that describe it
