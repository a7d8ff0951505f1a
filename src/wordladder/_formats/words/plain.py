"""A word a line, most of which the core reads."""

import re
from collections.abc import Iterator

from wordladder._base.letters import CODE_POINTS
from wordladder._base.messages import counted, shown
from wordladder._base.wording import COLUMN
from wordladder._core.words.shelves import shelve, unshelve
from wordladder._formats.table.lines import Numbering, is_section_title, without_comment
from wordladder._formats.words.collector import Collector
from wordladder._formats.words.document import Document

_WITH_COUNT = re.compile(r"([^\s,;|:\d]++)(?: *+[\t,;|:]|\s)\s*+([0-9][0-9.,]*+)[\t,;|]*+")


def read(document: Document, collector: Collector) -> None:
    sample = [line.strip() for line in document.sample]
    if document.spaced and _have_headwords([line.split() for line in sample]):
        raise document.error(
            "each line looks like a word and then its sounds; put a tab between the two"
        )
    collector.expect(sample)
    first, *others = sample or [""]
    if first.lower() in ("word", "words") and others and others == sorted(others) < [first.lower()]:
        advice = document.advice(f"if it is a heading, name it with {COLUMN}")
        document.note(f"kept {shown(first)} as a word", advice)
    with_counts = []
    for line in _lines_needing_care(document, collector):
        is_an_entry = line.isalpha() or document.verbatim or is_section_title(line)
        row = None if is_an_entry else _WITH_COUNT.fullmatch(line)
        if row and document.count_column != "none":
            with_counts.append((row[1], row[2]))
        else:
            collector.add(row[1] if row else line)
    if with_counts:
        _add_with_counts(document, collector, with_counts)


def _lines_needing_care(document: Document, collector: Collector) -> Iterator[str]:
    numbering = Numbering(document.sample, verbatim=document.verbatim)
    for text in document.uncomposed_chunks():
        # Most lists hold nothing that NFC would change, so it waits for a line that needs care.
        text = document.composed(text[collector.scanner.scan_plain(text, 0, False) :])
        start = 0
        while (start := collector.scanner.scan_plain(text, start, True)) < len(text):
            end = text.index("\n", start)
            for line in text[start:end].splitlines():
                if not document.is_comment(line):
                    entry = numbering.taken_off(line.strip())
                    yield without_comment(entry, verbatim=document.verbatim)
            start = end + 1
        if document.spelling.letters == CODE_POINTS:
            shelve(collector.builder)


def _add_with_counts(document: Document, collector: Collector, rows: list[tuple[str, str]]) -> None:
    from wordladder._formats.words.counts import add_counted

    unshelve(collector.builder)
    collector.builder.weigh()
    add_counted(document, collector, ((0, word, count, word + "\n") for word, count in rows), "")
    document.note(
        f"found a count on only {counted(len(rows), 'line')}, such as that of "
        f"{shown(rows[0][0])}; the other words get 0"
    )


def _have_headwords(rows: list[list[str]]) -> bool:
    from statistics import fmean

    firsts, later = [row[0] for row in rows], [token for row in rows for token in row[1:]]
    return bool(later) and fmean(map(len, firsts)) > fmean(map(len, later)) + 1.5
