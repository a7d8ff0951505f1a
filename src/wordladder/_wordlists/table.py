"""Reads the words and counts out of rows of cells, however the rows were split."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from math import isclose

from wordladder._base.messages import shown
from wordladder._files.cells import NO_VALUE
from wordladder._files.rows import Cells, Cursor
from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import Document
from wordladder._wordlists.headings import cell_at
from wordladder._wordlists.numbers import CountReader, stands_for_a_number
from wordladder._wordlists.plan import Plan, plan_table

Row = tuple[int, Cells]  # with its line number, or 0

_TOTALS = ("total", "totals", "sum")
_SAMPLE_ROWS = 300
_SAMPLE_CELLS = 200
_LAST_ROWS = 200  # characters at the end of a chunk, where a total may be, that are not scanned


def read_table(
    document: Document,
    collector: Collector,
    rows: Iterable[Row],
    source: tuple[Cursor, str] | None = None,
    *,
    headed: bool = False,
) -> None:
    """``source`` is the cursor and delimiter that the rows come from, if the core may scan them."""
    rest: Iterator[Row] = iter(rows)
    head = list(islice(rest, headed))
    head += islice((row for row in rest if any(row[1])), _SAMPLE_ROWS)
    plan = plan_table(document, [cells[:_SAMPLE_CELLS] for _, cells in head], headed=headed)
    head = [row for at, row in enumerate(head) if at not in plan.left_out]
    if plan.words is None:
        for _, cells in _below_the_header(chain(head, rest), plan):
            for cell in cells:
                collector.add(cell)
        return
    collector.builder.weighted = plan.counts is not None
    if source:
        collector.scanner.expect_rows(source[1], plan.width, plan.words, plan.counts)
        rest = _unscanned(collector, rest, source[0], plan.header)
    rows = _noting_odd_rows(document, collector, _below_the_header(chain(head, rest), plan), plan)
    if plan.counts is None:
        for _, cells in rows:
            collector.add(cell_at(cells, plan.words))
    else:
        reader = CountReader(document, collector.scanner, source[1] if source else "")
        read_counted(document, collector, rows, plan.words, plan.counts, reader)


def _below_the_header(rows: Iterable[Row], plan: Plan) -> Iterator[Row]:
    """Each week's part of a table may have the header again."""
    may_be_an_entry = sum(map(bool, plan.header)) < 2
    return (row for row in rows if may_be_an_entry or row[1] != plan.header)


def _unscanned(
    collector: Collector, rows: Iterator[Row], cursor: Cursor, header: Cells
) -> Iterator[Row]:
    """Let the core take the plain rows. It would take the header for one, so it stops there."""
    headings = [re.escape(it) for it in header if it]
    header_again = re.compile(r'[\s",;|]*+'.join(headings)) if len(headings) > 1 else None
    text, last_rows, next_header = "", 0, 0
    while cursor.more():
        if cursor.text is not text:
            text, next_header = cursor.text, -1
            last_rows = max(0, len(text.rstrip("\n\t ,;|")) - _LAST_ROWS)
        if next_header < cursor.position:
            found = header_again.search(text, cursor.position) if header_again else None
            next_header = text.rfind("\n", 0, found.start()) + 1 if found else len(text)
        stop = min(last_rows, next_header)
        cursor.position, lines = collector.scanner.scan_rows(text, cursor.position, stop)
        cursor.line += lines
        yield from islice(rows, 1)


def _noting_odd_rows(
    document: Document, collector: Collector, rows: Iterator[Row], plan: Plan
) -> Iterator[Row]:
    wary = bool(plan.header) or plan.counts is not None
    for line, cells in rows:
        if wary and any(cells[plan.width :]):
            wary, row = False, document.place(line) if line else "a row"
            document.note(
                f"{row}, with {shown(cell_at(cells, plan.words or 0))}, has more cells than the "
                "table has columns, and the rest were ignored; quote a cell that holds a separator"
            )
        if any(cells) and not cell_at(cells, plan.words or 0):
            if text := " ".join(it for it in cells if it and NO_VALUE not in it):
                collector.skip(text)
        else:
            yield line, cells


def read_counted(
    document: Document,
    collector: Collector,
    rows: Iterable[Row],
    words: int,
    counts: int,
    reader: CountReader,
) -> None:
    held = []  # until the style of the numbers and their sum are known
    total, size, last = 0.0, 0, ""
    for line, cells in rows:
        entry, cell = cell_at(cells, words), cell_at(cells, counts)
        document.check_values(entry)
        # A title or a footer has no count, and is reported as a skipped entry.
        if not (entry.isalpha() or stands_for_a_number(cell) or document.verbatim):
            if entry:
                collector.skip(entry)
            continue
        source = "".join(it + "\n" for place, it in enumerate(cells) if place != counts)
        count, size, last = reader.read(line, cell), size + 1, source
        if count is None or entry.lower() in _TOTALS:
            held.append((entry, cell, source))
        else:
            collector.add(entry, count, source)
            total += count
    values = reader.settle([cell for _, cell, _ in held])
    total += collector.scanner.total + sum(values)
    for (entry, _, source), count in zip(held, values, strict=True):
        is_last = size > 2 and source is last
        if is_last and entry.lower() in _TOTALS and isclose(total, 2 * count):
            document.note(f"took {shown(entry)} for the sum of the counts, not a word")
        else:
            collector.add(entry, count, source)
