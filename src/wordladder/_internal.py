"""What the command and the puzzles need of a graph, beyond its public methods."""

from collections.abc import Iterator

from wordladder._base.spelling import Spelling
from wordladder._core.analysis.neighborhoods import Layers
from wordladder._core.engine import Engine
from wordladder._core.words.builder import Builder
from wordladder._graph import WordGraph, engine_of, graph_of
from wordladder._queries import analysis, reasons, stats


def spelling_of(graph: WordGraph) -> Spelling:
    return engine_of(graph).spelling


def is_step(graph: WordGraph, before: str, after: str) -> bool:
    return engine_of(graph).is_step(before, after)


def absence(graph: WordGraph, word: str) -> str:
    return reasons.absence(engine_of(graph), word)


def not_listed(graph: WordGraph, word: str) -> str:
    return reasons.not_listed(engine_of(graph), word)


def word_lengths(graph: WordGraph) -> tuple[int, ...]:
    return engine_of(graph).lengths


def words_of_length(graph: WordGraph, length: int) -> Iterator[str]:
    return engine_of(graph).subgraph(length).lexicon.of_length(length)


def subgraph_size(graph: WordGraph, length: int) -> int:
    """Return how many words a ladder between words of this length could use."""
    return engine_of(graph).subgraph(length).lexicon.count


def layers_around(graph: WordGraph, word: str, steps: int) -> Layers:
    return analysis.layers_around(engine_of(graph), word, steps)


def distances_within(graph: WordGraph, word: str, steps: int) -> dict[str, int]:
    return analysis.distances_from(engine_of(graph), word, steps)


def neighbor_counts(graph: WordGraph) -> Iterator[tuple[str, int]]:
    return analysis.neighbor_counts(engine_of(graph))


def components_of(graph: WordGraph, length: int | None) -> list[list[str]]:
    return analysis.components(analysis.subgraphs_of(engine_of(graph), length))


def stats_of(graph: WordGraph, length: int | None) -> list[stats.Stats]:
    return stats.stats(engine_of(graph), length)


def shared_words(graph: WordGraph, other: WordGraph, length: int) -> WordGraph:
    """Return ``graph`` without the words that ``other`` lacks, for ladders from this length."""
    if graph is other:
        return graph
    engine, permitted = engine_of(graph), engine_of(other).subgraph(length).lexicon
    lexicon = engine.subgraph(length).lexicon
    kept = [word for word in lexicon if word in permitted]
    if len(kept) == lexicon.count:
        return graph
    builder = Builder(weighted=True)
    builder.add_frequencies((word, lexicon.frequency(word)) for word in kept)
    return graph_of(Engine(builder, engine.moves, engine.spelling, engine.english))
