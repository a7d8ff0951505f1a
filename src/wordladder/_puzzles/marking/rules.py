"""What the reading of a reply is told."""

from collections.abc import Callable
from typing import NamedTuple


class Rules(NamedTuple):
    """All that the reading knows of the puzzle. It has no dictionary, and so favours no answer."""

    begin: str
    end: str
    fold: Callable[[str], str]  # as the ends have been
    length: Callable[[str], int]
    is_step: Callable[[str, str], bool]
    spaced: bool

    def only_names_the_ends(self, words: list[str]) -> bool:
        return words == [self.begin, self.end]
