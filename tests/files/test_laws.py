"""The three laws of reading, over seeded tables in every container."""

import csv
import io
import itertools
import json
import random
import re

import pytest

from wordladder import WordGraph, WordLadderWarning, read_puzzles

LADDERS = [
    ladder.split()
    for ladder in (
        *("cold cord card ward warm", "cat cot dot dog", "path bath bate date", "word ward warm"),
        *("lead load goad gold", "rung rang rank", "note rote role", "back bank band", "end and"),
    )
]
CONTAINERS = [",", ";", "\t", "|", "markdown", "xlsx", "jsonl", "records", "columns"]
ENDS = [("begin", "end"), ("Start", "End"), ("FROM", "TO"), ("startWord", "end_word")]
UNKNOWN = ["Teacher", "Room no", "x_7", "Größe", "source file"]

pytestmark = pytest.mark.filterwarnings("ignore::wordladder.WordLadderWarning")
seeds = pytest.mark.parametrize("seed", range(3))
containers = pytest.mark.parametrize("container", CONTAINERS)


@pytest.fixture
def table(file_with, workbook):
    """Write columns in any order, with whatever a person might add around them."""

    def written(dice, container, columns, *, headed=True):
        names = dice.sample(list(columns), len(columns)) if headed else list(columns)
        rows = [list(row) for row in zip(*map(columns.get, names), strict=True)]
        records = [
            {name: cell for name, cell in zip(names, row, strict=True) if cell != ""}
            for row in rows
        ]
        values = records if headed else rows
        if container == "jsonl":
            return file_with("".join(json.dumps(value) + "\n" for value in values), "table")
        if container in ("records", "columns"):
            by_column = container == "columns" and headed
            value = {name: columns[name] for name in names} if by_column else {"data": values}
            return file_with(json.dumps(value, indent=dice.choice([None, 1])), "table")
        header = [names] if headed else []
        cut = dice.randrange(1, len(rows))
        between = dice.choice([[], [[]], [["# a comment"]], [[], ["Week 2"], *header]])
        rows = [*dice.choice([[], [["Week 1"]], [[]]]), *header, *rows[:cut], *between, *rows[cut:]]
        if container == "xlsx":
            return workbook(rows)
        if container == "markdown":
            lines = ["| " * (len(row) > 1) + " | ".join(map(str, row)) for row in rows]
            return file_with("\n".join(lines), "table")
        text = io.StringIO()
        csv.writer(text, delimiter=container).writerows(rows)
        return file_with(text.getvalue(), "table")

    return written


def puzzle_columns(dice, ladders):
    begin, end = dice.choice(ENDS)
    return {begin: [ladder[0] for ladder in ladders], end: [ladder[-1] for ladder in ladders]}


def many_words(count):
    return ["".join(letters) for letters in itertools.product("bcdfg", repeat=4)][:count]


@seeds
@containers
@pytest.mark.parametrize("headed", [True, False], ids=["headed", "bare"])
def test_a_file_has_the_same_rows_whichever_command_reads_it(run, table, container, headed, seed):
    dice = random.Random(f"{seed}{container}")
    ladders = dice.sample(LADDERS, dice.randint(3, 8))
    ends = [[ladder[0], ladder[-1]] for ladder in ladders]
    columns = {"No": list(range(1, len(ends) + 1))} if headed and dice.random() < 0.5 else {}
    columns |= puzzle_columns(dice, ladders)
    first = list(columns)[-2] if headed else 1
    columns |= {"Answer": list(map(" ".join, ladders))} if headed else {}
    path = table(dice, container, columns, headed=headed)

    assert [line.split()[:2] for line in run("batch", path).out.splitlines()] == ends
    puzzles = run("generate --json --from", path).json_lines()
    assert [[puzzle["begin"], puzzle["end"]] for puzzle in puzzles] == ends
    assert run("game a.html --from", path).status == 0
    assert [[day.begin, day.end] for day in read_puzzles("a.html")] == ends
    assert list(WordGraph.from_file(path, column=first)) == sorted(begin for begin, _ in ends)
    if headed:
        rows = run("check --json --file", path).json()["rows"]
        assert [[row["begin"], row["end"]] for row in rows if row["valid"]] == ends


@pytest.mark.parametrize("comment", ["#cold warm", "# cold warm", "// cold warm"])
def test_a_comment_is_one_to_every_command(run, file_with, comment):
    path = file_with(f"cat dog\n{comment}\nhead tail\n")
    assert run("batch", path).out == "cat\tdog\t3\nhead\ttail\t5\n"
    assert run("words --dict", path).out.split() == ["cat", "dog", "head", "tail"]
    assert len(run("generate --json --from", path).json_lines()) == 2


@seeds
@containers
def test_a_header_beats_any_guess(run, table, file_with, container, seed):
    dice = random.Random(f"{seed}{container}")
    # With no header, each of these tables would be read in another way.
    pairs = [["cold", "warm"], ["cord", "worm"], ["card", "word"]]
    path = table(dice, container, puzzle_columns(dice, pairs))
    assert [
        [it["begin"], it["end"]] for it in run("generate --json --from", path).json_lines()
    ] == pairs

    words, cost = ["card", "ward", "word", "worm"], dice.choice(["penalty", "Cost", "price"])
    numbers = {"frequency": [1, 1, 900, 50], cost: [9, 7, 1, 1], "Rank": [40, 30, 20, 10]}
    path = table(
        dice, container, {"Word": words, "Meaning": ["ace", "room", "term", "grub"]} | numbers
    )
    graph = WordGraph.from_file(path)
    assert {word: graph.frequency(word) for word in graph} == dict(
        zip(words, numbers["frequency"], strict=True)
    )
    few = file_with("cold\ncord\ncard\nward\nwarm\nword\nworm", "few.txt")
    assert run("solve cold warm --dict", few, "--costs", path).out == "cold cord word worm warm\n"
    ladder = file_with("cord card ward", "ladder.txt")
    assert run("generate --json --from", ladder, "--meanings", path).json()["meanings"][1] == "ace"


TWO_READINGS = {
    "pairs or ladders": ("generate --from", "cold,warm\ncord,worm\ncard,word", "begin,end"),
    "two costs": ("solve cold warm --costs", "card,9,3\nward,7,80\nword,1,5", "word,cost,n"),
    "two languages": ("words --dict", "cold,kalt\ncord,schnur\nword,wort", "word,translation"),
}


@pytest.mark.parametrize("gap", ",;\t")
@pytest.mark.parametrize("name", TWO_READINGS)
def test_two_readings_are_refused_until_a_header_settles_them(run, file_with, name, gap):
    line, rows, header = TWO_READINGS[name]
    done = run(line, file_with(rows.replace(",", gap)))
    assert (done.status, bool(re.search("'begin' and 'end'|'cost'|--column", done.err))) == (
        2,
        True,
    )
    assert run(line, file_with(f"{header}\n{rows}".replace(",", gap))).status == 0


@seeds
@containers
@pytest.mark.parametrize(
    "line", ["words --dict", "solve cold warm --costs", "generate --begin cold --meanings"]
)
def test_each_row_and_column_beside_words_is_used_or_named(run, table, container, line, seed):
    dice = random.Random(f"{seed}{container}{line}")
    words, other = ["cord", *many_words(dice.choice([5, 400]))], dice.choice(UNKNOWN)
    columns = {"word": words, "meaning": ["a thing"] * len(words), other: [""] * len(words)}
    columns["cost" if "costs" in line else "count"] = [dice.randrange(99) for _ in words]
    columns[other][dice.choice([0, -1, len(words) * 7 // 8])] = dice.choice(["Smith", 12, "a b"])
    done = run(line, table(dice, container, columns))
    assert (done.status, other.lower() in done.err.lower()) == (0, True)
    if line == "words --dict":
        assert done.out.split() == sorted(words)


@seeds
@containers
@pytest.mark.parametrize("line", ["batch", "generate --from", "check --file", "game a.html --from"])
def test_each_row_and_column_beside_puzzles_is_used_or_named(run, table, container, line, seed):
    dice = random.Random(f"{seed}{container}{line}")
    ladders, other = dice.sample(LADDERS, 4), dice.choice([*UNKNOWN, "Notes", "Hint", "Day"])
    columns = puzzle_columns(dice, ladders) | {"answer": list(map(" ".join, ladders))}
    columns[other] = dice.sample(["", "", "", "Monday"], 4)
    done = run(line, path := table(dice, container, columns))
    assert (done.status, f"'{other}'" in done.err) == (0, True)
    if container != "xlsx":
        assert all(title in done.err for title in re.findall("Week .", path.read_text("utf-8")))


@containers
@pytest.mark.parametrize("heading", ["Day", "date", "Publish date", "Created"])
def test_a_column_of_dates_sets_the_days_or_is_refused(run, table, container, heading):
    dice = random.Random(container)
    columns = puzzle_columns(dice, LADDERS[:2]) | {heading: ["2031-03-04", "2031-03-03"]}
    done = run("game a.html --from", table(dice, container, columns))
    if heading == "Created":
        assert (done.status, "head it 'date'" in done.err) == (2, True)
    else:
        assert [(day.begin, day.date.day) for day in read_puzzles("a.html")] == [
            ("cat", 3),
            ("cold", 4),
        ]


@pytest.mark.parametrize(
    ("line", "rows"),
    [
        ("generate --from", "cold warm\nxold warm\ncat dog\ncat"),
        ("game a.html --from", "cold warm\nxold warm\ncat dog\ncat dxg"),
        ("generate --exclude", "cold warm\ncold\ncat dog\ncat"),
        ("words --dict", "cold,5\ncord,-1\ncard,4\nward,-2"),
        ("solve cold warm --costs", "cold,5\ncord,-1\ncard,4\nward,-2"),
    ],
)
def test_bad_rows_are_named_together(run, file_with, line, rows):
    done = run(line, file_with(rows))
    assert (done.status, re.findall("line (.)", done.err), done.err.count("\n")) == (
        2,
        ["2", "4"],
        1,
    )


def test_a_bad_date_costs_only_itself(run, file_with):
    row = run("generate --json").json()
    path = file_with("\n".join(json.dumps(row | {"date": day}) for day in ("TBD", "2031-03-03")))
    with pytest.warns(WordLadderWarning, match="line 1: .*'TBD' cannot be read"):
        assert [str(puzzle.date) for puzzle in read_puzzles(path)] == ["None", "2031-03-03"]


@containers
@pytest.mark.parametrize("gap", ["NA", "None", "NULL", "nan"])
def test_a_repeated_gap_is_no_word(run, table, container, gap):
    words = [word.upper() for word in many_words(400)]
    cells = [*words[:350], gap, *words[350:380], gap, *words[380:]]
    done = run(
        "words --dict", table(random.Random(0), container, {"word": cells, "pos": ["n"] * 402})
    )
    assert (done.out.upper().split(), f"'{gap}'" in done.err) == (words, True)


def test_one_none_is_a_word(run, file_with):
    assert (
        run("words --dict", file_with("word,count\nNone,5\nnull,3\nnull,2")).out == "none\nnull\n"
    )


def test_a_workbooks_escapes_and_truth_values(run, workbook):
    path = workbook([["ladder", "caption"], ["cat cot dot", "One_x000D_\nTwo"]])
    assert run("generate --json --from", path).json()["caption"] == "One\nTwo"
    done = run("words --dict", workbook([["wahl"], [(True, '"WAHR";"WAHR";"FALSCH"')]]))
    assert (done.out, done.err) == ("wahl\nwahr\n", "")


@pytest.mark.parametrize("shape", ["map", "array", "records", "pairs", "wrapped", "commas in text"])
def test_a_long_document_is_read_in_pieces_as_a_whole(file_with, monkeypatch, shape):
    monkeypatch.setattr("wordladder._formats.table.json_rows._PIECE", 5000)
    words = ["".join(letters) for letters in itertools.product("abcżé", repeat=5)]
    counts = {word: place % 97 + 0.5 for place, word in enumerate(words)}
    value = {
        "map": counts,
        "array": words,
        "records": [{"word": word, "count": counts[word], "tag": "}, {"} for word in words],
        "pairs": list(counts.items()),
        "wrapped": {"words": counts},
        "commas in text": dict.fromkeys(words, 'a thing, "or": two'),
    }[shape]
    graph = WordGraph.from_file(file_with(json.dumps(value)))
    expected = dict.fromkeys(words) if shape in ("array", "commas in text") else counts
    assert {word: graph.frequency(word) for word in graph} == expected


NOISE = [
    *"[]{}\"',;:|\t #>-\n\n\n\n",
    "->",
    "cold",
    "Warm",
    "cord",
    "begin",
    "end",
    "word",
    "1",
    "1.",
]
NOISE += [
    "ladder",
    "answer",
    "Week 1",
    "2031-03-03",
    "null",
    "Solution: ",
    '{"begin": "cat"',
    "day",
]
READERS = ["batch", "check --file", "generate --from", "generate --begin cold --end warm --exclude"]
READERS += [
    "solve cold warm --costs",
    "words --dict",
    "generate --begin cold --end warm --meanings",
]


@pytest.mark.parametrize("line", READERS)
def test_no_text_gives_a_traceback(run, file_with, line):
    dice, few = random.Random(line), file_with("cold\ncord\ncard\nward\nwarm", "few.txt")
    for _ in range(100):
        path = file_with("".join(dice.choices(NOISE, k=dice.randint(1, 25))))
        assert run(line, path, *["--dict", few] * ("dict" not in line)).status in (0, 1, 2)
