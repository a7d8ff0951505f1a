"""Checks on arguments, with the messages that a caller sees."""

import operator
import os
import warnings
from collections.abc import Iterable, Iterator, Sized
from typing import Any, Literal, Protocol, TypeVar, get_args

from wordladder._base import limits
from wordladder._base.messages import listed, shown
from wordladder._errors import WordLadderError, WordLadderWarning

Item = TypeVar("Item")

FilePath = str | os.PathLike[str]
Move = Literal["change", "insert-delete", "anagram"]
Accents = Literal["keep", "ignore"]
MOVES: tuple[str, ...] = get_args(Move)


def checked_word(word: object, where: str) -> str:
    """Return ``word`` as a plain ``str``."""
    if type(word) is str and 0 < len(word) <= limits.WORD_LETTERS:
        return word
    if not isinstance(word, str):
        advice = "decode it first" if isinstance(word, bytes) else "every word must be a str"
        raise TypeError(f"{where} is {shown(word)}, of type {type(word).__name__}; {advice}")
    if type(word) is not str:
        return checked_word(str.__str__(word), where)
    if not word:
        raise WordLadderError(f"{where} is an empty word; a word needs at least one letter")
    raise WordLadderError(
        f"{where}, {shown(word)}, has {len(word):,} letters; the limit is {limits.WORD_LETTERS:,}"
    )


def checked_collection(items: Iterable[Item], name: str, kind: str = "words") -> Iterable[Item]:
    """Return the items, refusing what is iterable only by accident or not at all."""
    advice = f"pass a list of {kind}"
    if name == "words":
        advice += ", or use WordGraph.from_file for a path"
    if isinstance(items, str):
        raise TypeError(f"{name} is one string, {shown(items)}; {advice}")
    if hasattr(items, "readline"):
        raise TypeError(
            f"{name} is an open file, whose lines would keep their line ends; pass "
            "file.read().split(), or give its path to WordGraph.from_file"
        )
    # A table iterates over its columns or their names.
    if hasattr(type(items), "columns"):
        raise TypeError(f'{name} is a table; pass a list of {kind}, such as table["word"]')
    if isinstance(items, bytes | bytearray | memoryview | os.PathLike) or not (
        hasattr(items, "__iter__") or hasattr(items, "__getitem__")
    ):
        raise TypeError(f"{name} is of type {type(items).__name__}; {advice}")
    method = listing_method(items)
    return items if method is None else checked_collection(getattr(items, method)(), name, kind)


class Frame(Protocol):
    """A table of pandas, Polars or Arrow."""

    @property
    def columns(self) -> Any: ...

    def __getitem__(self, name: str, /) -> Any: ...


def checked_pairs(pairs: Any) -> Iterable[Any]:
    if not hasattr(type(pairs), "columns"):
        return checked_collection(pairs, "pairs", "pairs")
    names = list(pairs.column_names if hasattr(type(pairs), "column_names") else pairs.columns)
    if not names.count("begin") == names.count("end") == 1:
        raise WordLadderError(
            f"a table of pairs needs one column 'begin' and one 'end'; it has {listed(names)}"
        )
    ends = (checked_collection(pairs[name], f"pairs[{name!r}]") for name in ("begin", "end"))
    return zip(*ends, strict=True)


def listing_method(items: object) -> str | None:
    """A column of pandas, NumPy, Polars or Arrow gives up its items far sooner all at once."""
    for method in ("tolist", "to_pylist", "to_list"):
        if hasattr(type(items), method) and not hasattr(type(items), "columns"):
            return method
    return None


def warn_of_line_ends(word: str) -> None:
    warnings.warn(
        f"{shown(word)} is listed only with a line end after it; strip the words, or read them "
        "with WordGraph.from_file",
        WordLadderWarning,
        stacklevel=3,
    )


def most_entries(items: object) -> int:
    """An iterator may be endless, so it is refused sooner than a collection."""
    return limits.WORDS if isinstance(items, Sized) else min(limits.WORDS, limits.STREAMED_WORDS)


def bounded(items: Iterable[Item], name: str, most: int = 0) -> Iterator[tuple[int, Item]]:
    """Enumerate ``items``, refusing an endless supply."""
    most = most or most_entries(items)
    for position, item in enumerate(items):
        if position == most:
            raise too_many(name, most)
        yield position, item


def too_many(name: str, most: int = 0) -> WordLadderError:
    advice = "pass a list instead" if most == limits.STREAMED_WORDS else "pass fewer"
    return WordLadderError(
        f"{name} has more than {most or limits.WORDS:,} entries, which is the limit; {advice}"
    )


def checked_count(value: Any, name: str, least: int = 0) -> int:
    """Return ``value`` as an ``int`` of at least ``least``."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} is {shown(value)}; it must be a whole number")
    count = operator.index(value)
    if count < least:
        raise WordLadderError(f"{name} is {shown(count)}; it must be {least} or more")
    return count


def checked_amount(value: Any, what: str, word: object, *, infinite: bool = False) -> float:
    """Return a word's frequency or cost as a ``float``."""
    subject = f"the {what} of {shown(word)} is {shown(value)}"
    if isinstance(value, str | bytes) or not hasattr(value, "__float__"):
        raise TypeError(f"{subject}; it must be a number")
    try:
        amount = float(value)
    except (OverflowError, ValueError):
        raise WordLadderError(f"{subject}; it must be a number below 1e308") from None
    if not amount >= 0 or (amount == float("inf") and not infinite):
        raise WordLadderError(f"{subject}; it must be a finite number, 0 or more")
    return amount


def checked_accents(accents: str) -> str:
    if accents not in get_args(Accents):
        raise WordLadderError(f"accents is {shown(accents)}; choose 'keep' or 'ignore'")
    return accents


def checked_moves(moves: Iterable[str]) -> tuple[str, ...]:
    """Return the named moves, each once and in the usual order."""
    named = [moves] if isinstance(moves, str) else list(checked_collection(moves, "moves", "moves"))
    choices = "choose one or more of " + ", ".join(MOVES)
    for move in named:
        if not isinstance(move, str) or move not in MOVES:
            raise WordLadderError(f"{shown(move)} is not a move; {choices}")
    if not named:
        raise WordLadderError(f"moves is empty; {choices}")
    return tuple(move for move in MOVES if move in named)


def checked_text(text: str | None, name: str) -> str | None:
    if text is not None and not isinstance(text, str):
        raise TypeError(f"{name} is {shown(text)}; it must be a str")
    return text
