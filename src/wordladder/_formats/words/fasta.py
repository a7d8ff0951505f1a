"""FASTA: each sequence follows a line that starts with >, and may run over several lines."""

from wordladder._formats.words.collector import Collector
from wordladder._formats.words.document import Document


def recognises(document: Document) -> bool:
    lines = [line.lstrip() for line in document.sample if not line.startswith(";")]
    return bool(lines) and lines[0].startswith(">") and not all(it[0] == ">" for it in lines)


def read(document: Document, collector: Collector) -> None:
    parts: list[str] = []
    for _, line in document.lines():
        if line.lstrip().startswith(">"):
            _add_sequence(parts, document, collector)
        elif not line.startswith(";"):
            parts += line.split()
    _add_sequence(parts, document, collector)


def _add_sequence(parts: list[str], document: Document, collector: Collector) -> None:
    sequence = "".join(parts)
    # A final * marks the end of a protein.
    collector.add(sequence if document.verbatim else sequence.removesuffix("*"))
    parts.clear()
