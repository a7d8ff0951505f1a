"""The game's page as a file: its puzzles, its size and what it may replace."""

import json
import re
import shutil
from dataclasses import replace
from pathlib import Path
from statistics import mean

import pytest
import reference

from wordladder import WordGraph, WordLadderError, difficulty, make_puzzle, write_game
from wordladder._base import limits

STORED = Path(__file__).parent.parent / "stored"
SEEDED = "game a.html --seed 3 --start 2027-01-06"  # a Wednesday


def data_of(path="a.html"):
    return json.loads(re.search('json">(.*?)</script>', Path(path).read_text("utf-8"))[1])


def test_the_default_year(run):
    assert run(SEEDED).status == 0
    page, data = Path("a.html").read_bytes(), data_of()
    ladders = [it["ladder"] for it in data["puzzles"]]
    assert len(page) <= 450_000
    words = {
        it for group in ("familiar", "rarer", "others", "unsuitable") for it in data["words"][group]
    }
    assert words == {it for it in WordGraph.english("large") if 3 <= len(it) <= 5}
    assert b"Copyright 2000-2018 by Kevin Atkinson" in page
    assert not re.search(b"https?:/", page)
    assert len({frozenset((it[0], it[-1])) for it in ladders}) == 365
    assert {word for it in ladders for word in it} <= set(WordGraph.english("everyday"))
    assert all(it["ladder"][-1].upper() in it["caption"] for it in data["puzzles"])
    large = reference.IndexedGraph(it for it in WordGraph.english("large") if len(it) <= 5)
    for puzzle in data["puzzles"][::30]:
        assert large.search(puzzle["ladder"][0])[0][puzzle["ladder"][-1]] == puzzle["par"]
    hardness = [difficulty(replace(make_puzzle(it), steps=len(it) - 1)) for it in ladders[5:145]]
    weeks = [hardness[monday : monday + 7] for monday in range(0, 140, 7)]
    assert weeks == [sorted(week) for week in weeks]
    assert mean(hardness[6::7]) > mean(hardness[::7]) + 0.4
    run(SEEDED)
    assert Path("a.html").read_bytes() == page


@pytest.mark.parametrize(
    "options",
    ["--random", "--length 5 --steps 4-5 --level children --title Rungs", "--end home --seed 1"],
)
def test_days_alone_extend_a_game(run, options):
    assert run(f"game a.html --days 10 --start 2027-01-06 {options}").status == 0
    short = data_of()
    assert (run("game a.html --days 60").status, run(f"game a.html {options}").status) == (0, 0)
    longer = data_of()
    assert_extends(longer, short, 60)
    level = set(WordGraph.english("children" if "children" in options else "everyday"))
    assert {word for it in longer["puzzles"] for word in it["ladder"]} <= level
    assert {len(it["ladder"][0]) for it in longer["puzzles"]} == {5 if "5" in options else 4}
    assert "home" not in options or {it["ladder"][-1] for it in longer["puzzles"]} == {"home"}
    assert "keeps the 60 days" in run("game a.html --days 5").err


def test_random_puzzles_follow_when_the_related_run_out(run):
    run("game a.html --days 10 --steps 3 --meanings")
    short = data_of()
    run("game a.html --days 300")
    assert_extends(data_of(), short, 300)
    puzzles = data_of()["puzzles"]
    assert ("caption" in puzzles[20], "caption" in puzzles[-1]) == (True, False)
    assert all(all(it["meanings"][1:-1]) for it in puzzles)


def assert_extends(longer, short, days):
    assert (longer["id"], longer["start"]) == (short["id"], short["start"])
    assert longer["puzzles"][: len(short["puzzles"])] == short["puzzles"]
    assert (
        len({frozenset(it["ladder"][:: len(it["ladder"]) - 1]) for it in longer["puzzles"]}) == days
    )
    for group in ("familiar", "others", "unsuitable"):
        assert set(short["words"][group]) <= set(longer["words"][group])


@pytest.mark.parametrize("name", [f"game-{format}.html" for format in range(1, 6)])
def test_a_stored_page_is_extended(run, name):
    shutil.copy(STORED / name, "a.html")
    short = data_of()
    assert run("game a.html --days 6 --length 4").status == 0
    assert_extends(data_of(), short, 6)
    write_game(
        [make_puzzle(short["puzzles"][0]["ladder"]), make_puzzle(["flour", "bread"])], "a.html"
    )
    assert_extends(data_of(), short, 7)


def test_a_stored_page_keeps_its_letters(run, file_with):
    shutil.copy(STORED / "game-2-yo.html", "a.html")
    assert run("game a.html --from", file_with("идёт идет идут едут")).status == 0
    data = data_of()
    assert (data["puzzles"][1]["ladder"][:2], data["words"]["folds_yo"]) == (
        ["идёт", "идет"],
        False,
    )


def test_a_page_names_no_file_and_needs_none(run, file_with):
    path = file_with("\n".join(WordGraph.english("children")), "private-list.txt")
    run("game a.html --days 5 --dict", path)
    short, _ = data_of(), path.unlink()
    assert (run("game a.html --days 20").status, "private" in json.dumps(short)) == (0, False)
    assert_extends(data_of(), short, 20)


@pytest.mark.parametrize(
    "other",
    [
        *("--start 2027-01-07", "--seed 4", "--title Other", "--length 5", "--steps 3"),
        *("--end home", "--level children", "--moves change,anagram", "--random"),
    ],
)
def test_another_game_needs_force(run, other):
    run(SEEDED, "--days", 20)
    page = Path("a.html").read_bytes()
    refused = run(f"game a.html {other}")
    assert (refused.status, "--force" in refused.err) == (2, True)
    assert Path("a.html").read_bytes() == page
    old = data_of()["id"]
    assert run(f"{SEEDED} --days 20 {other} --force").status == 0
    assert data_of()["id"] != old


def test_a_damaged_or_later_page_is_left_alone(run):
    run(SEEDED, "--days", 3)
    page = Path("a.html").read_text("utf-8")
    for old, new, message in [
        ('"puzzles"', '"x"', "damaged"),
        ('"counts":[', '"counts":[null,[1],', "damaged"),
        ('"format":5', '"format":9', "upgrade"),
    ]:
        Path("a.html").write_text(page.replace(old, new), "utf-8")
        assert message in run("game a.html --days 9").err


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
    [
        ("--start 6/1/27", "not a date"),
        ("--days 99999", "at most"),
        ("--from a --steps 3", "--steps"),
    ],
)
def test_bad_options(run, options, message):
    outcome = run(f"game a.html {options}")
    assert (outcome.status, message in outcome.err, Path("a.html").exists()) == (2, True, False)


def test_too_many_words_are_refused_with_the_way_out(run, monkeypatch):
    monkeypatch.setattr(limits, "GAME_WORDS", 1000)
    assert "smaller dictionary (--allowed)" in run(SEEDED).err


def test_a_page_that_would_be_too_large_has_only_the_words_that_can_be_reached(run, monkeypatch):
    monkeypatch.setattr(limits, "GAME_BYTES", 100_000)
    run("game a.html --days 3 --length 4")
    assert "ankh" not in data_of()["words"]["others"]


def test_puzzles_must_fit_the_dictionary(tmp_path):
    puzzle = make_puzzle(["head", "tail"], allowed=WordGraph.english("common"))
    with pytest.raises(WordLadderError, match="its par is 4, not 5"):
        write_game([puzzle], tmp_path / "a.html")
    with pytest.raises(WordLadderError, match="from 1 to"):
        write_game([], tmp_path / "a.html")
    with pytest.raises(TypeError, match=r"datetime\.date"):
        write_game([puzzle], tmp_path / "a.html", start="2027-01-06")


def test_a_lists_counts_outlast_the_list(run, file_with):
    path = file_with("cat 9\ncot 2.5\ndot 7\ncog 1\ndog 9\n")
    run("game a.html --dict", path, "--from", file_with("cat dog", "first.txt"))
    counts = data_of()["words"]["counts"]
    run("game a.html --from", file_with("dog cot", "second.txt"))
    assert (counts, data_of()["words"]["counts"]) == ([[9, 2], 7, 2.5, 1],) * 2
    assert data_of()["puzzles"][1]["ladder"] == ["dog", "dot", "cot"]
