"""The embedded dictionary."""

from importlib.resources import files
from itertools import combinations

import pytest

from wordladder import WordGraph, WordLadderError
from wordladder._base.checks import MOVES
from wordladder._base.sources import LEVELS
from wordladder._stored.fingerprint import hash_of


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("offensive", [False, True])
def test_recorded_fingerprints_are_those_of_the_words(level, offensive):
    for moves in (moves for size in (1, 2, 3) for moves in combinations(MOVES, size)):
        engine = WordGraph.english(level, offensive=offensive, moves=moves)._engine
        assert engine.fingerprint == hash_of(engine)


def test_levels_are_nested_and_a_to_z():
    common, standard, large = (set(WordGraph.english(it)) for it in ("common", "standard", "large"))
    assert (len(common), len(standard), len(large)) == (40_851, 81_296, 254_091)
    assert common < standard < large
    assert set("".join(large)) == set("abcdefghijklmnopqrstuvwxyz")
    assert {"colour", "color", "cafe", "as", "is", "us"} <= standard
    assert not {"a", "ts", "cs"} & large


@pytest.mark.parametrize(
    "expected",
    [
        "head held hell tell tall tail",
        "ape apt opt oat mat man",
        "flour floor flood blood brood broad bread",
        "black slack slick slice spice spine shine whine white",
        "four foul fool food fond find fine five",
    ],
)
def test_classic_puzzles_in_everyday_words(english, expected):
    words = expected.split()
    assert english.ladder(words[0].upper(), words[-1]) == words


def test_offensive_words_are_left_out_unless_asked_for():
    clean, whole = WordGraph.english("large"), WordGraph.english("large", offensive=True)
    left_out = set(whole) - set(clean)
    assert {"chink", "chinks", "shit", "shits", "bullshitting"} <= left_out
    assert not {"fat", "pot", "class", "assess", "cockpit", "spice"} & left_out
    unfiltered = WordGraph.english(offensive=True).ladders("black", "white")
    assert ["chink" in ladder for ladder in unfiltered] == [True] * 5


def test_an_unknown_level():
    with pytest.raises(WordLadderError, match="common, standard, large"):
        WordGraph.english("huge")


def test_the_copyright_ships():
    notice = (files("wordladder._dictionaries") / "scowl" / "COPYRIGHT").read_bytes()
    assert b"Copyright 2000-2018 by Kevin Atkinson" in notice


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
