"""One puzzle, as it is generated and stored."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Puzzle:
    """``steps`` is par, and ``count`` the number of ladders that reach it.

    Both hold for the dictionary whose fingerprint is ``dictionary``. ``ladder`` is one such ladder.
    """

    __module__ = "wordladder"

    begin: str
    end: str
    steps: int
    count: int
    ladder: list[str]
    dictionary: str

    def __hash__(self) -> int:
        return hash((self.begin, self.end, self.dictionary))
