"""FASTQ: four lines to a read, of which the last is qualities that can look like a word."""

from itertools import dropwhile, islice

from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import Document


def recognises(document: Document) -> bool:
    return document.sample[0].startswith("@") and document.sample[2:3] in (
        ["+"],
        ["+" + document.sample[0][1:]],
    )


def read(document: Document, collector: Collector) -> None:
    lines = dropwhile(lambda line: not line.startswith("@"), filter(None, document.raw_lines()))
    for sequence in islice(lines, 1, None, 4):
        collector.add(sequence)
