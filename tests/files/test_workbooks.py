"""Workbooks as tables."""

import pytest

from wordladder import WordGraph, WordListError
from wordladder._base import limits

LADDER = "cold cord card ward warm"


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
