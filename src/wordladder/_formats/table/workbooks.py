"""The rows of an .xlsx workbook: those of one sheet, or of several that are one table."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import Any

from wordladder._base.messages import listed, shown
from wordladder._base.spelling import Spelling
from wordladder._base.wording import SHEET
from wordladder._errors import WordListError
from wordladder._files.source import most_unpacked
from wordladder._files.text import Text
from wordladder._formats.table.dialect import SPACES, WHOLE_LINES, Dialect
from wordladder._formats.table.headings import heading_key
from wordladder._formats.table.rows import SAMPLE, Cell, Container, Row, text_of
from wordladder._formats.table.sheets import Rows, SheetReader


class WorkbookRows(Container):
    """``sheet`` is a name or a number from 1. A row's line is counted on through the sheets."""

    def __init__(self, text: Text, sheet: str | int | None, spelling: Spelling) -> None:
        self._text, text.place = text, self._place
        reader = SheetReader(text.workbook, text.name, most_unpacked(text.workbook))
        wanted = reader.visible if sheet is None else [self._chosen(reader, sheet)]
        sheets = {one.title: rows for one in wanted if any(rows := reader.rows(one, len(wanted)))}
        self._titles, self._starts, self._rows = list(sheets), [0], self._joined(sheets)
        for rows in sheets.values():
            self._starts.append(self._starts[-1] + len(rows) + 2)
        if len(sheets) > 1:
            text.note(f"joined the sheets {listed(sheets)}")
        if sheet is None and reader.hidden:
            hidden = listed(one.title for one in reader.hidden)
            text.note(f"read {listed(sheets)}, but not the hidden {hidden}")
        firsts = [text_of(cells[0]) for cells in self._rows if cells][:SAMPLE]
        self._dialect = Dialect([first.replace("\n", " ") for first in firsts], spelling)
        # A single column may be pasted text. Even so a cell is one entry: "ice cream" is not two.
        is_pasted = all(len(cells) <= 1 for cells in self._rows)
        self._splits = is_pasted and self._dialect.separator not in (SPACES, WHOLE_LINES)
        self.separator = self._dialect.separator if self._splits else "\t"

    def rows(self) -> Iterator[Row | None]:
        rows, line, stop, blanks = self._rows, 0, 0, 0
        while line < len(rows):
            if self.scan and not self._splits:
                if stop <= line:
                    headers = (at for at in range(line, len(rows)) if self._is_header(rows[at]))
                    stop = next(headers, len(rows))
                line, start = self.scan(rows, line, stop)[0], line
                blanks = blanks if line == start else 0
            cells, line = rows[line], line + 1
            first = cells[0] if cells and type(cells[0]) is str else ""
            if first and len(cells) == 1 and self._dialect.skips(first):
                cells = []
            elif first and self._splits:
                cells, first = self._dialect.split(first)
            else:
                self._dialect.numbering.taken_off_cells(cells)
            text = first if self._splits and cells else "\t".join(map(text_of, cells)).strip()
            if text:
                yield Row(line, cells, text, blanks)
            blanks = 0 if text else blanks + 1

    def _is_header(self, cells: list[Cell]) -> bool:
        return bool(self.header) and self.header[0] in cells

    def _place(self, line: int) -> str:
        if len(self._titles) < 2:
            return f"row {line}"
        sheet = bisect_right(self._starts, line - 1) - 1
        return f"sheet {shown(self._titles[sheet])}, row {line - self._starts[sheet]}"

    def _chosen(self, reader: SheetReader, wanted: str | int) -> Any:
        key = str(wanted).strip().casefold()
        named = {one.title.strip().casefold(): one for one in (*reader.hidden, *reader.visible)}
        numbered = {str(number): one for number, one in enumerate(reader.visible, 1)}
        sheets = numbered if isinstance(wanted, int) else numbered | named
        if key not in sheets:
            titles = listed(one.title for one in reader.visible)
            raise WordListError(
                f"{self._text.name} has no sheet {shown(wanted)}; {SHEET} takes a number "
                f"from 1 to {len(numbered)}, or one of {titles}"
            )
        return sheets[key]

    def _joined(self, sheets: dict[str, Rows]) -> Rows:
        """Several sheets are one table if they have one header, or are all single columns."""
        firsts = (next((row for row in rows if len(row) > 1), []) for rows in sheets.values())
        if len({tuple(heading_key(text_of(cell)) for cell in row) for row in firsts}) > 1:
            advice = self._text.advice(f"choose one with {SHEET}", "save one in a file of its own")
            raise WordListError(
                f"{self._text.name} has sheets that differ ({listed(sheets)}); {advice}"
            )
        # Two empty rows end a ladder that runs down the page.
        return [cells for rows in sheets.values() for cells in (*rows, [], [])]
