"""Pairs, answers, puzzles and word tables take the same shapes of file."""

import gzip
import json

import pytest

from wordladder import WordGraph, grade_file, read_puzzles

CODES = "=bc\n=bd\n+bd\n"
ROWS = [
    ["begin", "end", "steps", "count", "ladder", "dictionary", "answer"],
    ["'=bc", "'+bd", "2", "1", "'=bc =bd +bd", "", "=bc =bd +bd"],
]


def table(rows=ROWS, delimiter=","):
    return "".join(delimiter.join(row) + "\n" for row in rows)


SHAPES = {
    "commas": table().encode(),
    "tabs": table(delimiter="\t").encode(),
    "bars": table(delimiter="|").encode(),
    "semicolons from Excel": ("\ufeffsep=;\n" + table(delimiter=";") + ";;;\n").encode(),
    "quoted": table([[f'"{cell}"' for cell in row] for row in ROWS]).encode(),
    "titles": ("Week 3\n\n" + table()).encode(),
    "other headings": table().replace("begin,end", "Source,Target").encode(),
    "gzip": gzip.compress(table().encode()),
    "UTF-16": table().replace("\n", "\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.filterwarnings("ignore:.*took .* for a title")
def test_every_reader_takes_every_shape(run, file_with, name):
    file_with(CODES)
    path = file_with(SHAPES[name], "rows")
    done = run("batch rows --dict words.txt --verbatim")
    assert (done.status, done.out) == (0, "'=bc\t'+bd\t2\n")
    assert grade_file(path, graph=WordGraph(CODES.split())).optimal == 1
    assert read_puzzles(path)[0].ladder == CODES.split()
    column = "source" if name == "other headings" else "begin"
    assert list(WordGraph.from_file(path, column=column, verbatim=True)) == ["=bc"]


def test_batch_reads_what_generate_writes(run, file_with):
    file_with(CODES)
    run("generate --length 3 --steps 2 --begin =bc --dict words.txt --verbatim --output p.csv")
    assert run("batch p.csv --dict words.txt --verbatim --json").json()["steps"] == 2


def test_a_brace_in_a_quoted_answer_is_not_json(file_with):
    path = file_with('begin,end,answer\ncat,cot,"cat\n{cot}"\ncat,cot,cat cot\n')
    grades = grade_file(path, graph=WordGraph(["cat", "cot"]))
    assert (grades.total, grades.optimal) == (2, 2)


def test_a_pair_that_looks_like_a_header_is_a_pair_below_others(run):
    assert run("batch", stdin=b"cold warm\nfrom to\n").out == "cold\twarm\t4\nfrom\tto\t\n"


def test_a_quoted_cell_may_straddle_blocks(file_with):
    row = 'cat,cot,"cat\n' + "\n" * 997 + 'cot"\n'
    grades = grade_file(file_with("begin,end,answer\n" + row * 600), graph=WordGraph(["cot"]))
    assert (grades.optimal, grades.rows[-1].line) == (600, 2 + 599 * 999)


@pytest.mark.parametrize(
    "rows", ["begin,end,answer\ncat,cot,cat cot", '{"begin":"cat","end":"cot","answer":"cat cot"}']
)
def test_a_markdown_fence_is_no_record(run, file_with, rows):
    path = file_with(f"```text\n{rows}\n```\n", "rows")
    done = run("batch rows")
    assert (done.status, done.out) == (0, "cat\tcot\t1\n")
    grades = grade_file(path, graph=WordGraph(["cat", "cot"]))
    assert (grades.total, grades.optimal) == (1, 1)


@pytest.mark.parametrize(
    "content",
    [
        "Week 3\nbegin end\ncold warm",
        "Week one;Class 4\n;\nStart Word;End Word\ncold;warm",
        "id,start_word,target_word\n1,cold,warm",
        '{"beginWord": "cold", "endWord": "warm"}',
        '{"Start": "cold", "End": "warm"}',
    ],
)
def test_titles_and_other_headings(run, content):
    done = run("batch", stdin=content.encode())
    assert (done.status, done.out) == (0, "cold\twarm\t4\n")


@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize("wrapped", [False, True])
def test_a_json_document_has_the_rows_of_its_records(run, indent, wrapped):
    rows = [{"begin": "cold", "end": "warm"}] * 50 + [{"begin": "cold"}]
    done = run("batch", stdin=json.dumps({"a": rows} if wrapped else rows, indent=indent).encode())
    assert (done.status, done.out, done.err.count("\n")) == (2, "cold\twarm\t4\n" * 50, 1)
    assert "record 51" in done.err


@pytest.mark.parametrize("days", [["cold", "warm"], {"start": "cold", "end": "warm"}])
def test_a_map_of_days(run, file_with, days):
    run("game a.html --from", file_with(json.dumps({"2031-03-03": days, "2031-03-04": days})))
    assert [(day.end, day.date.day) for day in read_puzzles("a.html")] == [("warm", 3), ("warm", 4)]


def test_neither_of_two_inner_answers_is_graded(run, file_with):
    answers = {"gold": {"answer": "cat cot"}, "output": {"answer": "cat"}}
    done = run("check --file", file_with(json.dumps({"begin": "cat", "end": "cot"} | answers)))
    assert (done.status, "no row has an answer" in done.err) == (2, True)


def test_a_caption_keeps_its_number_and_a_ladder_under_steps_is_named(run, file_with):
    done = run("generate --json --from", file_with("Caption,Start,End,Steps\n1. FC,cat,dog,cog"))
    assert (done.json()["caption"], "'Steps'" in done.err) == ("1. FC", True)
