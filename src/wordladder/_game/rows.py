"""Makes entries of the rows that an editor gives a game: its own days, exported, or others."""

from functools import partial

from wordladder._errors import WordListError
from wordladder._files.text import Text
from wordladder._formats.puzzles.exports import MARKS, marks_in
from wordladder._formats.puzzles.rows import PuzzleRow
from wordladder._formats.table.dates import Dates, dates_in
from wordladder._formats.table.rows import needed
from wordladder._game.edit import Entry
from wordladder._graph import WordGraph
from wordladder._puzzles.marking.origins import check_origin
from wordladder._stored.games import Game


def entries_in(
    rows: list[PuzzleRow], game: Game | None, text: Text, graph: WordGraph
) -> list[Entry]:
    firsts = [graph.spelling.normal([*row.ladder, *row.ends, ""][0]) for row in rows]

    def agreement(dates: Dates) -> int:
        days = (game.day_on(date) if game and date else None for date in dates)
        return sum(
            day["ladder"][0] == first for day, first in zip(days, firsts, strict=True) if day
        )

    entries, damaged = [], []
    for row, date in zip(rows, dates_in([row.date for row in rows], agreement), strict=True):
        check_origin(row, graph, text)
        with text.row(row.line):
            if row.fault:
                raise WordListError(row.fault)
            origin = row.origin
            source, marks = marks_in(origin.marks or "") or (None, None)
            damaged += [row.line] if origin.marks and marks is None else []
            entry = Entry(
                partial(text.error, line=row.line),
                row.ends,
                row.ladder,
                needed(date),
                needed(row.caption),
                row.typed_meanings(),
                row.clues,
                # Before exports had marks, they were puzzle files.
                is_exported=bool(origin.marks or origin.dictionary),
                exported_for=source,
                marks=marks,
                figures=origin.figures,
                has_cells_for_words=origin.has_words,
            )
            entries.append(entry)
    text.check_rows()
    if damaged:
        text.note(f"{MARKS!r} is only for reading, so the edit to it was ignored", line=damaged[0])
    text.warn()
    return entries
