"""Puzzles whose ladders hold given words."""

import re

import pytest
from fairness import assert_fair

from wordladder import WordGraph, WordLadderWarning, generate_puzzles


def test_featured_words_are_all_used_or_explained():
    usable = {"rain", "boat", "snow", "play", "coat", "tree", "cake"}
    with pytest.warns(WordLadderWarning, match=r"'light' \(not of 4.*'ugly' \(too few.*'zzzz'"):
        puzzles = generate_puzzles(4, 4, 6, feature=[*usable, "light", "ugly", "zzzz"], seed=1)
    for puzzle in puzzles:
        assert_fair(puzzle)
        assert usable.intersection(puzzle.ladder[1:-1])
        assert usable.isdisjoint([puzzle.begin, puzzle.end])
        assert len(puzzle.ladder) == 5
    assert usable <= {word for it in puzzles for word in it.ladder}


def test_more_featured_puzzles_keep_the_earlier_ones():
    options = {"feature": ["rain", "boat", "snow", "play", "coat", "tree", "cake"], "seed": 1}
    assert generate_puzzles(count=12, **options)[:3] == generate_puzzles(count=3, **options)


def test_spelling_words_of_several_lengths(run, file_with):
    path = file_with("cat\nhand\nsheep\n")
    rows = run("generate --count 3 --json --feature", path).json_lines()
    assert {"cat", "hand", "sheep"} <= {word for it in rows for word in it["ladder"][1:-1]}
    assert [len(it.begin) for it in generate_puzzles(range(3, 6), 4, 3)] == [3, 4, 5]


def test_the_note_is_short_and_its_advice_works(run, file_with):
    words = [it for it in WordGraph.english("children") if len(it) in (6, 7)][::5]
    path = file_with("\n".join(["cold", *words]))
    done = run("generate --count 2 --feature", path)
    advice, word = re.search(
        r"(--moves \S+) would take in more, such as '(\w+)'", done.err
    ).groups()
    assert (done.status, len(words) > 100, len(done.err) < 400) == (0, True, True)
    rows = run(f"generate --json --count 200 {advice} --feature", path).json_lines()
    assert any(word in it["ladder"][1:-1] for it in rows)
    assert "--moves" not in run("generate --feature", file_with("cold\nrhythm")).err


def test_words_that_no_related_pair_holds_are_named():
    with pytest.warns(WordLadderWarning, match="a ladder through 'ugly';"):
        [puzzle] = generate_puzzles(feature=["core", "ugly"], related=True, count=1)
    assert "core" in puzzle.ladder[1:-1]
