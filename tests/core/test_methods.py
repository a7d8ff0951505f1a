"""Each method of searching, forced by name, against the reference solver."""

import random

import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from strategies import frequencies_for, move_sets, puzzles
from test_large_lists import SHAPES, shape

from wordladder import WordGraph, ladder_length
from wordladder._base import limits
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


@given(puzzle=puzzles(), moves=move_sets, dice=st.randoms(use_true_random=True))
def test_the_table_gives_the_very_same_ladders(puzzle, moves, dice):
    graph = WordGraph(dice.choice([puzzle.words, frequencies_for(puzzle.words, dice)]), moves=moves)
    pairs = [(begin, end) for begin in puzzle.words[::5] for end in puzzle.words[::3]]

    def answers(method):
        force_method(method)
        found = [
            (graph.ladder(*it), (every := graph.ladders(*it)).count, every.edges()) for it in pairs
        ]
        force_method(None)
        return found

    assert answers("edges") == answers("table")


def test_precompute_builds_a_table_for_short_words():
    plain, tabled = (WordGraph(w for w in WordGraph.english() if len(w) == 4) for _ in "12")
    assert tabled.precompute()
    assert tabled._engine.subgraph(4).precomputed
    dice, words = random.Random(0), list(plain)
    for pair in (dice.sample(words, 2) for _ in range(300)):
        assert tabled.ladder(*pair) == plain.ladder(*pair, avoid=[])
        assert list(tabled.ladders(*pair)) == list(plain.ladders(*pair))
        assert tabled.ladder(*pair, avoid=words[::9]) == plain.ladder(*pair, avoid=words[::9])


def test_all_that_is_built_unasked_shares_one_budget(monkeypatch):
    def spent(budget):
        monkeypatch.setattr(limits, "LABEL_BYTES", 4 * budget)
        graph, dice = WordGraph.english("common"), random.Random(0)
        for length in (3, 4, 5):
            words = graph.components(length=length)[0]
            graph.distances([dice.sample(words, 2) for _ in range(20_000)])
        return sum(graph._engine.subgraph(it).unasked_bytes() for it in (3, 4, 5))

    assert 0 < spent(400_000) <= 400_000 < spent(10**8)
