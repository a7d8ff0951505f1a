"""Shaping a dictionary, and getting it out."""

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


@pytest.mark.parametrize("level", ["common", "standard", "large"])
def test_choosing_the_english(level):
    american, british = (WordGraph.english(level, spelling=it) for it in ("american", "british"))
    assert [("color" in it, "colour" in it, "cold" in it) for it in (american, british)] == [
        (True, False, True),
        (False, True, True),
    ]
    singular = WordGraph.english(level, plurals=False)
    assert [
        it
        for it in ["less", "yes", "lens", "news", "his", "bus", "this", "gas", "always"]
        if it not in singular
    ] == []
    assert [
        it
        for it in ["cats", "boxes", "tries", "goes", "wolves", "tubs", "sings", "balls"]
        if it in singular
    ] == []
    with pytest.raises(WordLadderError, match="american or british"):
        WordGraph.english(level, spelling="french")


def test_add_and_block(run, file_with):
    file_with("Card\nword", "block.txt")
    file_with("wolm\nwold", "add.txt")
    assert run("solve cold warm --block block.txt").out == "cold cord corm worm warm\n"
    assert "cold wold wolm worm warm" in run("solve cold warm --add add.txt --all").out
    line = "generate --length 4 --steps 4 --begin cold --end warm --json --block block.txt"
    large = WordGraph.english("large").changed(remove=["card", "word"])
    assert run(line, "--no-plurals", "--level=standard").json()["dictionary"] == large.fingerprint


@pytest.mark.parametrize("flags", ["--counts", "--counts --json"])
def test_words_read_back(run, file_with, flags):
    counts = {"#1": 3, "=a": 1.234, "a b": 10**22, "cold": 0, "w\\x": 1e-7, "word": 2}
    WordGraph(counts).save("mine.graph")
    file_with(run(f"words --dict mine.graph {flags}").out)
    graph = WordGraph.from_file("words.txt", verbatim=True)
    assert {word: graph.frequency(word) for word in graph} == counts


def test_words(run, english):
    assert run("words --length 2").out.split() == [word for word in english if len(word) == 2]
    assert run("words --level common --json").json() == list(WordGraph.english("common"))
    assert "needs frequencies" in run("words --counts --dict -", stdin=b"cold").err


@given(st.dictionaries(st.text("abя", min_size=1, max_size=4), st.sampled_from([0, 1, 2.5, 1e300])))
def test_the_commonest_words(counts):
    graph = WordGraph(counts)
    for top in range(1, len(counts) + 1, 3):
        expected = sorted(counts, key=lambda word: (-counts[word], word))[:top]
        for ranking in (graph, counts) if counts else ():
            kept = graph.ranked(ranking, top=top)
            assert {word: kept.frequency(word) for word in kept} == {w: counts[w] for w in expected}
