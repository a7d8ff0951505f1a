"""Turns an .xlsx workbook into the tab-separated text that a spreadsheet would save."""

import csv
import io
import warnings
import zipfile
from typing import Any

import openpyxl

from wordladder._base.messages import shown
from wordladder._errors import WordListError

_MOST_ROWS = 2**20  # as in Excel


def workbook_text(data: bytes, name: str, most: int) -> str:
    """``most`` limits the bytes that it unpacks to, and likewise its text."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_size(sum(it.file_size for it in archive.infolist()), name, most)
        with warnings.catch_warnings(action="ignore"):  # of styles and the like that it skips
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            visible = [it for it in book.worksheets if it.sheet_state == "visible"]
            sheets = {it.title: _rows(it, name, most // len(visible)) for it in visible}
    except (WordListError, MemoryError):
        raise
    except Exception:  # openpyxl lets through whatever a damaged file makes its parts raise
        raise WordListError(
            f"{name} is not a text file: it is a zip archive, or a workbook that cannot be read; "
            "unzip it, or save the words as CSV, text or .xlsx"
        ) from None
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(_joined(sheets, name))
    return text.getvalue()


def _rows(sheet: Any, name: str, most: int) -> list[list[str]]:
    sheet.reset_dimensions()  # some programs write the wrong ones
    rows: list[list[str]] = []
    size = 0
    for values in sheet.iter_rows(values_only=True):
        rows.append(cells := list(map(_cell, values)))
        size += len(cells) + sum(map(len, cells))
        _check_size(size if len(rows) <= _MOST_ROWS else most + 1, name, most)
    used = sorted({place for cells in rows for place, cell in enumerate(cells) if cell})
    _check_size(len(rows) * (width := used[-1] + 1 if used else 0), name, most)
    return [(cells + [""] * width)[:width] if any(cells) else [] for cells in rows]


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    # A spreadsheet turns the words true and false into values.
    return "" if value is None else str(value).lower() if type(value) is bool else str(value)


def _joined(sheets: dict[str, list[list[str]]], name: str) -> list[list[str]]:
    """Several sheets are one table if they have one header, or are all single columns."""
    filled = {title: rows for title, rows in sheets.items() if any(rows)}
    headers = [next(filter(None, rows)) for rows in filled.values()]
    if all(len(it) == 1 for it in headers):
        return [cells for rows in filled.values() for cells in rows]
    if headers.count(headers[0]) < len(headers):
        raise WordListError(
            f"{name} has sheets that differ ({', '.join(map(shown, list(filled)[:5]))}); "
            "save the one to read in a file of its own"
        )
    first, *others = filled.values()
    return first + [cells for rows in others for cells in rows if cells != headers[0]]


def _check_size(size: int, name: str, most: int) -> None:
    if size > most:
        raise WordListError(
            f"{name} unpacks to more than {most:,} bytes, which is the limit; save it as CSV"
        )
