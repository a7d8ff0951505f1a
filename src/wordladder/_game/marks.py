"""A mark is a short hash of one cell of one day of one game.

An export has the marks of its own cells, and a page those of the cells that it has replaced.
"""

import datetime
import hashlib
import json
from collections.abc import Iterable
from typing import Any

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


def clue_cells(ladder: list[str], meanings: list[str] | None) -> Cells:
    """Return the clues alone, and with their rungs. The two show if clues have lost their rungs."""
    clues = [_trimmed(clue) for clue in meanings or () if clue]
    return {"clues": clues, "clued rungs": [ladder[1:-1], clues]} if clues else {}


def _cells(
    ends: Iterable[str], ladder: list[str], caption: str | None, meanings: list[str] | None
) -> Cells:
    clues = list(map(_trimmed, meanings or ()))
    return {"ends": list(ends), "ladder": ladder, "caption": _trimmed(caption), "meanings": clues}


def _trimmed(text: str | None) -> str:
    """A spreadsheet may trim a cell, or change its line ends, and that is no edit."""
    return " ".join((text or "").split())


def own_marks(game: Game, entry: Entry, date: datetime.date) -> dict[str, str]:
    """Return the marks of an entry's cells as they are now."""
    ends, ladder = ([*map(game.spelling.normal, words)] for words in (entry.ends, entry.ladder))
    cells = _cells(ends, ladder, entry.caption, entry.meanings) | {"figures": entry.figures}
    return marks_of(game, date, cells)


def day_marks(game: Game, date: datetime.date, day: Day) -> dict[str, str]:
    return marks_of(game, date, cells_of(day) | clue_cells(day["ladder"], day.get("meanings")))


def former_marks(old: Game, days: list[Day]) -> str:
    """Return those of every cell that has been replaced, by these days or before."""
    former = old.options.get("former", "").split()
    for place, (was, now) in enumerate(zip(old.puzzles, days, strict=False)):
        if cells_of(was) != cells_of(now):
            before, after = (day_marks(old, old.date_of(place), day) for day in (was, now))
            former += [mark for name, mark in before.items() if mark != after.get(name)]
    return " ".join(dict.fromkeys(former))
