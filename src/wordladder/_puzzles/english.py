"""The two dictionaries that puzzles use unless told otherwise."""

from functools import cache

from wordladder._base.messages import shown
from wordladder._graph import WordGraph

SETTING_LEVEL = "common"
CHECKING_LEVEL = "large"


@cache
def _english(level: str) -> WordGraph:
    return WordGraph.english(level)


def graph_or_english(graph: WordGraph | None, level: str = CHECKING_LEVEL) -> WordGraph:
    if graph is None:
        return _english(level)
    if not isinstance(graph, WordGraph):
        raise TypeError(f"the dictionary is {shown(graph)}; pass WordGraph(words)")
    return graph
