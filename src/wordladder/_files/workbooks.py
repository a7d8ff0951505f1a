"""Chooses the sheets of an .xlsx workbook, and makes them one table of tab-separated text.

Each row is one line, so that a message can give the sheet's own row number.
"""

import csv
import io
from bisect import bisect_right
from typing import Any

from wordladder._base.messages import listed, shown
from wordladder._errors import WordListError
from wordladder._files.sheets import Rows, SheetReader


class Workbook:
    """``sheet`` is a name or a number from 1. ``advice`` says how to choose one."""

    def __init__(
        self, data: bytes, name: str, most: int, sheet: str | int | None, advice: str
    ) -> None:
        self._name = name
        self.notes: list[str] = []
        reader = SheetReader(data, name, most)
        wanted = reader.visible if sheet is None else [self._chosen(reader, sheet)]
        sheets = {it.title: rows for it in wanted if any(rows := reader.rows(it, len(wanted)))}
        rows = self._joined(sheets, advice)
        self.fractions = reader.fractions
        self.width = max(map(len, rows), default=0)
        self.text = _as_text(rows, self.width)
        if len(sheets) > 1:
            self.notes.append(f"{name}: joined the sheets {listed(sheets)}")
        if sheet is None and reader.hidden:
            hidden = listed(it.title for it in reader.hidden)
            self.notes.append(f"{name}: read {listed(sheets)}, but not the hidden {hidden}")

    def place(self, line: int) -> str:
        """Return where a line of the text is in the workbook."""
        if len(self._titles) < 2:
            return f"row {line}"
        sheet = bisect_right(self._starts, line - 1) - 1
        return f"sheet {shown(self._titles[sheet])}, row {line - self._starts[sheet]}"

    def _chosen(self, reader: SheetReader, wanted: str | int) -> Any:
        key = str(wanted).strip().casefold()
        named = {it.title.strip().casefold(): it for it in (*reader.hidden, *reader.visible)}
        numbered = {str(number): it for number, it in enumerate(reader.visible, 1)}
        sheets = numbered if isinstance(wanted, int) else numbered | named
        if key not in sheets:
            raise WordListError(
                f"{self._name} has no sheet {shown(wanted)}; sheet= (--sheet) takes a number from "
                f"1 to {len(numbered)}, or one of {listed(it.title for it in reader.visible)}"
            )
        return sheets[key]

    def _joined(self, sheets: dict[str, Rows], advice: str) -> Rows:
        """Several sheets are one table if they have one header, or are all single columns."""
        headers = [next(filter(None, rows)) for rows in sheets.values()]
        are_lists = all(len(cells) <= 1 for rows in sheets.values() for cells in rows)
        if not are_lists and headers.count(headers[0]) < len(headers):
            raise WordListError(f"{self._name} has sheets that differ ({listed(sheets)}); {advice}")
        joined: Rows = []
        self._titles, self._starts = list(sheets), []
        for rows, header in zip(sheets.values(), headers, strict=True):
            if joined and not are_lists:
                rows[rows.index(header)] = []
            if joined:
                joined += [[], []]  # which end a ladder that runs down the page
            self._starts.append(len(joined))
            joined += rows
        return joined


def _as_text(rows: Rows, width: int) -> str:
    if width == 1:
        return "".join("".join(cells) + "\n" for cells in rows)
    text = io.StringIO()
    padded = (cells + [""] * (width - len(cells)) if cells else [] for cells in rows)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(padded)
    return text.getvalue()
