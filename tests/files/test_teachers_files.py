"""Word lists, clues and ladders as teachers keep them: tables, workbooks and old encodings."""

import json
import warnings
from pathlib import Path

import pytest

from wordladder import WordGraph, WordListError
from wordladder._base import limits

FOLDER = Path(__file__).parent / "misread"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))
LADDER = "cold cord card ward warm"


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(run, monkeypatch, name):
    case = EXPECTED[name]
    if "--language" in case.get("command", ()):
        pytest.importorskip("simplemma")
    monkeypatch.chdir(FOLDER)
    if "words" in case:
        with warnings.catch_warnings(action="ignore"):
            assert list(WordGraph.from_file(name)) == case["words"]
        return
    done = run("", *case["command"])
    if refusal := {"stray-byte": "--encoding"}.get(name, case.get("refusal_has")):
        assert (done.status, refusal in done.err, done.err.count("\n")) == (2, True, 1)
    else:
        assert (done.status, case["stdout_has"] in done.out) == (case["status"], True)
        assert case.get("stdout_lacks", "\0") not in done.out


@pytest.mark.parametrize(
    "text",
    [
        "| Word | Meaning |\n|---|---|\n| **cord** | thick string |\n| card | stiff paper |",
        "1,cord,noun,thick string\n2,card,noun,stiff paper",
        "thick string;cord\nstiff paper;card",
        "cord (noun): thick string\ncard (noun): stiff paper",
        "cord    /kɔːd/   thick string\ncard    /kɑːd/   stiff paper",
        "#html:true\ncord\t<b>thick</b> string\tweek1\ncard\tstiff paper\tweek1",
        "Front,Back,Tags\ncord,thick string,a",
        '{"word": "cord", "definition": "thick string"}\n{"word": "card", "definition": "paper"}',
        '{"title": "Week 1", "cards": [{"term": "cord", "definition": "thick string"}]}',
        '{"cord": {"pos": "noun", "meaning": "thick string"}}',
        '[["cord", "thick string"], ["card", "stiff paper"]]',
    ],
)
def test_clues(run, file_with, text):
    done = run("generate --json --from", file_with(LADDER), "--meanings", file_with(text, "c.txt"))
    assert done.json()["meanings"][1] == "thick string"


@pytest.mark.parametrize("flag", ["--meanings", "--feature", "--frequencies"])
def test_a_file_that_matches_no_word_is_refused(run, file_with, flag):
    text = "xqzv: a thing\nvzqx: a thing too" if flag == "--meanings" else "xqzv 5\nvzqx 3"
    done = run("generate", flag, file_with(text, "other.txt"))
    assert (done.status, "other.txt" in done.err) == (2, True)


@pytest.mark.parametrize(
    "text",
    [
        f"No,Theme,Start,Step 1,Step 2,Step 3,End\n1,Heat,{LADDER.replace(' ', ',')}",
        f"start,end,solution\ncold,warm,{LADDER.replace(' ', ' -> ')}",
        f"start,end,solution\ncold,warm,{LADDER.replace(' ', ',')}",
        f'id;ladder\n1;"{LADDER.replace(" ", ", ")}"',
        f"solution\n{LADDER.replace(' ', '-')}",
        f"1. {LADDER}",
        f"1\t2027-01-04\t{LADDER}",
        json.dumps({"ladder": LADDER}),
    ],
)
def test_every_reader_takes_a_ladder(run, file_with, text):
    path = file_with(text)
    assert run("generate --json --from", path).json()["ladder"] == LADDER.split()
    assert run("batch", path).out == "cold\twarm\t4\n"
    assert run("generate --begin cold --end warm --exclude", path).status == 2


def test_a_title_that_could_be_a_puzzle(run, file_with):
    pairs = "cold warm\nhead tail"
    assert "a title or a puzzle" in run("generate --from", file_with(f"Word Game\n{pairs}")).err
    for title in ("Word Game", "word game", "WORD GAME"):
        done = run("generate --json --from", file_with(f"{title}\n\n{pairs}"))
        assert (len(done.json_lines()), "for a title" in done.err) == (2, True)


@pytest.fixture
def workbook(tmp_path):
    openpyxl = pytest.importorskip("openpyxl")

    def written(*sheets):
        book = openpyxl.Workbook()
        for rows in sheets:
            sheet = book.create_sheet()
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return written


def test_workbooks(run, workbook):
    path = workbook([["Word", "Count"], ["cold", 9.0], [True, 2]], [["Word", "Count"], ["öl", 1]])
    graph = WordGraph.from_file(path, encoding="cp1252")
    assert {word: graph.frequency(word) for word in graph} == {"cold": 9, "true": 2, "öl": 1}
    path = workbook([["Week 1"], [], [None, "Start", "End", "Answer"], [1, "cold", "warm", LADDER]])
    assert run("batch", path).out == "cold\twarm\t4\n"
    assert "1 valid" in run("check --file", path).out
    assert run("generate --json --from", path).json()["ladder"] == LADDER.split()
    with pytest.raises(WordListError, match="sheets that differ"):
        WordGraph.from_file(workbook([["cold", "chilly"]], [["Notes"]]))


def test_the_limits_hold_for_a_workbook(workbook, monkeypatch):
    path = workbook([["cold" * 1000]] * 100)
    monkeypatch.setattr(limits, "FILE_BYTES", 100_000)
    with pytest.raises(WordListError, match="which is the limit"):
        WordGraph.from_file(path)


@pytest.mark.parametrize("padding", range(3))
def test_a_letter_across_the_end_of_the_sample(file_with, padding):
    path = file_with("a" * padding + "\n" + "żółć\n" * 40_000)
    assert "żółć" in WordGraph.from_file(path)


def test_the_encoding_holds_for_every_file(run, file_with):
    words = file_with("кот\nкит\nрот".encode("koi8-r"), "words.txt")
    added = file_with("кол\n".encode("koi8-r"), "added.txt")
    pairs = file_with("begin,end,answer\nкол,кит,кол кот кит".encode("koi8-r"), "pairs.csv")
    flags = "--dict", words, "--add", added, "--encoding", "koi8-r"
    assert run("batch", pairs, *flags).out == "кол\tкит\t2\n"
    assert "1 valid" in run("check --file", pairs, *flags).out
    assert "кол" in run("generate --length 3 --steps 2 --feature", added, *flags).out
    assert "кол" in run("words --level children --encoding koi8-r --add", added).out


@pytest.mark.parametrize(("flag", "filler"), [("--from", "="), ("--meanings", " ")])
def test_a_very_long_line(run, file_with, flag, filler):
    done = run("generate", flag, file_with(f"xqzv{filler * 1_000_000}b"))
    assert done.status == 2
