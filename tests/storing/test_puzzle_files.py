"""Puzzle files read back as they were written."""

import json

import pytest

from wordladder import (
    WordGraph,
    WordLadderWarning,
    generate_puzzles,
    make_puzzle,
    read_puzzles,
    write_puzzles,
)


@pytest.mark.parametrize("name", ["puzzles.jsonl", "puzzles.csv"])
def test_format_2_is_read_back(run, tmp_path, name):
    clued = make_puzzle(["cat", "cot", "dot"], meanings={"cot": '=A "bed",\nsmall'})
    puzzles = [clued, make_puzzle(["head", "tail"]), make_puzzle(["cold", "warm"])]
    write_puzzles(puzzles, name)
    assert read_puzzles(name) == puzzles
    head, *rows = (tmp_path / name).read_text("utf-8").splitlines()
    answered = f"{head},answer\n{rows[0]},cat cot dot"
    if name.endswith("jsonl"):
        answered = json.dumps(json.loads(head) | {"answer": "cat cot dot"})
    (tmp_path / f"answered-{name}").write_text(answered, "utf-8")
    assert run("check --file", f"answered-{name}").status == 0
    barred = run("generate --length 3 --steps 2 --begin cat --end dot --exclude", name)
    assert "besides those excluded" in barred.err


def test_plain_files_gain_no_keys(run):
    keys = json.loads(run("generate --length 4 --steps 3-4 --difficulty easy --json").out)
    assert list(keys) == ["begin", "end", "steps", "count", "ladder", "dictionary", "format"]


@pytest.mark.parametrize("name", ["p.jsonl", "p.csv"])
def test_files_read_back_whole(tmp_path, name):
    awkward = WordGraph(
        [f"{first}{rest}" for first in "='\\ \n\ud800\"," for rest in ("\\x", '"ż')]
    )
    found = generate_puzzles(3, 1, 56, graph=awkward) + generate_puzzles(4, 5, 5, reveal=True)
    write_puzzles(found, tmp_path / name)
    assert read_puzzles(tmp_path / name) == found


def test_reading_puzzles_skips_a_bad_row_with_a_warning(file_with):
    path = file_with("begin,end,steps,count,ladder,dictionary\na,b,x,1,a b,w\na,b,1,1,a b,w")
    with pytest.warns(WordLadderWarning, match="line 2: skipped"):
        assert [puzzle.ladder for puzzle in read_puzzles(path)] == [["a", "b"]]
