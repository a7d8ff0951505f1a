"""Reads a column of counts, written with either a decimal point or a decimal comma."""

import re
from math import inf
from unicodedata import normalize

from wordladder._base.messages import shown
from wordladder._core.words.scanner import Scanner
from wordladder._files.cells import NO_VALUE
from wordladder._wordlists.document import COUNT_OPTION, FREQUENCIES, Document

_SPACING = re.compile(r"(?<=[0-9])[ '’_](?=[0-9]{3})|\s?%$")
_LOOKS_NUMERIC = re.compile(r"[-+−(]?[.,]?[0-9][0-9.,]*+(?:[eE][-+]?[0-9]+)?\)?")
_NOT_FINITE = re.compile(r"[-+]?(?:nan|inf|infinity)", re.IGNORECASE)
_STYLES = {
    point: re.compile(
        rf"\+?(?:[1-9][0-9]{{0,2}}(?:[{group}][0-9]{{2,3}})*[{group}][0-9]{{3}}|[0-9]*)"
        rf"(?:[{point}][0-9]*)?(?:[eE][-+]?[0-9]+)?"
    )
    for point, group in (".,", ",.")
}


def _compact(cell: str) -> str:
    return _SPACING.sub("", normalize("NFKC", cell) if len(cell) < 1000 else cell)


def looks_numeric(cell: str) -> bool:
    return _LOOKS_NUMERIC.fullmatch(_compact(cell)) is not None


def stands_for_a_number(cell: str) -> bool:
    """Whether a cell is a number, or what a program writes where it has none."""
    missing = cell.lower() in FREQUENCIES.stand_ins or NO_VALUE in cell
    return missing or looks_numeric(cell) or bool(_NOT_FINITE.fullmatch(cell))


def is_numeric(cells: list[str]) -> bool:
    return any(map(looks_numeric, cells)) and 2 * sum(map(stands_for_a_number, cells)) > len(cells)


class CountReader:
    """One style must fit the whole column, so each cell may rule out a decimal point."""

    def __init__(self, document: Document, scanner: Scanner, delimiter: str = "") -> None:
        self._document, self._scanner, self._delimiter = document, scanner, delimiter
        # Spreadsheets write semicolons where the comma is the decimal point.
        self._points = [",", "."] if delimiter == ";" else [".", ","]
        self._any_whole = self._told_of_missing = False

    def read(self, line: int, cell: str) -> float | None:
        """Return the cell's value, or None if that depends on the style."""
        amounts = self._document.amounts
        self._document.check_values(cell)
        if cell in self._document.fractions and 0 <= float(cell) < inf:
            return float(cell)
        if cell.lower() in amounts.stand_ins:
            value = amounts.stand_ins[cell.lower()]
            if cell and value == 0 and not self._told_of_missing:
                self._told_of_missing = True
                self._document.note(f"took {shown(cell)}, and any like it, for a count of 0")
            return value
        values = {it: read for it in self._points if (read := _value(cell, it)) not in (None, inf)}
        if not values:
            raise self._document.error(
                f"the {amounts.name} {shown(cell)} is not a finite number, 0 or more, "
                "written like the others",
                line,
                self._document.advice(f"mend it, or pass 'none' as {COUNT_OPTION}", "mend it"),
            )
        self._points, self._any_whole = list(values), self._any_whole or cell.isdigit()
        if len(values) == 1:
            self._scanner.point = self._points[0]
        return values[self._points[0]] if len(set(values.values())) == 1 else None

    def settle(self, cells: list[str]) -> list[float]:
        """Return the values of cells that were read before, now that the whole column has been."""
        if example := next((cell for cell in cells if self.read(0, cell) is None), None):
            if self._document.amounts.required:  # a cost is seldom in the thousands
                self._points.sort(key=lambda point: point not in example)
            elif self._may_have_thousands(example):
                self._points.sort(key=lambda point: point in example)
            del self._points[1:]
            self._document.note(f"read the count {shown(example)} as {self.read(0, example):g}")
        return [self.read(0, cell) or 0 for cell in cells]

    def _may_have_thousands(self, example: str) -> bool:
        """Beside whole numbers, 1.234 is more likely a thousand and more than a fraction."""
        if self._delimiter == "," and "." in example:
            return False
        return self._any_whole or bool(self._scanner.total)


def _value(cell: str, point: str) -> float | None:
    if cell.isascii() and cell.isdigit():
        return float(cell)
    cell = _compact(cell)
    if not _LOOKS_NUMERIC.fullmatch(cell) or not _STYLES[point].fullmatch(cell):
        return None
    return float(cell.replace("," if point == "." else ".", "").replace(",", "."))
