"""Reads the file that an editor gives a game: its own days, exported and changed, or others."""

from functools import partial

from wordladder._files.text import Text
from wordladder._formats.puzzles.rows import PuzzleRow
from wordladder._formats.table.dates import Dates, dates_in
from wordladder._formats.table.rows import needed
from wordladder._game.days import Entry, ends_of
from wordladder._graph import WordGraph
from wordladder._puzzles.marking.origins import check_origin
from wordladder._stored.games import Game


def entries_in(
    rows: list[PuzzleRow], game: Game | None, text: Text, graph: WordGraph
) -> list[Entry]:
    ladders = {ends_of(ladder): ladder for ladder in game.ladders} if game else {}
    days = {game.date_of(at): ladder[0] for at, ladder in enumerate(game.ladders)} if game else {}
    rows = [_without_stale_cells(ladders, row) for row in rows]
    firsts = [graph.spelling.normal([*row.ladder, *row.ends, ""][0]) for row in rows]

    def agreement(dates: Dates) -> int:
        return sum(
            date in days and days[date] == first for date, first in zip(dates, firsts, strict=True)
        )

    entries = []
    for row, date in zip(rows, dates_in([row.date for row in rows], agreement), strict=True):
        check_origin(row, graph, text)
        with text.row(row.line):
            cells = needed(date), needed(row.caption), row.typed_meanings(), row.clues
            entries.append(Entry(row.words(), partial(text.error, line=row.line), *cells))
    text.check_rows()
    return entries


def _without_stale_cells(ladders: dict[tuple[str, str], list[str]], row: PuzzleRow) -> PuzzleRow:
    """An editor who changes a day's ends may leave its old ladder in the row, or the other way."""
    if not (row.ladder and len(row.ends) == 2):
        return row
    ends, its_ends = (ends_of([word.lower() for word in words]) for words in (row.ends, row.ladder))
    if ends != its_ends and ladders.get(its_ends) == row.ladder:
        return row._replace(ladder=[])
    return row._replace(ends=[]) if ends != its_ends and ends in ladders else row
