"""Joins what the core knows of each subgraph into answers about the whole dictionary."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from heapq import merge
from itertools import chain, repeat
from typing import Any

from wordladder._base.checks import checked_count
from wordladder._base.machine import uncollected
from wordladder._base.progress import Tally
from wordladder._core.analysis import neighborhoods
from wordladder._core.analysis.diameter import diameter as subgraph_diameter
from wordladder._core.analysis.histogram import histogram
from wordladder._core.analysis.listing import Listing
from wordladder._core.engine import Engine
from wordladder._core.subgraph import Subgraph
from wordladder._errors import WordLadderError


def checked_length(engine: Engine, length: int | None) -> int | None:
    if length is None:
        return None
    length = checked_count(length, "length", least=1)
    if "insert-delete" in engine.moves:
        raise WordLadderError(
            "a length cannot be combined with insert-delete moves, whose ladders cross lengths; "
            "leave out one of the two"
        )
    return min(length, 2**31)


def subgraphs_of(engine: Engine, length: int | None) -> list[Subgraph]:
    if (length := checked_length(engine, length)) is None:
        return engine.subgraphs()
    return [engine.subgraph(length)] if length in engine.lengths else []


def tally_of(subgraphs: list[Subgraph]) -> Tally:
    return Tally(sum(subgraph.lexicon.count for subgraph in subgraphs))


def layers_around(
    engine: Engine, word: str, steps: int | None, length: int = 0, avoid: Collection[str] = ()
) -> neighborhoods.Layers:
    """With None for ``steps``, the search goes as far as it can."""
    most = 2**31 if steps is None else min(steps, 2**31)
    return neighborhoods.Layers(engine.subgraph_of(word), word, most, length, avoid)


def edges(engine: Engine, length: int | None) -> Iterator[tuple[str, str]]:
    return chain.from_iterable(Listing(engine, checked_length(engine, length)).edges())


def neighbor_counts(engine: Engine, length: int | None) -> dict[str, int]:
    found: dict[str, int] = {}
    for words, counts in Listing(engine, checked_length(engine, length)).neighbor_counts():
        found.update(zip(words, counts, strict=True))
    return found


def _by_first_word(engine: Engine) -> Callable[[Sequence[Any]], Any] | None:
    """Return a key that sorts rows as their first words' letters sort, where one is needed."""
    return None if engine.alphabet is None else lambda row: engine.spelling.split(row[0])


def distances_from(
    engine: Engine, word: str, within: int | None, avoid: Iterable[str]
) -> dict[str, int]:
    within = None if within is None else checked_count(within, "within")
    avoid = engine.question(word, word, avoid, False).avoid
    layers = layers_around(engine, word, within, avoid=avoid)
    distances = {word: 0}
    for steps in range(1, layers.depth + 1):
        distances.update(zip(layers.at(steps), repeat(steps)))
    return distances


def components(engine: Engine, length: int | None) -> list[list[str]]:
    return uncollected(Listing(engine, checked_length(engine, length)).components)


def diameter(subgraphs: list[Subgraph]) -> int:
    tally = tally_of(subgraphs)
    return max((subgraph_diameter(subgraph, False, tally)[0] for subgraph in subgraphs), default=0)


def farthest_pairs(
    engine: Engine, subgraphs: list[Subgraph], tally: Tally
) -> tuple[int, Iterator[tuple[str, str]]]:
    """Return the diameter, and an iterator over the pairs that are so far apart."""
    surveys = [subgraph_diameter(subgraph, True, tally) for subgraph in subgraphs]
    longest = max((steps for steps, _ in surveys), default=0)
    streams = [_pairs(engine, steps, ends) for steps, ends in surveys if steps == longest]
    return longest, iter(merge(*streams, key=_by_first_word(engine)))


def _pairs(engine: Engine, steps: int, ends: list[str]) -> Iterator[tuple[str, str]]:
    split: Callable[[str], Any] = engine.spelling.split
    for word in ends:
        for other in layers_around(engine, word, steps).at(steps):
            if split(word) < split(other):
                yield word, other


def distance_histogram(subgraphs: list[Subgraph]) -> dict[int, int]:
    tally = tally_of(subgraphs)
    totals: Counter[int] = Counter()
    for subgraph in subgraphs:
        for part in histogram(subgraph, tally):
            totals.update(dict(enumerate(part, 1)))
    return {steps: ordered_pairs // 2 for steps, ordered_pairs in totals.items()}
