"""A game's days, and what an entry makes of one."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from wordladder._base import limits
from wordladder._base.clock import latest_date
from wordladder._base.messages import counted, shown
from wordladder._base.wording import Worded
from wordladder._errors import WordLadderError
from wordladder._formats.puzzles.rows import fitted
from wordladder._game.edit import Entry
from wordladder._puzzles.setting.meanings import clues_for, meanings_of
from wordladder._puzzles.setting.own_ladders import familiar_ladder, make_puzzle
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import Day, ends_of


def check_days(days: int) -> None:
    if not 0 < days <= limits.GAME_DAYS:
        raise WordLadderError(f"a game has from 1 to at most {limits.GAME_DAYS:,} days")


def has_begun(date: datetime.date) -> bool:
    return date <= latest_date()


def day_of(ladder: list[str], caption: str | None, meanings: list[str] | None) -> Day:
    texts = {"caption": caption, "meanings": meanings if any(meanings or ()) else None}
    return {"ladder": ladder} | {key: text for key, text in texts.items() if text}


def clues_shown(day: Day) -> dict[str, str]:
    pairs = zip(day["ladder"], day.get("meanings", ()), strict=False)
    return {word: clue for word, clue in pairs if clue}


def placed(entries: Sequence[Entry], days: list[Day], start: datetime.date) -> dict[int, Entry]:
    """Give each entry a day: that of its date, or the one with its ends, or the next at the end."""
    places: dict[int, Entry] = {}
    for entry in entries:
        if entry.date and entry.date < start:
            raise entry.refusal(f"{entry.date} is before the game's start, which is {start}")
        if entry.date and places.setdefault((entry.date - start).days, entry) is not entry:
            raise entry.refusal(f"an earlier row has the date {entry.date} too")
    by_ends = defaultdict(list)
    for place, day in reversed(list(enumerate(days))):
        if place not in places:
            by_ends[frozenset(ends_of(day["ladder"]))].append(place)
    free: Iterator[int] = (place for place in count(len(days)) if place not in places)
    for entry in (entry for entry in entries if not entry.date):
        same = by_ends[frozenset(ends_of(entry.words))]
        places[same.pop() if same else next(free)] = entry
    gap = next(free)
    if later := [place for place in places if place > gap]:
        raise places[min(later)].refusal(
            f"there would be no puzzle for {start + datetime.timedelta(gap)}; give it a row, "
            f"add days first{Worded('', ' with --days')}, or leave out the date"
        )
    return dict(sorted(places.items()))


def check_it_may_change(day: Day, date: datetime.date, ladder: list[str]) -> None:
    """Players' records hang on a day's ends and its target."""
    old = day["ladder"]
    if has_begun(date) and (len(ladder) != len(old) or ends_of(ladder) != ends_of(old)):
        raise WordLadderError(
            f"{date} has begun, so its ends must stay {shown(old[0])} and {shown(old[-1])}, and "
            f"its target {counted(len(old) - 1, 'step')}; players' records hang on them"
        )


class Setter(NamedTuple):
    """Makes an entry into a day."""

    vocabulary: Vocabulary
    blocked: set[str]
    clues: Mapping[str, str]  # all that are known
    is_clued: bool  # the game shows them on every day
    needs_clues: bool  # for every rung of a new ladder

    def day(self, entry: Entry, had: Day | None, date: datetime.date) -> Day:
        if not (had or entry.words):
            raise WordLadderError(f"the game has no puzzle for {date} yet; give it two ends")
        entry, had = _turned_like(had, entry), had or {}
        old = had.get("ladder", [])
        is_the_same = bool(old) and ends_of(old) == ends_of(entry.words or old)
        if had and not is_the_same:
            check_it_may_change(had, date, entry.words)
        is_clued = self.is_clued or (is_the_same and "meanings" in had)
        ladder = old if is_the_same and not entry.ladder[2:] else self._ladder(entry, old, is_clued)
        if had:
            check_it_may_change(had, date, ladder)
        caption = had.get("caption") if entry.caption is None and is_the_same else entry.caption
        return day_of(ladder, caption, self._meanings(entry, ladder, had, is_clued))

    def _ladder(self, entry: Entry, old: list[str], is_clued: bool) -> list[str]:
        if entry.ladder == old != []:
            return old
        if blocked := [word for word in entry.words if word in self.blocked]:
            advice = Worded("change it", "change it, or let it back in with --add")
            raise WordLadderError(f"{shown(blocked[0])} is blocked; {advice}")
        ladder = make_puzzle(entry.words, graph=self.vocabulary).ladder
        if len(entry.words) == 2 and is_clued:
            return familiar_ladder(*ends_of(ladder), self.vocabulary, self.clues) or ladder
        return ladder

    def _meanings(self, entry: Entry, ladder: list[str], had: Day, is_clued: bool) -> list[str]:
        if entry.meanings:
            return fitted(entry.meanings, ladder)
        if entry.meanings == [] and not entry.clues and not self.is_clued:
            return []
        if ladder == had.get("ladder") and not entry.clues:
            return list(had.get("meanings", ()))
        clues = {**self.clues, **(clues_shown(had) if had else {}), **(entry.clues or {})}
        if entry.clues or self.needs_clues:
            return meanings_of(ladder, clues, self.vocabulary.spelling)
        known = clues_for(ladder[1:-1], clues, self.vocabulary.spelling) if is_clued else {}
        return [known.get(word, "") for word in ladder]


def _turned_like(had: Day | None, entry: Entry) -> Entry:
    """A row without a date finds its day by its two ends, whichever comes first."""
    if had and not entry.date and entry.words[0] != had["ladder"][0]:
        meanings = entry.meanings and entry.meanings[::-1]
        return entry._replace(ends=entry.ends[::-1], ladder=entry.ladder[::-1], meanings=meanings)
    return entry
