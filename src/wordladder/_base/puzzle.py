"""One puzzle, as it is generated and stored."""

import datetime
from dataclasses import dataclass, field, fields

from wordladder._base.older_pickles import allow_older_pickles


@dataclass(frozen=True, slots=True, repr=False)
class Puzzle:
    """``steps`` is par, and ``count`` the number of ladders that reach it.

    Both hold for the dictionary whose fingerprint is ``dictionary``. ``ladder`` is one such ladder,
    or a longer one in a puzzle from ``make_puzzle``. ``clues``, if any, has a pattern for each of
    its words, which no other ladder fits, and ``meanings`` a clue to each word between the ends.
    ``caption`` says how the ends belong together. ``language`` and ``moves`` are None unless they
    are other than English and changing a letter. ``date`` is its day, if it is from a game.

    A sheet's key marks the ``featured`` rungs, and shows ``shorter``, a ladder that beats the
    target. Those two do not count when puzzles are compared.
    """

    __module__ = "wordladder"

    begin: str
    end: str
    steps: int
    count: int
    ladder: list[str]
    dictionary: str
    clues: list[str] | None = None
    meanings: list[str] | None = None
    caption: str | None = None
    language: str | None = None
    moves: tuple[str, ...] | None = None
    date: datetime.date | None = None
    featured: list[str] | None = field(default=None, compare=False)
    shorter: list[str] | None = field(default=None, compare=False)

    @property
    def par(self) -> int:
        """The fewest steps with any allowed word. It is the same as ``steps``."""
        return self.steps

    @property
    def target(self) -> int:
        """The steps that a player is asked to match. A rarer word may make par less."""
        return len(self.ladder) - 1

    def __hash__(self) -> int:
        return hash((self.begin, self.end, self.dictionary))

    def __repr__(self) -> str:
        names = [it.name for it in fields(self) if getattr(self, it.name) is not None]
        return f"Puzzle({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"


allow_older_pickles(Puzzle)
