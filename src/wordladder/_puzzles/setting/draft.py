"""A puzzle in the making."""

from typing import NamedTuple


class Draft(NamedTuple):
    ladder: list[str]
    par: int
    rivals: int  # how many ladders reach par
    caption: str | None = None

    @property
    def target(self) -> int:
        return len(self.ladder) - 1

    @property
    def ends(self) -> frozenset[str]:
        return frozenset((self.ladder[0], self.ladder[-1]))
