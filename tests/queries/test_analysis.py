"""The whole graph against brute force and NetworkX."""

import random
import sys
from collections import Counter

import pytest
import reference
from hypothesis import given
from strategies import move_sets, puzzles

from wordladder import WordGraph, WordLadderError
from wordladder._base import limits
from wordladder._bench.worst_cases import huge_bucket, hypercube, long_chain


def assert_structure(graph, distances):
    apart = {(a, b): n for a, row in distances.items() for b, n in row.items() if a < b}
    longest = max(apart.values(), default=0)
    assert graph.diameter() == longest
    assert list(graph.diameter_pairs()) == sorted(it for it in apart if apart[it] == longest)
    assert list(graph.distance_histogram().items()) == sorted(Counter(apart.values()).items())
    groups = map(list, {tuple(sorted(row)) for row in distances.values()})
    assert graph.components() == sorted(groups, key=lambda words: (-len(words), words))


@given(puzzles(most_words=25), move_sets)
def test_against_brute_force(puzzle, moves):
    words = sorted(set(puzzle.words))
    graph = WordGraph(words, moves=moves)
    near = {word: reference.neighbors(word, words, moves) for word in words}
    assert list(graph.neighbor_counts().items()) == [(word, len(near[word])) for word in words]
    assert graph.distances_from(puzzle.begin) == reference.distances_from(
        puzzle.begin, words, moves
    )
    near_by = {it: n for it, n in graph.distances_from(puzzle.begin).items() if n <= 2}
    assert graph.distances_from(puzzle.begin, within=2) == near_by
    distances = {word: {word: 0} for word in words}
    for row in distances.values():
        queue = list(row)
        for word in queue:
            new = [other for other in near[word] if other not in row]
            row.update(dict.fromkeys(new, row[word] + 1))
            queue += new
    assert_structure(graph, distances)


@pytest.mark.parametrize(
    ("letters", "length", "size"),
    [("abcd", 6, 900), ("abcdefghijklmnopqrstuvwxyz", 2, 900), ("ab", 11, 700)],
)
def test_more_words_than_are_searched_from_at_once(letters, length, size):
    networkx = pytest.importorskip("networkx")
    dice = random.Random(size)
    words = {"".join(dice.choices(letters, k=length)) for _ in range(size)}
    expected = networkx.Graph(reference.edges(words))
    expected.add_nodes_from(words)
    assert_structure(WordGraph(words), dict(networkx.all_pairs_shortest_path_length(expected)))


def test_shapes_with_known_answers():
    cube = WordGraph(hypercube("ab", 10).words)
    assert (cube.diameter(), len(list(cube.diameter_pairs()))) == (10, 512)
    assert WordGraph(long_chain(600).words).distance_histogram() == {
        n: 601 - n for n in range(1, 601)
    }
    assert WordGraph(long_chain(100_000).words).diameter() == 100_000
    bucket = WordGraph(huge_bucket(5000).words)
    assert bucket.distance_histogram() == {1: 5000 * 4999 // 2 + 2, 2: 2 * 4999, 3: 1}


def test_one_length():
    graph = WordGraph(["a", "b", "cat", "cot", "dot"])
    assert [graph.diameter(length=length) for length in (1, 2, 3)] == [1, 0, 2]
    assert graph.distance_histogram(length=1) == {1: 1}
    with pytest.raises(WordLadderError, match="cannot be combined"):
        WordGraph(["a"], moves=["insert-delete"]).diameter(length=1)


@given(puzzles(), move_sets)
def test_exports(puzzle, moves):
    pytest.importorskip("networkx")
    pytest.importorskip("scipy")
    graph, edges = WordGraph(puzzle.words, moves=moves), reference.edges(puzzle.words, moves)
    exported = graph.to_networkx()
    assert list(exported) == list(graph)
    assert sorted(tuple(sorted(edge)) for edge in exported.edges) == edges
    matrix, words = graph.to_scipy()
    assert (words, matrix.shape, matrix.sum()) == (list(graph), (len(graph),) * 2, 2 * len(edges))
    cells = {(words[row], words[column]) for row, column in zip(*matrix.nonzero(), strict=True)}
    assert cells == {*edges, *(edge[::-1] for edge in edges)}


def test_export_limit(monkeypatch):
    pytest.importorskip("networkx")
    monkeypatch.setattr(limits, "EXPORTED_EDGES", 3)
    assert WordGraph(["a", "b", "c"]).to_networkx().number_of_edges() == 3
    with pytest.raises(WordLadderError, match="has 4 edges"):
        WordGraph(["a", "b", "c", "aa", "ab"]).to_networkx()


def test_a_missing_library_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "networkx", None)
    with pytest.raises(ImportError, match="pip install networkx"):
        WordGraph(["a"]).to_networkx()


@pytest.mark.parametrize("letters", ["ab", "abżя", [chr(0x4E00 + it) for it in range(3000)]])
def test_words_of_many_lengths_that_share_long_beginnings_are_listed_in_order(letters):
    dice = random.Random(0)
    stem = "".join(dice.choices(letters, k=90))
    ends = ("".join(dice.choices(letters, k=dice.randint(1, 3))) for _ in range(6000))
    words = sorted({stem[: dice.randrange(90)] + end for end in ends})
    graph, expected = WordGraph(words), reference.IndexedGraph(words)
    assert list(graph) == words
    counts = [(word, len(expected.neighbors(word))) for word in words]
    assert list(graph.neighbor_counts().items()) == counts
    components = graph.components()
    assert components == sorted(map(sorted, components), key=lambda it: (-len(it), it))
