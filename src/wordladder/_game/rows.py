"""Reads the file that an editor gives a game: its own days, exported and changed, or others."""

import json
import re
from contextlib import suppress
from functools import partial

from wordladder._errors import WordListError
from wordladder._files.cells import check_values, words_of
from wordladder._files.dates import Dates
from wordladder._files.json_text import check_depth
from wordladder._files.tables import Record
from wordladder._files.text import Text
from wordladder._game.days import Entry, ends_of
from wordladder._graph import WordGraph
from wordladder._puzzles.marking.origins import check_origin
from wordladder._puzzles.setting.ladder_files import caption_of, own_rows
from wordladder._puzzles.setting.titles import Row
from wordladder._stored.games import Game
from wordladder._stored.puzzle_files import date_cell, dates_of, format_of

_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{2,4}")


def rows_for(
    game: Game | None, text: Text, graph: WordGraph, end: str | None, most: int
) -> list[Row]:
    ladders = {ends_of(it): it for it in game.ladders} if game else {}
    return own_rows(text, graph, end, most, partial(_without_stale_cells, ladders))


def entries_in(rows: list[Row], game: Game | None, text: Text, graph: WordGraph) -> list[Entry]:
    days = {game.date_of(at): it[0] for at, it in enumerate(game.ladders)} if game else {}

    def agreement(dates: Dates) -> int:
        firsts = (graph.spelling.normal(row.words[0]) for row in rows)
        return sum(
            it is not None and days.get(it) == first
            for it, first in zip(dates, firsts, strict=True)
        )

    records, entries = [row.record for row in rows], []
    dates = dates_of(list(map(_date_in, records)), records, text, agreement)
    for (record, words, clues), date in zip(rows, dates, strict=True):
        check_origin(record, graph, text)
        refusal = partial(text.error, line=record.line)
        try:
            entries.append(
                Entry(words, refusal, date, caption_of(record), _meanings_in(record), clues)
            )
        except ValueError as error:
            raise refusal(str(error)) from None
    return entries


def _without_stale_cells(ladders: dict[tuple[str, str], list[str]], record: Record) -> Record:
    """An editor who changes a day's ends may leave its old ladder in the row, or the other way."""
    fields = record.fields
    ladder = words_of(it) if isinstance(it := fields.get("ladder"), str) else it
    ends = str(fields.get("begin")).lower(), str(fields.get("end")).lower()
    if not (ladder and isinstance(ladder, list) and fields.get("begin") and fields.get("end")):
        return record
    its_ends = str(ladder[0]).lower(), str(ladder[-1]).lower()
    if ends == its_ends:
        return record
    stale = (
        ("ladder",)
        if ladders.get(its_ends) == ladder
        else ("begin", "end")
        if ends in ladders
        else ()
    )
    return record._replace(fields={key: it for key, it in fields.items() if key not in stale})


def _date_in(record: Record) -> str:
    """A row with no header may start with one."""
    check_values(record.fields.get("date"))
    first_cells = (it.strip() for it in record.cells[:2])
    return date_cell(record) or next(filter(_DATE.fullmatch, first_cells), "")


def _meanings_in(record: Record) -> list[str] | None:
    """They are a JSON array, as they are exported, or are typed with bars or lines between."""
    cell = record.fields.get("meanings")
    if cell is None or (record.fields.get("dictionary") and format_of(record.fields) < 2):
        return None  # format 1 had none, so these are some other program's
    check_values(cell)
    if isinstance(cell, str) and not cell.startswith("["):
        return [it.strip() for it in re.split(r"[|\n]", cell)] if cell else []
    if isinstance(cell, str):
        check_depth(cell)
        with suppress(ValueError):
            cell = json.loads(cell)
    if not (isinstance(cell, list) and all(isinstance(it, str) for it in cell)):
        raise WordListError("its meanings cannot be read; write them as: first clue | second clue")
    return cell
