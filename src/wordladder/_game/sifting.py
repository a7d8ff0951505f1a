"""Tells the cells that an editor changed from those left over from an earlier state of the game."""

import datetime
import warnings
from collections import defaultdict

from wordladder._base.messages import counted, listed, shown
from wordladder._errors import WordLadderWarning
from wordladder._game.edit import Entry
from wordladder._game.marks import clue_cells, day_marks, marks_of, own_marks
from wordladder._stored.games import Day, Game, ends_of

_WORDS = {"ends", "ladder"}
_CELLS = {*_WORDS, "caption", "meanings"}
_NOTES = {
    "stale": "left {cells} alone that the page has changed since the export ({days}); to change "
    "those, export again",
    "clues": "left out meanings that are for a ladder which the day no longer has ({days}); give "
    "its new ladder with them",
    "caption": "took a caption from a row whose puzzle the page has since replaced ({days}); check "
    "that it fits",
    "figures": "'target', 'par' and 'shorter' are only for reading, so edits to them were ignored "
    "({days})",
}


class Sifter:
    """Takes out of each entry the cells that were not edited."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._former = frozenset(game.options.get("former", "").split())
        self._barred = {tuple(pair) for pair in game.options.get("excluded", ())}
        self._noted: dict[str, list[datetime.date]] = defaultdict(list)

    def edited_cells(self, entry: Entry) -> Entry:
        if entry.exported_for and entry.exported_for != entry.date:
            entry = self._moved(entry, entry.exported_for)
        if not (entry.date and (day := self._game.day_on(entry.date))):
            return entry
        date, now = entry.date, day_marks(self._game, entry.date, day)
        may_be_stale = entry.is_exported or entry.disagrees
        edited = self._sifted(entry, day, date, now) if may_be_stale else entry
        if edited.meanings and self._has_lost_its_rungs(edited, entry, day, date, now):
            self._noted["clues"].append(date)
            ladder = edited.ladder if edited.words else day["ladder"]
            return edited._replace(meanings=None, ladder=ladder)
        return edited

    def _moved(self, entry: Entry, source: datetime.date) -> Entry:
        """A row that was moved takes all its cells along. One copied for a new puzzle does not."""
        own = own_marks(self._game, entry, source)
        kept = {name for name, mark in own.items() if mark in (entry.marks or ())}
        if kept >= _WORDS and not entry.date:
            return entry._replace(date=source)
        if kept >= _WORDS:
            kept = set()
        elif "ends" in kept and not entry.disagrees:
            kept -= {"ends", "caption"}
        return _without(kept, entry)._replace(is_exported=False, marks=None)

    def _sifted(self, entry: Entry, day: Day, date: datetime.date, now: dict[str, str]) -> Entry:
        own = own_marks(self._game, entry, date)
        # For a row with no marks, those of all that the day has been serve instead.
        known = self._former.union(now.values()) if entry.marks is None else entry.marks
        kept = {name for name, mark in own.items() if mark in known}
        if entry.marks is None:
            # An older page did not mark what it replaced, but it barred the pair.
            if tuple(entry.ends) in self._barred and "ends" not in kept:
                kept |= {"ends"} if entry.disagrees else _CELLS
            kept |= set() if entry.meanings else {"meanings"}  # as before the game had clues
        elif kept and "figures" not in kept and any(entry.figures):
            self._noted["figures"].append(date)
        if kept >= _WORDS and not entry.disagrees:
            stale = {name for name in _CELLS if own[name] != now[name]}
            if "ends" in stale and own["caption"] in self._former:
                kept.add("caption")  # it was applied, and has gone with its puzzle
            elif "ends" in stale and "caption" in stale - kept and entry.caption:
                self._noted["caption"].append(date)
            self._noted["stale"] += [date] * len(stale & kept)
        edited = _without(kept, entry)
        # A cell of words that was emptied asks for nothing, unless all of them were.
        if not edited.words and (entry.words or not entry.has_cells_for_words):
            return edited._replace(ladder=day["ladder"])
        return edited

    def _has_lost_its_rungs(
        self, edited: Entry, entry: Entry, day: Day, date: datetime.date, now: dict[str, str]
    ) -> bool:
        """Whether the meanings fit the row's stale ladder, or have been shown for other rungs."""
        if entry.ladder not in ([], edited.ladder):
            return len(entry.ladder) - len(edited.meanings or ()) in (0, 2)
        is_its_own = not edited.ladder[2:] and edited.words in ([], [*ends_of(day["ladder"])])
        cells = clue_cells(day["ladder"] if is_its_own else edited.ladder, edited.meanings)
        marks = marks_of(self._game, date, cells).items()
        seen = {name for name, mark in marks if mark in self._former or mark == now.get(name)}
        return seen == {"clues"}

    def warn(self) -> None:
        for kind, note in _NOTES.items():
            if dates := self._noted[kind]:
                days = listed(dict.fromkeys(dates), 3, str)
                text = note.format(cells=counted(len(dates), "cell"), days=days)
                warnings.warn(text, WordLadderWarning, stacklevel=4)


def _without(names: set[str], entry: Entry) -> Entry:
    return entry._replace(
        ends=[] if "ends" in names else entry.ends,
        ladder=[] if "ladder" in names else entry.ladder,
        caption=None if "caption" in names else entry.caption,
        meanings=None if "meanings" in names else entry.meanings,
    )


def check_words(entry: Entry) -> None:
    if entry.disagrees:
        ends = " to ".join(map(shown, entry.ends))
        raise entry.refusal(f"its ladder does not run from {ends}")
    if len(entry.words) == 1 or not (entry.words or entry.date):
        raise entry.refusal("a puzzle needs two different ends, or a whole ladder between them")
