"""The exceptions and the warning."""

from __future__ import annotations


class WordLadderError(ValueError):
    """A value that wordladder cannot use. The message names it and the way out."""


class WordListError(WordLadderError):
    """A file that cannot be read, or not without guessing."""


class TooManyLaddersError(WordLadderError):
    """A list of ladders that would be too large for memory. ``count`` is how many there are."""

    def __init__(self, message: str, count: int) -> None:
        super().__init__(message)
        self.count = count

    def __reduce__(self) -> tuple[type[TooManyLaddersError], tuple[str, int]]:
        return type(self), (str(self), self.count)


class GaveUpError(WordLadderError):
    """A search that used up its work budget. A ladder may still exist."""


class WordLadderWarning(UserWarning):
    """Something was skipped, assumed or left undone, and the result is still usable."""
