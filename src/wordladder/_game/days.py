"""A game's days, and the ways in which an editor may change them."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import Any, NamedTuple

from wordladder._base import limits
from wordladder._base.clock import latest_date
from wordladder._base.messages import shown
from wordladder._errors import WordLadderError
from wordladder._formats.puzzles.rows import ends_in, fitted
from wordladder._puzzles.setting.meanings import clues_for, meanings_of
from wordladder._puzzles.setting.own_ladders import familiar_ladder, make_puzzle
from wordladder._puzzles.vocabulary import Vocabulary

Day = dict[str, Any]  # as the page stores it


class Entry(NamedTuple):
    """What a row of a file, or a puzzle, asks for. Where a field is None, the day keeps its own."""

    words: list[str]  # two ends, or a whole ladder
    refusal: Callable[[str], WordLadderError]  # which names it
    date: datetime.date | None = None
    caption: str | None = None
    meanings: list[str] | None = None
    clues: Mapping[str, str] | None = None  # those written beside its rungs


def check_days(days: int) -> None:
    if not 0 < days <= limits.GAME_DAYS:
        raise WordLadderError(f"a game has from 1 to at most {limits.GAME_DAYS:,} days")


def has_begun(date: datetime.date) -> bool:
    return date <= latest_date()


def ends_of(ladder: list[str]) -> tuple[str, str]:
    return ladder[0], ladder[-1]


def day_of(ladder: list[str], caption: str | None, meanings: list[str] | None) -> Day:
    texts = {"caption": caption, "meanings": meanings if any(meanings or ()) else None}
    return {"ladder": ladder} | {key: it for key, it in texts.items() if it}


def placed(entries: list[Entry], days: list[Day], start: datetime.date) -> dict[int, Entry]:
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
    free: Iterator[int] = (it for it in count(len(days)) if it not in places)
    for entry in (it for it in entries if not it.date):
        same = by_ends[frozenset(ends_of(entry.words))]
        places[same.pop() if same else next(free)] = entry
    gap = next(free)
    if later := [it for it in places if it > gap]:
        raise places[min(later)].refusal(
            f"there would be no puzzle for {start + datetime.timedelta(gap)}; give it a row, "
            "add days first with --days, or leave out the date"
        )
    return dict(sorted(places.items()))


class Setter(NamedTuple):
    """Makes an entry into a day."""

    vocabulary: Vocabulary
    blocked: set[str]
    clues: Mapping[str, str]  # all that are known
    needs_clues: bool  # for every rung of a new ladder

    def day(self, entry: Entry, had: Day | None, date: datetime.date, *, is_clued: bool) -> Day:
        """``is_clued`` says that the days around it show clues."""
        try:
            return self._day(_turned_like(had, entry), had or {}, date, is_clued)
        except WordLadderError as error:
            raise entry.refusal(str(error)) from None

    def _day(self, entry: Entry, had: Day, date: datetime.date, is_clued: bool) -> Day:
        old, caption = had.get("ladder"), entry.caption
        if old and ends_of(old) != ends_of(entry.words):
            if has_begun(date):
                raise WordLadderError(
                    f"{date} has begun, so its ends must stay {shown(old[0])} and "
                    f"{shown(old[-1])}; players' records hang on them"
                )
            # A caption that was left in its cell is about the old ends.
            names_its_ends = [it.lower() for it in ends_in(caption or "")] == [old[0], old[-1]]
            caption = None if caption == had.get("caption") and names_its_ends else caption
        elif caption is None:
            caption = had.get("caption")
        ladder = self._ladder(entry.words, old, is_clued)
        return day_of(ladder, caption, self._meanings(entry, ladder, had, is_clued))

    def _ladder(self, words: list[str], old: list[str] | None, is_clued: bool) -> list[str]:
        if old and words in (old, list(ends_of(old))):
            return old
        if blocked := [it for it in words if it in self.blocked]:
            raise WordLadderError(f"{shown(blocked[0])} is blocked; --add lets it back in")
        ladder = make_puzzle(words, graph=self.vocabulary).ladder
        if len(words) == 2 and (is_clued or self.needs_clues):
            return familiar_ladder(*ends_of(ladder), self.vocabulary, self.clues) or ladder
        return ladder

    def _meanings(self, entry: Entry, ladder: list[str], had: Day, is_clued: bool) -> list[str]:
        is_new, old = ladder != had.get("ladder"), had.get("meanings", [])
        if entry.meanings and not (is_new and entry.meanings == old):
            return fitted(entry.meanings, ladder)
        if not (is_new or entry.clues):
            return list(old) if entry.meanings is None else []
        clues = {**self.clues, **dict(zip(had.get("ladder", ()), old, strict=False))}
        clues = {word: it for word, it in clues.items() if it} | dict(entry.clues or {})
        if entry.clues or self.needs_clues:
            return meanings_of(ladder, clues, self.vocabulary.spelling)
        known = clues_for(ladder[1:-1], clues, self.vocabulary.spelling) if is_clued else {}
        return [known.get(word, "") for word in ladder]


def _turned_like(had: Day | None, entry: Entry) -> Entry:
    """A row without a date finds its day by its two ends, whichever comes first."""
    if had and not entry.date and entry.words[0] != had["ladder"][0]:
        meanings = entry.meanings and entry.meanings[::-1]
        return entry._replace(words=entry.words[::-1], meanings=meanings)
    return entry
