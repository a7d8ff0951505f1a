"""Very long lists are packed and joined in parts. Here the parts are made small."""

import random

import pytest
from hypothesis import given
from strategies import move_sets, puzzles
from test_faults import fails
from test_large_lists import SHAPES, shape

from wordladder import WordGraph
from wordladder._core.edges.tiles import force_tiles
from wordladder._core.words.shelves import force_shelves


@pytest.fixture
def in_parts():
    force_shelves(1000)
    force_tiles(50)
    yield
    force_shelves(None)
    force_tiles(None)


def genes(count, length=16, letters="acgt"):
    dice = random.Random(count)
    return ["".join(dice.choices(letters, k=length)) for _ in range(count)]


# Each is several of the blocks in which a file is read.
LISTS = {
    "32 bits": lambda: genes(40_000) * 2,
    "64 bits": lambda: genes(20_000, 32),
    "few bits": lambda: genes(150_000, 4),
    "sorted": lambda: sorted(genes(60_000, 12, "abcdefg")),
    "a late letter": lambda: [*genes(40_000), "n" * 16, *genes(20_001, 16, "aж")],
    "too wide at last": lambda: [*genes(20_000, 32), "n" * 32],
    "too wide on the way": lambda: genes(20_000, 30) + genes(20_000, 30, "abcdefgh") + genes(9, 30),
    "two lengths": lambda: [it[: 15 + (it < "g")] for it in genes(50_000)],
}


@pytest.mark.usefixtures("in_parts")
@pytest.mark.parametrize("name", LISTS)
def test_shelves(file_with, name):
    words = LISTS[name]()
    graph = WordGraph.from_file(file_with("\n".join(words)))
    assert (list(graph), graph.fingerprint) == (sorted(set(words)), WordGraph(words).fingerprint)
    assert all(word in graph for word in words[::97])


@pytest.mark.usefixtures("in_parts")
@pytest.mark.filterwarnings("ignore:.*a count on only")
@pytest.mark.parametrize("ending", ["", "\t7"])
@pytest.mark.parametrize("name", LISTS)
def test_names_on_shelves(file_with, name, ending):
    words, dice = LISTS[name](), random.Random(name)
    entries = [it.title() if it < "ac" or dice.random() < 0.1 else it for it in words]
    graph = WordGraph.from_file(file_with("\n".join(entries) + ending))
    assert list(graph) == sorted(set(words))
    assert sorted(graph.source.names().split()) == sorted(set(words) - set(entries)) != []


@pytest.mark.usefixtures("in_parts")
def test_a_count_below_the_shelves(file_with):
    words = genes(40_000)
    with pytest.warns(match="a count on only 1 line"):
        graph = WordGraph.from_file(file_with("\n".join(words) + "\t7\n"))
    assert (list(graph), graph.frequency(words[-1])) == (sorted(set(words)), 7)


@pytest.mark.usefixtures("in_parts")
def test_each_allocation_fails_in_turn(file_with):
    words = genes(36_000, 7)
    path, expected = file_with("\n".join(words)), sorted(set(words))
    for number in range(0, 60, 3):
        graph = WordGraph.from_file(path)
        assert fails(number, graph.__len__)
        assert list(graph) == expected
    graph = WordGraph(words[:300])
    assert all(fails(number, lambda: graph.edge_count) for number in range(20))
    assert graph.edge_count == sum(len(graph.neighbors(it)) for it in graph) // 2


@pytest.mark.usefixtures("in_parts")
def test_names_outlast_a_failed_allocation(file_with):
    words = genes(20_000, 7)
    entries = [it.title() if it < "c" else it for it in words[:-500]] + words[-500:]
    path, names = file_with("\n".join(entries)), sorted(set(words) - set(entries))
    for number in range(0, 60, 3):
        graph = WordGraph.from_file(path)
        assert fails(number, graph.__len__)
        assert sorted(graph.source.names().split()) == names
        assert list(graph) == sorted(set(words))


@pytest.mark.parametrize("name", [it for it in SHAPES if it != "long edits"])
@pytest.mark.parametrize("size", [20, 700])
def test_tiles(name, size):
    words, _, moves, expected = shape(name)
    force_tiles(size)
    try:
        graph = WordGraph(words, moves=moves)
        assert graph.edge_count == expected.edge_count()
    finally:
        force_tiles(None)
    assert all(graph.neighbors(it) == sorted(expected.neighbors(it)) for it in words[::200])


@given(puzzle=puzzles(), moves=move_sets)
def test_the_smallest_tiles(puzzle, moves):
    def neighbors():
        graph = WordGraph(puzzle.words, moves=moves)
        return graph.edge_count, list(map(graph.neighbors, graph))

    expected = neighbors()
    force_tiles(2)
    try:
        assert neighbors() == expected
    finally:
        force_tiles(None)
