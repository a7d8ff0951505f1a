"""A game and an edit give a new game. Its id, its start and its players' records stay."""

import hashlib
import json
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

from wordladder._base import limits
from wordladder._base.clock import today
from wordladder._base.messages import counted
from wordladder._base.wording import Worded
from wordladder._errors import WordLadderError, WordLadderWarning
from wordladder._game.choosing import Choice, chosen_words, spelling_of
from wordladder._game.clues import Clues
from wordladder._game.daily import USUAL_DAYS, agrees, drawing_options
from wordladder._game.days import Setter, check_days, day_of
from wordladder._game.edit import Edit, Entry, require_the_same
from wordladder._game.marks import former_marks
from wordladder._game.rendering import page_of
from wordladder._game.schedule import Schedule, refuse_together, request_for
from wordladder._game.sifting import Sifter, check_words
from wordladder._game.words import keys_for, notices_for, of_lengths, page_words, reached_from
from wordladder._graph.reports import not_listed
from wordladder._puzzles.output.phrases import checked_language, phrases_in
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import Day, Game, drawn_option, ends_of


def edited(game: Game | None, edit: Edit) -> Game:
    """``game`` is None for a new one. It is never changed, and no file is touched."""
    if game:
        _check_it_is_the_same(game, edit)
    edit = edit if game or edit.vocabulary else edit._replace(vocabulary=Vocabulary())
    entries = _edited_entries(game, edit)
    choice = chosen_words(game, edit, {word for entry in entries for word in entry.words})
    if game:
        _check_listed(entries, choice)
    clues = Clues(game, edit.meanings, choice.vocabulary)
    schedule = _schedule(game, edit, entries, choice, clues)

    old = days = game.puzzles if game else []
    is_drawn = edit.entries is None or bool(game and game.drawn is not None)
    if is_drawn and edit.days:
        days = schedule.up_to_the_dates(days, entries, edit.days)
    entered = days = schedule.with_entries(days, entries, None if is_drawn else edit.days)
    days = schedule.without(days, edit.exclude)
    if is_drawn:
        days = schedule.extended(days, edit.days or len(days) or USUAL_DAYS)
    check_days(len(days))
    days = clues.on(days)
    if edit.days not in (None, len(days)):
        size = counted(len(days), "day")
        kept, given = f"keeps the {size} that it has", f"has {size} with that file, not {edit.days}"
        warnings.warn(f"{edit.page} {kept if is_drawn else given}", WordLadderWarning, stacklevel=3)
    schedule.note_repeats(old, days)

    options = (game.options if game else {}) | choice.options
    options |= _history(game, edit, entries, days, schedule, choice)
    options["clued"] = clues.are_shown or (not game and all("meanings" in day for day in days))
    if len(days) > len(entered):
        options = drawn_option(schedule.drawing) | options
    new = game or _new_game(edit, schedule, days[0], options, choice)
    return _with_words(new._replace(puzzles=days, options=options), game, choice, clues.for_hints)


def _check_it_is_the_same(game: Game, edit: Edit) -> None:
    moves = game.words["moves"]
    title = game.title or phrases_in(game.language, moves)["title"]
    for what, given, had in (
        ("start", edit.start, game.date_of(0)),
        ("title", edit.title, title),
        ("language", edit.language, game.language),
        ("choice of moves", edit.moves and list(edit.moves), moves),
        ("use of accents", edit.accents, game.spelling.accents),
        ("choice of words", edit.offensive or None, game.options.get("offensive", True)),
    ):
        require_the_same(given in (None, had), what, edit)
    for name, value in edit.drawing.items():
        what = "way of choosing ends" if name == "related" else name
        require_the_same(agrees(game, name, value), what, edit)


def _edited_entries(game: Game | None, edit: Edit) -> list[Entry]:
    spelled, sifter = spelling_of(game, edit).words, Sifter(game) if game else None
    entries, faults = [], []
    for entry in edit.entries or ():
        ends, ladder = spelled(entry.ends, "the ends"), spelled(entry.ladder, "the ladder")
        entry = entry._replace(ends=ends, ladder=ladder)
        entries.append(sifter.edited_cells(entry) if sifter else entry)
        try:
            check_words(entries[-1])
        except WordLadderError as error:
            faults.append(error)
    refuse_together(faults)
    if sifter:
        sifter.warn()
    return entries


def _check_listed(entries: list[Entry], choice: Choice) -> None:
    allowed, faults = choice.vocabulary.allowed, []
    advice = Worded("to let it in, pass an allowed= that has it", "--add lets it in")
    if choice.lacks_its_list:
        advice = Worded("pass the game's list again", "name the game's list again, or use --add")
    for entry in entries:
        unlisted = [word for word in entry.words if word not in allowed]
        if unlisted := [word for word in unlisted if word not in choice.words.blocked]:
            faults.append(entry.refusal(f"{not_listed(allowed, unlisted[0])}; {advice}"))
    refuse_together(faults)


def _schedule(
    game: Game | None, edit: Edit, entries: list[Entry], choice: Choice, clues: Clues
) -> Schedule:
    needs_clues = bool(edit.meanings) and clues.are_shown
    setter = Setter(
        choice.vocabulary, choice.words.blocked, clues.known, clues.are_shown, needs_clues
    )
    if game:
        barred = [*game.options.get("excluded", ()), *map(ends_of, game.ladders), *edit.exclude]
        drawing = drawing_options(game) | dict(edit.drawing)
        redrawn = frozenset(game.options.get("redrawn", ()))
        return Schedule(game.date_of(0), setter, drawing, barred, redrawn)
    start = edit.start or min((entry.date for entry in entries if entry.date), default=today())
    drawing = dict(edit.drawing)
    if "end" not in drawing and choice.vocabulary.is_default:
        drawing.setdefault("related", True)
    return Schedule(start, setter, drawing, list(edit.exclude), frozenset())


def _history(
    game: Game | None,
    edit: Edit,
    entries: list[Entry],
    days: list[Day],
    schedule: Schedule,
    choice: Choice,
) -> dict[str, Any]:
    """Return the options by which later runs know what this one and the earlier ones have done."""
    allowed, kept = choice.vocabulary.allowed, {ends_of(day["ladder"]) for day in days}
    # A word that no dictionary holds bars nothing, and may be private.
    barred: list[Sequence[str]] = [
        [word for word in allowed.spelling.words(ladder, "exclude") if word in allowed]
        for ladder in edit.exclude
    ]
    if game:  # a pair that was replaced must not be drawn again next year
        replaced = [ends for ends in map(ends_of, game.ladders) if ends not in kept]
        barred = [*game.options.get("excluded", ()), *barred, *replaced]
    excluded = [list(words) for words in dict.fromkeys(map(tuple, barred)) if len(words) > 1]
    redrawn = set(schedule.redrawn)
    for entry in entries:
        place = (entry.date - schedule.start).days if entry.date else len(days)
        if entry.asks_for_a_draw and place < len(days):
            redrawn.add(request_for(entry, days[place]))
    former = former_marks(game, days) if game else ""
    history = {"excluded": excluded, "redrawn": sorted(redrawn), "former": former}
    return {name: value for name, value in history.items() if value}


def _new_game(
    edit: Edit, schedule: Schedule, first: Day, options: dict[str, Any], choice: Choice
) -> Game:
    start, vocabulary = str(schedule.start), choice.vocabulary
    name = [start, edit.title, vocabulary.moves, *ends_of(first["ladder"])]
    name += [options["drawn"]] if "drawn" in options else []
    id = hashlib.sha256(json.dumps(name).encode()).hexdigest()[:16]
    language = checked_language(edit.language or vocabulary.source.language)
    return Game(id, start, edit.title, language, [], {}, options)


def _with_words(game: Game, old: Game | None, choice: Choice, clues: Mapping[str, str]) -> Game:
    """A player may choose any two words, so it has all those of its lengths if they fit."""
    vocabulary, allowed = choice.vocabulary, choice.vocabulary.allowed
    # Par is worked out afresh, as a new word may lower it.
    pars = (allowed.distance(*ends_of(ladder)) or len(ladder) - 1 for ladder in game.ladders)
    days = [
        day_of(day["ladder"], day.get("caption"), day.get("meanings")) | {"par": par}
        for day, par in zip(game.puzzles, pars, strict=True)
    ]

    keys = keys_for(game.ladders, vocabulary)

    def holding(more: set[str]) -> Game:
        words = page_words(choice.words, more, vocabulary, clues) | {"keys": keys}
        words |= old.spelling._asdict() if old else {}
        notices = sorted({*game.options.get("notices", ()), *notices_for(words, vocabulary)})
        return game._replace(puzzles=days, words=words, options=game.options | {"notices": notices})

    starts = [ladder[0] for ladder in game.ladders]
    reached, length = reached_from(starts, allowed), allowed.spelling.length
    old_lengths = {length(ladder[0]) for ladder in old.ladders} if old else set()
    others = set(of_lengths(set(map(length, starts)) - old_lengths, allowed)) - reached
    if others and len(page_of(whole := holding(reached | others))) <= limits.GAME_BYTES:
        return whole
    return holding(reached)
