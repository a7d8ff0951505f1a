"""Puzzles whose ladders hold given words."""

import pytest
from fairness import assert_fair

from wordladder import WordLadderWarning, generate_puzzles


def test_featured_words_are_all_used_or_explained():
    usable = {"rain", "boat", "snow", "play", "coat", "tree", "cake"}
    with pytest.warns(WordLadderWarning, match="'light' does not have 4.*'ugly' has no.*'zzzz'"):
        puzzles = generate_puzzles(4, 4, 6, feature=[*usable, "light", "ugly", "zzzz"], seed=1)
    for puzzle in puzzles:
        assert_fair(puzzle)
        assert usable.intersection(puzzle.ladder)
        assert len(puzzle.ladder) == 5
    assert usable <= {word for it in puzzles for word in it.ladder}


def test_more_featured_puzzles_keep_the_earlier_ones():
    options = {"feature": ["rain", "boat", "snow", "play", "coat", "tree", "cake"], "seed": 1}
    assert generate_puzzles(count=12, **options)[:3] == generate_puzzles(count=3, **options)


def test_spelling_words_of_several_lengths(run, file_with):
    path = file_with("cat\nhand\nsheep\n")
    rows = run("generate --length 3-5 --count 3 --json --feature", path).json_lines()
    assert {"cat", "hand", "sheep"} <= {word for it in rows for word in it["ladder"]}
    assert [len(it.begin) for it in generate_puzzles(range(3, 6), 4, 3)] == [3, 4, 5]
