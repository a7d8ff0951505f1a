"""Workbooks as tables."""

import datetime
import json
import zipfile

import pytest

from wordladder import WordGraph, WordListError
from wordladder._base import limits

LADDER = "cold cord card ward warm"


def test_workbooks(run, workbook):
    path = workbook([["Word", "Count"], ["cold", 9.0], [True, 2]], [["Word", "Count"], ["öl", 1]])
    with pytest.warns(match="joined the sheets 'Week 1', 'Week 2'|the truth value TRUE") as notes:
        graph = WordGraph.from_file(path, encoding="cp1252")
    assert {word: graph.frequency(word) for word in graph} == {"cold": 9, "true": 2, "öl": 1}
    assert len(notes) == 2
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


def test_a_number_is_not_guessed_again(run, workbook, file_with):
    counts = [["word", "count"], ["cold", 1.125], ["cord", 50], ["card", "2,5"], ["ward", 2.375]]
    done = run("words --counts --json --dict", workbook(counts))
    assert (done.json(), done.err) == ({"card": 2.5, "cold": 1.125, "cord": 50, "ward": 2.375}, "")
    done = run("words --counts --json --dict", file_with('{"cold": 1.125, "cord": 50}'))
    assert (done.json(), done.err) == ({"cold": 1.125, "cord": 50}, "")


@pytest.mark.parametrize("rows", ["card,1.125\nward,2", "card;1,125\nward;2", "card 1.125\nward 2"])
def test_a_cost_in_text_is_a_fraction_too(run, file_with, rows):
    file_with(LADDER)
    done = run("solve cold warm --dict words.txt --json --costs", file_with(rows, "costs.txt"))
    assert done.json()["cost"] == 5.125


def test_codes_and_dates_are_as_they_are_shown(workbook):
    cells = [(1, "0000"), (11, "00\\-00"), (12345, "0000"), 7]
    cells.append((datetime.date(2027, 1, 4), "dd/mm/yy"))
    graph = WordGraph.from_file(workbook([[it] for it in cells]), verbatim=True)
    assert list(graph) == ["00-11", "0001", "12345", "2027-01-04", "7"]


@pytest.mark.parametrize(("value", "fault"), [("=A1", "no stored value"), ("#REF!", "error #REF!")])
@pytest.mark.parametrize(
    ("line", "rows", "cell"),
    [
        ("words --dict", [["cold"], [...]], "A2"),
        ("words --verbatim --dict", [["cold"]] * 400 + [[...]], "A401"),
        ("words --dict", [["word", "count"], ["cold", 2], [..., 3]], "A3"),
        ("words --dict", [["word", "count"], ["cold", ...], ["cord", ...]], "B2"),
        ("words --dict", [["cold", 2], ["cord", ...], ["card", 3]], "B2"),
        ("solve cold warm --costs", [["card", ...], ["ward", ...]], "B1"),
        ("batch", [["begin", "end"], ["cold", ...]], "B2"),
        ("batch", [["cold", "warm"], ["cat", ...]], "B2"),
        ("check --file", [["begin", "end", "answer"], ["cold", "warm", ...]], "C2"),
        ("generate --from", [["ladder", "caption"], [LADDER, ...]], "B2"),
        ("generate --from", [["cold"], ["cord"], [...], ["ward"]], "A3"),
        ("generate --meanings", [["word", "clue"], ["cord", "a rope"], ["card", ...]], "B3"),
    ],
)
def test_a_cell_without_a_value_is_refused_by_name(run, workbook, line, rows, cell, value, fault):
    done = run(line, workbook([[value if it is ... else it for it in row] for row in rows]))
    assert (done.status, f"cell {cell} holds" in done.err, fault in done.err) == (2, True, True)


@pytest.mark.parametrize("value", ["=A1", "#N/A"])
def test_a_cell_that_is_not_needed_may_have_no_value(run, workbook, value):
    path = workbook([[value], ["word", "length"], ["cold", value], [None, value], ["cord", 4]])
    assert (done := run("words --dict", path)).out + done.err == "cold\ncord\n"
    path = workbook([["begin", "end", "mark"], ["cold", "warm", value], [None, None, value]])
    assert (run("batch", path).status, run("batch", path).out) == (0, "cold\twarm\t4\n")
    done = run("words --dict", workbook([["cold", value], ["cord", value]]))
    assert (done.out, "whose cell B1 holds" in done.err) == ("cold\ncord\n", True)


def test_messages_give_the_sheets_own_rows(run, workbook):
    header = ["begin", "end", "answer"]
    rows = [[], header, ["cat", "dog", "cat\ncot\ndot\ndog"], [], ["cat", None, "cat"]]
    done = run("check --file", workbook(rows))
    assert ("row 3, cat to dog: valid" in done.out, ", row 5: " in done.err) == (True, True)
    done = run("check --file", workbook(rows[:3], [header, rows[-1]]))
    assert "sheet 'Week 2', row 2: " in done.err


def test_choosing_a_sheet(run, workbook):
    path = workbook([["cold", 5]], [["word", "clue"], ["warm", "hot"]], [["cord"]], hidden=[3])
    for sheet, word in ((1, "cold"), ("2", "warm"), ("week 2", "warm"), ("Week 3", "cord")):
        assert list(WordGraph.from_file(path, sheet=sheet)) == [word]
    with pytest.raises(WordListError, match="from 1 to 2, or one of 'Week 1', 'Week 2'"):
        WordGraph.from_file(path, sheet=3)
    done = run("words --dict", workbook([["cold"]], [["cord"]], hidden=[2]))
    assert (done.out, "not the hidden 'Week 2'" in done.err) == ("cold\n", True)


def test_a_sheet_of_something_else(run, file_with):
    assert "not a workbook" in run("words --sheet 1 --dict", file_with("cold")).err
    assert "add --dict" in run("words --sheet 1").err


def test_cells_that_are_only_formatted(workbook):
    blank = (None, "0.00")
    path = workbook([["cold", *[blank] * 9], *[[blank] * 10] * 500, [blank, blank], ["cord"]])
    assert list(WordGraph.from_file(path)) == ["cold", "cord"]


def test_a_cell_is_one_entry(run, workbook):
    done = run("words --dict", workbook([["ice cream"], ["hot dog"], ["cold"]]))
    assert (done.out, "skipped 2 entries" in done.err) == ("cold\n", True)


@pytest.mark.parametrize(
    ("member", "content", "advice"),
    [
        ("content.xml", "", "Save As"),
        ("Index/Document.iwa", "", "Export To"),
        (
            "xl/workbook.xml",
            '<workbook xmlns="http://purl.oclc.org/ooxml/spreadsheetml/main"/>',
            "Strict",
        ),
    ],
)
def test_other_spreadsheets(tmp_path, member, content, advice):
    with zipfile.ZipFile(path := tmp_path / "book", "w") as archive:
        archive.writestr(member, content)
    with pytest.raises(WordListError, match=f"{advice}.*Excel \\(.xlsx\\) or CSV"):
        WordGraph.from_file(path)


@pytest.mark.parametrize(
    ("header", "after"),
    [
        ([], []),
        ([None, "Unnamed: 4", None, "mark"], [3]),
        ([None] * 4, []),
        (["answer", "answer.2", 4], []),
    ],
)
def test_an_answer_in_the_cells_after_its_own(run, workbook, file_with, header, after):
    answers = [["cat", "cot", "dot", "dog"], ["cat", "cot", "dog", None]]
    rows = [["begin", "end", "answer", *header], *(["cat", "dog", *it, *after] for it in answers)]
    text = "\n".join(",".join(str(it or "") for it in row) for row in rows)
    for path in (workbook(rows), file_with(text), file_with(text.replace(",", ";"), "other.csv")):
        report = json.loads(run("check --json --file", path).out)
        assert [row["valid"] for row in report["rows"]] == [True, False]


def test_a_remark_beside_a_whole_answer(run, workbook):
    path = workbook([["begin", "end", "answer"], ["cold", "warm", LADDER, "well done"]])
    assert "1 valid" in run("check --file", path).out


def test_a_ladder_on_each_sheet(run, workbook):
    ladders = [["cold", "cord", "card"], ["hard", "harm", "farm"]]
    path = workbook(*([[word] for word in words] for words in ladders))
    assert [it["ladder"] for it in run("generate --json --from", path).json_lines()] == ladders


def test_a_word_on_each_line_of_a_cell(run, workbook):
    path = workbook([["Week 1", "cat\ncot"], ["Week 2", "pig"]])
    assert run("words --column 2 --dict", path).out == "cat\ncot\npig\n"
