"""Makes a game, or changes the one that is there. Its id, start and players' records stay."""

import datetime
import hashlib
import json
import warnings
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from wordladder._base import limits
from wordladder._base.checks import FilePath, checked_text
from wordladder._base.clock import today
from wordladder._base.messages import counted, shown, together
from wordladder._errors import WordLadderError, WordLadderWarning
from wordladder._game.changes import changes_between
from wordladder._game.clues import Clues
from wordladder._game.daily import USUAL_DAYS, agrees, drawing_options
from wordladder._game.days import Day, Entry, Setter, check_days, day_of, ends_of, has_begun, placed
from wordladder._game.dictionaries import word_options
from wordladder._game.page_file import PageFile
from wordladder._game.page_vocabulary import ALLOWED, FAMILIAR, PageVocabulary
from wordladder._game.rendering import page_of
from wordladder._game.weeks import daily_puzzles
from wordladder._game.words import Words, notices_for, of_lengths, page_words, reached_from
from wordladder._graph import WordGraph
from wordladder._graph.reports import not_listed
from wordladder._puzzles.output.phrases import checked_language, phrases_in
from wordladder._puzzles.setting.own_ladders import familiar_ladder
from wordladder._puzzles.setting.request import Excluded
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import Game, drawn_option


class Editor:
    """Choose the words first, then change the days, and then save."""

    def __init__(
        self,
        path: FilePath,
        start: datetime.date | None,
        title: str | None,
        language: str | None,
        overwrite: bool,
    ) -> None:
        if start is not None and not isinstance(start, datetime.date):
            raise TypeError(f"start is {shown(start)}; it must be a datetime.date")
        self._start = start and datetime.date(start.year, start.month, start.day)
        self._title, self._language = checked_text(title, "title"), language
        checked_language(language)
        self._file = PageFile(path, overwrite)
        self.old = old = self._file.game
        self._page = old and PageVocabulary(old)
        self.words = self._page.words if self._page else Words.of({})
        self.days: list[Day] = list(old.puzzles) if old else []
        self._options = dict(old.options) if old else {}
        self._drawing = drawing_options(old) if old else {}
        self._meanings: bool | Mapping[str, str] = False
        self._shows_clues = False
        self._dropped: list[str] = []  # the page's words that its own list no longer has
        self._vocabulary: Vocabulary | None = None
        if old:
            self.refuse_unless(self._start in (None, old.date_of(0)), "start")
            usual_title = phrases_in(old.language, old.words["moves"])["title"]
            self.refuse_unless(title in (None, old.title or usual_title), "title")
            self.refuse_unless(language in (None, old.language), "language")
            self._start = old.date_of(0)

    def refuse_unless(self, same: bool, what: str) -> None:
        if not same:
            raise WordLadderError(
                f"{self._file.name} holds a game with another {what}, whose players would lose "
                "their records; leave that out to extend it, name another file, or replace it with "
                "overwrite=True (--force)"
            )

    def check_rules(
        self, moves: Sequence[str] | None, accents: str | None, offensive: bool
    ) -> None:
        if self.old and self._page:
            self.refuse_unless(
                not moves or list(moves) == self.old.words["moves"], "choice of moves"
            )
            self.refuse_unless(accents in (None, self.old.spelling.accents), "use of accents")
            self.refuse_unless(not offensive or self._page.take_offensive(), "choice of words")

    def use(self, vocabulary: Vocabulary, *, familiar: bool, allowed: bool) -> None:
        """The flags say which dictionaries were named. A game that is there keeps the others."""
        if self._page is None:
            self._vocabulary = vocabulary
            return
        self.check_rules(vocabulary.moves, vocabulary.spelling.accents, vocabulary.offensive)
        same = self._page.take(FAMILIAR, vocabulary.familiar, is_named=familiar)
        same = same and self._page.take(ALLOWED, vocabulary.allowed, is_named=allowed)
        self.refuse_unless(same, "dictionary")
        if familiar and vocabulary.familiar.source.is_own:
            self._dropped = [
                it for it in self.words.groups["familiar"] if it not in vocabulary.familiar
            ]

    @property
    def vocabulary(self) -> Vocabulary:
        if self._vocabulary is None:
            self._vocabulary = self._page.vocabulary() if self._page else Vocabulary()
        return self._vocabulary

    @property
    def every_word(self) -> WordGraph:
        """All that a file could name, and so how it is to be read."""
        return self._page.every_word if self._page else self.vocabulary.allowed

    def show_clues(self, meanings: bool | Mapping[str, str]) -> None:
        """Every day is to show its clues: these, and else the ones that are known.

        Where a game shows none, given clues are only corrections, for its hints.
        """
        self._meanings = meanings
        may_show = self.old is None or any("meanings" in it for it in self.days)
        self._shows_clues = meanings is True or bool(meanings and may_show)

    def draw_with(self, given: dict[str, Any]) -> None:
        """They are those of ``generate_puzzles``. One that is None is as the game had it."""
        options = {name: it for name, it in given.items() if it is not None}
        if self.old:
            for name, value in options.items():
                what = "way of choosing ends" if name == "related" else name
                self.refuse_unless(agrees(self.old, name, value), what)
        elif "end" not in options and self.vocabulary.is_default:
            options.setdefault("related", True)
        self._drawing |= options

    def enter(self, entries: list[Entry], most: int | None = None) -> None:
        """Correct or add a day for each, but add none past ``most``."""
        spelled = self.every_word.spelling.words
        entries = [it._replace(words=spelled(it.words, "the words")) for it in entries]
        if self._page:
            self._vocabulary = self._page.vocabulary({it for row in entries for it in row.words})
            self._check_listed(entries, self._page.lacks_its_list)
        dates = [it.date for it in entries if it.date]
        self._start = self._start or min(dates, default=None)
        setter = Setter(self.vocabulary, self.words.blocked, self._clues.known, self._shows_clues)
        is_clued = self._is_clued
        faults = []
        for place, entry in placed(entries, self.days, self._date_of(0)).items():
            had = self.days[place] if place < len(self.days) else None
            if had or most is None or place < most:
                check_days(place + 1)
                try:
                    shows_clues = "meanings" in had if had else is_clued
                    day = setter.day(entry, had, self._date_of(place), is_clued=shows_clues)
                    self.days[place : place + 1] = [day]
                except WordLadderError as error:
                    faults.append(error)
        _refuse_together(faults)

    def exclude(self, ladders: Iterable[Sequence[str]]) -> None:
        """Bar every pair within them, from now on."""
        spelled = [self.every_word.spelling.words(it, "exclude") for it in ladders]
        self._bar(spelled)
        excluded = Excluded(spelled)
        for place in self._future():
            if excluded.has(*ends_of(self.days[place]["ladder"])):
                [self.days[place]] = self._drawn(1, place)

    def extend(self, days: int | None) -> None:
        """Draw puzzles until the game has so many days."""
        days = days or len(self.days) or USUAL_DAYS
        check_days(days)
        if days < len(self.days):
            message = f"{self._file.name} keeps the {counted(len(self.days), 'day')} that it has"
            warnings.warn(message, WordLadderWarning, stacklevel=2)
        if days > len(self.days):
            self.days += self._drawn(days - len(self.days), len(self.days))
            self._options = drawn_option(self._drawing) | self._options

    def draw_up_to(self, dates: list[datetime.date], days: int) -> None:
        """Within so many days, draw puzzles so that no gap is left before any of the dates."""
        places = {(it - self._date_of(0)).days for it in dates}
        last = max((it for it in places if it < days), default=0)
        if gaps := set(range(len(self.days), min(last, limits.GAME_DAYS))) - places:
            self.extend(max(gaps) + 1)

    def save(self) -> str:
        """Return a line that says what has changed."""
        check_days(len(self.days))
        for place in self._future():
            if not self.words.blocked.isdisjoint(self.days[place]["ladder"]):
                self.days[place] = self._without_blocked_words(place)
        if self._shows_clues:
            self.days = list(map(self._clues.on, self.days))
        if self.old:  # a pair that was replaced must not be drawn again next year
            kept = {ends_of(it["ladder"]) for it in self.days}
            self._bar([list(it) for it in map(ends_of, self.old.ladders) if it not in kept])
        if stay := [it for it in self._dropped if it not in self.words.blocked]:
            message = (
                f"{self._file.name} keeps {counted(len(stay), 'word')} that the list lacks, "
                f"such as {shown(stay[0])}; --block takes a word out"
            )
            warnings.warn(message, WordLadderWarning, stacklevel=3)
        game = self._game_with_its_words()
        line = changes_between(
            self.old, game, self.words.added, is_rewritten=self._file.write(game)
        )
        replaced = ", in place of the game that was there" if self._file.replaces_a_game else ""
        return f"{self._file.name}: {line}{replaced}"

    def _check_listed(self, entries: list[Entry], lacks_its_list: bool) -> None:
        allowed = self.vocabulary.allowed
        advice = (
            "name the game's list again, or use --add" if lacks_its_list else "--add lets it in"
        )
        faults = []
        for entry in entries:
            unlisted = [word for word in entry.words if word not in allowed]
            if unlisted := [word for word in unlisted if word not in self.words.blocked]:
                faults.append(entry.refusal(f"{not_listed(allowed, unlisted[0])}; {advice}"))
        _refuse_together(faults)

    def _bar(self, ladders: list[list[str]]) -> None:
        if known := [*self._options.get("excluded", ()), *ladders]:
            self._options["excluded"] = list(map(list, dict.fromkeys(map(tuple, known))))

    def _date_of(self, place: int) -> datetime.date:
        self._start = self._start or today()
        return self._start + datetime.timedelta(place)

    def _future(self) -> list[int]:
        return [at for at in range(len(self.days)) if not has_begun(self._date_of(at))]

    @property
    def _is_clued(self) -> bool:
        return bool(self._shows_clues or (self.days and "meanings" in self.days[-1]))

    @cached_property
    def _clues(self) -> Clues:
        return Clues(self.old, self._meanings, self.vocabulary)

    def _drawn(self, days: int, place: int) -> list[Day]:
        had = self.old.ladders if self.old else []
        used = [ends_of(it) for it in (*had, *(day["ladder"] for day in self.days))]
        exclude = [*used, *self._options.get("excluded", ())]
        clues = self._clues.known if self._is_clued else None
        puzzles = daily_puzzles(
            days,
            self._date_of(place),
            self.vocabulary,
            exclude=exclude,
            meanings=clues,
            **self._drawing,
        )
        return [day_of(it.ladder, it.caption, it.meanings) for it in puzzles]

    def _without_blocked_words(self, place: int) -> Day:
        """A day keeps its ends and its caption if another ladder of as many steps joins them."""
        day, date = self.days[place], self._date_of(place)
        ends, clues = ends_of(day["ladder"]), self._clues.known if "meanings" in day else None
        ladder = familiar_ladder(*ends, self.vocabulary, clues) or []
        is_familiar = all(
            it in self.vocabulary.familiar and it not in self.words.blocked for it in ladder
        )
        if len(ladder) != len(day["ladder"]) or not is_familiar:
            return self._drawn(1, place)[0]
        setter = Setter(self.vocabulary, self.words.blocked, clues or {}, False)
        return setter.day(Entry(ladder, WordLadderError), day, date, is_clued=clues is not None)

    def _game_with_its_words(self) -> Game:
        """A player may choose any two words, so it has all those of its lengths if they fit."""
        allowed, starts = self.vocabulary.allowed, [it["ladder"][0] for it in self.days]
        reached = reached_from(starts, allowed)
        lengths = set(map(allowed.spelling.length, starts))
        if self.old:  # whose own words decide, and which a guess must not widen
            is_recorded = "dictionaries" in self.old.options
            had = {allowed.spelling.length(it[0]) for it in self.old.ladders}
            lengths = lengths - had if is_recorded else set()
        if others := set(of_lengths(lengths, allowed)) - reached:
            game = self._game(reached | others)
            if len(page_of(game)) <= limits.GAME_BYTES:
                return game
        return self._game(reached)

    def _game(self, more_words: set[str]) -> Game:
        vocabulary, days = self.vocabulary, list(map(self._with_par, self.days))
        words = page_words(self.words, more_words, vocabulary, self._clues.for_hints)
        options = dict(self._options)
        options["notices"] = sorted({*options.get("notices", ()), *notices_for(words, vocabulary)})
        if self.old and self.words.added and "fingerprint" in options:
            options["fingerprint"] = vocabulary.allowed.fingerprint
        if self.old:
            words |= self.old.spelling._asdict()
            return self.old._replace(puzzles=days, words=words, options=options)
        options |= word_options(vocabulary, self.words.blocked)
        start, language = str(self._date_of(0)), self._language or vocabulary.source.language
        name = [start, self._title, vocabulary.moves, *ends_of(days[0]["ladder"])]
        name += [options["drawn"]] if "drawn" in options else []
        id = hashlib.sha256(json.dumps(name).encode()).hexdigest()[:16]
        return Game(id, start, self._title, checked_language(language), days, words, options)

    def _with_par(self, day: Day) -> Day:
        """It is worked out afresh, as a new word may lower it."""
        ladder = day["ladder"]
        par = self.vocabulary.allowed.distance(*ends_of(ladder)) or len(ladder) - 1
        return day | {"par": par}


def _refuse_together(faults: list[WordLadderError]) -> None:
    if faults:
        raise type(faults[0])(together(list(map(str, faults))))
