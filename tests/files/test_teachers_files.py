"""Word lists, clues and ladders as teachers keep them."""

import json
import warnings
from pathlib import Path

import pytest

from wordladder import WordGraph

FOLDER = Path(__file__).parent / "misread"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))
# Those that could be read in two ways, or not at all, with what the refusal must name.
REFUSED = {
    "puzzle-bank.ts": "a program",
    "words-and-notes.xlsx": "--sheet",
    "words-by-topic": "--column",
    "case-is-a-sound": "--verbatim",
    "dotted-phonemes": "--letters",
    "pairs-or-columns": "'begin' and 'end'",
}
# Those that are not read as was meant, with the status and what must be said. For a stray byte,
# some versions of chardet answer UTF-8 and others a legacy encoding.
SAID = {
    "stray-byte": {0: "giving words like", 2: "line 15: the text is not valid utf-8"},
    "true-in-german": {0: "TRUE"},
}
LADDER = "cold cord card ward warm"


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(run, monkeypatch, tmp_path, name):
    case = EXPECTED[name]
    if "--language" in case.get("command", ()):
        pytest.importorskip("simplemma")
    monkeypatch.chdir(FOLDER)
    if "words" in case and name not in REFUSED:
        with warnings.catch_warnings(action="ignore"):
            assert list(WordGraph.from_file(name)) == case["words"]
        return
    command = case.get("command", ["words", "--dict", name])
    page = tmp_path / "page.html"
    done = run("", *(page if part == "/dev/stdout" else part for part in command))
    printed = page.read_text("utf-8") if page.exists() else done.out
    if refusal := REFUSED.get(name, case.get("refusal_has")):
        assert (done.status, refusal in done.err, done.err.count("\n")) == (2, True, 1)
        assert case.get("refusal_lacks", "\0") not in done.err
    elif name in SAID:
        assert SAID[name][done.status] in done.err
    else:
        assert (done.status, case["stdout_has"] in printed) == (case["status"], True)
        assert case.get("stdout_lacks", "\0") not in printed


@pytest.mark.parametrize(
    "text",
    [
        "| Word | Meaning |\n|---|---|\n| **cord** | thick string |\n| card | stiff paper |",
        "1,cord,noun,thick string\n2,card,noun,stiff paper",
        "thick string;cord\nstiff paper;card",
        "cord (noun): thick string\ncard (noun): stiff paper",
        "cord    /kɔːd/   thick string\ncard    /kɑːd/   stiff paper",
        "#html:true\ncord\t<b>thick</b> string\tweek1\ncard\tstiff paper\tweek1",
        "word, clue, level\ncord, thick string, easy",
        "Cord: Thick string\ncard: stiff paper\nward: a room",
        "Cord,Thick string\ncard,stiff paper\nward,a room",
        "cord,thick string\nfour,4\nfive,5\nnine,9",
        "cord\tthick string\ncard\tpaper\tA remark on it\nward\ta room",
        "Front,Back,Tags\ncord,thick string,a",
        '{"word": "cord", "definition": "thick string"}\n{"word": "card", "definition": "paper"}',
        '{"title": "Week 1", "cards": [{"term": "cord", "definition": "thick string"}]}',
        '{"cord": {"pos": "noun", "meaning": "thick string"}}',
        '[["cord", "thick string"], ["card", "stiff paper"]]',
    ],
)
def test_clues(run, file_with, text):
    done = run("generate --json --from", file_with(LADDER), "--meanings", file_with(text, "c.txt"))
    assert done.json()["meanings"][1].lower() == "thick string"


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
    for title in ("Word Game", "word games", "WORD GAME"):
        done = run("generate --json --from", file_with(f"{title}\n\n{pairs}"))
        assert (len(done.json_lines()), "for a title" in done.err) == (2, True)


@pytest.mark.parametrize(("flag", "filler"), [("--from", "="), ("--meanings", " ")])
def test_a_very_long_line(run, file_with, flag, filler):
    done = run("generate", flag, file_with(f"xqzv{filler * 1_000_000}b"))
    assert done.status == 2
