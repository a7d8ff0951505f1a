"""Writes a daily game, or adds days to the one that is there, whose players keep their records."""

import datetime
import hashlib
import json
import warnings
from collections.abc import Iterable, Mapping
from typing import Any

from wordladder._base import limits
from wordladder._base.checks import FilePath, checked_text
from wordladder._base.letters import split
from wordladder._base.messages import counted, shown
from wordladder._errors import WordLadderError, WordLadderWarning
from wordladder._files.saving import check_replaceable, save
from wordladder._files.source import name_of
from wordladder._game.rendering import page_of
from wordladder._game.weeks import daily_puzzles
from wordladder._game.words import page_words
from wordladder._graph import WordGraph
from wordladder._puzzles.arguments import vocabulary_for
from wordladder._puzzles.marking.check import first_fault
from wordladder._puzzles.output.files import checked_puzzles
from wordladder._puzzles.output.phrases import checked_language, phrases_in
from wordladder._puzzles.puzzle import Puzzle
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import Game, read_game, source_option

USUAL_DAYS = 365

_FEW_WORDS = 200
_NAMES = {"related": "way of choosing ends"}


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

    It accepts the words of ``allowed``, and hints with those of ``graph``; the defaults are those
    of ``generate_puzzles``. A game that is already at ``path`` gains the puzzles that it lacks,
    unless ``overwrite`` is true.
    """
    vocabulary = vocabulary_for(graph, allowed, offensive)
    draft = _Draft(path, vocabulary, start, title, language, overwrite)
    draft.save(checked_puzzles(puzzles), {})


def write_daily_game(
    path: FilePath,
    vocabulary: Vocabulary,
    *,
    days: int | None,
    start: datetime.date | None,
    title: str | None,
    overwrite: bool,
    meanings: bool | Mapping[str, str],
    **given: Any,
) -> None:
    """Draw puzzles until the game has so many days. ``given`` is as for ``generate_puzzles``.

    An option that is None is as the game had it, and in a new game has its default.
    """
    draft = _Draft(path, vocabulary, start, title, None, overwrite)
    old, options = draft.old, {name: it for name, it in given.items() if it is not None}
    if old:
        remembered = _options_of(old)
        is_same_source = old.source.is_own or old.source[:2] == vocabulary.source[:2]
        is_same = is_same_source and _has_the_words_of(old, vocabulary.tiers[-1])
        draft.refuse_unless(is_same, "dictionary")
        for option, value in options.items():
            draft.refuse_unless(_agrees(old, option, value, remembered), _NAMES.get(option, option))
        options = remembered | options
        meanings = meanings or "meanings" in old.puzzles[-1]
    elif "end" not in options and vocabulary.is_default:
        options.setdefault("related", True)
    had = old.puzzles if old else []
    days = days or len(had) or USUAL_DAYS
    check_days(days)
    if days < len(had):
        message = f"{name_of(path)} keeps the {counted(len(had), 'day')} that it has"
        warnings.warn(message, WordLadderWarning, stacklevel=2)
    first = draft.start + datetime.timedelta(len(had))
    used = [(it["ladder"][0], it["ladder"][-1]) for it in had]
    puzzles = daily_puzzles(
        days - len(had), first, vocabulary, exclude=used, meanings=meanings, **options
    )
    ranges = {name: [it[0], it[-1]] for name, it in options.items() if isinstance(it, range)}
    draft.save(puzzles, {"drawn": options | ranges})


def check_days(days: int) -> None:
    if not 0 < days <= limits.GAME_DAYS:
        raise WordLadderError(f"a game has from 1 to at most {limits.GAME_DAYS:,} days")


def _options_of(game: Game) -> dict[str, Any]:
    """Return the options that a game was drawn with, or else those that fit its puzzles."""
    ladders = [it["ladder"] for it in game.puzzles]
    steps, ends = [len(it) - 1 for it in ladders], {it[-1] for it in ladders}
    lengths = [len(split(it[0], game.words["letters"])) for it in ladders]
    fitting = {
        "length": [min(lengths), max(lengths)],
        "steps": [min(steps), max(steps)],
        **({"end": ladders[0][-1]} if len(ends) == 1 < len(ladders) else {}),
    }
    options = game.options.get("drawn", fitting)
    return {
        name: range(it[0], it[1] + 1) if type(it) is list else it for name, it in options.items()
    }


def _agrees(game: Game, name: str, value: Any, remembered: dict[str, Any]) -> bool:
    if name == "end":
        return all(it["ladder"][-1].lower() == value.lower() for it in game.puzzles)
    if name == "related":
        return bool(remembered.get(name, False) == value)
    if "drawn" in game.options:
        return bool(remembered.get(name, _options_of(game._replace(options={})).get(name)) == value)
    if name == "length":
        return any(length in value for length in remembered[name])
    if name == "steps":  # a short game may not show all its range
        return all(steps in value for steps in remembered[name])
    return bool(remembered.get(name, value) == value)


def _has_the_words_of(game: Game, graph: WordGraph) -> bool:
    # A dictionary may have gained or lost a few words, and still be the same one.
    rungs = {word for it in game.puzzles for word in it["ladder"]}
    return sum(word in graph for word in rungs) >= 0.75 * len(rungs)


class _Draft:
    """The page that is about to be written, and the game that it must stay, if there is one."""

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
        self.old = old = None if overwrite else read_game(path)
        check_replaceable(path, overwrite or old is not None)
        day = (start or datetime.date.today()).isoformat()[:10]
        self.start = datetime.date.fromisoformat(old.start if old else day)
        if old:
            usual_title = phrases_in(old.language, vocabulary.moves)["title"]
            self.refuse_unless(start is None or day == old.start, "start")
            self.refuse_unless(title in (None, old.title or usual_title), "title")
            self.refuse_unless(language in (None, old.language), "language")
            self.refuse_unless(list(vocabulary.moves) == old.words["moves"], "choice of moves")
            self.refuse_unless(
                vocabulary.spelling.accents == old.words["accents"], "use of accents"
            )
            self.refuse_unless(_has_the_words_of(old, vocabulary.allowed), "dictionary")

    def refuse_unless(self, same: bool, what: str) -> None:
        if not same:
            raise WordLadderError(
                f"{name_of(self._path)} holds a game with another {what}, whose players would lose "
                "their records; leave that out to extend it, name another file, or replace it with "
                "overwrite=True (--force)"
            )

    def save(self, puzzles: list[Puzzle], options: dict[str, Any]) -> None:
        old, vocabulary = self.old, self._vocabulary
        had = {
            frozenset((it["ladder"][0], it["ladder"][-1])) for it in (old.puzzles if old else ())
        }
        new = {at: it for at, it in enumerate(puzzles) if frozenset((it.begin, it.end)) not in had}
        check_days(len(had) + len(new))
        days = [_day(it, place, vocabulary.allowed) for place, it in new.items()]
        words = page_words(list(new.values()), vocabulary, old)
        notices = {*(old.options.get("notices", ()) if old else ()), *_notices(words, vocabulary)}
        if old:
            game = old._replace(
                puzzles=old.puzzles + days, words=words, options=options | old.options
            )
        else:
            start, first = self.start.isoformat(), puzzles[0]
            name = [start, self._title, vocabulary.moves, first.begin, first.end, *options.values()]
            id = hashlib.sha256(json.dumps(name).encode()).hexdigest()[:16]
            source = source_option(vocabulary.source)
            game = Game(id, start, self._title, self._language, days, words, options | source)
        game.options["notices"] = sorted(notices)
        save(self._path, page_of(game), overwrite=self._overwrite or old is not None)


def _notices(words: dict[str, Any], vocabulary: Vocabulary) -> list[str]:
    """Name the sources whose notices must go with the words."""
    if not vocabulary.source.is_own:
        return ["english"] if vocabulary.source.level else ["languages"]
    # An older page does not say where its words came from, and most lists of English are SCOWL's.
    is_long = len(words["familiar"]) + len(words["others"]) > _FEW_WORDS
    return ["english"] if is_long and vocabulary.is_english else []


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
