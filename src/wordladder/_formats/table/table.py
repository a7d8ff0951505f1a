"""A file as rows under a header, and an account of all that its reader did not use."""

from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from itertools import chain
from typing import Any

from wordladder._base.messages import listed, shown
from wordladder._base.spelling import Spelling
from wordladder._files.text import Text
from wordladder._formats.table.columns import columns_of, is_numbering
from wordladder._formats.table.dialect import DELIMITERS
from wordladder._formats.table.escapes import word_of
from wordladder._formats.table.header import Layout
from wordladder._formats.table.headings import heading_key
from wordladder._formats.table.json_rows import ItemRows, json_rows
from wordladder._formats.table.json_shapes import EVERY_COLUMN, Shapes
from wordladder._formats.table.lines import opens_json
from wordladder._formats.table.rows import (
    SAMPLE,
    WIDEST,
    Cell,
    Container,
    Error,
    Row,
    Scan,
    cell_at,
    needed,
    text_of,
)
from wordladder._formats.table.text_rows import Cursor, TextRows

_MOST_NAMED = 20
_MOST_KEPT = 1000


class Table:
    """``is_named`` says which headings an option has named, and ``member`` which part of JSON.

    Without ``wait``, the layout is decided by the lines that have arrived. ``items`` are records
    to be read in place of the file's text.
    """

    def __init__(
        self,
        text: Text,
        spelling: Spelling,
        *,
        is_named: Callable[[str], bool] = lambda heading: False,
        member: str | None = EVERY_COLUMN,
        sheet: str | int | None = None,
        wait: bool = True,
        items: list[Any] | None = None,
    ) -> None:
        self.text, self.cursor, shapes = text, Cursor(text.chunks()), Shapes(text, member)
        self._container: Container
        if items is not None:
            self._container = ItemRows([items])
        elif text.workbook:
            from wordladder._formats.table.workbooks import WorkbookRows

            self._container = WorkbookRows(text, sheet, spelling)
        elif opens_json(lines := self.cursor.first_lines(wait=wait)):
            self._container = json_rows(text, self.cursor, lines, shapes, wait=wait)
        else:
            self._container = TextRows(self.cursor, lines, spelling, text.errors)
        self.separator, self.member_read = self._container.separator, shapes.member_read
        self.is_json = isinstance(self._container, ItemRows)
        self._rest, first = self._container.rows(), []
        for row in self._rest:
            first += [row] if row else []
            if len(first) == SAMPLE or (first and not row and not wait):
                break
        self._layout = Layout(first, self.separator, is_named, verbatim=not spelling.normalises)
        self.header, self.headings = self._layout.header, self._layout.headings
        self.head = [row for row in self._layout.first_rows if not (row.is_title or row.fault)]
        self._titles: list[str] = []
        self._left_out: dict[str, str] = {}  # the name of a column, and advice on it
        self._met: set[tuple[tuple[str, ...], int]] = set()  # columns with a cell left out
        self._told_of_truth = False

    @cached_property
    def columns(self) -> list[list[str]]:
        """The filled cells of each column, in the first rows."""
        rows = [self.aligned(row).texts[:WIDEST] for row in self.head]
        return columns_of(rows, min(len(self.headings), WIDEST))

    @cached_property
    def numbering(self) -> int | None:
        """The place of a first column that only numbers the rows."""
        filled = [place for place, cells in enumerate(self.columns) if cells]
        if len(filled) < 2:
            return None
        first = self.columns[filled[0]]
        is_an_index = self.headings and not heading_key(cell_at(self.headings, filled[0]))
        return (
            filled[0] if is_numbering(first) or (is_an_index and "".join(first).isdigit()) else None
        )

    def aligned(self, row: Row) -> Row:
        """Put a row's cells in the order of the table's headings, and any others last."""
        if row.headings == self.headings or not row.headings:
            return row
        cells = dict(zip(map(heading_key, row.headings), row.cells, strict=False))
        known = [cells.pop(heading_key(heading), "") for heading in self.headings]
        others = [*cells.values(), *row.cells[len(row.headings) :]]
        return row._replace(cells=known + others, headings=(*self.headings, *cells))

    def all_rows(self, scan: Scan | None = None) -> Iterator[Row | None]:
        """Yield titles too, and None as a container does. ``scan`` may take the later rows."""
        yield from chain(self._layout.first_rows, [None])
        self._container.scan = None if self._layout.has_moved else scan
        headings = list(filter(None, self.headings[:3]))
        self._container.header = headings if self.header and headings[1:] else ()
        for row in self._rest:
            if row is None or (row := self._layout.placed(row)):
                yield row
            elif self._layout.has_moved:
                self._container.scan = None

    def rows(self, scan: Scan | None = None) -> Iterator[Row]:
        """Yield the rows of data, aligned. Titles are named, and faults kept for the end."""
        for row in filter(None, self.all_rows(scan)):
            if row.is_title:
                self.leave_title(row)
            elif row.fault:
                self.text.fault(row.line, row.fault)
            else:
                yield self.aligned(row)

    def text_in(self, cell: Cell) -> str:
        """Return the text of a cell that is needed. Raises ``WordListError`` if it has none."""
        if type(cell) is str:
            return cell.strip()
        if type(cell) is bool and not (self.is_json or self._told_of_truth):
            self._told_of_truth = True
            self.text.note(
                f"read the truth value {str(cell).upper()} as {shown(text_of(cell))}, though a "
                "spreadsheet makes it of wahr or vrai too; to keep such a word, type ' before it"
            )
        return text_of(needed(cell))

    def word_in(self, cell: Cell) -> str:
        if type(cell) is str:
            return cell if cell.isalpha() else self.unescaped(cell)
        return self.text_in(cell)

    def unescaped(self, word: str) -> str:
        return word_of(word) if self.separator in DELIMITERS else word

    def leave_title(self, row: Row) -> None:
        texts = [text_of(cell) for cell in row.cells if not isinstance(cell, Error)]
        if any(texts) and len(self._titles) < _MOST_KEPT:
            self._titles.append(" ".join(filter(None, texts)))

    def leave_others(self, row: Row, used: Collection[int]) -> None:
        for place, cell in enumerate(row.cells):
            if place not in used and cell not in ("", None):
                self.leave_cell(row, place)

    def leave_cell(self, row: Row, place: int) -> None:
        if place >= len(row.headings) > 0:
            where = self.text.place(row.line)
            advice = f"{where} has more cells than the header, so quote any that holds a separator"
            self.leave(column_name((), place), advice)
        elif (row.headings, place) not in self._met:
            self._met.add((row.headings, place))
            if place != self.numbering or row.headings != self.headings:
                self.leave(column_name(row.headings, place))

    def leave(self, name: str, advice: str = "") -> None:
        if len(self._left_out) < _MOST_KEPT:
            self._left_out.setdefault(name, advice)

    def finish(self) -> None:
        """Refuse the bad rows together, or else name all that was left out."""
        self.text.check_rows()
        if self._titles:
            self.text.note(f"took {listed(self._titles, _MOST_NAMED)} for a title")
        for advice in list(dict.fromkeys(self._left_out.values()))[:_MOST_NAMED]:
            names = [name for name in self._left_out if self._left_out[name] == advice]
            more = f" and {len(names) - _MOST_NAMED:,} more" if names[_MOST_NAMED:] else ""
            self.text.note(f"ignored {', '.join(names[:_MOST_NAMED])}{more}", advice)
        self._titles, self._left_out = [], {}


def column_name(headings: tuple[str, ...], place: int) -> str:
    is_headed = place < len(headings) and heading_key(headings[place])
    return f"the column {shown(headings[place])}" if is_headed else f"column {place + 1}"
