"""Joins what the core knows of each region into answers about the whole dictionary."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from heapq import merge

from wordladder._checks import MOVE_BITS, checked_count
from wordladder._core import structure
from wordladder._core.diameter import diameter as region_diameter
from wordladder._core.engine import Engine
from wordladder._core.region import Region
from wordladder._errors import WordLadderError

Progress = Callable[[int], object] | None

# Python's sort cannot be interrupted, so long lists are sorted in blocks and merged.
_SORT_BLOCK = 50_000


def regions_of(engine: Engine, length: int | None) -> list[Region]:
    if length is None:
        return engine.regions()
    length = checked_count(length, "length", least=1)
    if engine.moves & MOVE_BITS["insert-delete"]:
        raise WordLadderError(
            "a length cannot be combined with insert-delete moves, whose ladders cross lengths; "
            "leave out one of the two"
        )
    return [engine.region(length)] if length in engine.lengths else []


def words_by_number(region: Region) -> Iterator[str]:
    """Yield a region's words in the order that the core numbers them."""
    for text, length, _ in region.lexicon.runs():
        for start in range(0, len(text), length):
            yield text[start : start + length]


def sorted_words(engine: Engine) -> Iterator[str]:
    yield from merge(*(engine.region(size).lexicon.of_length(size) for size in engine.lengths))


def neighbor_counts(engine: Engine) -> Iterator[tuple[str, int]]:
    yield from merge(*(structure.neighbor_counts(engine.region(n), n) for n in engine.lengths))


def distances_from(engine: Engine, word: str, most: int = 2**31) -> dict[str, int]:
    layers = structure.Layers(engine.region(len(word)), word, min(most, 2**31))
    distances = {word: 0}
    for steps in range(1, layers.depth + 1):
        for other in layers.at(steps):
            distances[other] = steps
    return distances


def components(regions: list[Region]) -> list[list[str]]:
    by_size = defaultdict(list)
    for region in regions:
        for words in region.components().word_lists():
            by_size[len(words)].append(words)
    ordered: list[list[str]] = []
    for _, lists in sorted(by_size.items(), reverse=True):
        starts = range(0, len(lists), _SORT_BLOCK)
        ordered.extend(merge(*(sorted(lists[at : at + _SORT_BLOCK]) for at in starts)))
    return ordered


def diameter(regions: list[Region]) -> int:
    return max((region_diameter(region, False, None)[0] for region in regions), default=0)


def farthest_pairs(
    regions: list[Region], progress: Progress = None
) -> tuple[int, Iterator[tuple[str, str]]]:
    """Return the diameter, and an iterator over the pairs that are so far apart."""
    surveys = [(region, *region_diameter(region, True, progress)) for region in regions]
    longest = max((steps for _, steps, _ in surveys), default=0)
    streams = [_pairs(region, steps, ends) for region, steps, ends in surveys if steps == longest]
    return longest, iter(merge(*streams))


def _pairs(region: Region, steps: int, ends: list[str]) -> Iterator[tuple[str, str]]:
    for word in ends:
        for other in structure.Layers(region, word, steps).at(steps):
            if word < other:
                yield word, other


def distance_histogram(regions: list[Region], progress: Progress = None) -> dict[int, int]:
    totals: Counter[int] = Counter()
    for region in regions:
        for steps, ordered_pairs in enumerate(structure.histogram(region, progress), 1):
            totals[steps] += ordered_pairs // 2
    return dict(totals)
