"""Which words puzzles use by default, and that the library and the command agree on them."""

import gc
import json
import pickle
import weakref
from pathlib import Path

import pytest

from wordladder import (
    Vocabulary,
    WordGraph,
    WordLadderError,
    check_answer,
    difficulty,
    generate_puzzles,
    grade_file,
    hint,
    make_puzzle,
    read_puzzles,
    write_game,
    write_puzzles,
)

english = WordGraph.english
BOTH = ("change", "insert-delete")
REQUESTS = {
    "": lambda: {},
    "--length 5 --steps 4-5 --reveal": lambda: {"length": 5, "steps": range(4, 6), "reveal": True},
    "--level children --meanings": lambda: {"graph": english("children"), "meanings": True},
    "--allowed standard --end home": lambda: {"allowed": english(), "end": "home"},
    "--level common --spelling british": lambda: {"graph": english("common", spelling="british")},
    "--offensive --difficulty hard": lambda: {"offensive": True, "difficulty": "hard"},
    "--moves change,insert-delete": lambda: {"allowed": english("large", moves=BOTH)},
    "--dict words.txt": lambda: {"graph": WordGraph.from_file("words.txt")},
}


@pytest.mark.parametrize("flags", REQUESTS)
@pytest.mark.parametrize("suffix", ["jsonl", "html"])
def test_the_same_request_gives_the_same_bytes(run, file_with, flags, suffix):
    file_with("\n".join(word for word in english("common") if len(word) == 4))
    assert run(f"generate --count 8 --seed 5 --output a.{suffix} {flags}").status == 0
    write_puzzles(generate_puzzles(count=8, seed=5, **REQUESTS[flags]()), f"b.{suffix}")
    assert Path(f"a.{suffix}").read_bytes() == Path(f"b.{suffix}").read_bytes()


def test_own_ladders_make_the_same_game_both_ways(run, file_with):
    run("game a.html --from", file_with("head tail\nape man"))
    write_game([make_puzzle(["head", "tail"]), make_puzzle(["ape", "man"])], "b.html")
    assert Path("a.html").read_bytes() == Path("b.html").read_bytes()


def test_a_seed_draws_everyday_words(run):
    run("generate --seed 5 --count 365 --output a.csv")
    assert {word for it in read_puzzles("a.csv") for word in it.ladder} <= set(english("everyday"))


def test_a_level_alone_sets_puzzles_that_a_game_accepts(tmp_path):
    puzzles = generate_puzzles(count=200, graph=english("children"))
    write_game(puzzles, tmp_path / "a.html")
    assert {it.dictionary for it in puzzles} == {english("large").fingerprint}


def test_words_added_to_a_level_are_allowed_too():
    graph = english("children").changed(add=["zold"])
    assert make_puzzle(["zold", "cold", "cord"], graph=graph).steps == 2


def test_two_ends_stop_at_familiar_words(run, file_with):
    children = english("children")
    assert set(make_puzzle(["fish", "bird"], graph=children).ladder) <= set(english("everyday"))
    with pytest.raises(WordLadderError, match=r"too rare.*graph="):
        make_puzzle(["ugly", "cute"])
    assert run("generate --level large --from", file_with("ugly cute")).status == 0


def test_one_target_everywhere(run, file_with):
    assert (make_puzzle(["head", "tail"]).steps, make_puzzle(["head", "tail"]).target) == (4, 5)
    assert "The target is 5 steps" in run("play head tail").out
    for kind in ("worksheet", "html"):
        assert "5 steps" in run("generate --format", kind, "--from", file_with("head tail")).out
    assert "target in familiar words is 5" in run("check head tail head heal heil hail tail").err


@pytest.mark.parametrize(
    ("arguments", "familiar", "allowed"),
    [
        (lambda: {}, "everyday", "large"),
        (lambda: {"graph": english("children")}, "children", "large"),
        (lambda: {"allowed": english("standard")}, "everyday", "standard"),
        (lambda: {"graph": english("common"), "allowed": english("common")}, "common", "common"),
    ],
)
def test_the_two_dictionaries(arguments, familiar, allowed):
    vocabulary = Vocabulary(**arguments())
    assert vocabulary.familiar.fingerprint == english(familiar).fingerprint
    assert vocabulary.allowed.fingerprint == english(allowed).fingerprint
    asked = {"count": 5, "seed": 1}
    assert generate_puzzles(graph=vocabulary, **asked) == generate_puzzles(**arguments(), **asked)


def test_a_list_of_ones_own_is_both():
    own = WordGraph(["cat", "cot", "dot"])
    for vocabulary in (Vocabulary(own), Vocabulary(allowed=own)):
        assert (vocabulary.familiar, vocabulary.allowed) == (own, own)


def test_every_function_finds_the_same_par(tmp_path):
    children = english("children")
    vocabulary = Vocabulary(children)
    puzzle = make_puzzle(["head", "tail"], graph=vocabulary)
    assert (puzzle.par, puzzle.steps, puzzle.target) == (4, 4, 6)
    assert check_answer("head", "tail", puzzle.ladder, graph=vocabulary).par == 4
    assert hint("head", "tail", graph=vocabulary).steps == 6
    assert difficulty(puzzle, graph=vocabulary) == difficulty(puzzle, graph=children)
    row = {"begin": "head", "end": "tail", "answer": puzzle.ladder, "dictionary": puzzle.dictionary}
    (tmp_path / "a.jsonl").write_text(json.dumps(row))
    grades = grade_file(tmp_path / "a.jsonl", graph=vocabulary)
    assert (grades.rows[0].verdict.par, grades.other_dictionary) == (4, [])
    write_game([puzzle], tmp_path / "a.html", graph=vocabulary)
    assert '"par":4' in (tmp_path / "a.html").read_text("utf-8")
    # A graph alone is all that an answer may use.
    assert check_answer("head", "tail", puzzle.ladder, graph=children).par == 6


@pytest.mark.parametrize("more", [{"allowed": english("common")}, {"offensive": True}])
def test_a_vocabulary_is_not_overruled_in_silence(more):
    with pytest.raises(WordLadderError, match=r"pass them to Vocabulary\(\)"):
        generate_puzzles(graph=Vocabulary(), **more)


def test_words_are_not_a_dictionary():
    for call in (Vocabulary, lambda it: check_answer("a", "b", "a b", graph=it)):
        with pytest.raises(TypeError, match=r"pass WordGraph\(words\)"):
            call(["a", "b"])


def test_a_graph_is_left_as_it_was_and_can_be_freed():
    graph = WordGraph(["cat", "cot", "dot"])
    before = dict(vars(graph))
    assert hint("cat", "dot", graph=graph).steps == make_puzzle(["cat", "dot"], graph=graph).par
    assert vars(graph) == before
    watch = weakref.ref(graph)
    del graph
    gc.collect()
    assert watch() is None


def test_a_pickled_vocabulary_sets_the_same_puzzles():
    vocabulary = Vocabulary(english("children").changed(add=["zold"]))
    copy = pickle.loads(pickle.dumps(vocabulary))
    assert "zold" in copy.allowed
    asked = {"count": 20, "seed": 1}
    assert generate_puzzles(graph=copy, **asked) == generate_puzzles(graph=vocabulary, **asked)


@pytest.mark.parametrize(
    ("allowed", "ladder"),
    [("\n".join(english("large")), "everyday"), ("gato\npato\npata\nrata", "own")],
    ids=["English", "Spanish"],
)
def test_allowed_alone_keeps_everyday_words_only_for_english(run, file_with, allowed, ladder):
    path = file_with(allowed)
    rows = run("generate --steps 2 --count 2 --json --allowed", path).json_lines()
    words = english("everyday") if ladder == "everyday" else allowed.split()
    assert [word in words for row in rows for word in row["ladder"]] == [True] * 6
