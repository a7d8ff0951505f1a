"""Reads a file that gives each word a cost, in any layout that a list with counts may have."""

from math import inf

from wordladder._base.messages import listed
from wordladder._files.rows import unquoted
from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import Amounts, Document
from wordladder._wordlists.headwords import headword
from wordladder._wordlists.layouts import read_layout

_COSTS = Amounts(
    name="cost",
    stand_ins=dict.fromkeys(("inf", "+inf", "infinity", "∞"), inf),
    required=True,
    advice="give each line a word and its cost, or head the columns 'word' and 'cost'",
)


class _CostCollector(Collector):
    """Keeps entries as typed, for the graph to treat like the keys of any other mapping."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.costs: dict[str, float] = {}
        self.unread: list[str] = []
        self.repeated: list[str] = []

    def add(self, entry: str, count: float = 0, source: str = "") -> None:
        self._document.check_values(word := entry.strip())
        if not self._document.verbatim:
            word = headword(word) or unquoted(word)
        if word and self.costs.setdefault(word, count) != count:
            self.costs[word] = max(count, self.costs[word])
            self.repeated.append(word)

    def skip(self, entry: str) -> None:
        self.unread.append(entry)

    def _fold(self, character: str) -> None:
        return None


def read_costs(document: Document) -> dict[str, float]:
    document.amounts = _COSTS
    collector = _CostCollector(document)
    read_layout(document, collector)
    if not (collector.builder.weighted and collector.costs):
        raise document.error("each line needs a word and a number, headed 'cost' if at all")
    if collector.unread:
        document.note(f"found no word with a cost in {listed(collector.unread, 5)}")
    if collector.repeated:
        document.note(f"took the largest of the costs given for {listed(collector.repeated, 5)}")
    document.warn()
    return collector.costs
