"""The Stanford GraphBase's words.dat: five letters, a class, and up to seven counts."""

import re

from wordladder._base.messages import shown
from wordladder._formats.words.collector import Collector
from wordladder._formats.words.document import Document

_ENTRY = re.compile(r"([a-z]{5})(?:([*+ ])((?:[0-9]{0,15},){0,6}[0-9]{0,15}))?")
_CLASS_WEIGHTS = {"*": 100, "+": 10}
_COUNT_WEIGHTS = (4, 2, 2, 1, 1, 1, 1)


def recognises(document: Document) -> bool:
    entries = [_ENTRY.fullmatch(line.rstrip()) for line in document.sample if line[0] != "*"]
    if "Stanford GraphBase" in document.sample[0]:
        return True
    return all(entries) and any(
        entry and entry[2] in _CLASS_WEIGHTS and entry[3] for entry in entries
    )


def read(document: Document, collector: Collector) -> None:
    collector.builder.weighted = document.count_column != "none"
    for number, line in document.lines():
        if line.startswith("*"):
            continue
        entry = _ENTRY.fullmatch(line.rstrip())
        if not entry:
            raise document.error(f"{shown(line)} is not a GraphBase entry; mend it", number)
        counts = zip(_COUNT_WEIGHTS, (entry[3] or "").split(","), strict=False)
        weight = sum(factor * int(count or 0) for factor, count in counts)
        collector.add(entry[1], _CLASS_WEIGHTS.get(entry[2], 0) + weight)
