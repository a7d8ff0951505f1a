"""CSV and TSV as spreadsheets save them, and words between commas."""

import csv
import re
from collections.abc import Iterator
from statistics import mode

from wordladder._files.cells import word_of
from wordladder._files.rows import DELIMITERS, Cursor, check_quotes, csv_fault, is_filler
from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import Document
from wordladder._wordlists.headings import columns_of, holds_headwords, is_wordy
from wordladder._wordlists.numbers import looks_numeric
from wordladder._wordlists.table import Row, read_table


def recognises(document: Document) -> bool:
    return delimiter_of(document) is not None


def read(document: Document, collector: Collector) -> None:
    delimiter = delimiter_of(document) or ","
    cursor = Cursor(document.chunks())
    read_table(document, collector, _rows(document, cursor, delimiter), source=(cursor, delimiter))


def delimiter_of(document: Document) -> str | None:
    if document.workbook and document.workbook.width > 1:
        return "\t"
    lines = [line.strip(" ") for line in document.sample]
    return next((it for it in DELIMITERS if _divides(document, lines, it)), None)


def _divides(document: Document, lines: list[str], delimiter: str) -> bool:
    # Tabs before or after a line's only word are padding.
    if not any(delimiter in line.strip() for line in lines):
        return False
    split = [line for line in lines if delimiter in line]
    is_all_but_the_last = split == lines[:-1]
    if 2 * len(split) <= len(lines) and not is_all_but_the_last:
        return False
    # Elsewhere than in a table, a comma has a space after it or is within a number.
    elsewhere = re.compile(rf"[{delimiter}] |[0-9][{delimiter}][0-9]")
    if document.spaced or delimiter == "\t" or not any(map(elsewhere.search, split)):
        return True
    rows = [[it.strip() for it in line.replace('"', "").split(delimiter)] for line in split]
    columns = columns_of(rows)
    is_numbered = all(map(looks_numeric, columns[0][1:] or columns[0]))
    return is_numbered or any(is_wordy(it) or holds_headwords(it) for it in columns)


def _rows(document: Document, cursor: Cursor, delimiter: str) -> Iterator[Row]:
    width = mode(re.sub('"[^"]*"', "", line).count(delimiter) for line in document.sample) + 1
    started = False
    while cursor.more():
        number, line = cursor.line, cursor.peek()
        # A line that starts with # is data if it has the shape of a row, except above the table.
        if is_filler(line) or (
            document.is_comment(line)
            and (line.count(delimiter) + 1 < width or (not started and " " in line[:3]))
        ):
            cursor.skip()
            continue
        try:
            cells, size = cursor.row(delimiter)
            if size > 1:
                check_quotes(cells, delimiter)
        except csv.Error as error:
            # Many tab-separated lists use no quoting, and have entries that begin with a quote.
            if delimiter != "\t":
                raise document.error(csv_fault(error), number) from None
            cells, size = line.split(delimiter), 1
        cursor.skip(size)
        if delimiter != "\t" and '"' not in line:
            cells[0], cells[-1] = document.tidy(cells[0]), document.tidy(cells[-1])
        if len(cells) == width or not document.is_comment(line):
            started = True
            yield number, [word_of(cell.strip()) for cell in cells]
