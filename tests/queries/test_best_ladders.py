"""Ladders in order of steps and familiarity, against brute force."""

import random
from collections import defaultdict
from itertools import islice, product

import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from strategies import frequencies_for, move_sets, puzzles

from wordladder import GaveUpError, WordGraph, WordLadderError
from wordladder._dictionaries.unsuitable import listed_in


def ranked_graph(words, moves, dice):
    if dice.random() < 0.25:
        return WordGraph(words, moves=moves), defaultdict(int)
    frequencies = frequencies_for(words, dice)
    if dice.random() < 0.5:
        frequencies = {word: dice.randrange(1000) for word in frequencies}
    return WordGraph(frequencies, moves=moves), frequencies


def first_of_each_length(ladders):
    return {len(ladder) - 1: ladder for ladder in reversed(ladders)}


@given(puzzles(most_words=6, hubs=False), move_sets, st.randoms(use_true_random=True))
def test_every_ladder_comes_once_and_in_order(puzzle, moves, dice):
    words, ends = puzzle.words[:8], (puzzle.begin, puzzle.end)
    graph, frequencies = ranked_graph(words, moves, dice)
    every = reference.simple_ladders(*ends, words, moves, **puzzle.options)
    expected = reference.by_familiarity(every, frequencies)
    assert list(graph.best_ladders(*ends, **puzzle.options)) == expected
    firsts = first_of_each_length(expected)
    for steps in range(11):
        assert graph.ladder(*ends, steps=steps, **puzzle.options) == firsts.get(steps)


@given(puzzles(), move_sets, st.randoms(use_true_random=True))
def test_the_first_few_among_hubs_and_many_words_to_avoid(puzzle, moves, dice):
    ends, expected = (puzzle.begin, puzzle.end), []
    graph, frequencies = ranked_graph(puzzle.words, moves, dice)
    puzzle.avoid = {*puzzle.avoid, *map(str, range(dice.choice((0, 500))))}
    fewest = graph.distance(*ends, **puzzle.options) or 0
    for steps in range(fewest, fewest + 5):
        if len(expected) < 150:
            more = reference.ladders_of_steps(*ends, steps, puzzle.words, moves, **puzzle.options)
            expected += reference.by_familiarity(more, frequencies)
    assert list(islice(graph.best_ladders(*ends, **puzzle.options), len(expected))) == expected
    for steps, first in first_of_each_length(expected).items():
        assert graph.ladder(*ends, steps=steps, **puzzle.options) == first


@pytest.mark.parametrize("seed", range(12))
def test_searches_that_are_long_enough_to_be_reviewed(seed):
    dice = random.Random(seed)
    words = dice.sample(list(map("".join, product("abc", repeat=5))), 95)
    graph, frequencies = ranked_graph(words, ["change"], dice)
    ends = dice.sample(graph.components()[0], 2)
    fewest, expected = graph.distance(*ends), []
    for steps in range(fewest, fewest + 8):
        more = reference.ladders_of_steps(*ends, steps, words)
        more = reference.by_familiarity(more, frequencies)
        expected += more
        assert graph.ladder(*ends, steps=steps) == next(iter(more), None)
        assert graph.ladder(*ends, steps=steps, budget=600_000) == next(iter(more), None)
        assert list(graph.fill([ends[0], *"_" * (steps - 1), ends[1]])) == sorted(more)
    assert list(islice(graph.best_ladders(*ends), len(expected))) == expected


def test_everyday_words_are_preferred_at_any_length(english):
    best = list(islice(english.best_ladders("cold", "warm"), 200))
    assert best[0] == english.ladder("cold", "warm")
    for steps, first in first_of_each_length(best).items():
        assert english.ladder("cold", "warm", steps=steps) == first
    assert "wold" not in english.ladder("cold", "warm", steps=5)


def test_unsuitable_words_come_last_among_ladders_of_one_length(english):
    unsuitable, dice, met = listed_in("en"), random.Random(0), 0
    for word in dice.sample(sorted(it for it in unsuitable if len(it) == 4 and it in english), 25):
        if len(ends := english.neighbors(word)[-1::-4][:2]) < 2:
            continue
        best = list(islice(english.best_ladders(*ends), 100))
        keys = [(len(ladder), not unsuitable.isdisjoint(ladder[1:-1])) for ladder in best]
        met += any(is_unsuitable for _, is_unsuitable in keys)
        assert keys == sorted(keys)
        for steps, first in first_of_each_length(best).items():
            assert english.ladder(*ends, steps=steps) == first
    assert met > 10


def test_it_ends_where_only_dead_ends_are_left():
    crowd = ["".join(letters) + "xx" for letters in product("abcdefghij", repeat=4)]
    graph = WordGraph([*crowd, "aaaaxy", "aaaayy", "aaaazx", "aaaazz"])
    assert list(graph.best_ladders("aaaayy", "aaaazz", budget=10**6)) == [
        ["aaaayy", "aaaaxy", "aaaaxx", "aaaazx", "aaaazz"]
    ]


def test_it_goes_on_past_lengths_that_have_no_ladder():
    letters = [chr(0x4E00 + number) for number in range(30)]
    ring = [letters[(number + 1) // 2 % 30] + letters[number // 2] for number in range(60)]
    assert list(WordGraph(ring).best_ladders(ring[0], ring[1])) == [
        ring[:2],
        [ring[0], *ring[:0:-1]],
    ]


def test_it_is_lazy_among_more_ladders_than_could_be_listed():
    words = list(map("".join, product("ab", repeat=14)))
    for graph in (WordGraph(words), WordGraph(dict.fromkeys(words, 7))):
        sorted_first = islice(graph.ladders(words[0], words[-1]), 100)
        assert list(islice(graph.best_ladders(words[0], words[-1]), 100)) == list(sorted_first)


def test_the_budget_starts_afresh_for_each(english):
    best = list(islice(english.best_ladders("cold", "warm"), 3000))
    assert list(islice(english.best_ladders("cold", "warm", budget=100_000), 3000)) == best
    with pytest.raises(GaveUpError, match="one may still exist"):
        list(english.best_ladders("cold", "warm", budget=10))


def test_a_long_ladder_is_the_best_found_within_the_budget(english):
    def rarest(budget):
        ladder = english.ladder("cold", "warm", steps=30, budget=budget)
        assert len(set(ladder)) == len(ladder) == 31
        assert reference.is_ladder(ladder, english)
        return min(map(english.frequency, ladder[1:-1]))

    assert rarest(20_000) < rarest(5_000_000)


def test_arguments_are_checked_at_once_and_the_callers_set_may_change():
    graph, avoid = WordGraph(["cat", "cot", "cut", "dot"]), set(map(str, range(500)))
    with pytest.raises(WordLadderError, match="budget"):
        graph.best_ladders("cat", "dot", budget=-1)
    ladders = graph.best_ladders("cat", "dot", avoid=avoid)
    next(ladders).clear()
    avoid.add("cut")
    assert list(ladders) == [["cat", "cut", "cot", "dot"]]
