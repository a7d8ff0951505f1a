"""The exceptions and the warning.

Like every public class, each names ``wordladder`` as its module, so that pickles do too.
"""


class WordLadderError(ValueError):
    """A value that wordladder cannot use. The message names it and the way out."""

    __module__ = "wordladder"


class WordListError(WordLadderError):
    """A file that cannot be read, or not without guessing."""

    __module__ = "wordladder"


class TooManyLaddersError(WordLadderError):
    """A list of ladders that would be too large for memory. ``count`` is how many there are."""

    __module__ = "wordladder"

    def __init__(self, message: str, count: int) -> None:
        super().__init__(message)
        self.count = count

    def __reduce__(self) -> tuple[type, tuple[str, int]]:
        return type(self), (str(self), self.count)


class GaveUpError(WordLadderError):
    """A search that used up its work budget. A ladder may still exist."""

    __module__ = "wordladder"


class NoLadderError(WordLadderError):
    """Two words that make no puzzle, which the command tells apart from bad usage."""


class MissingExtraError(WordLadderError, ImportError):
    """An optional package is not installed. Callers catch it by either of its bases."""


class WordLadderWarning(UserWarning):
    """Something was skipped, assumed or left undone, and the result is still usable."""

    __module__ = "wordladder"
