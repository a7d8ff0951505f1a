"""Adding and removing words."""

import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from strategies import frequencies_for, move_sets, puzzles

from wordladder import WordGraph, WordLadderError


@given(puzzles(), move_sets, st.randoms(use_true_random=True))
def test_against_building_afresh(puzzle, moves, random):
    counts = frequencies_for(puzzle.words[::2], random)
    added = frequencies_for(puzzle.words[::3], random)
    graph = WordGraph(counts, moves=moves)
    before = graph.edge_count
    changed = graph.changed(add=added, remove=puzzle.avoid).changed(add=[puzzle.end, *counts][:3])
    expected = {word: it for word, it in (counts | added).items() if word not in puzzle.avoid}
    expected = dict.fromkeys([puzzle.end, *counts][:3], 0) | expected
    assert {word: changed.frequency(word) for word in changed} == expected
    assert list(changed.ladders(puzzle.begin, puzzle.end)) == reference.ladders(
        puzzle.begin, puzzle.end, expected, moves
    )
    assert (list(graph), graph.edge_count) == (sorted(counts), before)


def test_it_keeps_the_normalising_and_shares_other_lengths(english):
    changed = english.changed(add=["XOLD"], remove=["Card"])
    assert ("xold" in changed, "CARD" in changed, changed.frequency("cold")) == (
        True,
        False,
        english.frequency("cold"),
    )
    assert changed._engine.subgraph(5) is english._engine.subgraph(5)
    assert WordGraph(["a"]).changed(add=["b"]).frequency("b") is None


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"add": "cold"}, TypeError),
        ({"remove": [""]}, WordLadderError),
        ({"add": {"a": -1}}, WordLadderError),
    ],
)
def test_bad_input(english, options, error):
    with pytest.raises(error):
        english.changed(**options)
