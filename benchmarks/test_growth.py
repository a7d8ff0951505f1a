"""A question about near words should take at most twice as long among ten times the words.

The larger list is the smaller one and nine more like it, each joined to the last by a few edges.
"""

import inspect
import random
from functools import lru_cache
from itertools import islice

import pytest
from report import US
from workloads import SMALL, unlisted_near

from wordladder import WordGraph
from wordladder._bench.workloads import seeded_words

TOPIC = "Among ten times the words"

PART, LENGTH = (2000, 7) if SMALL else (125_000, 10)
TAGS = ["mm", "mn", "nn", "no", "oo", "op", "pp", "pq", "qq", "qr"]
ASKS = {
    "in": lambda graph, begin, end, _: begin in graph,
    "frequency": lambda graph, begin, end, _: graph.frequency(begin),
    "is_step": lambda graph, begin, end, _: graph.is_step(begin, end),
    "neighbors": lambda graph, begin, end, _: graph.neighbors(begin),
    "distance": lambda graph, begin, end, _: graph.distance(begin, end),
    "distance, avoid": lambda graph, begin, end, big: graph.distance(begin, end, avoid=big[0]),
    "distances": lambda graph, begin, end, _: graph.distances([(begin, end)]),
    "distances_from": lambda graph, begin, end, _: graph.distances_from(begin, within=2),
    "ladder": lambda graph, begin, end, _: graph.ladder(begin, end),
    "ladder, steps": lambda graph, begin, end, _: graph.ladder(begin, end, steps=5),
    "ladders": lambda graph, begin, end, _: list(graph.ladders(begin, end)),
    "best_ladders": lambda graph, begin, end, _: list(islice(graph.best_ladders(begin, end), 2)),
    "levels": lambda graph, begin, end, _: graph.levels(begin, graph.ladder(begin, end)[1]),
    "fill": lambda graph, begin, end, _: list(graph.fill([begin, "_", "_", end])),
    "cheapest_ladder": lambda graph, begin, end, big: graph.cheapest_ladder(begin, end, big[1]),
    "rarity": lambda graph, begin, end, _: graph.cheapest_ladder(begin, end, "rarity"),
    "alphabetic": lambda graph, begin, end, _: graph.cheapest_ladder(begin, end, "alphabetic"),
}
LINES = [("change", ask) for ask in ASKS]
LINES += [("change,insert-delete,anagram", ask) for ask in ASKS if ask != "alphabetic"]


@lru_cache(maxsize=2)
def dictionary(moves, parts):
    """Return the graph, and a set to avoid and a mapping of costs that grow with it."""
    counts = {}
    for number, tag in enumerate(TAGS[:parts]):
        words = seeded_words("acgt", LENGTH, PART + number)
        counts |= {tag + word: 1 + at % 97 for at, word in enumerate(words)}
    graph = WordGraph(counts, moves=moves.split(","))
    assert graph.edge_count > 0
    return graph, ({word for word, count in counts.items() if count == 50}, counts)


@lru_cache(maxsize=2)
def near_pairs(moves, listed):
    (graph, (avoid, counts)), dice, pairs = dictionary(moves, 1), random.Random(0), []
    for word in dice.sample(list(counts), 40):
        begin = word if listed else unlisted_near(graph, word, "acgt", dice)
        ends = [end for end, steps in graph.distances_from(begin, within=3).items() if steps == 3]
        if ends and avoid.isdisjoint(graph.ladder(begin, ends[0])):
            pairs.append((begin, ends[0]))
    return pairs


@pytest.mark.parametrize(("contender", "parts"), [(US, 10), ("a tenth of the words", 1)])
@pytest.mark.parametrize("begin", ["listed", "unlisted"])
@pytest.mark.parametrize(("moves", "ask"), LINES)
def test_growth(race, moves, ask, begin, contender, parts):
    pairs, (graph, big) = near_pairs(moves, begin == "listed"), dictionary(moves, parts)

    def run():
        return [ASKS[ask](graph, *pair, big) for pair in pairs]

    # The two graphs may have other answers.
    race(f"{ask}, {begin}", moves, contender, run, answer=len, each=len(pairs))


def test_every_method_that_takes_a_word_is_asked():
    methods = inspect.getmembers(WordGraph, inspect.isfunction)
    words = {"word", "begin", "before", "rungs", "pairs"}
    taking = {name for name, method in methods if words & {*inspect.signature(method).parameters}}
    assert taking - {"__contains__"} <= ASKS.keys()
