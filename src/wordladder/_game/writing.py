"""Writes a daily game, or adds days to the one that is there, whose players keep their records."""

import datetime
import hashlib
import json
from collections.abc import Iterable
from typing import Any

from wordladder._base import limits
from wordladder._base.checks import FilePath, checked_text
from wordladder._base.messages import shown
from wordladder._errors import WordLadderError
from wordladder._files.saving import check_replaceable, save
from wordladder._files.source import name_of
from wordladder._game.guesses import could_be_set_from
from wordladder._game.rendering import page_of
from wordladder._game.words import notices_for, page_words
from wordladder._graph import WordGraph
from wordladder._puzzles.arguments import vocabulary_for
from wordladder._puzzles.marking.check import first_fault
from wordladder._puzzles.output.files import checked_puzzles
from wordladder._puzzles.output.phrases import checked_language, phrases_in
from wordladder._puzzles.puzzle import Puzzle
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import Game, read_game, source_option


def write_game(
    puzzles: Iterable[Puzzle],
    path: FilePath,
    *,
    allowed: WordGraph | None = None,
    start: datetime.date | None = None,
    title: str | None = None,
    language: str | None = None,
    graph: WordGraph | Vocabulary | None = None,
    offensive: bool = False,
    overwrite: bool = False,
) -> None:
    """Write a page that sets one of the puzzles each day from ``start``, which is today by default.

    It accepts the allowed words and hints with the familiar ones, which ``graph``, ``allowed`` and
    ``offensive`` choose as for ``generate_puzzles``. A game that is already at ``path`` gains the
    puzzles that it lacks, unless ``overwrite`` is true.
    """
    vocabulary = vocabulary_for(graph, allowed, offensive)
    writer = PageWriter(path, vocabulary, start, title, language, overwrite)
    writer.write(checked_puzzles(puzzles), {})


def check_days(days: int) -> None:
    if not 0 < days <= limits.GAME_DAYS:
        raise WordLadderError(f"a game has from 1 to at most {limits.GAME_DAYS:,} days")


class PageWriter:
    """Writes a game's page, and refuses a change that would lose players' records."""

    def __init__(
        self,
        path: FilePath,
        vocabulary: Vocabulary,
        start: datetime.date | None,
        title: str | None,
        language: str | None,
        overwrite: bool,
    ) -> None:
        if start is not None and not isinstance(start, datetime.date):
            raise TypeError(f"start is {shown(start)}; it must be a datetime.date")
        self._path, self._vocabulary, self._overwrite = path, vocabulary, overwrite
        self._title = checked_text(title, "title")
        self._language = checked_language(
            vocabulary.source.language if language is None else language
        )
        self.old = None if overwrite else read_game(path)
        check_replaceable(path, overwrite or self.old is not None)
        day = (start or datetime.date.today()).isoformat()[:10]  # a datetime is a date too
        self.start = datetime.date.fromisoformat(self.old.start if self.old else day)
        if self.old:
            self.refuse_unless(start is None or day == self.old.start, "start")
            self._refuse_another_game(self.old, title, language)

    def _refuse_another_game(self, old: Game, title: str | None, language: str | None) -> None:
        allowed = self._vocabulary.allowed
        usual_title = phrases_in(old.language, allowed.moves)["title"]
        self.refuse_unless(title in (None, old.title or usual_title), "title")
        self.refuse_unless(language in (None, old.language), "language")
        self.refuse_unless(list(allowed.moves) == old.words["moves"], "choice of moves")
        self.refuse_unless(allowed.accents == old.words["accents"], "use of accents")
        self.refuse_unless(could_be_set_from(old, allowed), "dictionary")

    def refuse_unless(self, same: bool, what: str) -> None:
        if not same:
            raise WordLadderError(
                f"{name_of(self._path)} holds a game with another {what}, whose players would lose "
                "their records; leave that out to extend it, name another file, or replace it with "
                "overwrite=True (--force)"
            )

    def write(self, puzzles: list[Puzzle], options: dict[str, Any]) -> None:
        """Add the puzzles that the page lacks. It keeps ``options``, for drawing more."""
        old, vocabulary = self.old, self._vocabulary
        had = {frozenset((it[0], it[-1])) for it in old.ladders} if old else set()
        new = {at: it for at, it in enumerate(puzzles) if frozenset((it.begin, it.end)) not in had}
        check_days(len(had) + len(new))
        days = [_day(it, place, vocabulary.allowed) for place, it in new.items()]
        words = page_words(list(new.values()), vocabulary, old)
        if old:
            game = old._replace(
                puzzles=old.puzzles + days, words=words, options=options | old.options
            )
        else:
            start, id = self.start.isoformat(), self._new_id(puzzles[0], options)
            options = options | source_option(vocabulary.source)
            game = Game(id, start, self._title, self._language, days, words, options)
        notices = {*game.options.get("notices", ()), *notices_for(words, vocabulary)}
        game.options["notices"] = sorted(notices)
        save(self._path, page_of(game), overwrite=self._overwrite or old is not None)

    def _new_id(self, first: Puzzle, options: dict[str, Any]) -> str:
        start, moves = self.start.isoformat(), self._vocabulary.moves
        name = [start, self._title, moves, first.begin, first.end, *options.values()]
        return hashlib.sha256(json.dumps(name).encode()).hexdigest()[:16]


def _day(puzzle: Puzzle, place: int, allowed: WordGraph) -> dict[str, Any]:
    ladder = allowed.spelling.words(puzzle.ladder, f"puzzles[{place}].ladder")
    fault = first_fault(allowed, puzzle.begin, puzzle.end, ladder)
    if not fault and (par := allowed.distance(puzzle.begin, puzzle.end)) != puzzle.steps:
        fault = f"its par is {par}, not {shown(puzzle.steps)}"
    if fault or not puzzle.steps:
        raise WordLadderError(
            f"puzzles[{place}] does not fit the game's dictionary: "
            f"{fault or 'it has no steps'}; pass the one that it was set for as allowed="
        )
    texts = {"caption": puzzle.caption, "meanings": puzzle.meanings}
    return {"par": puzzle.steps, "ladder": ladder} | {key: it for key, it in texts.items() if it}
