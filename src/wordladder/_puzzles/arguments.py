"""What a puzzle function's ``graph``, ``allowed`` and ``offensive`` stand for."""

from functools import cache
from weakref import WeakKeyDictionary, ref

from wordladder._errors import WordLadderError
from wordladder._graph import WordGraph
from wordladder._graph.derived import twin_of
from wordladder._puzzles.vocabulary import Vocabulary, checked_graph

# A vocabulary takes far longer to make than a hint, so each graph's latest is remembered.
_latest: WeakKeyDictionary[WordGraph, tuple[object, Vocabulary]] = WeakKeyDictionary()


def vocabulary_for(
    graph: WordGraph | Vocabulary | None, allowed: WordGraph | None = None, offensive: bool = False
) -> Vocabulary:
    if isinstance(graph, Vocabulary):
        if allowed not in (None, graph.allowed) or (offensive and not graph.offensive):
            raise WordLadderError(
                "a Vocabulary has its own allowed and offensive; pass them to Vocabulary() instead"
            )
        return graph
    given = [checked_graph(it) for it in (graph, allowed) if it is not None]
    if not given:
        return _default(bool(offensive))
    arguments = [None if it is None else ref(it) for it in (graph, allowed)], bool(offensive)
    latest = _latest.get(given[0])
    if latest is None or latest[0] != arguments:
        # If it held the caller's own graphs, they would never be freed.
        twins = {None: None} | {it: twin_of(it) for it in given}
        vocabulary = Vocabulary(twins[graph], twins[allowed], offensive=offensive)
        latest = _latest[given[0]] = arguments, vocabulary
    return latest[1]


def allowed_for(graph: WordGraph | Vocabulary | None) -> WordGraph:
    """Where an answer is checked, a graph is the allowed words themselves."""
    return graph if isinstance(graph, WordGraph) else vocabulary_for(graph).allowed


@cache
def _default(offensive: bool) -> Vocabulary:
    return Vocabulary(offensive=offensive)
