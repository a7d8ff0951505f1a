"""How a row about a word is written. The core fills it in for each word."""

from collections.abc import Callable
from typing import NamedTuple

from wordladder._base.messages import printable


class RowStyle(NamedTuple):
    """A row is the opening and the word, then each part whose ``before`` is not None."""

    opening: str = ""
    before_frequency: str | None = None
    before_count: str | None = None  # of neighbours
    before_neighbors: str | None = None
    before_distances: str | None = None
    closing: str = "\n"
    gap: str = " "  # within a list
    quote: str = ""  # on each side of a word
    escape: Callable[[str], str] = printable  # a letter, or several
    guarded: str = ""  # a cell that would start with one of these gets an apostrophe first
    word_width: int = 0
    count_width: int = 0  # if there is one, an empty list is left out
    number: Callable[[float], str] = repr  # for a frequency that is not a plain whole number
