"""A puzzle's difficulty, and the grades."""

import random

import pytest
from fairness import assert_fair, words_of

from wordladder import WordGraph, difficulty, generate_puzzles, make_puzzle


def wins(puzzle, dice):
    """A player who mostly heads for the goal, sometimes strays, and tires at twice par."""
    ladder = [puzzle.begin]
    while ladder[-1] != puzzle.end and len(ladder) <= 2 * puzzle.steps:
        options = sorted(set(words_of("everyday").neighbors(ladder[-1])) - set(ladder))
        if not options:
            return False
        weights = [20 ** sum(map(str.__eq__, it, puzzle.end)) for it in options]
        ladder += dice.choices(options, weights)
    return ladder[-1] == puzzle.end


@pytest.mark.parametrize(("length", "steps"), [(4, 4), (4, 5), (5, 5)])
def test_hard_puzzles_are_won_far_less_often(length, steps):
    dice, rates = random.Random(0), []
    for grade in ("easy", "medium", "hard"):
        puzzles = generate_puzzles(length, steps, 200, difficulty=grade, seed=2)
        assert_fair(puzzles[0])
        rates.append(sum(wins(it, dice) for it in puzzles for _ in range(6)) / 1200)
    assert rates[0] > rates[1] > rates[2] <= rates[0] - 0.4


def test_difficulty_by_hand():
    graph = WordGraph(["aaa", "aab", "baa", "bab", "bbb"])
    assert difficulty(make_puzzle(["aaa", "bbb"], graph=graph), graph=graph) == 0
    # Half of the players go to aab, from which there is no way on.
    graph = WordGraph(["aaa", "aab", "baa", "bba", "bbb"])
    assert difficulty(make_puzzle(["aaa", "bbb"], graph=graph), graph=graph) == 0.5
