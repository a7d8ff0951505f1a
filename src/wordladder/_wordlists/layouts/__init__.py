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
    if not document.sample:
        return
    layouts = (import_module(f"{__name__}.{it}") for it in _possible_layouts(document))
    layout = next(layout for layout in layouts if layout.recognises(document))
    if document.inflect and not layout.__name__.endswith("hunspell"):
        raise document.error("inflect= (--inflect) is only for a Hunspell dictionary")
    if not layout.__name__.endswith(_STREAMED):
        document.check_size()
    layout.read(document, collector)


def _possible_layouts(document: Document) -> list[str]:
    # No other layout can claim bare words, and each takes time to import.
    if "".join(document.sample).replace("'", "").replace("-", "").isalpha():
        return ["plain"]
    if document.workbook and document.workbook.width > 1:
        return ["delimited"]
    first, unfit = document.sample[0], set()
    if document.workbook:  # whose cell is one entry, so that "ice cream" is not two
        unfit.add("space_separated")
    # Where spaces separate letters they cannot separate words, and a colon may be a letter.
    if document.spaced:
        unfit |= {"definitions", "space_separated", "refused"}
    # A table's cells may hold anything, so they are not to be taken for another layout's marks.
    has_tabs = document.most_lines(lambda line: "\t" in line.strip())
    if has_tabs and (document.column is not None or first.count("\t") > 1):
        unfit |= {"fasta", "refused", "source_code", "hunspell", "definitions"}
        if not first.rstrip().endswith(tuple("{[]},")):
            unfit.add("json_data")
    elif document.column is not None and not first.lstrip().startswith("<"):
        unfit.add("refused")
    return [it for it in _LAYOUTS if it not in unfit]
