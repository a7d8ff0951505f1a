"""Reads a column of counts, written with either a decimal point or a decimal comma."""

import re
from math import inf
from unicodedata import normalize

from wordladder._base.messages import shown
from wordladder._wordlists.document import Document

MISSING = {"", "-", "?", "na", "n/a", "#n/a", "none", "null"}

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
    return _SPACING.sub("", normalize("NFKC", cell))


def looks_numeric(cell: str) -> bool:
    return _LOOKS_NUMERIC.fullmatch(_compact(cell)) is not None


def stands_for_a_number(cell: str) -> bool:
    """Whether a cell is a number, or what a program writes where it has none."""
    return looks_numeric(cell) or cell.lower() in MISSING or bool(_NOT_FINITE.fullmatch(cell))


def read_counts(document: Document, cells: list[tuple[int, str]], usual_point: str) -> list[float]:
    """Return the value of each cell, given with its line. One style must fit the whole column."""
    odd = [(line, cell) for line, cell in cells if not (cell.isascii() and cell.isdigit())]
    if document.quantity == "frequency":  # a word that was never counted is rare, but not free
        odd = [(line, cell) for line, cell in odd if cell.lower() not in MISSING]
    points = [usual_point, "," if usual_point == "." else "."]
    for line, cell in odd:
        points = [point for point in points if _value(cell, point) is not None]
        if not points:
            raise _refusal(document, line, cell)
    doubtful = (cell for _, cell in odd if _value(cell, points[0]) != _value(cell, points[-1]))
    if example := next(doubtful, None):
        # Beside whole numbers, 1.234 is more likely a thousand and more than a fraction.
        if len(odd) < len(cells):
            points.sort(key=lambda point: point in example)
        document.note(f"read the count {shown(example)} as {_value(example, points[0]):g}")
    counts = []
    for line, cell in cells:
        count = float(cell) if cell.isascii() and cell.isdigit() else _value(cell, points[0]) or 0
        if count == inf:
            raise _refusal(document, line, cell)
        counts.append(count)
    return counts


def _value(cell: str, point: str) -> float | None:
    cell = _compact(cell)
    if not _LOOKS_NUMERIC.fullmatch(cell) or not _STYLES[point].fullmatch(cell):
        return None
    return float(cell.replace("," if point == "." else ".", "").replace(",", "."))


def _refusal(document: Document, line: int, cell: str) -> Exception:
    return document.error(
        f"the {document.quantity} {shown(cell)} is not a finite number, 0 or more, "
        "written like the others; mend it",
        line,
    )
