"""A puzzle's two dictionaries: one supplies its words, and the other decides par."""

from functools import cache

from wordladder._base.messages import shown
from wordladder._errors import WordLadderError
from wordladder._graph import WordGraph, engine_of, graph_of
from wordladder._wordlists import english

FAMILIAR_LEVEL = "everyday"
SETTING_LEVEL = "common"
CHECKING_LEVEL = "large"
LANGUAGE_TOP = 10_000  # of a language's commonest words, that puzzles are set from


@cache
def _english(level: str) -> WordGraph:
    return WordGraph.english(level)


def graph_or_english(graph: WordGraph | None, level: str = CHECKING_LEVEL) -> WordGraph:
    if graph is None:
        return _english(level)
    if not isinstance(graph, WordGraph):
        raise TypeError(f"the dictionary is {shown(graph)}; pass WordGraph(words)")
    return graph


def familiar_words(graph: WordGraph) -> WordGraph:
    """Return the well-known words of the graph's language, or all its own if that is unknown."""
    if not (source := engine_of(graph).source):
        return graph
    if source.language == "en":
        return _english(FAMILIAR_LEVEL)
    return graph.ranked(graph, top=LANGUAGE_TOP)


def unsuitable_words(*graphs: WordGraph) -> frozenset[str]:
    """Return the words that puzzles from these graphs are not to set or suggest."""
    return frozenset().union(*(english.unsuitable_words(engine_of(it).source) for it in graphs))


def shared_words(graph: WordGraph, other: WordGraph, length: int) -> WordGraph:
    """Return ``graph`` without the words that ``other`` lacks, for ladders from this length."""
    if graph is other:
        return graph
    own, permitted = (engine_of(it).subgraph(length).lexicon for it in (graph, other))
    kept = [word for word in own if word in permitted]
    if len(kept) == own.count:
        return graph
    return graph_of(engine_of(graph).with_words((it, own.frequency(it)) for it in kept))


def puzzle_dictionaries(
    graph: WordGraph | None, allowed: WordGraph | None, *, familiar: bool
) -> tuple[list[WordGraph], WordGraph]:
    """Return those that supply words, to be tried in turn, and the one that decides par."""
    checker = graph_or_english(graph if allowed is None else allowed)
    if graph is not None or allowed is not None:
        return [checker if graph is None else graph_or_english(graph)], checker
    return list(map(_english, [FAMILIAR_LEVEL] * familiar + [SETTING_LEVEL])), checker


def check_alike(setter: WordGraph, checker: WordGraph) -> None:
    if (setter.moves, setter.letters) != (checker.moves, checker.letters):
        what = "moves" if setter.moves != checker.moves else "letters"
        raise WordLadderError(f"graph and allowed have different {what}; give both the same")
