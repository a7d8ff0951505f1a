"""Tells the cells that an editor changed from those left over from an earlier state of the game.

A mark is a short hash of one cell of one day of one game. An export has its own cells' marks. For a
row that has none, the marks of all that the day has been serve instead.
"""

import datetime
import hashlib
import json
import warnings
from collections.abc import Iterable
from typing import Any

from wordladder._base.messages import counted, listed, shown
from wordladder._errors import WordLadderWarning
from wordladder._game.edit import Entry
from wordladder._stored.games import Day, Game, ends_of

Cells = dict[str, Any]


def marks_of(game: Game, date: datetime.date, cells: Cells) -> dict[str, str]:
    def mark(name: str, value: Any) -> str:
        text = json.dumps([game.id, str(date), name, value])
        return hashlib.sha256(text.encode()).hexdigest()[:8]

    return {name: mark(name, value) for name, value in cells.items()}


def cells_of(day: Day) -> Cells:
    return _cells(ends_of(day["ladder"]), day["ladder"], day.get("caption"), day.get("meanings"))


def _cells(
    ends: Iterable[str], ladder: list[str], caption: str | None, meanings: list[str] | None
) -> Cells:
    """A spreadsheet may trim a cell, or change its line ends, and that is no edit."""
    clues = [" ".join(clue.split()) for clue in meanings or ()]
    caption = " ".join((caption or "").split())
    return {"ends": list(ends), "ladder": ladder, "caption": caption, "meanings": clues}


def own_marks(game: Game, entry: Entry) -> dict[str, str]:
    """Return the marks of an entry's cells as they are now."""
    ends, ladder = ([*map(game.spelling.normal, words)] for words in (entry.ends, entry.ladder))
    cells = _cells(ends, ladder, entry.caption, entry.meanings) | {"figures": entry.figures}
    return marks_of(game, entry.date or datetime.date.min, cells)


def former_marks(old: Game, days: list[Day]) -> str:
    """Return those of every cell that has been replaced, by these days or before."""
    former = old.options.get("former", "").split()
    for place, (was, now) in enumerate(zip(old.puzzles, days, strict=False)):
        if was != now:
            after = cells_of(now)
            before = cells_of(was).items()
            gone = {name: cell for name, cell in before if cell not in (after[name], [])}
            former += marks_of(old, old.date_of(place), gone).values()
    return " ".join(dict.fromkeys(former))


class Sifter:
    """Takes out of each entry the cells that were not edited."""

    def __init__(self, game: Game | None) -> None:
        self._game = game
        self._former = frozenset(game.options.get("former", "").split() if game else ())
        self._barred = {tuple(pair) for pair in game.options.get("excluded", ())} if game else set()
        self._stale: list[datetime.date] = []  # a date for each cell that the page has changed
        self._misplaced: list[datetime.date] = []
        self._figures: list[datetime.date] = []

    def edited_cells(self, entry: Entry) -> Entry:
        day = self._game.day_on(entry.date) if self._game and entry.date else None
        if self._game and day and entry.date and (entry.is_exported or _disagrees(entry)):
            return self._sifted(entry, self._game, day, entry.date)
        return _checked(entry)

    def _sifted(self, entry: Entry, game: Game, day: Day, date: datetime.date) -> Entry:
        own, now = own_marks(game, entry), marks_of(game, date, cells_of(day))
        known = self._former.union(now.values()) if entry.marks is None else entry.marks
        kept = {name for name, mark in own.items() if mark in known}
        if entry.marks is None:
            # An older page did not mark what it replaced, but it barred the pair.
            if tuple(entry.ends) in self._barred and own["ends"] != now["ends"]:
                kept |= {"ends"} if _disagrees(entry) else set(now)
            kept |= set() if entry.meanings else {"meanings"}  # as before the game had clues
        elif kept and "figures" not in kept:
            self._figures.append(date)
        if kept >= {"ends", "ladder"} and not _disagrees(entry):
            self._stale += [date for name in kept & now.keys() if own[name] != now[name]]
        # A cell of words that was emptied asks for nothing, unless all of them were.
        sifted = entry._replace(
            ends=[] if "ends" in kept else entry.ends,
            ladder=[] if "ladder" in kept else entry.ladder,
            caption=None if "caption" in kept else entry.caption,
            meanings=None if "meanings" in kept else entry.meanings,
        )
        ladder = sifted.ladder or (None if sifted.ends else day["ladder"])
        is_for_its_own = len(sifted.meanings or ()) in (len(entry.ladder), len(entry.ladder) - 2)
        if sifted.meanings and is_for_its_own and entry.ladder not in ([], ladder):
            self._misplaced.append(date)
            sifted = sifted._replace(meanings=None)
        if entry.words and not sifted.words:
            return sifted._replace(ladder=day["ladder"])
        return _checked(sifted)

    def warn(self) -> None:
        def days(dates: list[datetime.date]) -> str:
            return listed(map(str, dict.fromkeys(dates)), 3).replace("'", "")

        notes = {
            f"left {counted(len(self._stale), 'cell')} alone that you did not edit, and that the "
            f"page has changed since the export ({days(self._stale)})": self._stale,
            f"left out meanings that are for a ladder which the day no longer has "
            f"({days(self._misplaced)}); give its new ladder with them": self._misplaced,
            f"'target', 'par' and 'shorter' are only for reading, so edits to them were ignored "
            f"({days(self._figures)})": self._figures,
        }
        for note in filter(notes.get, notes):
            warnings.warn(note, WordLadderWarning, stacklevel=4)


def _disagrees(entry: Entry) -> bool:
    its_ends = entry.ladder[:1] + entry.ladder[-1:]
    return any(end != rung for end, rung in zip(entry.ends, its_ends, strict=False))


def _checked(entry: Entry) -> Entry:
    if _disagrees(entry):
        ends = " to ".join(map(shown, entry.ends))
        raise entry.refusal(f"its ladder does not run from {ends}")
    if len(entry.words) == 1 or not (entry.words or entry.date):
        raise entry.refusal("a puzzle needs two different ends, or a whole ladder between them")
    return entry
