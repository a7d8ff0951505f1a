"""A search's levels, the edge list, and the other answers in bulk, against brute force."""

from itertools import islice, product

import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from strategies import move_sets, puzzles

from wordladder import TooManyLaddersError, WordGraph, WordLadderError
from wordladder._base import limits

SIX = ["hot", "dot", "dog", "lot", "log", "cog"]


def test_the_levels_from_hit_to_cog():
    assert WordGraph(SIX).levels("hit", "cog") == [
        {"hit": []},
        {"hot": ["hit"]},
        {"dot": ["hot"], "lot": ["hot"]},
        {"dog": ["dot"], "log": ["lot"]},
        {"cog": ["dog", "log"]},
    ]


@given(puzzles(), move_sets, st.sampled_from((0, 70, 5000)))
def test_levels_and_distances(puzzle, moves, padding):
    graph, begin, end = WordGraph(puzzle.words, moves=moves), puzzle.begin, puzzle.end
    puzzle.avoid = {*puzzle.avoid, *map(str, range(padding))}
    usable = reference.usable(begin, end, puzzle.words, **puzzle.options)
    steps = reference.distances_from(begin, usable, moves)
    above, expected = [], []
    for depth in range(steps.get(end, max(steps.values())) + 1):
        level = sorted(word for word in steps if steps[word] == depth)
        expected.append([(word, reference.neighbors(word, above, moves)) for word in level])
        above = level
    assert [list(level.items()) for level in graph.levels(begin, end, **puzzle.options)] == expected
    steps = reference.distances_from(begin, set(puzzle.words) - puzzle.avoid, moves)
    assert graph.distances_from(begin, avoid=puzzle.avoid) == steps


def test_levels_that_would_fill_memory_are_refused(monkeypatch):
    graph = WordGraph(map("".join, product("abcdefghijklmnopqrst", repeat=3)))
    monkeypatch.setattr(limits, "RESULT_BYTES", 100_000)
    assert len(graph.levels("aaa", "baa")[1]) == 57
    with pytest.raises(WordLadderError, match="would take more than 100,000 bytes"):
        graph.levels("aaa", "bbb")
    assert graph.distance("aaa", "bbb") == 3


@given(puzzles(), move_sets)
def test_edges(puzzle, moves):
    graph, expected = WordGraph(puzzle.words, moves=moves), reference.edges(puzzle.words, moves)
    assert list(graph.edges()) == expected
    if "insert-delete" not in moves:
        length = len(puzzle.begin)
        assert list(graph.edges(length=length)) == [it for it in expected if len(it[0]) == length]
        counts = {word: n for word, n in graph.neighbor_counts().items() if len(word) == length}
        assert graph.neighbor_counts(length=length) == counts


def test_edges_are_streamed():
    words = [chr(0x10000 + number) for number in range(100_000)]  # five billion pairs
    assert list(islice(WordGraph(words).edges(), 2)) == [(words[0], it) for it in words[1:3]]


@pytest.mark.parametrize("method", ["edges", "neighbor_counts", "to_networkx", "to_scipy"])
def test_a_length_is_checked_at_once(method):
    if method.startswith("to_"):
        pytest.importorskip(method[3:])
    with pytest.raises(WordLadderError, match="length"):
        getattr(WordGraph(SIX), method)(length=0)
    with pytest.raises(WordLadderError, match="insert-delete"):
        getattr(WordGraph(SIX, moves=["insert-delete"]), method)(length=3)
    getattr(WordGraph(SIX), method)(length=10**30)


def test_exports_of_one_length_with_frequencies():
    pytest.importorskip("networkx"), pytest.importorskip("scipy")
    graph = WordGraph({"at": 1, "it": 2, "cat": 3, "cot": 4.5, "emu": 0})
    exported = graph.to_networkx(length=3)
    assert dict(exported.nodes(data="frequency")) == {"cat": 3, "cot": 4.5, "emu": 0}
    assert list(exported.edges) == [("cat", "cot")]
    assert dict(WordGraph(["at"]).to_networkx().nodes(data=True)) == {"at": {}}
    matrix, words = graph.to_scipy(length=2)
    assert (matrix.toarray().tolist(), words) == ([[0, 1], [1, 0]], ["at", "it"])


@pytest.mark.parametrize("library", ["pandas", "polars", "pyarrow"])
def test_distances_of_a_data_frame(library):
    module, graph = pytest.importorskip(library), WordGraph(SIX)
    frame = module.table if library == "pyarrow" else module.DataFrame
    columns = {"id": [1, 2], "end": ["cog", "hit"], "begin": ["hit", "cog"]}
    assert graph.distances(frame(columns)) == [4, None]
    with pytest.raises(WordLadderError, match=r"column 'begin' and one 'end'; it has 'a', 'b'"):
        graph.distances(frame({"a": ["hit"], "b": ["cog"]}))
    with pytest.raises(TypeError, match=r"pairs\[1\]\[0\]"):
        graph.distances(frame({"begin": ["hit", None], "end": ["cog", "cog"]}))


@given(st.slices(30))
def test_a_slice_of_ladders_is_that_of_their_list(part):
    graph = WordGraph(map("".join, product("ab", repeat=4)))
    for end in ("bbbb", "zzzz"):
        assert graph.ladders("aaaa", end)[part] == list(graph.ladders("aaaa", end))[part]


def test_a_slice_of_very_many():
    graph = WordGraph(map("".join, product("ab", repeat=14)))
    ladders = graph.ladders("a" * 14, "b" * 14)
    assert ladders[-2:] == [ladders[-2], ladders[-1]]
    with pytest.raises(TooManyLaddersError):
        ladders[5:]
