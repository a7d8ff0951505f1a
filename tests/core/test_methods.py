"""Each method of searching, forced by name, against the reference solver."""

import random

import pytest
import reference
from hypothesis import given
from strategies import move_sets, puzzles
from test_large_lists import SHAPES, shape

from wordladder import WordGraph, ladder_length
from wordladder._core.methods import NAMES, force_method

GRAPH_METHODS = [name for name in NAMES if name != "one call"]


@pytest.fixture
def method(request):
    force_method(request.param)
    yield request.param
    assert force_method(None), f"{request.param} was never used"


def steps_by_reference(puzzle, moves, **options):
    ladders = reference.ladders(puzzle.begin, puzzle.end, puzzle.words, moves, **options)
    return len(ladders[0]) - 1 if ladders else None


@pytest.mark.parametrize("method", NAMES, indirect=True)
@given(puzzle=puzzles())
def test_ladder_length(method, puzzle):
    for words in (puzzle.words, [*puzzle.words, puzzle.begin] * 5):
        puzzle.words, rule = words, {"unlisted_end": puzzle.unlisted_end}
        steps = steps_by_reference(puzzle, reference.CHANGE, **rule)
        found = ladder_length(puzzle.begin, puzzle.end, words, **rule)
        assert found == (0 if steps is None else steps + 1)


@pytest.mark.parametrize("method", GRAPH_METHODS, indirect=True)
@given(puzzle=puzzles(), moves=move_sets)
def test_single_questions_and_batches(method, puzzle, moves):
    graph, question = WordGraph(puzzle.words, moves=moves), (puzzle.begin, puzzle.end)
    ladders = reference.ladders(*question, puzzle.words, moves, **puzzle.options)
    assert list(graph.ladders(*question, **puzzle.options)) == ladders
    steps = steps_by_reference(puzzle, moves, **puzzle.options)
    assert graph.distance(*question, **puzzle.options) == steps
    for begin in [puzzle.begin, *puzzle.words[::9]]:
        row = reference.distances_from(begin, puzzle.words, moves)
        assert graph.distances_from(begin) == row
        expected = [row.get(end) for end in puzzle.words]
        assert [graph.distance(begin, end) for end in puzzle.words] == expected
        assert graph.distances((begin, end) for end in puzzle.words) == expected


@pytest.mark.parametrize("method", GRAPH_METHODS, indirect=True)
@pytest.mark.parametrize("name", [it for it in SHAPES if SHAPES[it][2] <= 8000])
def test_large_lists(method, name):
    words, _, moves, expected = shape(name)
    dice, graph = random.Random(6), WordGraph(words, moves=moves)
    for begin in dice.sample(words, 2):
        row, ends = expected.search(begin)[0], dice.sample(words, 25)
        assert [graph.distance(begin, end) for end in ends] == list(map(row.get, ends))
        assert graph.distances((end, begin) for end in ends) == list(map(row.get, ends))


@pytest.mark.parametrize("method", ["labels"], indirect=True)
@pytest.mark.parametrize(
    ("begin", "options"),
    [
        ("Cold", {}),
        ("cold", {"avoid": []}),
        ("cold", {"avoid": {"cold", "qqqq", "longer"}}),
        ("cold", {"avoid": ["warm"], "unlisted_end": True}),
    ],
)
def test_questions_that_mean_the_same_take_the_same_method(method, begin, options):
    assert WordGraph.english("common").distance(begin, "warm", **options) == 4
