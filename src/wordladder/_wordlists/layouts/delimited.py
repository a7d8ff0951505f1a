"""CSV and TSV as spreadsheets save them, and words between commas."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from itertools import zip_longest

from wordladder._errors import WordListError
from wordladder._wordlists.collector import Collector
from wordladder._wordlists.columns import is_wordy
from wordladder._wordlists.document import Document
from wordladder._wordlists.numbers import looks_numeric
from wordladder._wordlists.table import Row, read_table

# Commas come last, since cells between the others often hold them.
_DELIMITERS = "\t;|,"


def recognises(document: Document) -> bool:
    return delimiter_of(document) is not None


def read(document: Document, collector: Collector) -> None:
    delimiter = delimiter_of(document) or ","
    rows = rows_of(document, delimiter)
    if delimiter == "\t":
        # Many tab-separated lists use no quoting, and have entries that begin with a quote.
        try:
            for _ in rows:
                pass
            rows = rows_of(document, delimiter)
        except WordListError:
            rows = rows_of(document, delimiter, quoted=False)
    read_table(document, collector, rows, decimal_point="," if delimiter == ";" else ".")


def delimiter_of(document: Document) -> str | None:
    lines = [line.strip(" ") for line in document.sample]
    for delimiter in _DELIMITERS:
        # Tabs before or after a line's only word are padding.
        if not any(delimiter in line.strip() for line in lines):
            continue
        split = [line for line in lines if delimiter in line]
        if 2 * len(split) > len(lines) or (delimiter in lines[0] and split == lines[:-1] != []):
            rows = [line.replace('"', "").split(delimiter) for line in split]
            columns = [
                [it.strip() for it in cells if it.strip()]
                for cells in zip_longest(*rows, fillvalue="")
            ]
            if any(map(is_wordy, columns)) or all(map(looks_numeric, columns[0][1:] or columns[0])):
                return delimiter
    return None


def rows_of(document: Document, delimiter: str, *, quoted: bool = True) -> Iterator[Row]:
    starting_row = True

    def lines() -> Iterator[str]:
        nonlocal starting_row
        for line in document.raw_lines():
            # Within a quoted cell, a line that starts with # is no comment.
            ignored = starting_row and (document.is_comment(line) or line == "sep=" + delimiter)
            if starting_row and delimiter != "\t":
                line = document.tidy(line) if '"' not in line else line.strip()
            starting_row = False
            yield "\n" if ignored else line + "\n"

    reader = csv.reader(
        lines(),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
    )
    try:
        while True:
            line, starting_row = reader.line_num + 1, True
            if (cells := next(reader, None)) is None:
                return
            if reader.line_num > line or (cells and cells[-1].endswith("\n")):
                _check_long_row(cells, delimiter)
            yield line, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise document.error(f"the row cannot be read ({error}); mend it", line) from None


def _check_long_row(cells: list[str], delimiter: str) -> None:
    # A stray quote swallows the rows that follow it, and must not do so silently.
    row_start = re.compile(rf"\n\S*?{re.escape(delimiter)}(?![ \n])")
    if any(row_start.search(cell) or cell.endswith("\n") for cell in cells):
        raise csv.Error("a quote is not closed")
