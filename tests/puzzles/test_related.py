"""Doublets, varied sets, hints on the command line, and chats."""

import shutil
import subprocess
from itertools import combinations

import pytest

from wordladder import (
    WordGraph,
    WordLadderError,
    check_answer,
    generate_puzzles,
    make_puzzle,
    read_puzzles,
)
from wordladder._puzzles.setting.captions import ends_in
from wordladder._puzzles.setting.related import _doublets


def test_every_doublet_has_an_everyday_ladder_and_names_its_ends():
    everyday = WordGraph.english("everyday")
    puzzles = generate_puzzles(count=len(_doublets()), related=True)
    assert len({frozenset((it.begin, it.end)) for it in puzzles}) >= 450
    for puzzle in puzzles:
        assert ends_in(puzzle.caption) == [puzzle.begin.upper(), puzzle.end.upper()]
        assert 3 <= puzzle.target <= 8
        assert all(word in everyday for word in puzzle.ladder)
        assert check_answer(puzzle.begin, puzzle.end, puzzle.ladder).par == puzzle.steps


def test_doublets_go_with_the_other_options():
    children = WordGraph.english("children")
    options = {"related": True, "graph": children, "meanings": True, "reveal": True}
    puzzles = generate_puzzles(4, range(4, 6), 6, difficulty="easy", **options)
    assert {it.target for it in puzzles} <= {4, 5}
    assert all(it.clues and all(it.meanings[1:-1]) for it in puzzles)
    assert all(word in children for it in puzzles for word in it.ladder)
    assert (
        generate_puzzles(begin="cold", end="warm", related=True)[0].caption == "Turn COLD into WARM"
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"count": 5000}, "there can be only"),
        ({"length": 9}, "there is no puzzle"),
        ({"graph": WordGraph(["gato", "pato", "pata"])}, "are English"),
    ],
)
def test_too_few_doublets(options, message):
    with pytest.raises(WordLadderError, match=message):
        generate_puzzles(related=True, **options)


@pytest.mark.parametrize("name", ["set.csv", "set.jsonl"])
def test_a_caption_is_stored_and_printed(run, name):
    run(f"generate --related --begin cold --end warm --meanings --output {name}")
    assert read_puzzles(name)[0].caption == "Turn COLD into WARM"
    for kind in ("worksheet", "html"):
        sheet = run(f"generate --from {name} --format {kind}").out
        assert "Turn COLD into WARM" in sheet
        assert read_puzzles(name)[0].meanings[1] in sheet


@pytest.mark.parametrize(
    "content",
    [
        "Dip PEN in INK\ncold warm\n",
        "pen,ink,Dip PEN in INK\ncold,warm\n",
        "begin;end;Caption\npen;ink;Dip PEN in INK\n",
        "1. Dip PEN in INK\n2. Turn COLD into WARM\n",
    ],
)
def test_a_teachers_caption(run, file_with, content):
    first, *_ = run("generate --json --from", file_with(content)).json_lines()
    assert (first["begin"], first["end"], first["caption"]) == ("pen", "ink", "Dip PEN in INK")


@pytest.mark.parametrize("related", [False, True])
def test_near_puzzles_share_at_most_a_word(related):
    puzzles = generate_puzzles(count=200, seed=3, related=related)
    for first in range(190):
        sheet = [set(it.ladder) for it in puzzles[first : first + 10]]
        assert max(len(a & b) for a, b in combinations(sheet, 2)) < 2


def test_ends_are_not_plurals_while_there_are_others():
    singular = WordGraph.english("everyday", plurals=False)
    assert all(
        it.begin in singular and it.end in singular for it in generate_puzzles(4, 4, 300, seed=1)
    )
    graph = WordGraph(["cat", "bat", "cats", "bats"])
    assert generate_puzzles(4, 1, graph=graph)[0].target == 1


def test_no_test_puzzle_lies_within_a_training_one():
    training = generate_puzzles(4, 6, 3000, seed=1)
    inside = {frozenset(pair) for it in training for pair in combinations(it.ladder, 2)}
    tests = generate_puzzles(4, 3, 300, seed=2, exclude=training)
    assert not inside & {frozenset((it.begin, it.end)) for it in tests}


def test_spelling_words_of_several_lengths(run, file_with):
    path = file_with("cat\nhand\nsheep\n")
    rows = run("generate --length 3-5 --count 3 --json --feature", path).json_lines()
    assert {"cat", "hand", "sheep"} <= {word for it in rows for word in it["ladder"]}
    assert [len(it.begin) for it in generate_puzzles(range(3, 6), 4, 3)] == [3, 4, 5]


def test_the_hint_command(run):
    assert run("hint COLD cord word warm").out == "2 steps to go. Try: ward\n"
    assert run("hint ward wand band bond warm").out.startswith("It is quicker to go back")
    assert "not one step" in run("hint cold card warm").err
    assert run("hint ugly warm").status == 1
    assert "different lengths" in run("hint cold hot").err


def test_play_sets_a_doublet_unless_words_are_named(run):
    assert len(ends_in(run("play").out.splitlines()[0])) == 2
    assert ends_in(run("play --level children").out.splitlines()[0]) == []
    assert run("play --length 6 --steps 3").status == 0


def test_a_chat_is_judged_by_the_assistants_last_message():
    ladder = " ".join(make_puzzle(["cold", "warm"]).ladder)
    chat = [
        {"role": "assistant", "content": "cold warm"},
        {"role": "assistant", "content": [{"type": "text", "text": f"Sorry: {ladder}"}]},
        {"role": "user", "content": "cold warm"},
    ]
    assert check_answer("cold", "warm", chat, extract=True).optimal
    assert not check_answer("cold", "warm", chat[:1])
    assert not check_answer("cold", "warm", [{"role": "user", "content": ladder}])


def test_a_missing_command_is_suggested(run):
    assert "`wordladder solve cold warm`" in run("cold warm").err
    assert "`wordladder generate`" in run("genrate").err
    assert run("help solve").out == run("solve --help").out


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_completion(run, shell):
    script = run("completion", shell).out
    assert "related" in script
    if shutil.which(shell) and shutil.which("sh"):
        subprocess.run([shell, "-n"], input=script, text=True, check=True)
