"""What a run asks of a game. The command and ``write_game`` only fill this in."""

import datetime
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from wordladder._base.wording import OVERWRITE
from wordladder._errors import WordLadderError
from wordladder._puzzles.vocabulary import Vocabulary


class Entry(NamedTuple):
    """A row of a file, or a puzzle. Where a field is None or has no words, the day keeps its own.

    With nothing but a date, it asks for that day to be drawn afresh.
    """

    refusal: Callable[[str], WordLadderError]  # which names it
    ends: list[str]
    ladder: list[str]
    date: datetime.date | None = None
    caption: str | None = None
    meanings: list[str] | None = None
    clues: Mapping[str, str] | None = None  # those written beside its rungs
    is_exported: bool = False  # so some cells may be left over from an earlier state of the game
    exported_for: datetime.date | None = None  # the day whose row it was, if it has marks
    marks: frozenset[str] | None = None  # of its cells as they were exported
    figures: tuple[str, ...] = ()  # the exported cells that are only for reading
    has_cells_for_words: bool = True

    @property
    def words(self) -> list[str]:
        return self.ladder or self.ends

    @property
    def disagrees(self) -> bool:
        """Whether its ladder has other ends."""
        its_ends = self.ladder[:1] + self.ladder[-1:]
        return any(end != rung for end, rung in zip(self.ends, its_ends, strict=False))

    @property
    def asks_for_a_draw(self) -> bool:
        return not (self.words or self.meanings) and self.caption is None


class Edit(NamedTuple):
    """Whatever is None or empty stays as the game has it, or in a new game takes its default."""

    page: str  # its name, for messages
    start: datetime.date | None = None
    title: str | None = None
    language: str | None = None
    moves: Sequence[str] | None = None
    accents: str | None = None
    offensive: bool = False
    vocabulary: Vocabulary | None = None
    names_familiar: bool = False  # the vocabulary's familiar words were chosen, and no default
    names_allowed: bool = False
    add: Collection[str] = ()
    block: Collection[str] = ()
    meanings: bool | Mapping[str, str] = False  # as for generate_puzzles
    drawing: Mapping[str, Any] = {}  # its other options
    exclude: Sequence[Sequence[str]] = ()
    days: int | None = None
    entries: Sequence[Entry] | None = None  # None if all the days are to be drawn


def require_the_same(is_the_same: bool, what: str, edit: Edit) -> None:
    if not is_the_same:
        raise WordLadderError(
            f"{edit.page} holds a game with another {what}; leave that out to extend it, or name "
            f"another file. Replacing it, with {OVERWRITE}, would lose its players' "
            "records"
        )
