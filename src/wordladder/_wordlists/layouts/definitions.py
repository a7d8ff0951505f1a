"""A glossary: a word, a colon or a dash or the like, then its definition or its count."""

import re

from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import Document
from wordladder._wordlists.table import read_table

_ENTRY = re.compile(
    r"""(?x) ([^\s,;|:]++) (?: \s*+ : | \s++ [-–—]+ \s
    | \ ++ (?= [\[/] | (?: n | v[it]? | adj | adv | prep | pron | conj ) \. )  # sounds, or a tag
    | (?<= [a-z] ) \ ++ (?= [\u3040-\u9fff\uac00-\ud7af] )  # a translation
    | \ {2,}+ (?= [^\d\n]*? [a-z],?\ [a-z] \D*+ $ )  # a phrase in an aligned column
    ) (.*)"""
)


def recognises(document: Document) -> bool:
    def is_entry(line: str) -> bool:
        entry = _ENTRY.match(document.tidy(line))
        # Kept as typed, a code such as 12:30 is one word.
        return entry is not None and (not document.verbatim or len(entry[0].split()) > 1)

    return document.most_lines(is_entry)


def read(document: Document, collector: Collector) -> None:
    def cells(line: str) -> list[str]:
        entry = _ENTRY.match(line)
        return [entry[1], entry[2].strip()] if entry else [line]

    if document.column is None:
        document.column = 1
    rows = ((number, cells(document.tidy(line))) for number, line in document.lines())
    read_table(document, collector, rows)
