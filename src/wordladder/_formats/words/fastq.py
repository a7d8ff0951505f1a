"""FASTQ: a name after @, a sequence, a +, and as many qualities, which can look like anything."""

import re

from wordladder._formats.words.collector import Collector
from wordladder._formats.words.document import Document


def recognises(document: Document) -> bool:
    return bool(re.match(r"@(.*)\n(?:[^@+\n].*\n)*\+\1?$", "\n".join(document.sample), re.M))


def read(document: Document, collector: Collector) -> None:
    lines = enumerate(map(str.strip, document.raw_lines()), 1)
    for number, name in lines:
        if not name or document.is_comment(name):
            continue
        parts = []
        while not (line := next(lines, (0, "+"))[1]).startswith("+"):
            parts.append(line)
        missing = len(sequence := "".join(parts))
        while missing > 0 and (qualities := next(lines, None)):
            missing -= len(qualities[1])
        if missing or not name.startswith("@"):
            raise document.error("the read's qualities do not match its sequence; mend it", number)
        collector.add(sequence)
