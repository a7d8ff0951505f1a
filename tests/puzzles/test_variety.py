"""The puzzles of a set differ from each other, and from those excluded."""

from itertools import combinations

import pytest

from wordladder import WordGraph, generate_puzzles


@pytest.mark.parametrize("related", [False, True])
def test_near_puzzles_share_at_most_a_word(related):
    puzzles = generate_puzzles(count=200, seed=3, related=related)
    for first in range(190):
        sheet = [set(it.ladder) for it in puzzles[first : first + 10]]
        assert max(len(a & b) for a, b in combinations(sheet, 2)) < 2
        ends = {word for it in puzzles[first : first + 10] for word in (it.begin, it.end)}
        assert all(ends.isdisjoint(it.ladder[1:-1]) for it in puzzles[first : first + 10])


def test_ends_are_not_plurals_while_there_are_others():
    singular = WordGraph.english("everyday", plurals=False)
    assert all(
        it.begin in singular and it.end in singular for it in generate_puzzles(4, 4, 300, seed=1)
    )
    graph = WordGraph(["cat", "bat", "cats", "bats"])
    assert generate_puzzles(4, 1, graph=graph)[0].target == 1


def test_no_test_puzzle_lies_within_a_training_one():
    training = generate_puzzles(4, 6, 3000, seed=1)
    inside = {frozenset(pair) for it in training for pair in combinations(it.ladder, 2)}
    tests = generate_puzzles(4, 3, 300, seed=2, exclude=training)
    assert not inside & {frozenset((it.begin, it.end)) for it in tests}
