"""Filling a puzzle's blanks."""

from itertools import islice

import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from strategies import move_sets, puzzles

from wordladder import GaveUpError, WordGraph, WordLadderError
from wordladder._queries.unfilled import why_unfilled


@given(puzzles(most_words=8, hubs=False), move_sets, st.randoms(use_true_random=True))
def test_against_every_ladder(puzzle, moves, random):
    graph = WordGraph(puzzle.words, moves=moves)
    every = reference.simple_ladders(puzzle.begin, puzzle.end, puzzle.words, moves, puzzle.avoid)

    def hidden(word):
        return "_" if random.random() < 0.5 else "".join(random.choice((it, "_")) for it in word)

    strays = [random.choices(puzzle.words or ["a"], k=size) for size in range(5)]
    for middle in [it[1:-1] for it in random.sample(every, min(8, len(every)))] + strays:
        rungs = [puzzle.begin, *map(hidden, middle), puzzle.end]
        expected = [ladder for ladder in every if reference.fits(ladder, rungs)]
        assert list(graph.fill(rungs, avoid=puzzle.avoid)) == expected
        assert expected or why_unfilled(graph._engine, rungs, puzzle.avoid)


def test_through_a_hub_and_with_a_listed_underscore():
    words = [letter + "x" for letter in "_abcdefghijklmnopqrs"]
    assert len(list(WordGraph(words).fill(["ax", "_", "_", "bx"]))) == 18 * 17
    assert list(WordGraph(words).fill(["ax", "_x", "bx"])) == [["ax", "_x", "bx"]]
    assert list(WordGraph(words).fill(["ax"])) == [["ax"]]


def test_a_dead_end_behind_many_blanks_costs_little(english):
    lone = next(it for it in english.distances_from("cold") if len(english.neighbors(it)) == 1)
    for rung in ("zzz_", lone):
        assert (
            list(english.fill(["cold", *"_" * 14, rung, *"_" * 9, "warm"], budget=2_000_000)) == []
        )


def test_it_is_lazy_and_may_give_up(english):
    rungs = ["cold", *"_" * 30, "warm"]
    first = list(islice(english.fill(rungs), 50))
    assert (first == sorted(first), {len(set(it)) for it in first}) == (True, {32})
    with pytest.raises(GaveUpError, match="one may still exist"):
        next(english.fill(rungs, budget=100))


@pytest.mark.parametrize("rungs", [[], ["_", "warm"], ["cold", "_", "wa_m"]])
def test_the_ends_are_whole_words(english, rungs):
    with pytest.raises(WordLadderError, match="whole words"):
        english.fill(rungs)


@pytest.mark.parametrize(
    ("rungs", "trouble"),
    [
        ("cold _ warm", "rung 3, 'warm', is 4 steps from 'cold'"),
        ("cold _ crod _ warm", "rung 3: 'crod' is not in the dictionary"),
        ("cold _ __r_ z___ warm", "rung 4, 'z___'"),
        ("cold b___ _ _ warm", "rung 2, 'b___'"),
        ("cold cord cord _ _ warm", "rung 3, 'cord'"),
    ],
)
def test_the_command_names_the_trouble(run, rungs, trouble):
    done = run(f"fill {rungs}")
    assert (done.status, done.out, trouble in done.err) == (1, "", True)


def test_the_command(run):
    line = "fill COLD _ __r_ _a__ warm"
    every = run(line).out.splitlines()
    assert (every[0], run(line, "--count").out) == ("cold cord card ward warm", f"{len(every)}\n")
    assert run(line, "--json").json()["count"] == len(every) > 1
    limited = run(line, "--json", "--limit", 1, "--avoid", "ugly").json()
    assert (limited["ladders"], limited["count"]) == ([every[0].split()], None)


def test_a_pattern_beside_a_large_hub_costs_no_more_than_blanks():
    words = [chr(0x4E00 + it) + tail for it in range(20_000) for tail in ("aa", "ab")]
    rungs = [words[0], "_", "_", "__b", "_", words[-1]]
    ladder = next(WordGraph(words).fill(rungs, budget=10**7))
    assert reference.fits(ladder, rungs)
    assert reference.is_ladder(ladder, set(words))


def test_rungs_with_too_many_words_to_narrow_are_still_held_to_their_patterns(english):
    rungs = ["cold", *"_" * 8, "w___", "warm"]
    assert next(english.fill(rungs, budget=100_000)) == next(english.fill(rungs))


def test_a_blank_after_a_sigma_is_a_letter(file_with):
    graph = WordGraph.from_file(file_with("ΟΣΑΣ\nΟΣΕΣ\nΟΛΕΣ"))
    for pattern in ("ΟΣ__", "_Σ_Σ", "___Σ"):
        assert list(graph.fill(["ΟΣΑΣ", pattern, "ΟΛΕΣ"])) == [["οσας", "οσες", "ολες"]]
