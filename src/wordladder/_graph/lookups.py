"""What puzzles ask of a graph, beyond its own methods. Words must be spelled as it spells them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

from wordladder._core.analysis.neighborhoods import Layers
from wordladder._graph.word_graph import WordGraph, engine_of
from wordladder._queries import analysis, difficulty


def words_of_length(graph: WordGraph, length: int) -> Sequence[str]:
    return engine_of(graph).of_length(length)


def shortest_first(graph: WordGraph) -> Iterator[str]:
    """Yield the words by length. Unlike ``iter(graph)``, it reads only the lengths it gets to."""
    return chain.from_iterable(map(engine_of(graph).of_length, graph.lengths))


def subgraph_size(graph: WordGraph, length: int) -> int:
    """Return how many words a ladder that starts with so many letters could use."""
    return engine_of(graph).subgraph(length).lexicon.count


def best_joined_length(graph: WordGraph) -> int | None:
    """Return the length of the words in the largest component. No move may change it."""
    subgraph = engine_of(graph).subgraph
    return max(graph.lengths, key=lambda it: subgraph(it).components().census()[0], default=None)


def words_not_in(other: WordGraph, graph: WordGraph, length: int) -> list[str]:
    """Return those of the words that ``other`` lacks, or spells in another way."""
    own, listed = (engine_of(it).subgraph(length).lexicon for it in (graph, other))
    return [word for word in own if word not in listed]


def words_among(words: Iterable[str], graph: WordGraph, length: int) -> list[str]:
    """Return those of the words that a ladder which starts with so many letters could use."""
    lexicon = engine_of(graph).subgraph(length).lexicon
    return [word for word in words if word in lexicon]


def layers_around(graph: WordGraph, word: str, steps: int) -> Layers:
    """Return the words as long as one at each distance from it, up to so many steps."""
    return analysis.layers_around(engine_of(graph), word, steps, graph.spelling.length(word))


def shortfall(graph: WordGraph, begin: str, end: str, par: int) -> float:
    """Return how far the mean score of a simple player falls short of 1."""
    return difficulty.shortfall(engine_of(graph), begin, end, par)


def distance_function(graph: WordGraph) -> Callable[[str, str], int | None]:
    """Return ``distance`` without its wrapper, for a loop that asks very many."""
    return engine_of(graph).distance


def is_ladder(graph: WordGraph, words: list[str]) -> bool:
    """Whether there are rungs between the ends, and each word is a step from the last."""
    return len(words) > 2 and all(map(step_test(graph), words, words[1:]))


def step_test(graph: WordGraph) -> Callable[[str, str], bool]:
    """Return ``is_step`` for an answer's words, which may be empty or past the limit on length."""
    return engine_of(graph).is_step
