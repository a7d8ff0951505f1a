"""Reads a column of counts or costs, written with either a decimal point or a decimal comma."""

import re
from collections.abc import Iterable
from math import inf, isclose

from wordladder._base.messages import shown
from wordladder._base.wording import COUNT_COLUMN
from wordladder._core.words.scanner import Scanner
from wordladder._errors import WordListError
from wordladder._formats.table.columns import GAPS, compact, is_number, stands_for_a_number
from wordladder._formats.table.rows import Cell, needed, text_of
from wordladder._formats.words.collector import Collector
from wordladder._formats.words.document import Document

Counted = tuple[int, str, Cell, str]  # a line, its entry and count, and the rest of its row

_TOTALS = ("total", "totals", "sum")
_INFINITE = ("inf", "+inf", "infinity", "∞")
_STYLES = {
    point: re.compile(
        rf"\+?(?:[1-9][0-9]{{0,2}}(?:[{group}][0-9]{{2,3}})*[{group}][0-9]{{3}}|[0-9]*)"
        rf"(?:[{point}][0-9]*)?(?:[eE][-+]?[0-9]+)?"
    )
    for point, group in (".,", ",.")
}


class NumberReader:
    """One style must fit the whole column, so each cell may rule out a decimal point.

    It reads costs, or else counts, which it helps a ``scanner`` to read too.
    """

    def __init__(self, document: Document, separator: str, scanner: Scanner | None) -> None:
        self._document, self._scanner, self._separator = document, scanner, separator
        # Spreadsheets write semicolons where the comma is the decimal point.
        self._points = [",", "."] if separator == ";" else [".", ","]
        self._any_whole = self._told_of_gaps = False

    def read(self, typed: Cell) -> float | None:
        """Return the value, or None if that depends on the style. Raises ``WordListError``."""
        if type(typed) in (int, float) and 0 <= typed < 1e308:
            return float(typed)
        cell = text_of(needed(typed))
        if cell.isdecimal() and len(cell) < 300:
            self._any_whole = True
            return float(cell)
        if self._scanner is None and cell.lower() in _INFINITE:
            return inf
        if self._scanner and cell.lower() in GAPS:  # a word that was never counted is rare
            if cell and not self._told_of_gaps:
                self._told_of_gaps = True
                self._document.note(f"took {shown(cell)}, and any like it, for a count of 0")
            return 0
        values = {it: read for it in self._points if (read := _value(cell, it)) not in (None, inf)}
        if not values:
            advice = self._document.advice(f"mend it, or pass 'none' as {COUNT_COLUMN}", "mend it")
            raise WordListError(
                f"the {'frequency' if self._scanner else 'cost'} {shown(cell)} is not a finite "
                f"number, 0 or more, written like the others; {advice}"
            )
        self._points = list(values)
        if len(values) == 1 and self._scanner:
            self._scanner.point = self._points[0]
        return values[self._points[0]] if len(set(values.values())) == 1 else None

    def settle(self, cells: list[Cell]) -> list[float]:
        """Return the values of cells that were read before, now that the whole column has been."""
        if example := next((cell for cell in cells if self.read(cell) is None), None):
            if self._scanner is None:  # a cost is seldom in the thousands
                self._points.sort(key=lambda point: point not in example)
            elif self._may_have_thousands(example):
                self._points.sort(key=lambda point: point in example)
            del self._points[1:]
            self._document.note(f"read the count {shown(example)} as {self.read(example):g}")
        return [self.read(cell) or 0 for cell in cells]

    def _may_have_thousands(self, example: str) -> bool:
        """Beside whole numbers, 1.234 is more likely a thousand and more than a fraction."""
        if self._separator == "," and "." in example:
            return False
        return self._any_whole or bool(self._scanner and self._scanner.total)


def _value(cell: str, point: str) -> float | None:
    cell = compact(cell)
    if not is_number(cell) or not _STYLES[point].fullmatch(cell):
        return None
    return float(cell.replace("," if point == "." else ".", "").replace(",", "."))


def add_counted(
    document: Document, collector: Collector, rows: Iterable[Counted], separator: str
) -> None:
    reader = NumberReader(document, separator, collector.scanner)
    held = []  # until the style of the numbers and their sum are known
    total, size, last = 0.0, 0, ""
    for line, entry, cell, source in rows:
        # A title or a footer has no count, and is reported as a skipped entry.
        if not (entry.isalpha() or stands_for_a_number(text_of(cell)) or document.verbatim):
            collector.skip(entry)
            continue
        try:
            count, size, last = reader.read(cell), size + 1, source
        except WordListError as error:
            document.fault(line, str(error))
            continue
        if count is None or entry.lower() in _TOTALS:
            held.append((entry, cell, source))
        else:
            collector.add(entry, count, source)
            total += count
    document.check_rows()
    values = reader.settle([cell for _, cell, _ in held])
    total += collector.scanner.total + sum(values)
    for (entry, _, source), count in zip(held, values, strict=True):
        is_last = size > 2 and source is last
        if is_last and entry.lower() in _TOTALS and isclose(total, 2 * count):
            document.note(f"took {shown(entry)} for the sum of the counts, not a word")
        else:
            collector.add(entry, count, source)
