"""Familiar levels, other counts and other languages."""

import pickle
import random

import pytest

from wordladder import WordGraph, WordLadderError, generate_puzzles


@pytest.fixture(scope="module")
def levels():
    return {name: WordGraph.english(name) for name in ("children", "everyday", "common")}


@pytest.fixture(scope="module")
def spanish():
    pytest.importorskip("simplemma")
    return WordGraph.language("es")


def test_each_level_lies_within_the_next(levels):
    children, everyday, common = map(set, levels.values())
    assert children < everyday < common
    assert 4_000 < len(children) < 5_000 < 15_000 < len(everyday) < 16_000


def test_the_levels_hold_plain_words_and_no_oddities(levels):
    assert all(word in levels["children"] for word in ("barn", "cow", "bug", "sink", "shout"))
    assert all(word in levels["everyday"] for word in ("afternoon", "colour", "centre"))
    assert not any(word in levels["children"] for word in ("lack", "role", "sake", "tend"))
    assert not any(word in levels["everyday"] for word in ("hes", "whets", "peps", "john"))
    assert "beer" in levels["everyday"]
    assert "beer" not in levels["children"]
    assert levels["children"].frequency("the") > 1000 * levels["children"].frequency("barn") > 0


def test_words_that_everybody_knows_are_everyday_however_seldom_they_are_printed(levels, run):
    known = "skunk quack munch tweet stork mats whine skunks quacked munching"
    assert [it for it in known.split() if it not in levels["everyday"]] == []
    assert all(it in levels["children"] for it in ("skunk", "quack", "munch", "mats"))
    assert not any(it in levels["everyday"] for it in ("bents", "sames", "geld", "tost"))
    assert run("solve shine white").err == ""


def test_common_words_seldom_beat_a_years_targets_by_two_steps(levels):
    puzzles = generate_puzzles(count=365, related=True, seed=1)
    assert sum(it.target - levels["common"].distance(it.begin, it.end) > 1 for it in puzzles) <= 12


def test_recent_words_are_allowed_but_leave_the_smaller_levels_alone():
    large, standard = WordGraph.english("large"), WordGraph.english("standard")
    assert all(it in large and it not in standard for it in ("app", "tech", "wifi", "vlog"))


def test_unseeded_puzzles_are_everyday_ones(levels, run):
    ladders = [it.ladder for it in generate_puzzles(5, 5, 50)]
    printed = run("generate --length 4 --steps 4 --count 50 --json").json_lines()
    ladders += [it["ladder"] for it in printed]
    assert all(word in levels["everyday"] for ladder in ladders for word in ladder)


def test_the_common_words_take_over_when_the_everyday_run_out(levels):
    everyday = levels["everyday"].neighbors("pine")
    *first, last = (it.end for it in generate_puzzles(4, 1, len(everyday) + 1, begin="pine"))
    assert sorted(first) == everyday
    assert last in levels["common"]
    assert last not in everyday


def test_ranking_changes_counts_and_adds_no_word():
    graph = WordGraph(["cat", "cot", "cog", "dot", "dog"], moves=("change", "anagram"))
    ranked = graph.ranked({"dot": 9, "cog": 2, "cat": 5, "cow": 70})
    assert (list(ranked), ranked.moves) == (list(graph), graph.moves)
    assert [ranked.frequency(word) for word in ("dot", "cog", "dog")] == [9, 2, 0]
    assert list(graph.ranked(ranked, top=2)) == ["cat", "dot"]
    assert graph.frequency("dot") is None


@pytest.mark.parametrize("counts", [{"cat": -1}, {"cat": "many"}, 7, WordGraph(["cat"]), "xx"])
def test_what_holds_no_counts_is_refused(counts):
    with pytest.raises((TypeError, WordLadderError)):
        WordGraph(["cat"]).ranked(counts)


def test_english_counts_choose_the_familiar_ladder(run, file_with):
    assert "pots" in run("solve hope pets --frequencies en").out
    assert "peps" in run("solve hope pets --frequencies", file_with("peps 9\npots 1\n")).out


@pytest.mark.long
def test_a_language_on_the_command_line(spanish, run):
    assert run("solve gato pata --language es --json").json()["steps"] == 2
    assert len(run("words --language es --top 500").out.split()) == 500
    printed = run("generate --length 4 --steps 3 --count 300 --language es --json").json_lines()
    commonest = set(WordGraph.language("es", top=10_000))
    assert {word for it in printed for word in it["ladder"]} <= commonest - {"puto", "puta"}
    assert {it["dictionary"] for it in printed} == {spanish.fingerprint}


def test_a_copy_still_knows_its_language(spanish, tmp_path):
    small = spanish.ranked(spanish, top=3000)
    small.save(tmp_path / "graph")
    for copy in (pickle.loads(pickle.dumps(small)), WordGraph.load(tmp_path / "graph")):
        assert "puta" in copy.neighbors("ruta")
        with pytest.raises(WordLadderError, match=r"there can be only|there is no puzzle"):
            generate_puzzles(4, 1, len(copy.neighbors("ruta")), begin="ruta", graph=copy)


def test_solve_seldom_takes_a_rare_word_needlessly():
    everyday, standard, dice = WordGraph.english("everyday"), WordGraph.english(), random.Random(0)
    words = [word for word in everyday if len(word) == 4]
    pairs = (dice.sample(words, 2) for _ in range(1000))
    ladders = [standard.ladder(*it) for it in pairs if everyday.distance(*it)]
    needless = [
        it
        for it in ladders
        if everyday.distance(it[0], it[-1]) == len(it) - 1 and not all(w in everyday for w in it)
    ]
    assert len(needless) <= 25
