"""Reads the words and counts of a table. The core takes the easy rows."""

import json
import re
from collections.abc import Iterator
from typing import Any

from wordladder._formats.table.columns import commonest
from wordladder._formats.table.dialect import GLOSSARY, GLOSSARY_ENTRY, SPACES, WHOLE_LINES
from wordladder._formats.table.headings import heading_key, role_of
from wordladder._formats.table.json_rows import BrokenJson
from wordladder._formats.table.json_shapes import EVERY_COLUMN
from wordladder._formats.table.rows import Cell, Error, Row, Scan, cell_at, text_of
from wordladder._formats.table.table import Table
from wordladder._formats.words import labelled_lists, plain, source_code
from wordladder._formats.words.collector import Collector
from wordladder._formats.words.counts import Counted, add_counted
from wordladder._formats.words.document import Document
from wordladder._formats.words.schema import (
    Column,
    columns_in,
    count_column,
    leave_column,
    note_heading,
    word_columns,
)

_BATCH = 10_000  # entries that go to the core at once
# A total may stand in the last characters of a text, or the last items, so those are not scanned.
_LAST_ROWS, _LAST_ITEMS = 200, 3


def table_of(document: Document, items: list[Any] | None = None) -> Table:
    options = (document.column, document.count_column)
    named = {heading_key(name) for name in options if isinstance(name, str) and not name.isdigit()}
    named -= {EVERY_COLUMN, "none", ""}
    return Table(
        document,
        document.spelling,
        is_named=lambda key: key in named or (document.spaced and role_of(key) == "sounds"),
        member=document.column if isinstance(document.column, str) else None,
        sheet=document.sheet,
        items=items,
    )


def read(document: Document, collector: Collector, *, is_source_code: bool = False) -> None:
    if is_source_code and not (items := source_code.records_in(document)):
        raise document.error("the list of quoted words is broken or cut off; mend it")
    try:
        table = table_of(document, items if is_source_code else None)
    except BrokenJson:
        is_closed = document.text().rstrip().rstrip(";").endswith(("]", "}"))
        if not (is_closed and (items := source_code.records_in(document))):
            raise
        table = table_of(document, items)
    if table.separator == WHOLE_LINES and document.column is None and not table.header:
        plain.read(document, collector)
    else:
        _read_table(document, collector, table)


def _read_table(document: Document, collector: Collector, table: Table) -> None:
    document.learn_casing([" ".join(row.texts[:200]) for row in table.head])
    if table.member_read and table.member_read not in table.headings:
        document.column = None  # it has done its work
    if labelled_lists.recognises(document, table):
        labelled_lists.read(document, collector, table)
    elif table.head and (words := word_columns(document, table, columns := columns_in(table))):
        _read_columns(document, collector, table, columns, words)
    else:
        _read_every_cell(collector, table)
    table.finish()


def _read_every_cell(collector: Collector, table: Table) -> None:
    if table.header and any(map(str.isalpha, table.headings)):
        table.leave_title(table.header)
    entries: list[str] = []
    for row in table.rows():
        cells = list(row.cells)
        if table.separator in (GLOSSARY, SPACES):
            cells = re.split(r"[\s,;]+", " ".join(cells))
        entries += _entries_in(collector, table, row, cells)
        if len(entries) > _BATCH:
            collector.add_all(entries)
            entries.clear()
    collector.add_all(entries)


def _entries_in(collector: Collector, table: Table, row: Row, cell: Cell) -> list[str]:
    """A cell of JSON may be a list of them."""
    if isinstance(cell, list) and {*map(type, cell)} == {str}:
        return list(map(table.word_in, cell))
    if isinstance(cell, list):
        return [entry for item in cell for entry in _entries_in(collector, table, row, item)]
    if isinstance(cell, Error):
        table.text.fault(row.line, cell.cause)
    elif table.is_json and isinstance(cell, bool | dict | None):
        collector.skip(json.dumps(cell)[:100])
    else:
        return [table.word_in(cell)]
    return []


def _read_columns(
    document: Document,
    collector: Collector,
    table: Table,
    columns: list[Column],
    words: list[Column],
) -> None:
    first, places = words[0], [column.place for column in words]
    collector.expect(list(first.cells))
    counts = None if words[1:] else count_column(document, table, columns, first)
    note_heading(document, table, first)
    read = [*places, counts.place] if counts else places
    width = max(
        len(table.headings) or commonest(len(row.cells) for row in table.head), max(read) + 1
    )
    seen = [column for column in columns[: len(table.headings) or None] if column.cells]
    for column in (column for column in seen if column.place not in read):
        leave_column(document, table, column, first)
    known = {*read, *(column.place for column in seen)}
    collector.builder.weighted = counts is not None
    scanner = collector.scanner
    scanner.expect_rows(table.separator or "\n", width, first.place, counts and counts.place)
    scanner.unseen = sum(1 << place for place in range(min(width, 64)) if place not in known)

    def entries() -> Iterator[tuple[Row, str]]:
        for row in table.rows(None if words[1:] else _scan(collector, table, width, read)):
            if len(row.cells) > width or len(known) < width:
                table.leave_others(row, known)
            cells = [cell for place in places if (cell := cell_at(row.cells, place)) != ""]
            for entry in _entries_in(collector, table, row, cells):
                yield row, entry
            if not cells and any(cell and not isinstance(cell, Error) for cell in row.cells):
                collector.skip(" ".join(filter(None, row.texts)))

    def counted(place: int) -> Iterator[Counted]:
        for row, entry in entries():
            others = (text_of(cell) + "\n" for at, cell in enumerate(row.cells) if at != place)
            yield row.line, entry, cell_at(row.cells, place), "".join(others)

    if counts:
        add_counted(document, collector, counted(counts.place), table.separator)
    else:
        for _, entry in entries():
            collector.add(entry)


def _scan(collector: Collector, table: Table, width: int, read: list[int]) -> Scan | None:
    scanned: object = None
    last_rows = 0

    def scan_text(text: str, start: int, stop: int) -> tuple[int, int]:
        nonlocal scanned, last_rows
        if text is not scanned:
            scanned, last_rows = text, max(0, len(text.rstrip("\n\t ,;|")) - _LAST_ROWS)
        return collector.scanner.scan_rows(text, start, min(stop, last_rows))

    def scan_items(items: list[Any], start: int, stop: int) -> tuple[int, int]:
        nonlocal scanned
        if width == 1 and items is not scanned and {*map(type, scanned := items)} == {str}:
            collector.add_all(items[start:stop])
            return stop, 0
        stop = min(stop, len(items) - _LAST_ITEMS)
        return collector.scanner.scan_items(items, start, stop, table.headings, text_of), 0

    def scan_glossary(text: str, start: int, stop: int) -> tuple[int, int]:
        entries = []
        while start < stop and (
            found := GLOSSARY_ENTRY.match(text, start, end := text.index("\n", start))
        ):
            if not (entry := found[1]).isalpha():
                break
            start = end + 1
            entries.append(entry)
        collector.add_all(entries)
        return start, len(entries)

    if table.is_json or table.text.workbook:
        return scan_items
    if table.separator == GLOSSARY and read == [0]:
        return scan_glossary
    return None if table.separator == WHOLE_LINES else scan_text
