"""A word a line."""

from wordladder._base.messages import shown
from wordladder._files.rows import heading_key
from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import COLUMN_OPTION, Document


def recognises(document: Document) -> bool:
    return True


def read(document: Document, collector: Collector) -> None:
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
        document.note(
            f"kept {shown(first)} as a word; if it is a heading, name it with {COLUMN_OPTION}"
        )
    for text in document.uncomposed_chunks():
        # Most lists hold nothing that NFC would change, so it waits for a line that needs care.
        text = document.composed(text[collector.scanner.scan_plain(text, 0, False) :])
        start = 0
        while (start := collector.scanner.scan_plain(text, start, True)) < len(text):
            end = text.index("\n", start)
            for line in text[start:end].splitlines():
                if not document.is_comment(line):
                    collector.add(document.tidy(line))
            start = end + 1


def _have_headwords(rows: list[list[str]]) -> bool:
    from statistics import fmean

    firsts, later = [row[0] for row in rows], [token for row in rows for token in row[1:]]
    return bool(later) and fmean(map(len, firsts)) > fmean(map(len, later)) + 1.5
