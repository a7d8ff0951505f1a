"""The way on from a word."""

import random
import re

import reference
from hypothesis import given
from strategies import move_sets, puzzles

from wordladder import Hint, Vocabulary, WordGraph, hint
from wordladder._puzzles.playing.hints import way_on


@given(puzzles(), move_sets)
def test_hints(puzzle, moves):
    ladders = reference.ladders(puzzle.begin, puzzle.end, puzzle.words, moves, puzzle.avoid)
    graph = WordGraph(puzzle.words, moves=moves)
    seconds = sorted({word for ladder in ladders for word in ladder[1:2]})
    expected = Hint(len(ladders[0]) - 1, seconds) if ladders else None
    assert hint(puzzle.begin, puzzle.end, avoid=puzzle.avoid, graph=graph) == expected


def test_the_hint_command(run):
    assert run("hint COLD cord word warm").out == "2 steps to go. Try: ward\n"
    assert run("hint ward wand band bond warm").out.startswith("It is quicker to go back")
    assert "not one step" in run("hint cold card warm").err
    assert run("hint ankh warm").status == 1
    assert "different lengths" in run("hint cold hot").err


def test_hints_are_familiar_and_suitable():
    assert "rape" not in hint("rope", "tape").words
    assert hint("rope", "tape", offensive=True).words == ["rape"]
    assert hint("head", "tail").steps == 5
    assert set(hint("head", "tail").words) <= set(WordGraph.english("everyday"))


def test_a_hint_says_when_rarer_words_are_quicker(run):
    first, second = run("hint head tail").out.splitlines()
    assert first.startswith("5 steps to go. Try: ")
    assert second == "Rarer words are quicker: 4 steps from head, by way of heal."


def test_rarer_words_are_used_where_familiar_ones_lead_nowhere(run):
    standard, large = WordGraph.english(), WordGraph.english("large")
    begin = next(it for it in standard if not standard.neighbors(it) and large.distance(it, "cold"))
    assert hint(begin, "cold").steps >= large.distance(begin, "cold")
    assert re.search("steps to go.*\nThat is a rare word", run("hint", begin, "cold").out)


def test_obeying_the_advice_takes_the_moves_that_it_promised():
    vocabulary, rng = Vocabulary(), random.Random(1)
    words = [word for word in vocabulary.allowed if len(word) == 4]
    for begin, end in [("kaka", "hill"), *(rng.sample(words, 2) for _ in range(200))]:
        ladder = [begin]
        way = way_on(ladder, end, vocabulary)
        for left in reversed(range(way.moves if way else 0)):
            ladder = ladder[:-1] if way.back else [*ladder, way.word]
            way = way_on(ladder, end, vocabulary)
            assert way.moves == left
