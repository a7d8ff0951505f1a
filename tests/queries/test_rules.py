"""Other moves, words to avoid, exact steps and costs."""

import math
from collections import defaultdict
from itertools import pairwise, permutations, product

import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from strategies import frequencies_for, move_sets, puzzles

from wordladder import GaveUpError, WordGraph, WordLadderError

randoms = st.randoms(use_true_random=True)
SQUARE = ["cat", "cot", "cog", "dot", "dog"]


def cheapest(candidates, step_cost):
    ranked = ((sum(step_cost(*step) for step in pairwise(it)), len(it), it) for it in candidates)
    best = min(ranked, default=None)
    return best and (best[2], best[0])


def relaxed(puzzle, moves, step_cost):
    """The cheapest ladder by Bellman-Ford, for graphs with too many ladders to list."""
    words = reference.usable(puzzle.begin, puzzle.end, puzzle.words, **puzzle.options)
    steps = [step for a, b in reference.edges(words, moves) for step in ((a, b), (b, a))]
    best, before = {puzzle.end: (0, 0, [puzzle.end])} if puzzle.end in words else {}, None
    while best != before:
        before = dict(best)
        for a, b in steps:
            if b in best:
                offer = best[b][0] + step_cost(a, b), best[b][1] + 1, [a, *best[b][2]]
                best[a] = min(best.get(a, offer), offer)
    return (best[puzzle.begin][2], best[puzzle.begin][0]) if puzzle.begin in best else None


def alphabetic(a, b):
    return sum(abs(ord(x) - ord(y)) for x, y in zip(a, b, strict=True))


@given(puzzles(most_words=7, hubs=False), move_sets)
def test_exact_steps(puzzle, moves):
    graph = WordGraph(puzzle.words, moves=moves)
    every = reference.simple_ladders(
        puzzle.begin, puzzle.end, puzzle.words, moves, **puzzle.options
    )
    for steps in range(12):
        expected = next((ladder for ladder in every if len(ladder) == steps + 1), None)
        assert graph.ladder(puzzle.begin, puzzle.end, steps=steps, **puzzle.options) == expected


@given(puzzles(most_words=7, hubs=False), move_sets, randoms)
def test_given_costs_against_every_ladder(puzzle, moves, random):
    costs = frequencies_for(puzzle.words[1:], random)
    every = reference.simple_ladders(
        puzzle.begin, puzzle.end, puzzle.words, moves, **puzzle.options
    )
    graph = WordGraph(puzzle.words, moves=moves)
    found = graph.cheapest_ladder(puzzle.begin, puzzle.end, costs, **puzzle.options)
    assert found == cheapest(every, lambda _, word: costs.get(word, 1))


@given(puzzles(), move_sets, randoms)
def test_given_and_rarity_costs(puzzle, moves, random):
    counts = frequencies_for(puzzle.words, random)
    positive = [count for count in counts.values() if count] or [1]

    def rarity(_, word):
        if not any(counts.values()):
            return 1
        return 1 + int(math.log2(max(positive) / (counts.get(word) or min(positive) / 2)))

    graph = WordGraph(counts, moves=moves)
    for cost, step_cost in (("rarity", rarity), (counts, lambda _, word: counts.get(word, 1))):
        found = graph.cheapest_ladder(puzzle.begin, puzzle.end, cost, **puzzle.options)
        assert found == relaxed(puzzle, moves, step_cost)


@given(puzzles())
def test_alphabetic_cost(puzzle):
    graph = WordGraph(puzzle.words)
    found = graph.cheapest_ladder(puzzle.begin, puzzle.end, "alphabetic", **puzzle.options)
    assert found == relaxed(puzzle, reference.CHANGE, alphabetic)


def test_deleting_either_of_two_equal_letters_is_one_step():
    graph = WordGraph(["ab", "aab", "aaab"], moves=["insert-delete"])
    assert (graph.edge_count, graph.ladders("ab", "aaab").count) == (2, 1)


def test_an_unlisted_word_can_bridge_lengths():
    graph = WordGraph(["a", "abc"], moves="insert-delete")
    assert graph.neighbors("ab") == ["a", "abc"]


def test_many_anagrams_share_one_bucket():
    words = ["".join(letters) for letters in permutations("abcdefgh")]
    graph = WordGraph(words, moves=["anagram"])
    assert graph.edge_count == math.comb(40320, 2)
    assert graph.distance("abcdefgh", "hgfedcba") == 1


def test_avoided_words_count_as_unlisted_for_one_question():
    graph = WordGraph(SQUARE)
    assert list(graph.ladders("cat", "dog", avoid=["cog"])) == [["cat", "cot", "dot", "dog"]]
    assert graph.distance("cat", "dog", avoid=iter(["cat"])) == 3
    assert "'dog' is one of the words to avoid" in graph.ladders("cat", "dog", avoid={"dog"}).reason
    assert "passes through a word to avoid" in graph.ladders("cat", "dog", avoid={"cot"}).reason
    assert graph.ladders("cat", "dog").count == 2
    with pytest.raises(TypeError, match="avoid is one string"):
        graph.distance("cat", "dog", avoid="cog")


@pytest.mark.parametrize("steps", [5, 6, 12, 50, 300])
def test_exact_steps_in_english(english, steps):
    ladder = english.ladder("cold", "warm", steps=steps)
    assert (ladder[0], ladder[-1], len(set(ladder))) == ("cold", "warm", steps + 1)
    assert len(ladder) == steps + 1
    assert reference.is_ladder(ladder, english)


def test_exact_steps_through_a_hub():
    words = [letter + "x" for letter in "abcdefghijklmnopqrst"]
    assert WordGraph(words).ladder("ax", "tx", steps=19) == words
    assert WordGraph(words).ladder("ax", "tx", steps=20) is None


def test_the_wrong_parity_is_none_without_a_search():
    cube = WordGraph(map("".join, product("ab", repeat=10)))
    assert cube.ladder("a" * 10, "b" * 10, steps=41, budget=0) is None
    assert len(cube.ladder("a" * 10, "b" * 10, steps=40)) == 41


def test_giving_up_is_not_none(english):
    with pytest.raises(GaveUpError, match=r"gave up .* one may still exist"):
        english.ladder("cold", "warm", steps=40, budget=100)
    assert len(english.ladder("cold", "warm", steps=40)) == 41


@pytest.mark.parametrize("cost", [-1, -0.5, math.nan, 10**400])
def test_bad_costs_are_refused_even_off_the_route(cost):
    with pytest.raises(WordLadderError, match="the cost of 'emu'"):
        WordGraph(SQUARE).cheapest_ladder("cat", "dog", {"emu": cost})


def test_infinite_and_default_costs():
    graph = WordGraph(SQUARE)
    assert graph.cheapest_ladder("cat", "dog", {"cot": math.inf}) is None
    assert graph.cheapest_ladder("cat", "dog", {"dog": math.inf}) is None
    found = graph.cheapest_ladder("cat", "dog", defaultdict(lambda: 10, dot=0.5))
    assert (found.words, found.cost) == (["cat", "cot", "dot", "dog"], 20.5)


def test_what_cannot_be_combined_says_so():
    with pytest.raises(WordLadderError, match="cannot be combined"):
        WordGraph(SQUARE, moves=["change", "anagram"]).cheapest_ladder("cat", "dog", "alphabetic")
    with pytest.raises(WordLadderError, match="needs frequencies"):
        WordGraph(SQUARE).cheapest_ladder("cat", "dog", "rarity")
    with pytest.raises(WordLadderError, match="'cheap' is not a cost"):
        WordGraph(SQUARE).cheapest_ladder("cat", "dog", "cheap")
    with pytest.raises(WordLadderError, match="pass steps="):
        WordGraph(SQUARE).ladder("cat", "dog", budget=5)
    with pytest.raises(WordLadderError, match="'swap' is not a move"):
        WordGraph(SQUARE, moves=["swap"])
    with pytest.raises(WordLadderError, match="moves is empty"):
        WordGraph(SQUARE, moves=[])


def test_a_defaultdict_of_costs_is_normalised_and_left_as_it_was(english):
    costs = defaultdict(lambda: 9, {"CORD": 0})
    assert english.cheapest_ladder("cold", "cord", costs).cost == 0
    assert english.cheapest_ladder("cold", "card", costs).cost == 9
    assert costs == {"CORD": 0}
