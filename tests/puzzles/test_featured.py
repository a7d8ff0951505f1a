"""Puzzles whose ladders hold given words."""

import random
import re
from itertools import pairwise, permutations

import pytest

from wordladder import WordGraph, WordLadderWarning, check_answer, generate_puzzles


def test_featured_words_are_all_used_or_explained():
    usable = {"rain", "boat", "snow", "play", "coat", "tree", "cake"}
    with pytest.warns(WordLadderWarning, match=r"'light' \(not of 4.*'ugly' \(too few.*'zzzz'"):
        puzzles = generate_puzzles(4, 4, 6, feature=[*usable, "light", "ugly", "zzzz"], seed=1)
    for puzzle in puzzles:
        assert check_answer(puzzle.begin, puzzle.end, puzzle.ladder).par == puzzle.par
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


def test_a_week_of_rhymes_is_one_chain():
    [puzzle] = generate_puzzles(feature=["night", "light", "right"], seed=1)
    assert (sorted(puzzle.featured), puzzle.target > puzzle.par) == (
        ["light", "night", "right"],
        True,
    )
    [short] = generate_puzzles(steps=3, feature=["night", "light", "right"], seed=1)
    assert (len(short.featured), short.target) == (2, 3)


def test_fewer_are_set_where_more_would_give_rungs_away():
    with pytest.warns(WordLadderWarning, match=r"set \d of the 9 puzzles, as any more would give"):
        puzzles = generate_puzzles(
            count=9, feature=["age", "ace"], graph=WordGraph.english("children")
        )
    assert 0 < len(puzzles) < 9


@pytest.mark.filterwarnings("ignore::wordladder.WordLadderWarning")
@pytest.mark.parametrize("moves", [["change"], ["change", "insert-delete"]])
@pytest.mark.parametrize("seed", range(12))
def test_the_laws_of_a_weeks_sheet(moves, seed):
    rng, graph = random.Random(seed), WordGraph.english("children", moves=moves)
    near = graph.distances_from(rng.choice(["cat", "cold", "ride", "light", "stone"]), within=3)
    week = set(rng.sample(sorted(near), min(8, len(near) // 2)))
    puzzles = generate_puzzles(steps=range(3, 7), count=8, feature=week, graph=graph, seed=seed)
    allowed = WordGraph.english("large", moves=moves)
    for puzzle in puzzles:
        assert check_answer(puzzle.begin, puzzle.end, puzzle.ladder, graph=allowed).valid
        assert puzzle.featured == [word for word in puzzle.ladder if word in week] != []
        assert 3 <= puzzle.target <= 6
        assert all(word in graph for word in puzzle.ladder)
    assert len(puzzles[0].featured) == max(len(puzzle.featured) for puzzle in puzzles)
    for one, other in permutations((puzzle.ladder for puzzle in puzzles), 2):
        assert {one[0], one[-1]}.isdisjoint(other[1:-1])
        assert {*pairwise(one), *pairwise(one[::-1])}.isdisjoint(pairwise(other))
