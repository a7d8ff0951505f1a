"""From a path to the words in it."""

from wordladder._base.checks import FilePath, checked_count
from wordladder._core.words.builder import Builder
from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import Document
from wordladder._wordlists.layouts import read_layout
from wordladder._wordlists.layouts.hunspell import declared_encoding


def read_word_list(
    path: FilePath,
    *,
    encoding: str | None,
    column: str | int | None,
    top: int | None,
    names: bool,
    verbatim: bool,
) -> tuple[Builder, list[str]]:
    """Return the words, and a note for each thing that was skipped or assumed."""
    if column is not None and not isinstance(column, str):
        column = checked_count(column, "column, which counts from 1,", least=1)
    if top is not None:
        top = checked_count(top, "top", least=1)
    document = Document(
        path, encoding, column=column, verbatim=verbatim, declared_encoding=declared_encoding(path)
    )
    collector = Collector(document, names=names, top=top)
    read_layout(document, collector)
    return collector.finish(), document.notes


def read_costs(path: str, *, verbatim: bool) -> tuple[dict[str, float], list[str]]:
    """Return the cost that a file gives each word, and the notes."""
    document = Document(path, verbatim=verbatim, quantity="cost")
    collector = Collector(document, names=True, top=None)
    read_layout(document, collector)
    if not (numbers := collector.frequencies()):
        raise document.error("each line needs a word and a number, headed 'cost' if at all")
    return numbers, document.notes
