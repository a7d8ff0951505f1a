"""One module for each way that word lists are laid out.

Each has ``recognises(document)``, which judges by the content, and ``read(document, collector)``.
"""

from importlib import import_module

from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import Document

# The first to recognise a file reads it, so the most distinctive come first.
_LAYOUTS = (
    *("json_data", "fasta", "fastq", "refused", "source_code", "knuth", "hunspell"),
    *("definitions", "delimited", "space_separated", "plain"),
)
_STREAMED = ("plain", "delimited", "space_separated", "fasta", "fastq")


def read_layout(document: Document, collector: Collector) -> None:
    if document.sample:
        # Where spaces separate letters they cannot separate words, and a colon may be a letter.
        unfit = ("definitions", "space_separated", "refused") * document.spaced
        # A table's cells may hold anything, so they are not to be taken for another layout's marks.
        if document.most_lines(lambda line: "\t" in line.strip()) and (
            document.column is not None or document.sample[0].count("\t") > 1
        ):
            unfit += ("fasta", "refused", "source_code", "hunspell", "definitions")
            unfit += ("json_data",) * (not document.sample[0].rstrip().endswith(tuple("{[]},")))
        elif document.column is not None and not document.sample[0].lstrip().startswith("<"):
            unfit += ("refused",)
        # No other layout can claim bare words, and each takes time to import.
        if "".join(document.sample).replace("'", "").replace("-", "").isalpha():
            unfit = _LAYOUTS[:-1]
        layouts = (import_module(f"{__name__}.{it}") for it in _LAYOUTS if it not in unfit)
        layout = next(layout for layout in layouts if layout.recognises(document))
        if document.inflect and not layout.__name__.endswith("hunspell"):
            raise document.error("inflect= (--inflect) is only for a Hunspell dictionary")
        if not layout.__name__.endswith(_STREAMED):
            document.check_size()
        layout.read(document, collector)
