"""Draws a game's days, with the options that drew the ones it has."""

import datetime
import warnings
from collections.abc import Mapping
from typing import Any

from wordladder._base.checks import FilePath
from wordladder._base.messages import counted
from wordladder._errors import WordLadderWarning
from wordladder._files.source import name_of
from wordladder._game.guesses import could_be_drawn_with, could_be_set_from, fitting_options
from wordladder._game.weeks import daily_puzzles
from wordladder._game.writing import PageWriter, check_days
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import Game, drawn_option

USUAL_DAYS = 365

_NAMES = {"related": "way of choosing ends"}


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
    writer = PageWriter(path, vocabulary, start, title, None, overwrite)
    old, options = writer.old, {name: it for name, it in given.items() if it is not None}
    if old:
        writer.refuse_unless(_has_the_dictionary(old, vocabulary), "dictionary")
        for name, value in options.items():
            writer.refuse_unless(_agrees(old, name, value), _NAMES.get(name, name))
        options = (fitting_options(old) if old.drawn is None else old.drawn) | options
        meanings = meanings or "meanings" in old.puzzles[-1]
    elif "end" not in options and vocabulary.is_default:
        options.setdefault("related", True)
    used = [(it[0], it[-1]) for it in old.ladders] if old else []
    days = days or len(used) or USUAL_DAYS
    check_days(days)
    if days < len(used):
        message = f"{name_of(path)} keeps the {counted(len(used), 'day')} that it has"
        warnings.warn(message, WordLadderWarning, stacklevel=2)
    first = writer.start + datetime.timedelta(len(used))
    puzzles = daily_puzzles(
        days - len(used), first, vocabulary, exclude=used, meanings=meanings, **options
    )
    writer.write(puzzles, drawn_option(options))


def _has_the_dictionary(game: Game, vocabulary: Vocabulary) -> bool:
    had, has = game.source, vocabulary.source
    if not had.is_own and (had.language, had.level) != (has.language, has.level):
        return False
    return could_be_set_from(game, vocabulary.tiers[-1])


def _agrees(game: Game, name: str, value: Any) -> bool:
    """Whether giving this option again leaves it the same game."""
    if name == "end":
        return all(it[-1].lower() == value.lower() for it in game.ladders)
    if game.drawn is None:
        return could_be_drawn_with(game, name, value)
    # An option that was left to its default may be spelled out.
    had = {"related": False} | fitting_options(game) | game.drawn
    return bool(had.get(name) == value)
