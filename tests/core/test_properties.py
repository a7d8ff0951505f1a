"""Shortest ladders against brute force."""

import random
from itertools import pairwise, product

import pytest
import reference
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import frequencies_for, move_sets, puzzles

from wordladder import WordGraph, find_ladders, ladder_length

randoms = st.randoms(use_true_random=True)


@given(puzzles())
def test_one_call(puzzle):
    question = puzzle.begin, puzzle.end, puzzle.words
    rule = {"unlisted_end": puzzle.unlisted_end}
    expected = reference.ladders(*question, **rule)
    assert find_ladders(*question, **rule) == expected
    assert find_ladders(*question, limit=2, **rule) == expected[:2]
    assert ladder_length(*question, **rule) == (len(expected[0]) if expected else 0)


@given(puzzles(), move_sets)
def test_ladders_are_counted_listed_and_indexed(puzzle, moves):
    graph = WordGraph(puzzle.words, moves=moves)
    expected = reference.ladders(puzzle.begin, puzzle.end, puzzle.words, moves, **puzzle.options)
    steps = len(expected[0]) - 1 if expected else None
    # Twice, since the second question reuses the first one's workspace.
    for _ in range(2):
        ladders = graph.ladders(puzzle.begin, puzzle.end, **puzzle.options)
        assert list(ladders) == expected
        assert (ladders.count, ladders.steps) == (len(expected), steps)
        assert [ladders[i] for i in range(-len(expected), len(expected))] == expected * 2
        steps_by_level = {step for it in expected for step in enumerate(pairwise(it))}
        assert ladders.edges() == [step for _, step in sorted(steps_by_level)]
        assert all(ladder in ladders for ladder in expected)
        assert (ladders.reason is None) == bool(ladders) == bool(expected)
        assert graph.distance(puzzle.begin, puzzle.end, **puzzle.options) == steps
        assert graph.ladder(puzzle.begin, puzzle.end, **puzzle.options) == next(
            iter(expected), None
        )
        graph.components()


@given(puzzles(), move_sets, randoms)
def test_most_familiar_ladder(puzzle, moves, random):
    frequencies = frequencies_for(puzzle.words, random)
    ladders = reference.ladders(puzzle.begin, puzzle.end, puzzle.words, moves, **puzzle.options)
    found = WordGraph(frequencies, moves=moves).ladder(puzzle.begin, puzzle.end, **puzzle.options)
    assert found == reference.most_familiar(ladders, frequencies)


@pytest.mark.usefixtures("any_hashes")
@given(puzzles(), move_sets)
def test_words_neighbors_and_edges(puzzle, moves):
    graph = WordGraph(puzzle.words, moves=moves)
    asked = [puzzle.begin, puzzle.end, puzzle.end + "z", *puzzle.words[:10]]
    expected = [reference.neighbors(word, puzzle.words, moves) for word in asked]
    assert [graph.neighbors(word) for word in asked] == expected
    assert graph.edge_count == len(reference.edges(puzzle.words, moves))
    assert [graph.neighbors(word) for word in asked] == expected
    assert list(graph) == sorted(set(puzzle.words))
    assert len(graph) == len(set(puzzle.words))
    assert [word in graph for word in asked] == [word in puzzle.words for word in asked]


@given(puzzles(), move_sets, randoms)
def test_order_and_repeats_do_not_matter(puzzle, moves, random):
    jumbled = random.sample(puzzle.words * 2, 2 * len(puzzle.words))
    first, second = (WordGraph(words, moves=moves) for words in (sorted(set(jumbled)), jumbled))
    question = puzzle.begin, puzzle.end
    assert list(first.ladders(*question)) == list(second.ladders(*question))
    assert first.fingerprint == second.fingerprint


def substitutions(word, letters):
    return {word[:i] + letter + word[i + 1 :] for i in range(len(word)) for letter in letters}


@pytest.mark.parametrize("padding", ["", "a" * 12, "a" * 40], ids=["dense", "sparse", "two limbs"])
@pytest.mark.parametrize("size", [3100, 3300, 20000])
def test_lookups_and_edges_give_the_same_ladders(size, padding):
    # From 3,200 words of four letters, the first searches look words up instead of building edges.
    dice = random.Random(size)
    every = ["".join(letters) for letters in product("acgt", repeat=7 if size < 5000 else 8)]
    words = [word[:3] + padding + word[3:] for word in dice.sample(every, size)]
    built, shared = WordGraph(words), WordGraph(words)
    listed = set(words)
    assert 2 * built.edge_count == sum(len(substitutions(w, "acgt") & listed) - 1 for w in words)
    for _ in range(40):
        begin, end, *avoid = dice.sample(words, 20)
        expected = built.ladders(begin, end)
        assert find_ladders(begin, end, words) == list(expected)
        assert ladder_length(begin, end, words) == (expected.steps + 1 if expected else 0)
        around = shared.ladders(begin, end, avoid=avoid)
        assert list(around) == list(built.ladders(begin, end, avoid=avoid))
        assert shared.distance(begin, end) == expected.steps


@pytest.mark.parametrize("moves", [("change",), ("insert-delete",), ("change", "insert-delete")])
def test_unlisted_words_in_a_dictionary_too_large_to_scan(moves):
    dice = random.Random(1)
    words = {"".join(dice.choices("abc", k=dice.randint(4, 6))) for _ in range(900)}
    graph = WordGraph(words, moves=moves)
    for _ in range(150):
        word = "".join(dice.choices("aaabbbcccz", k=dice.randint(3, 7)))
        assert graph.neighbors(word) == reference.neighbors(word, words, moves)


@pytest.mark.parametrize("degree", [7, 8, 9, 15, 16, 17, 63, 64, 65, 90])
@settings(max_examples=5)
@given(random=randoms)
def test_a_word_with_many_plain_edges(degree, random):
    # The search copies edges eight or sixteen at a time, and stops copying past 64.
    centre = "aaaaaa"
    spokes = random.sample(sorted(substitutions(centre, "bcdefghijklmnop")), degree)
    begin, end = random.sample(spokes, 2)
    words = [centre, *spokes]
    assert WordGraph(words).distances_from(begin) == reference.distances_from(begin, words)
    assert WordGraph(words).distance(centre, end) == 1
