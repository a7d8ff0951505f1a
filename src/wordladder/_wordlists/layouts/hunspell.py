"""Hunspell's .dic: a rough count, then a stem a line, with flags after a slash."""

import re

from wordladder._wordlists.affixes import no_word_test
from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import Document

_COUNT = re.compile(r"\s*[0-9]+(\s+[#/].*|\s*)")
_FLAGGED = re.compile(r"[^\W\d_][^\s/,;]*/\S")
_ENTRY = re.compile(r"((?:\\/|(?! \w\w:)[^/\t])*+)(?:/(\S*))?")


def recognises(document: Document) -> bool:
    first, *others = document.sample
    if not _COUNT.fullmatch(first):
        return not document.verbatim and document.most_lines(_FLAGGED.match)
    if document.path.lower().removesuffix(".gz").endswith(".dic"):
        return not all(map(_COUNT.fullmatch, others))
    return sum(bool(_FLAGGED.match(line)) for line in others) > max(1, len(others) // 10)


def read(document: Document, collector: Collector) -> None:
    is_no_word = no_word_test(document.path, document.encoding)
    for place, (_, line) in enumerate(document.lines()):
        # Indented lines are comments.
        if not line[0].isspace() and (place or not _COUNT.fullmatch(line)):
            stem, flags = _ENTRY.findall(line)[0]
            if not is_no_word(flags):
                collector.add(stem.replace("\\/", "/"))
    document.note(
        "a Hunspell dictionary lists stems only, so most inflected forms are missing; "
        "for those, use a full word list, such as one from /usr/share/dict"
    )
