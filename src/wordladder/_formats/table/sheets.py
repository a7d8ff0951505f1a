"""Reads the cells of an .xlsx workbook with their types."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import openpyxl
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.utils.escape import unescape

from wordladder._base.messages import shown
from wordladder._errors import WordListError
from wordladder._formats.table.rows import Cell, Error

Rows = list[list[Cell]]  # each ends at its last filled cell

_MOST_ROWS = 2**20  # as in Excel
# A cell or row that is only formatted. It can go if the next one says where it stands.
_EMPTY_CELL = re.compile(rb'<c r="[^<>]*+(?:(?<=/)>|></c>)(?=<c r=|</row>)')
_EMPTY_ROW = re.compile(rb'<row r="[^<>]*+(?:(?<=/)>|></row>)(?=<row r=|</sheetData>)')
_CODE_FORMAT = re.compile(r"0[0\\ -]*0")  # such as 0000 or 00\-00
_TRUTH_FORMAT = re.compile(r'"(\w+)";"\w+";"(\w+)"')  # LibreOffice's, in its own language
# Other archives that people take for workbooks, by a file that they hold.
_OTHER_KINDS = {
    "content.xml": "an OpenDocument file, such as .ods; use File > Save As, and choose",
    "Index/Document.iwa": "a Numbers or Pages file; use File > Export To, and choose",
    "xl/workbook.bin": "a binary workbook; use File > Save As, and choose",
}
_STRICT = "a Strict Open XML workbook; use File > Save As, and choose the ordinary"


class SheetReader:
    """``most`` limits the bytes that the workbook unpacks to, and likewise its text."""

    def __init__(self, data: bytes, name: str, most: int) -> None:
        self._name, self._most = name, most
        with self._reading():
            self._archive = self._without_empty_cells(data)
            sheets = self._book(data_only=True).worksheets
        self.visible = [it for it in sheets if it.sheet_state == "visible"]
        self.hidden = [it for it in sheets if it.sheet_state != "visible"]
        self._has_several = len(sheets) > 1

    def rows(self, sheet: Any, shares: int) -> Rows:
        """Return a sheet's rows. It may take one of so many shares of the limit."""
        rows: Rows = []
        blanks, size = set(), 0
        with self._reading():
            for cells in _cells_of(sheet):
                rows.append(values := [self._value(cell, sheet) for cell in cells])
                if "" in values:
                    blanks |= {cell.coordinate for cell in cells if _may_be_a_formula(cell)}
                size += len(values) + sum(map(len, map(str, values)))
                self._check_size(size * shares if len(rows) <= _MOST_ROWS else self._most + 1)
            if blanks:
                self._mark_formulas(sheet, rows, blanks)
        for values in rows:
            while values and values[-1] == "":
                values.pop()
        self._check_size(sum(map(bool, rows)) * max(map(len, rows), default=0) * shares)
        return rows

    def _value(self, cell: Any, sheet: Any) -> Cell:
        value = cell.value
        if cell.data_type == "e":
            return self._error(cell, sheet, f"the error {value}")
        if value is None or isinstance(value, str):
            text = unescape(value) if value and "_x" in value else value or ""
            return text.replace("\r\n", "\n").replace("\r", "\n").strip()
        if isinstance(value, bool):
            words = _TRUTH_FORMAT.fullmatch(cell.number_format)
            return words[1 if value else 2].lower() if words else value
        if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
            return _as_it_is_shown(int(value), cell.number_format) if cell.has_style else int(value)
        return value

    def _mark_formulas(self, sheet: Any, rows: Rows, blanks: set[str]) -> None:
        """A program that writes a formula need not work it out, and then it reads as a blank."""
        for cells in _cells_of(self._book(data_only=False)[sheet.title]):
            for cell in cells:
                if cell.data_type == "f" and cell.coordinate in blanks:
                    error = self._error(cell, sheet, "a formula with no stored value")
                    rows[cell.row - 1][cell.column - 1] = error

    def _error(self, cell: Any, sheet: Any, holds: str) -> Error:
        where = f" of {shown(sheet.title)}" if self._has_several else ""
        return Error(
            f"cell {cell.coordinate}{where} holds {holds}; mend it, or work out the formulas by "
            "opening and saving the workbook in a spreadsheet"
        )

    def _book(self, *, data_only: bool) -> Any:
        return openpyxl.load_workbook(self._archive, read_only=True, data_only=data_only)

    def _without_empty_cells(self, data: bytes) -> io.BytesIO:
        """openpyxl makes an object of each, and a formatted column may have a million."""
        lean = io.BytesIO()
        with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(lean, "w") as new:
            self._check_kind(old)
            self._check_size(sum(it.file_size for it in old.infolist()))
            for member in old.namelist():
                content = old.read(member)
                if member.startswith("xl/worksheets/"):
                    content = _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", content))
                new.writestr(member, content)
        return lean

    def _check_kind(self, archive: zipfile.ZipFile) -> None:
        members = set(archive.namelist())
        kind = next((_OTHER_KINDS[it] for it in _OTHER_KINDS if it in members), None)
        if "xl/workbook.xml" in members:
            with archive.open("xl/workbook.xml") as book:
                kind = _STRICT if b"purl.oclc.org/ooxml" in book.read(4096) else None
        if kind:
            raise WordListError(f"{self._name} is {kind} Excel (.xlsx) or CSV")

    def _check_size(self, size: int) -> None:
        if size > self._most:
            raise WordListError(
                f"{self._name} unpacks to more than {self._most:,} bytes, which is the limit; "
                "save it as CSV"
            )

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with warnings.catch_warnings(action="ignore"):  # of styles and the like that it skips
                yield
        except (WordListError, MemoryError):
            raise
        except Exception:  # openpyxl lets through whatever a damaged file makes its parts raise
            raise WordListError(
                f"{self._name} is not a text file: it is a zip archive, or a workbook that cannot "
                "be read; unzip it, or save the words as CSV, text or .xlsx"
            ) from None


def _cells_of(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # some programs write the wrong ones
    yield from sheet.iter_rows()


def _may_be_a_formula(cell: Any) -> bool:
    """One whose stored value is an empty text has the type "str"."""
    return cell is not EMPTY_CELL and cell.value is None and cell.data_type != "str"


def _as_it_is_shown(number: int, number_format: str) -> int | str:
    """A code such as 0001 is stored as the number 1, with a format that puts its zeros back."""
    if number < 0 or not _CODE_FORMAT.fullmatch(number_format):
        return number
    width = number_format.count("0")
    if len(str(number)) > width:
        return number
    digits = iter(str(number).zfill(width))
    return "".join(next(digits) if it == "0" else it for it in number_format.replace("\\", ""))
