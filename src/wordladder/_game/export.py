"""A game's days, as an editor's spreadsheet has them."""

import os
import warnings
from contextlib import suppress

from wordladder._base.checks import FilePath
from wordladder._errors import WordLadderError
from wordladder._files.saving import save
from wordladder._files.text import Text
from wordladder._formats.puzzles.exports import ExportedDay, export_bytes
from wordladder._game.edit import Entry
from wordladder._game.marks import own_marks
from wordladder._game.rows import entries_in
from wordladder._game.words import graph_in
from wordladder._graph import WordGraph
from wordladder._puzzles.setting.ladder_files import own_rows
from wordladder._stored.games import Game, ends_of


def exported_days(game: Game) -> list[ExportedDay]:
    graph, days = graph_in(game, game.accepted, game.counts), []
    for place, day in enumerate(game.puzzles):
        date, ladder, ends = game.date_of(place), day["ladder"], ends_of(day["ladder"])
        target, par = len(ladder) - 1, day["par"]
        shorter = _shorter(graph, ends, par, game.words["unsuitable"]) if par < target else []
        caption, meanings = day.get("caption", ""), day.get("meanings", [])
        entry = Entry(WordLadderError, list(ends), ladder, date, caption, meanings)
        figures = str(target), str(par), " ".join(shorter)
        marks = own_marks(game, entry._replace(figures=figures), date)
        cells = date, ends[0], ends[1], ladder, caption, meanings, target, par, shorter
        days.append(ExportedDay(*cells, marks.values()))
    return days


def _shorter(graph: WordGraph, ends: tuple[str, str], par: int, unsuitable: list[str]) -> list[str]:
    """An unsuitable word is shown only where par cannot be reached without one."""
    ladder = graph.ladder(*ends, avoid=set(unsuitable).difference(ends)) or []
    return ladder if len(ladder) == par + 1 else graph.ladder(*ends) or []


def export(game: Game, path: FilePath, *, overwrite: bool) -> None:
    content = export_bytes(exported_days(game), path)
    save(path, content, overwrite=overwrite or _is_an_untouched_export(game, path))


def _is_an_untouched_export(game: Game, path: FilePath) -> bool:
    """Replacing such a file loses nothing. A note on it shows that it holds something more."""
    if os.path.isfile(path):
        with (
            suppress(WordLadderError),
            warnings.catch_warnings(record=True, action="always") as notes,
        ):
            text, graph = Text(path), graph_in(game, game.accepted, game.counts)
            entries = entries_in(own_rows(text, graph, None, dated=True), game, text, graph)
            return not notes and all(
                entry.date and entry.marks == frozenset(own_marks(game, entry, entry.date).values())
                for entry in entries
            )
    return False
