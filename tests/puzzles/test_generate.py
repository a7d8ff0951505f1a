"""Generated puzzles are fair, distinct and reproducible."""

from collections import Counter

import pytest
import reference
from fairness import assert_fair
from hypothesis import given
from hypothesis import strategies as st
from processes import process
from strategies import move_sets, puzzles

from wordladder import (
    GaveUpError,
    WordGraph,
    WordLadderError,
    check_answer,
    generate_puzzles,
    read_puzzles,
    write_puzzles,
)
from wordladder._base import limits


@given(puzzles(most_words=14, hubs=False), move_sets, st.integers(1, 3), st.booleans())
def test_exactly_the_fair_puzzles_can_be_had(source, moves, steps, unique):
    common, allowed = set(source.words[1:][::2] + source.words[:6]), set(source.words[1:])
    length = len(source.begin)
    ends = sorted(word for word in common & allowed if len(word) == length)
    fair = {}
    for begin, end in ((a, b) for a in ends for b in ends if a < b):
        own = reference.ladders(begin, end, common & allowed, moves)
        rivals = reference.ladders(begin, end, allowed, moves)
        if own and len(own[0]) == len(rivals[0]) == steps + 1 and not (unique and rivals[1:]):
            fair[begin, end] = len(rivals)
    graphs = {"graph": WordGraph(common, moves=moves), "allowed": WordGraph(allowed, moves=moves)}
    with pytest.raises(WordLadderError, match=r"there can be|no puzzle of|no words of"):
        generate_puzzles(length, steps, len(fair) + 1, unique=unique, **graphs)
    if fair:
        found = generate_puzzles(length, steps, len(fair), unique=unique, seed=0, **graphs)
        assert {tuple(sorted((it.begin, it.end))): it.count for it in found} == fair
        for it in found:
            assert it.ladder in reference.ladders(it.begin, it.end, common & allowed, moves)


def test_a_puzzle_with_a_shortcut_is_not_offered():
    common = ["cat", "cot", "cog", "bog", "beg", "bed"]
    graph, allowed = WordGraph(common), WordGraph([*common, "bat", "bad"])
    assert generate_puzzles(3, 5, begin="cat", graph=graph)[0].end == "bed"
    with pytest.raises(WordLadderError, match="no puzzle of 3 letters and 5 steps"):
        generate_puzzles(3, 5, graph=graph, allowed=allowed)


def test_english_puzzles_are_fair_and_spread():
    common, large = WordGraph.english("common"), WordGraph.english("large")
    found = generate_puzzles(5, 6, 1500, seed=1)
    assert len({frozenset((it.begin, it.end)) for it in found}) == 1500
    assert max(Counter(it.begin for it in found[:150]).values()) == 1
    for it in found:
        ladders = large.ladders(it.begin, it.end)
        assert (ladders.steps, ladders.count, large.fingerprint) == (6, it.count, it.dictionary)
        assert all(word in common for word in it.ladder)
        assert check_answer(it.begin, it.end, it.ladder).optimal
    assert generate_puzzles(5, 6, 10, seed=1) == found[:10] != generate_puzzles(5, 6, 10, seed=2)


def test_a_fixed_first_word_and_unique_ladders():
    found = generate_puzzles(4, 4, 15, begin="COLD", unique=True)
    assert {(it.begin, it.count) for it in found} == {("cold", 1)}
    assert len({it.end for it in found}) == 15


def test_a_seed_gives_the_same_bytes_in_any_process(tmp_path):
    write_puzzles(generate_puzzles(5, 5, 500, seed=7), tmp_path / "p.jsonl")
    for hash_seed in "12":
        line = "generate --length 5 --steps 5 --count 500 --seed 7 --json"
        printed = process(line, env={"PYTHONHASHSEED": hash_seed}).stdout
        assert printed == (tmp_path / "p.jsonl").read_bytes()


def test_puzzles_are_fit_for_a_classroom(run):
    line = "generate --length 4 --steps 4 --count 10 --seed 98"
    assert "rape" not in run(line).out
    words = {word for it in generate_puzzles(4, 3, 4000, seed=0) for word in it.ladder}
    assert not words & {"rape", "orgy", "dike", "sexy", "anus", "gays"}
    line = "generate --length 4 --steps 1 --count 1500 --seed 1"
    assert ("rape" in run(line).out, "rape" in run(line, "--offensive").out) == (False, True)
    assert check_answer("rope", "tape", "rope rape tape").valid


@given(puzzles(most_words=14, hubs=False), move_sets, st.integers(1, 3))
def test_a_fixed_end_and_excluded_puzzles(source, moves, steps):
    graph, end = WordGraph(source.words, moves=moves), source.end
    apart = reference.distances_from(end, source.words, moves) if end in graph else {}
    begins = sorted(it for it in apart if apart[it] == steps and len(it) == len(end))
    options = {"graph": graph, "end": end, "exclude": [(end, it) for it in begins[:1]]}
    with pytest.raises(WordLadderError, match=r"can be only|no puzzle|no words of"):
        generate_puzzles(len(end), steps, max(1, len(begins)), **options)
    if begins[1:]:
        found = generate_puzzles(len(end), steps, len(begins) - 1, **options)
        assert sorted(it.begin for it in found) == begins[1:]
        for it in found:
            assert it.ladder in reference.ladders(it.begin, end, source.words, moves)
        assert generate_puzzles(len(end), steps, begin=begins[1], **options)[0].end == end


@given(puzzles(hubs=False), move_sets, st.integers(2, 5))
def test_clues_leave_one_ladder_and_none_is_spare(source, moves, steps):
    words, graph = set(source.words), WordGraph(source.words, moves=moves)
    ends = [word for word in words if len(word) == len(source.begin)]
    rows = (reference.distances_from(word, words, moves) for word in ends)
    if not any(row.get(end) == steps for row in rows for end in ends):
        with pytest.raises(WordLadderError, match=r"no puzzle of|no words of"):
            generate_puzzles(len(source.begin), steps, graph=graph, reveal=True)
        return
    [puzzle] = generate_puzzles(len(source.begin), steps, graph=graph, seed=0, reveal=True)
    every = reference.ladders(puzzle.begin, puzzle.end, words, moves)
    assert [it for it in every if reference.fits(it, puzzle.clues)] == [puzzle.ladder]
    for rung, clue in list(enumerate(puzzle.clues))[1:-1]:
        for place in (at for at, letter in enumerate(clue) if letter != "_"):
            fewer = [
                *puzzle.clues[:rung],
                f"{clue[:place]}_{clue[place + 1 :]}",
                *puzzle.clues[rung + 1 :],
            ]
            assert sum(reference.fits(it, fewer) for it in every) > 1


def test_clues_hold_among_rare_words_and_change_nothing_else():
    large, found = WordGraph.english("large"), generate_puzzles(4, 5, 60, seed=3, reveal=True)
    assert [it.ladder for it in found] == [it.ladder for it in generate_puzzles(4, 5, 60, seed=3)]
    assert [list(large.fill(it.clues)) for it in found] == [[it.ladder] for it in found]


def test_too_many_steps_are_refused_from_the_diameter(monkeypatch):
    monkeypatch.setattr(limits, "PUZZLE_WORK", 2_000_000)
    with pytest.raises(WordLadderError, match="the longest has 4 steps"):
        generate_puzzles(4, 5, graph=WordGraph(f"{code:04}" for code in range(10_000)))


def test_a_series(run, tmp_path):
    line = "generate --length 3 --steps 4 --count 15 --end dog --allowed large"
    assert run(line, "--output", "week1.csv").status == 0
    second = run(line, "--exclude", "week1.csv", "--json").json_lines()
    first = {it.begin for it in read_puzzles(tmp_path / "week1.csv")}
    assert (len(first | {it["begin"] for it in second}), {it["end"] for it in second}) == (
        30,
        {"dog"},
    )


@pytest.mark.parametrize(
    ("request_", "options", "message"),
    [
        ((3, 4), {}, "the longest has 3 steps"),
        ((3, 10**30), {}, "the longest has 3 steps"),
        ((3, 2, 5), {}, "only 4 puzzles"),
        ((3, 2, 10**30), {}, "only 4 puzzles"),
        ((3, 3), {"unique": True}, "the nearest found has 2 steps"),
        ((3, 3), {"begin": "cot"}, "the longest has 2 steps"),
        ((3, 1), {"begin": "zzz"}, "'zzz' is not in the dictionary"),
        ((3, 1), {"begin": "cold"}, "does not have 3 letters"),
        ((4, 1), {}, "no words of 4 letters"),
        ((3, 0), {}, "steps is 0"),
        ((3, 1), {"allowed": WordGraph([], moves="anagram")}, "different moves"),
    ],
)
def test_a_request_that_cannot_be_met_says_what_can(request_, options, message):
    with pytest.raises(WordLadderError, match=message):
        generate_puzzles(*request_, graph=WordGraph(["cat", "cot", "cog", "dot", "dog"]), **options)


def test_a_fruitless_search_gives_up(monkeypatch):
    assert generate_puzzles(5, 15, seed=0)[0].steps == 15
    monkeypatch.setattr(limits, "PUZZLE_WORK", 10_000)
    with pytest.raises(GaveUpError, match="more may exist"):
        generate_puzzles(5, 15, seed=0)


def test_the_command(run, file_with, tmp_path):
    file_with("cat\ncot\ndot\ndog\n")
    file_with("cat\ncot\ndot\ndog\ncog\n", "all.txt")
    line = "generate --length 3 --steps 3 --begin cat --dict words.txt --allowed all.txt"
    assert run(line, "--json").json() == {
        "begin": "cat",
        "end": "dog",
        "steps": 3,
        "count": 2,
        "ladder": ["cat", "cot", "dot", "dog"],
        "dictionary": WordGraph.from_file("all.txt").fingerprint,
        "format": 4,
    }
    sheet, key = run(line).out.split("Answer key")
    assert "1. cat  ___  ___  dog\n" in sheet
    assert "1. cat  cot  dot  dog  (one of 2 shortest ladders)\n" in key
    assert run(line, "--output", "p.csv").out == ""
    assert (tmp_path / "p.csv").read_text() == run(line, "--format", "csv").out
    assert "names no format" in run(line, "--output", "p.xlsx").err


def test_a_first_word_keeps_the_spelling_of_the_graph_that_sets_it():
    graph, allowed = WordGraph(["bold", "bolt"]), WordGraph.english().changed(remove=["colt"])
    (puzzle,) = generate_puzzles(4, 2, begin="Cold", graph=graph, allowed=allowed)
    assert puzzle.ladder == ["Cold", "bold", "bolt"]
    assert puzzle.count == 1


@pytest.mark.parametrize("steps", [4, 5])
def test_ends_that_cannot_be_drawn_name_the_way_out(run, steps):
    assert "--from" in run(f"generate --length 4 --steps {steps} --begin head --end tail").err


def test_a_range_of_steps_is_even_and_fills_a_year():
    assert Counter(it.steps for it in generate_puzzles(4, range(3, 6), 9)) == {3: 3, 4: 3, 5: 3}
    year = generate_puzzles(4, range(3, 7), 365, end="home", seed=1)
    assert (len({it.begin for it in year}), {it.end for it in year}) == (365, {"home"})
    for puzzle in year[::40]:
        assert_fair(puzzle, "common")
