"""What the command and the puzzles need of a graph, beyond its public methods."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from wordladder._base.question import Question
from wordladder._base.spelling import Spelling
from wordladder._core.engine import new_engine
from wordladder._core.words.builder import Builder
from wordladder._graph import WordGraph, engine_of, graph_of
from wordladder._queries import reasons
from wordladder._queries.ladders import Ladders
from wordladder._wordlists import english

# solve does not need these, so they are imported where they are used.
if TYPE_CHECKING:
    from wordladder._core.analysis.neighborhoods import Layers
    from wordladder._queries.stats import Stats


def spelling_of(graph: WordGraph) -> Spelling:
    return engine_of(graph).spelling


def ladders_between(graph: WordGraph, begin: str, end: str) -> Ladders:
    """The same as ``graph.ladders``, but sooner, for words that need no checking."""
    return Ladders(engine_of(graph), Question(begin, end))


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


def unsuitable_words(*graphs: WordGraph) -> frozenset[str]:
    """Return the words that puzzles from these graphs are not to set or suggest."""
    return frozenset().union(*(english.unsuitable_words(engine_of(it).english) for it in graphs))


def is_weighted(graph: WordGraph) -> bool:
    return engine_of(graph).weighted


def layers_around(graph: WordGraph, word: str, steps: int) -> "Layers":
    from wordladder._queries import analysis

    return analysis.layers_around(engine_of(graph), word, steps)


def neighbor_counts(graph: WordGraph) -> Iterator[tuple[str, int]]:
    from wordladder._queries import analysis

    return analysis.neighbor_counts(engine_of(graph))


def components_of(graph: WordGraph, length: int | None) -> list[list[str]]:
    from wordladder._queries import analysis

    return analysis.components(engine_of(graph), length)


def stats_of(graph: WordGraph, length: int | None) -> list["Stats"]:
    from wordladder._queries.stats import stats

    return stats(engine_of(graph), length)


def why_nothing_fits(graph: WordGraph, rungs: list[str], avoid: list[str]) -> str:
    from wordladder._queries.exact_steps import Blanks

    return Blanks(engine_of(graph), rungs, avoid, None).trouble()


def word_list_like(graph: WordGraph, path: str) -> WordGraph:
    """Read a word list, spelling its words as ``graph`` does, down to a Turkish I."""
    from wordladder._wordlists.document import Document
    from wordladder._wordlists.reader import read_word_list

    return graph_of(read_word_list(Document(path, spelling=spelling_of(graph)), graph.moves))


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
    return graph_of(new_engine(builder, engine.moves, engine.spelling, engine.english))
