"""Works out a game's days: those that are entered, and those that are drawn."""

import datetime
import hashlib
import json
import warnings
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from wordladder._base import limits
from wordladder._base.messages import listed, together
from wordladder._errors import WordLadderError, WordLadderWarning
from wordladder._game.days import Setter, check_days, check_it_may_change, day_of, has_begun, placed
from wordladder._game.edit import Entry
from wordladder._game.weeks import daily_puzzles
from wordladder._puzzles.setting.own_ladders import familiar_ladder
from wordladder._puzzles.setting.request import Excluded
from wordladder._stored.games import Day, ends_of


class Schedule(NamedTuple):
    """Each method takes a list of days, and returns another."""

    start: datetime.date
    setter: Setter
    drawing: dict[str, Any]  # the options of generate_puzzles
    barred: list[Sequence[str]]  # ladders whose pairs are not to be drawn
    redrawn: frozenset[str]  # the requests for a fresh day that have been met

    def date_of(self, place: int) -> datetime.date:
        return self.start + datetime.timedelta(place)

    def with_entries(self, days: list[Day], entries: list[Entry], most: int | None) -> list[Day]:
        """Correct or add a day for each, but add none past ``most``."""
        new, faults, draws, drawn = list(days), [], [], []
        for place, entry in placed(entries, days, self.start).items():
            had = days[place] if place < len(days) else None
            if not had and most is not None and place >= most:
                break
            check_days(place + 1)
            try:
                day = had
                if not entry.asks_for_a_draw:
                    day = self.setter.day(entry, had, self.date_of(place))
                elif not (had and request_for(entry, had) in self.redrawn):
                    if had:
                        check_it_may_change(had, self.date_of(place), [])
                    draws.append(place)
                elif not entry.marks:
                    drawn.append(str(entry.date))
                new[place : place + 1] = [day or {}]
            except WordLadderError as error:
                faults.append(entry.refusal(str(error)))
        refuse_together(faults)
        if drawn:
            note = f"{drawn[0]} was drawn afresh already; for another, empty it in a new export"
            warnings.warn(note, WordLadderWarning, stacklevel=4)
        for place in draws:  # last, so that none repeats a day that was entered
            [new[place]] = self._drawn(new, place, 1)
        return new

    def up_to_the_dates(self, days: list[Day], entries: list[Entry], most: int) -> list[Day]:
        """Within so many days, draw puzzles so that no gap is left before any entry's date."""
        places = {(entry.date - self.start).days for entry in entries if entry.date}
        last = max((place for place in places if place < most), default=0)
        gaps = set(range(len(days), min(last, limits.GAME_DAYS))) - places
        return self.extended(days, max(gaps) + 1) if gaps else days

    def extended(self, days: list[Day], size: int) -> list[Day]:
        check_days(size)
        return days + self._drawn(days, len(days), size - len(days))

    def without(self, days: list[Day], excluded: Sequence[Sequence[str]]) -> list[Day]:
        """Replace the future days that have an excluded pair or a blocked word."""
        days, pairs = list(days), Excluded(excluded)
        for place, day in enumerate(days):
            is_excluded = pairs.has(*ends_of(day["ladder"]))
            is_blocked = not self.setter.blocked.isdisjoint(day["ladder"])
            if (is_excluded or is_blocked) and not has_begun(self.date_of(place)):
                other = None if is_excluded else self._with_other_rungs(day, place)
                days[place] = other or self._drawn(days, place, 1)[0]
        return days

    def _with_other_rungs(self, day: Day, place: int) -> Day | None:
        """A day keeps its ends and its caption if another ladder of as many steps joins them."""
        setter = self.setter._replace(needs_clues=False)
        clues = setter.clues if "meanings" in day else None
        ladder = familiar_ladder(*ends_of(day["ladder"]), setter.vocabulary, clues) or []
        familiar = {word for word in ladder if word in setter.vocabulary.familiar} - setter.blocked
        if len(familiar) != len(day["ladder"]):
            return None
        return setter.day(Entry(WordLadderError, [], ladder), day, self.date_of(place))

    def _drawn(self, days: list[Day], place: int, count: int) -> list[Day]:
        puzzles = daily_puzzles(
            count,
            self.date_of(place),
            self.setter.vocabulary,
            exclude=[*self.barred, *(ends_of(day["ladder"]) for day in days if day)],
            meanings=self.setter.clues if self.setter.is_clued else None,
            **self.drawing,
        )
        return [day_of(puzzle.ladder, puzzle.caption, puzzle.meanings) for puzzle in puzzles]

    def note_repeats(self, old: list[Day], days: list[Day]) -> None:
        pairs = [frozenset(ends_of(day["ladder"])) for day in days]
        times, had = Counter(pairs), [frozenset(ends_of(day["ladder"])) for day in old]
        changed = (pair for at, pair in enumerate(pairs) if had[at : at + 1] != [pair])
        if repeated := [pair for pair in dict.fromkeys(changed) if times[pair] > 1]:
            places = [at for at, pair in enumerate(pairs) if pair == repeated[0]]
            ends = " to ".join(map(repr, ends_of(days[places[0]]["ladder"])))
            dates = listed(map(self.date_of, places), 5, str)
            more = f"; in all, {len(repeated)} puzzles are" if repeated[1:] else ""
            warnings.warn(f"{ends} is repeated, on {dates}{more}", WordLadderWarning, stacklevel=4)


def request_for(entry: Entry, day: Day) -> str:
    """Name a request for a fresh day, by its exported row or else by the day that it would find."""
    name = [str(entry.date), sorted(entry.marks) if entry.marks else ends_of(day["ladder"])]
    return hashlib.sha256(json.dumps(name).encode()).hexdigest()[:8]


def refuse_together(faults: list[WordLadderError]) -> None:
    if faults:
        raise type(faults[0])(together(list(map(str, faults))))
