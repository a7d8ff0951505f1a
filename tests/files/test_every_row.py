"""Each row that holds anything is used, could only be a title or header, or is named in a message.

The tables are made from a seed. Many of their words are headings too.
"""

import csv
import io
import itertools
import random

import pytest

from wordladder import WordGraph
from wordladder._formats.clues import read_clues
from wordladder._graph.side_files import SideFile

WORDS = {
    **{"word": "a unit", "meaning": "sense", "term": "a name", "count": "add up", "clue": "hint"},
    **{"path": "way", "note": "a remark", "cold": "not hot", "cord": "rope", "rank": "a place"},
    **{"total": "all", "level": "flat", "back": "the rear", "card": "stiff paper", "front": "face"},
}
LADDERS = [
    it.split()
    for it in (
        *("cold warm", "head tail", "source target", "cat dog", "path date", "word step"),
        *("path bath bate date", "cold cord card ward warm", "chain chair choir", "rung rang rank"),
    )
]
TITLES = [[], [], [], [["Week 3"]], [["Our list for the spring"], []], [["Class 4", "Term 2"]]]
SEEDS = range(60)


@pytest.fixture
def table(file_with, workbook):
    """Write rows, in a form that the dice choose, below titles that no reader could use."""

    def written(dice, rows, name="table", gaps=True):
        rows = [*dice.choice(TITLES), *rows]
        if gaps:
            rows.insert(dice.randrange(len(rows) + 1), [])
        if (delimiter := dice.choice([*",;\t", None])) is None:
            return workbook(rows, name=f"{name}.xlsx")
        width, text = max(map(len, rows)) if dice.random() < 0.5 else 0, io.StringIO()
        padded = (row + [""] * (width - len(row)) for row in rows)
        quoting = dice.choice([csv.QUOTE_MINIMAL, csv.QUOTE_NONNUMERIC])  # as LibreOffice offers
        csv.writer(text, delimiter=delimiter, quoting=quoting).writerows(padded)
        return file_with(
            text.getvalue().encode(dice.choice(["utf-8", "utf-8-sig", "utf-16"])), name
        )

    return written


def is_named(word, done):
    return word in done.err.lower().partition(": ")[2]


@pytest.mark.parametrize("seed", SEEDS)
def test_word_lists(run, table, seed):
    dice = random.Random(seed)
    words, case = (
        dice.sample(sorted(WORDS), dice.randint(2, 12)),
        dice.choice([str.lower, str.title]),
    )
    columns = {
        "no": range(1, len(words) + 1),
        "word": [case(it) for it in words],
        "count": [dice.randrange(2, 900) for _ in words],
        "meaning": [case(WORDS[it]) for it in words],
    }
    columns = {key: it for key, it in columns.items() if key == "word" or dice.random() < 0.5}
    header = [list(map(str.title, columns))] if len(columns) > 1 and dice.random() < 0.5 else []
    path = table(dice, header + [list(row) for row in zip(*columns.values(), strict=True)])
    done = run("words --dict", path)
    if done.status:
        assert "--column" in done.err
        done = run("words --column", list(columns).index("word") + 1, "--dict", path)
    assert [it for it in words if it not in done.out.split() and not is_named(it, done)] == []
    if header:
        assert done.out.split() == sorted(words)


@pytest.mark.parametrize("seed", SEEDS)
def test_pairs_and_ladders(run, table, seed):
    dice = random.Random(seed)
    ladders, case = dice.sample(LADDERS, dice.randint(1, 8)), dice.choice([str.lower, str.title])
    rows = [list(map(case, it)) for it in ladders]
    if has_header := dice.random() < 0.4:
        rows = [["Start", "End"], *([row[0], row[-1]] for row in rows)]
    done = run("batch", table(dice, rows))
    answered = [line.split()[:2] for line in done.out.splitlines()]
    lost = [it for it in ladders if [it[0], it[-1]] not in answered]
    # Only as the very first row is "source target" more likely a header.
    assert lost in ([], [] if has_header else [["source", "target"]])
    assert all(is_named(it[0], done) for it in lost)


@pytest.mark.parametrize("seed", SEEDS)
def test_own_ladders(run, table, seed):
    dice = random.Random(seed)
    ladders = [it for it in dice.sample(LADDERS, dice.randint(2, 8)) if it[0] != "source"]
    case = dice.choice([str.lower, str.title, str.upper])
    path = table(dice, [list(map(case, it)) for it in ladders])
    done = run("generate --json --from", path)
    ends = [[it["begin"], it["end"]] for it in done.json_lines()]
    # A first row that a blank line sets apart is taken for a title.
    ladders = ladders[1:] if is_named(ladders[0][0], done) else ladders
    assert ends == [[it[0], it[-1]] for it in ladders]
    assert run("generate --exclude", path, "--begin", ends[-1][0], "--end", ends[-1][1]).status


@pytest.mark.filterwarnings("ignore:.*(for a title|Our list|Class 4)")
@pytest.mark.parametrize("seed", SEEDS)
def test_clues(seed, table):
    dice, graph = random.Random(seed), WordGraph(list(WORDS))
    glossary = {"word": "meaning"} | {it: WORDS[it] for it in dice.sample(sorted(WORDS), 6)}
    rows = dice.sample([list(it) for it in glossary.items()], len(glossary))
    rows = rows if rows[0] != ["word", "meaning"] else rows[::-1]
    header = [["Term", "Definition"]] if dice.random() < 0.5 else []
    document = SideFile(str(table(dice, header + rows)), None).document(graph)
    clues = read_clues(document, graph)
    assert {word: clues.get(word) for word in glossary} == glossary


def test_a_game_has_a_day_for_each_row(run, file_with, tmp_path):
    file_with("cold cord card ward warm\ncat dog\npath bath bate date\nhead tail\n")
    assert run("game page.html --from words.txt").status == 0
    assert (tmp_path / "page.html").read_text("utf-8").count('"ladder":') == 4


@pytest.mark.parametrize("seed", range(12))
def test_a_header_that_comes_again_far_down(run, table, seed):
    words = ["".join(it) for it in itertools.product("abcdefg", repeat=4)]
    header, beside = [(["Word", "Meaning"], "a thing"), (["Word", "Count"], 5)][seed % 2]
    rows = [[word, beside] for word in words]
    for place in (2000, 1200, 700, 0):
        rows.insert(place, header)
    assert run("words --dict", table(random.Random(seed), rows)).out.split() == words


@pytest.mark.parametrize(
    "program",
    [
        '__all__ = ["WORDS", "load"]\nWORDS = ["cold", "cord", "card"]',
        'WORDS = ["cold", "cord"]\nWORDS.append("card")',
        "const words = ['cold', 'cord'];\nwords.push('card');",
    ],
)
def test_the_words_of_a_program(run, file_with, program):
    assert run("words --dict", file_with(program)).out.split() == ["card", "cold", "cord"]


def test_a_word_outside_a_programs_lists_is_named(run, file_with):
    done = run("words --dict", file_with('WORDS = ["cold", "cord"]\nWORDS.insert(0, "card")'))
    assert (done.out.split(), is_named("card", done)) == (["cold", "cord"], True)


@pytest.mark.parametrize(
    "program",
    [
        "import os\nimport sys",
        "pass\nprint(name)",
        "def main():\n    pass\nmain()",
        "sys.exit(run)",
    ],
)
def test_a_program_with_no_list_is_refused(run, file_with, program):
    done = run("words --dict", file_with(program))
    assert (done.status, "a program" in done.err) == (2, True)


def test_a_phrase_is_no_program(run, file_with):
    done = run("words --dict", file_with("cold\nimport duty\nimport tax\nprint\nwarm"))
    assert done.out.split() == ["cold", "print", "warm"]


@pytest.mark.parametrize("costs", ["a word 5", "the word 5\nwild 2", "wild 2\nthe word 5\nfish 1"])
def test_a_few_costs_with_an_article(run, file_with, costs):
    done = run("solve cold warm --costs", file_with(costs))
    assert (done.status, "word" in done.out.split()) == (0, False)


@pytest.mark.parametrize("header", [[], [["Start", "End"]]])
@pytest.mark.parametrize("seed", range(8))
def test_a_numbered_title_is_no_pair(run, table, header, seed):
    rows = [*header, ["Week 1"], ["cold", "warm"], ["Week 2"], ["head", "tail"]]
    done = run("batch", table(random.Random(seed), rows))
    assert done.out == "cold\twarm\t4\nhead\ttail\t5\n"


def test_a_code_is_no_title(run, file_with):
    codes = file_with("ab\na2\n12\n", "codes.txt")
    assert run("batch --verbatim --dict", codes, file_with("ab 12\n")).out == "ab\t12\t2\n"


@pytest.mark.parametrize("seed", range(8))
def test_a_clue_of_two_lines_beside_a_rung(run, table, seed):
    rows = [["cat", "A pet"], ["cot", "A small\nbed"], ["dot", "A spot"], ["dog", "It barks"]]
    done = run("generate --json --from", table(random.Random(seed), rows))
    assert done.json()["meanings"] == ["", "A small bed", "A spot", ""]


def test_stray_quotes_cost_only_their_own_rows(run, file_with):
    done = run("batch", file_with('cold,"warm\nhead,tail\ncat,dog"\n'))
    assert ("head\ttail\t5\n" in done.out, "line 1" in done.err) == (True, True)


@pytest.mark.parametrize("seed", range(40))
def test_ladders_side_by_side(run, table, seed):
    dice = random.Random(seed)
    ladders = ["cold cord card ward warm", "cat cot dot dog", "head heal teal tell tall tail"]
    ladders = [it.split() for it in dice.sample(ladders, dice.randint(2, 3))]
    beside = dice.choice([[], [""], ["It is a clue"]])
    columns = [it for ladder in ladders for it in (ladder, *([it] * len(ladder) for it in beside))]
    rows = [list(row) for row in itertools.zip_longest(*columns, fillvalue="")]
    if dice.random() < 0.5:
        rows = [[number, *row] for number, row in enumerate(rows, 1)]
    elif not beside:
        rows.insert(0, [f"Ladder {number}" for number, _ in enumerate(ladders, 1)])
    puzzles = run("generate --json --from", table(dice, rows, gaps=False)).json_lines()
    assert [it["ladder"] for it in puzzles] == ladders
    if any(beside):
        assert {it["meanings"][1] for it in puzzles} == set(beside)


def test_pairs_that_rhyme_are_no_ladders(run, file_with):
    puzzles = run("generate --json --from", file_with("cat,dog\nbat,log\nhat,fog")).json_lines()
    assert [it["end"] for it in puzzles] == ["dog", "log", "fog"]
