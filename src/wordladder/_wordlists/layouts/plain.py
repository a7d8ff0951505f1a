"""A word a line."""

import re
from collections.abc import Iterator

from wordladder._base.letters import CODE_POINTS
from wordladder._base.messages import counted, shown
from wordladder._core.words.shelves import shelve, unshelve
from wordladder._files.rows import heading_key, is_unnamed
from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import COLUMN_OPTION, Document

_WITH_COUNT = re.compile(r"([^\s,;|:\d]++)( *+[\t,;|:]|\s)\s*+([0-9][0-9.,]*+)[\t,;|]*+")


def recognises(document: Document) -> bool:
    return True


def read(document: Document, collector: Collector) -> None:
    if document.column is None and _has_a_displaced_heading(document):
        document.column = document.sample[0]
    if document.column is not None:
        from wordladder._wordlists.table import read_table

        rows = ((number, [document.tidy(line)]) for number, line in document.lines())
        read_table(document, collector, rows)
        return
    if document.spaced and _have_headwords([line.split() for line in document.sample]):
        raise document.error(
            "each line looks like a word and then its sounds; put a tab between the two"
        )
    first, *others = (line.strip() for line in document.sample)
    if (
        heading_key(first) in ("word", "words")
        and others
        and others == sorted(others) < [first.lower()]
    ):
        advice = document.advice(f"if it is a heading, name it with {COLUMN_OPTION}")
        document.note(f"kept {shown(first)} as a word", advice)
    counted_lines = []
    for line in _lines_needing_care(document, collector):
        if not document.verbatim and (row := _WITH_COUNT.fullmatch(line)):
            counted_lines.append(row)
        else:
            collector.add(line)
    if counted_lines:
        _read_counted_lines(document, collector, counted_lines)


def _has_a_displaced_heading(document: Document) -> bool:
    """pandas writes a heading of its own above a column whose first row was empty."""
    is_heading = heading_key(document.sample[0]) in ("word", "words")
    return is_heading and is_unnamed(next(document.raw_lines()))


def _lines_needing_care(document: Document, collector: Collector) -> Iterator[str]:
    for text in document.uncomposed_chunks():
        # Most lists hold nothing that NFC would change, so it waits for a line that needs care.
        text = document.composed(text[collector.scanner.scan_plain(text, 0, False) :])
        start = 0
        while (start := collector.scanner.scan_plain(text, start, True)) < len(text):
            end = text.index("\n", start)
            lines = text[start:end].splitlines()
            yield from (document.tidy(line) for line in lines if not document.is_comment(line))
            start = end + 1
        if document.spelling.letters == CODE_POINTS:
            shelve(collector.builder)


def _read_counted_lines(
    document: Document, collector: Collector, lines: list[re.Match[str]]
) -> None:
    from wordladder._wordlists.numbers import CountReader
    from wordladder._wordlists.table import read_counted

    # Week 3, or Page 1 and Page 2, are headings. Words with counts would not all be the same.
    title = document.tidy(document.sample[0])
    headings = len({it[1] for it in lines if it[2] == " "}) == 1
    rows = []
    for line in lines:
        if line[2] == " " and (headings or (line[0] == title and title[0].isupper())):
            collector.skip(line[0])
        elif document.count_column == "none":
            collector.add(line[1])
        else:
            rows.append((0, [line[1], line[3]]))
    if rows:
        unshelve(collector.builder)
        collector.builder.weigh()
        reader = CountReader(document, collector.scanner)
        read_counted(document, collector, rows, 0, 1, reader)
        document.note(
            f"found a count on only {counted(len(rows), 'line')}, such as that of "
            f"{shown(rows[0][1][0])}; the other words get 0"
        )


def _have_headwords(rows: list[list[str]]) -> bool:
    from statistics import fmean

    firsts, later = [row[0] for row in rows], [token for row in rows for token in row[1:]]
    return bool(later) and fmean(map(len, firsts)) > fmean(map(len, later)) + 1.5
