"""From a path to the words in it."""

import warnings
from heapq import nsmallest

from wordladder._base.checks import FilePath, checked_count
from wordladder._base.spelling import Spelling
from wordladder._core.engine import Engine, new_engine
from wordladder._errors import WordLadderWarning
from wordladder._files.rows import unquoted
from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import COUNT_OPTION, Document
from wordladder._wordlists.layouts import read_layout


def read_word_list(
    document: Document, moves: tuple[str, ...], *, top: int | None = None, names: bool = True
) -> Engine:
    """The document's notes become warnings, for whoever called the caller."""
    top = None if top is None else checked_count(top, "top", least=1)
    collector = Collector(document, names=names)
    read_layout(document, collector)
    engine = new_engine(collector.finish(), moves, document.spelling)
    if not engine.weighted and (top or document.count_column not in (None, "none")):
        option = "top= (--top)" if top else COUNT_OPTION
        raise document.error(f"{option} needs a count for each word, and the file has none")
    for note in document.notes:
        warnings.warn(note, WordLadderWarning, stacklevel=3)
    if top is None:
        return engine
    ranked = ((-count, engine.spelling.split(it), it) for it, count in engine.frequencies())
    return engine.with_words((word, -count) for count, _, word in nsmallest(top, ranked))


class _Costs(Collector):
    """Keeps entries as typed, for the graph to treat like the keys of any other mapping."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.costs: dict[str, float] = {}

    def add(self, entry: str, count: float = 0, source: str = "") -> None:
        if word := entry.strip() if self._document.verbatim else unquoted(entry.strip()):
            self.costs[word] = max(count, self.costs.get(word, 0))

    def _fold(self, character: str) -> None:
        return None


def read_costs(path: FilePath, spelling: Spelling) -> tuple[dict[str, float], list[str]]:
    """Return the cost that a file gives each word, and the notes."""
    document = Document(path, spelling=spelling, quantity="cost")
    collector = _Costs(document)
    read_layout(document, collector)
    if not collector.builder.weighted:
        raise document.error("each line needs a word and a number, headed 'cost' if at all")
    return collector.costs, document.notes
