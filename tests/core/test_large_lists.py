"""Seeded lists that are large enough for look-ups, hubs, label blocks and shared searches."""

import random
from collections import Counter
from functools import cache
from itertools import islice

import pytest
from reference import IndexedGraph

from wordladder import WordGraph, find_ladders, ladder_length

CHANGE, EDITS = ("change",), ("change", "insert-delete")
WIDE = "abcdefghijklmnopqrstuvwxyzжя"
# name: letters, lengths, size, padding, moves
SHAPES = {
    "sparse": ("acgt", [9], 50_000, "", CHANGE),
    "dense": ("abcdefgh", [5], 6000, "", CHANGE),
    "hubs": (WIDE, [3], 12_000, "", CHANGE),
    "two limbs": ("acgt", [8], 14_000, "a" * 30, CHANGE),
    "wide letters": ("aж中\U0001f600", [7], 4000, "", CHANGE),
    "edits": ("abc", [5, 6, 7, 8, 9, 10, 11], 30_000, "", EDITS),
    "long edits": ("abc", [6, 7, 8], 2000, "c" * 27, ("insert-delete",)),
    "every move": ("abcdefghij", [3, 4, 5, 6], 8000, "", (*EDITS, "anagram")),
}


@cache
def shape(name):
    letters, lengths, size, padding, moves = SHAPES[name]
    dice = random.Random(name)
    drawn = ("".join(dice.choices(letters, k=dice.choice(lengths))) for _ in range(size + 40))
    words = [word[:3] + padding + word[3:] for word in drawn]
    # The last few are left out, to be unlisted ends.
    return words[:size], words[size:], moves, IndexedGraph(words[:size], moves)


@pytest.mark.parametrize("name", SHAPES)
def test_ladders_before_and_after_the_edges_are_built(name):
    words, unlisted, moves, expected = shape(name)
    dice, cold, warm = (
        random.Random(1),
        WordGraph(words, moves=moves),
        WordGraph(words, moves=moves),
    )
    assert warm.edge_count == expected.edge_count()
    for begin in [*dice.sample(words, 2), unlisted[0]]:
        avoid = dice.sample(words, 30) if begin in words else []
        distances, counts = expected.search(begin, avoid)
        assert warm.neighbors(begin) == cold.neighbors(begin) == sorted(expected.neighbors(begin))
        for end in [*list(distances)[1:40:13], *dice.sample(words, 6)]:
            for graph in (WordGraph(words, moves=moves), cold, warm):
                ladders = graph.ladders(begin, end, avoid=avoid)
                assert (ladders.steps, ladders.count) == (distances.get(end), counts.get(end, 0))
                assert graph.distance(begin, end, avoid=avoid) == distances.get(end)
            for ladder in ladders.sample(min(3, ladders.count), seed=0):
                assert [distances[word] for word in ladder] == list(range(len(ladder)))
                assert all(map(expected.is_step, ladder, ladder[1:]))
            if moves == CHANGE and not avoid:
                assert ladder_length(begin, end, words) == distances.get(end, -1) + 1
                assert find_ladders(begin, end, words, limit=2) == list(islice(ladders, 2))


@pytest.mark.parametrize("name", SHAPES)
def test_distances_by_each_method(name):
    words, unlisted, moves, expected = shape(name)
    dice, graph = random.Random(2), WordGraph(words, moves=moves)
    rows = {word: expected.search(word)[0] for word in [*dice.sample(words, 4), unlisted[1]]}
    pairs = [(begin, end) for begin in rows for end in dice.sample(words, 400)]
    answers = [rows[begin].get(end) for begin, end in pairs]
    assert [graph.distance(*pair) for pair in pairs] == answers
    assert graph.distances(pairs, workers=2) == answers
    assert all(graph.distances_from(word) == row for word, row in rows.items())
    if len(words) <= 8000 or name == "two limbs":  # larger random lists take long to label
        assert graph.precompute()
        assert graph.distances(pairs) == [graph.distance(*pair) for pair in pairs] == answers


def test_the_whole_graph():
    dice = random.Random(3)
    words = {"".join(dice.choices("acgt", k=7)) for _ in range(2500)}
    expected, graph = IndexedGraph(words, CHANGE), WordGraph(words)
    apart = Counter(steps for word in words for steps in expected.search(word)[0].values())
    assert graph.distance_histogram() == {steps: n // 2 for steps, n in apart.items() if steps}
    assert graph.diameter() == max(apart)
