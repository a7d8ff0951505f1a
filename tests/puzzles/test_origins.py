"""A puzzle file is graded with the words that set it."""

import json
from pathlib import Path

import pytest

from wordladder import WordGraph, WordListError, generate_puzzles, grade_file, write_puzzles

STORED = Path(__file__).parents[1] / "stored"


def answered(text):
    rows = (row | {"answer": row["ladder"]} for row in map(json.loads, text.splitlines()))
    Path("answers.jsonl").write_text("\n".join(map(json.dumps, rows)), "utf-8")
    return "answers.jsonl"


@pytest.mark.parametrize(
    "options",
    [
        *("--allowed common", "--level children --allowed children", "--offensive"),
        "--allowed standard --moves change,anagram",
    ],
)
def test_a_files_own_keys_score_one_with_no_options(run, options):
    path = answered(run(f"generate --json --count 40 --steps 5 --seed 1 {options}").out)
    done = run("check --file", path)
    assert (done.out.splitlines()[-1][-11:], done.err) == ("score 1.000", "")
    assert (grade_file(path).optimal, grade_file(path).other_dictionary) == (40, [])


def test_each_row_has_its_own_dictionary(run):
    graphs = WordGraph.english("common", spelling="british", plurals=False), None
    puzzles = [it for graph in graphs for it in generate_puzzles(4, 5, 20, seed=1, allowed=graph)]
    write_puzzles(puzzles, "set.jsonl")
    assert grade_file(answered(Path("set.jsonl").read_text("utf-8"))).optimal == 40


def test_any_other_dictionary_must_be_named(run, file_with):
    words = file_with("cat\ncut\ncub\ndub\ndug\ndog\n")
    path = answered(run("generate --json --length 3 --steps 5 --dict", words).out)
    refused = run("check --file", path)
    assert (refused.status, refused.out, "--dict" in refused.err) == (2, "", True)
    with pytest.raises(WordListError, match="set with another dictionary"):
        grade_file(path)
    assert run("check --file", path, "--dict", words).out.endswith("score 1.000\n")
    assert "par may differ" in run("check --level large --file", path).err


def test_an_earlier_releases_large_english_needs_no_name(run):
    row = {"begin": "cat", "end": "dog", "ladder": ["cat", "cot", "dot", "dog"]}
    grades = grade_file(answered(json.dumps(row | {"dictionary": "w1-4e841372709034f2"})))
    assert (grades.optimal, grades.other_dictionary) == (1, [1])


@pytest.mark.long
def test_hindi_is_in_graphemes_but_its_stored_puzzles_and_pages_are_not(run):
    pytest.importorskip("wordfreq")
    hindi = "--language hi --offensive"
    assert WordGraph.language("hi").spelling.split("काम") == ["का", "म"]
    new = run(f"generate --json --length 3 {hindi}").json()
    assert new["dictionary"].startswith("w1g-")
    old = (STORED / "puzzles-4-hindi.jsonl").read_text("utf-8")
    assert run(f"check {hindi} --file", answered(old)).out.endswith("score 1.000\n")
    again = run(f"generate --json {hindi} --from", STORED / "puzzles-4-hindi.jsonl").json_lines()
    assert [it["ladder"] for it in again] == [json.loads(it)["ladder"] for it in old.splitlines()]
    assert run(f"game a.html --days 3 {hindi} --letters code-points").status == 0
    for options in ("--days 4", f"--days 5 {hindi}"):
        assert run(f"game a.html {options}").status == 0
    assert '"letters":"code-points"' in Path("a.html").read_text("utf-8")
    assert "not spaced" in run("solve काम नाम --language hi --letters spaced").err
