"""Writes a game's days for an editor to change. docs/formats.md describes the columns.

A row's last cell has a mark for each of the others, which shows whether it is still as it was.
"""

import datetime
import io
import json
import os
import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from wordladder._base.checks import FilePath
from wordladder._errors import WordLadderError
from wordladder._files.saving import open_stream
from wordladder._files.source import name_of
from wordladder._formats.puzzles.writer import csv_bytes, csv_cell
from wordladder._formats.table.escapes import word_of

FIGURES = ("target", "par", "shorter")  # which are only for reading
MARKS = "original"
COLUMNS = ("date", "begin", "end", "ladder", "caption", "meanings", *FIGURES, MARKS)

_FORMAT = "e1"
_WIDTHS = (12, 10, 10, 44, 40, 50, 8, 6, 36, 12)  # of the columns, in letters
_LONGEST_CELL = 32_767  # as in Excel


class ExportedDay(NamedTuple):
    date: datetime.date
    begin: str
    end: str
    ladder: list[str]
    caption: str
    meanings: list[str]
    target: int
    par: int
    shorter: list[str]
    marks: Iterable[str]


def marks_cell(date: datetime.date, marks: Iterable[str]) -> str:
    """It starts with the format and ends with a checksum. No spreadsheet takes it for a number."""
    text = "-".join([_FORMAT, date.isoformat().replace("-", ""), *marks])
    return f"{text}-{zlib.crc32(text.encode()):08x}"


def marks_in(cell: str) -> tuple[datetime.date, frozenset[str]] | None:
    """Return the row's date as it was exported and its marks, or None if the cell has changed."""
    first, *rest = cell.split("-")
    if re.fullmatch("e[0-9]+", first) and first != _FORMAT:
        raise WordLadderError("a later release exported this row; upgrade wordladder")
    with suppress(IndexError, ValueError):
        date, marks = datetime.date.fromisoformat(rest[0]), rest[1:-1]
        if cell == marks_cell(date, marks):
            return date, frozenset(marks)
    return None


def export_bytes(days: list[ExportedDay], path: FilePath) -> bytes:
    """The path's suffix chooses the format. A stream gets CSV."""
    is_a_stream = path == "-" or open_stream(path) is not None
    suffix = ".csv" if is_a_stream else os.path.splitext(os.fsdecode(path))[1].lower()
    values = ((*day[:-1], marks_cell(day.date, day.marks)) for day in days)
    rows = [dict(zip(COLUMNS, row, strict=True)) for row in values]
    if suffix == ".xlsx":
        return _workbook(rows)
    for row in rows:
        row["date"] = str(row["date"])
    if suffix == ".jsonl":
        return "".join(json.dumps(row) + "\n" for row in rows).encode()
    if suffix != ".csv":
        raise WordLadderError(f"{name_of(path)} must end in .xlsx, .csv or .jsonl")
    import csv

    text = io.StringIO()
    cells = (
        [csv_cell(name, value) if value else "" for name, value in row.items()] for row in rows
    )
    csv.writer(text, lineterminator="\n").writerows([COLUMNS, *cells])
    return text.getvalue().encode() if path == "-" else csv_bytes(text.getvalue(), path)


def _workbook(rows: list[dict[str, Any]]) -> bytes:
    import openpyxl
    from openpyxl.styles import Font

    book = openpyxl.Workbook()
    sheet, bold, grey = book.active, Font(bold=True), Font(color="767676")
    sheet.title, sheet.freeze_panes = "Days", "B2"
    for column, (name, width) in enumerate(zip(COLUMNS, _WIDTHS, strict=True), 1):
        (heading := sheet.cell(1, column, name)).font = bold
        # As text, a typed "true", "1/2" or "=)" stays what it is, in new rows too.
        shown_as = {"date": "yyyy-mm-dd", "target": "0", "par": "0"}.get(name, "@")
        style = sheet.column_dimensions[heading.column_letter]
        style.width, style.number_format = width, shown_as
        for line, row in enumerate(rows, 2):
            value = _value(name, row[name]) if shown_as == "@" else row[name]
            cell = sheet.cell(line, column, value)
            cell.number_format = shown_as
            if isinstance(cell.value, str):
                cell.data_type, cell.quotePrefix = "s", cell.value.startswith(("=", "+", "-", "@"))
            if name in (*FIGURES, MARKS):
                cell.font = grey
    book.save(file := io.BytesIO())
    return file.getvalue()


def _value(name: str, value: Any) -> str | None:
    """A cell of text needs no guard, so it is escaped only where it would not read back."""
    text = csv_cell(name, value) if value else ""
    if isinstance(value, str) and word_of(value) == value and value.isprintable():
        text = value
    if len(text) > _LONGEST_CELL:
        raise WordLadderError(f"a day's {name} is too long for a workbook; export to CSV instead")
    is_json = name == "meanings"
    return re.sub("_(?=x[0-9A-Fa-f]{4}_)", r"\\u005f" if is_json else r"\\x5f", text) or None
