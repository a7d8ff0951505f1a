"""Reads the words and counts out of rows of cells, however the rows were split."""

from collections.abc import Iterable
from itertools import chain, islice
from math import isclose

from wordladder._base.messages import shown
from wordladder._wordlists.collector import Collector
from wordladder._wordlists.columns import Cells, plan_table
from wordladder._wordlists.document import Document
from wordladder._wordlists.numbers import read_counts, stands_for_a_number

Row = tuple[int, Cells]  # with its line number, or 0

_TOTALS = ("total", "totals", "sum")
_SAMPLE_ROWS = 300
_SAMPLE_CELLS = 200


def read_table(
    document: Document,
    collector: Collector,
    rows: Iterable[Row],
    *,
    headed: bool = False,
    decimal_point: str = ".",
) -> None:
    rest = (row for row in rows if any(row[1]))
    head = list(islice(rest, _SAMPLE_ROWS))
    plan = plan_table(document, [cells[:_SAMPLE_CELLS] for _, cells in head], headed=headed)
    entries, counts = [], []
    for line, cells in chain(head[plan.first_row :], rest):
        if plan.words is None:
            for cell in cells:
                collector.add(cell)
        elif plan.counts is None:
            collector.add(_cell(cells, plan.words))
        else:
            entry, count = _cell(cells, plan.words), _cell(cells, plan.counts)
            # A title or a footer has no count, and is reported as a skipped entry.
            if entry.isalpha() or stands_for_a_number(count) or document.verbatim:
                entries.append(entry)
                counts.append((line, count))
            elif entry:
                collector.skip(entry)
    values = read_counts(document, counts, decimal_point)
    if len(entries) > 2 and entries[-1].lower() in _TOTALS and isclose(sum(values), 2 * values[-1]):
        document.note(f"took {shown(entries.pop())} for the sum of the counts, not a word")
    for entry, value in zip(entries, values, strict=False):
        collector.add_counted(entry, value)


def _cell(cells: Cells, place: int) -> str:
    return cells[place] if place < len(cells) else ""
