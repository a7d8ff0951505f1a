"""The game's page as a file: its puzzles, its size and what it may replace."""

import datetime
import json
import re
from pathlib import Path
from statistics import mean

import pytest
import reference

from wordladder import WordGraph, WordLadderError, difficulty, make_puzzle, write_game
from wordladder._base import limits

SEEDED = "game a.html --seed 3 --start 2027-01-06"  # a Wednesday


def data_of(path="a.html"):
    return json.loads(re.search('json">(.*?)</script>', Path(path).read_text("utf-8"))[1])


def test_the_default_year(run):
    assert run(SEEDED).status == 0
    page, data = Path("a.html").read_bytes(), data_of()
    ladders = [it["ladder"] for it in data["puzzles"]]
    assert len(page) <= 150_000
    assert not re.search(b"https?:/", page)
    assert len({frozenset((it[0], it[-1])) for it in ladders}) == 365
    assert {word for it in ladders for word in it} <= set(WordGraph.english("everyday"))
    large = reference.IndexedGraph(it for it in WordGraph.english("large") if len(it) == 4)
    for puzzle in data["puzzles"][::30]:
        assert large.search(puzzle["ladder"][0])[0][puzzle["ladder"][-1]] == puzzle["par"]
    hardness = [difficulty(make_puzzle(it)) for it in ladders[5:145]]
    weeks = [hardness[monday : monday + 7] for monday in range(0, 140, 7)]
    assert weeks == [sorted(week) for week in weeks]
    assert mean(hardness[6::7]) > mean(hardness[::7]) + 0.4
    run(SEEDED)
    assert Path("a.html").read_bytes() == page


def test_the_note_says_how_to_add_days(run):
    again = re.search("--start.*", run("game a.html --days 10").err)[0]
    short = data_of()
    assert run(f"game a.html --days 40 {again}").err == ""
    assert (data_of()["id"], data_of()["puzzles"][:10]) == (short["id"], short["puzzles"])


def test_a_year_can_end_at_one_word(run):
    run(SEEDED, "--end", "home")
    assert [it["ladder"][-1] for it in data_of()["puzzles"]] == ["home"] * 365


@pytest.mark.parametrize("name", ["own.jsonl", "own.csv", "own.txt"])
def test_own_puzzles_keep_their_order(run, file_with, name):
    file_with("head tail\ncat cot dot", "own.txt")
    if name != "own.txt":
        run("generate --from own.txt --output", name)
    assert run("game a.html --from", name).status == 0
    assert [(it["ladder"][0], it["par"]) for it in data_of()["puzzles"]] == [
        ("head", 4),
        ("cat", 2),
    ]


def test_only_a_game_is_replaced(run, file_with):
    path = file_with("<!DOCTYPE html><title>My site</title>", "a.html")
    assert "left as it is" in run(SEEDED).err
    assert path.read_text() == "<!DOCTYPE html><title>My site</title>"


@pytest.mark.parametrize(
    ("options", "message"),
    [("--start 6/1/27", "not a date"), ("--days 99999", "at most"), ("--from a --end b", "--end")],
)
def test_bad_options(run, options, message):
    outcome = run(f"game a.html {options}")
    assert (outcome.status, message in outcome.err, Path("a.html").exists()) == (2, True, False)


def test_too_many_words_are_refused_with_the_way_out(run, monkeypatch):
    monkeypatch.setattr(limits, "GAME_WORDS", 1000)
    assert "smaller dictionary (--allowed)" in run(SEEDED).err


def test_puzzles_must_fit_the_dictionary(tmp_path):
    puzzle = make_puzzle(["head", "tail"], graph=WordGraph.english("common"))
    with pytest.raises(WordLadderError, match="its par is 4, not 5"):
        write_game([puzzle], tmp_path / "a.html")
    with pytest.raises(WordLadderError, match="from 1 to"):
        write_game([], tmp_path / "a.html")
    with pytest.raises(TypeError, match=r"datetime\.date"):
        write_game([puzzle], tmp_path / "a.html", start=str(datetime.date.today()))
