"""The laws of editing, over random runs on a page of each format."""

import datetime
import itertools
import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from pages import STORED, data_of, date, rows_of, save_rows

from wordladder import read_puzzles, write_game

PAIRS = [("mule", "mink"), ("cold", "warm"), ("lead", "gold"), ("milk", "wine"), ("tame", "wild")]
CAPTIONS = ["", "Don’t stop", "=1+1", "Up, and away"]
DAYS = 9


def random_cells(row, rng):
    begin, end = rng.choice(PAIRS)
    rungs = len(row["ladder"].split()) - 2
    return rng.choice(
        [
            {"begin": begin, "end": end},
            {"begin": begin, "end": end, "caption": rng.choice(CAPTIONS)},
            {"ladder": rng.choice(["mule mile milk mink", "cold cord card ward warm"])},
            {"caption": rng.choice(CAPTIONS)},
            {"meanings": " | ".join(f"Clue {rng.randrange(99)}" for _ in range(rungs))},
            dict.fromkeys(["begin", "end", "ladder", "caption", "meanings"], ""),
            {"begin": begin, "end": end, "ladder": "", "meanings": ""},
            {"date": "", "begin": begin, "end": end},
            {"end": "qzxq"},
        ]
    )


def random_edit(exports, rng):
    """Return a run's options. Its spreadsheet may be of any age, and may have lost its marks."""
    rows = rows_of(rng.choice(exports))
    word = rng.choice(rng.choice(rows)["ladder"].split())
    Path("word.txt").write_text(word, "utf-8")
    Path("clues.txt").write_text(f"{word}: Clue {rng.randrange(99)}", "utf-8")
    Path("pair.txt").write_text(" ".join(rng.choice(PAIRS)), "utf-8")
    for row in rng.sample(rows, rng.randint(1, 2)):
        row |= random_cells(row, rng)
    save_rows(rows)
    others = ["--block word.txt", "--add word.txt", "--meanings", "--meanings clues.txt"]
    others += ["--from pair.txt", "--exclude pair.txt", f"--days {len(rows) + 2}"]
    return rng.choice(["--from days.csv", "--from days.csv", rng.choice(others)])


def fixed_parts(count):
    ladders = [day["ladder"] for day in data_of()["puzzles"][:count]]
    return [(ladder[0], ladder[-1], len(ladder)) for ladder in ladders]


@pytest.mark.parametrize("seed", [0, *(pytest.param(it, marks=pytest.mark.long) for it in (1, 2))])
@pytest.mark.parametrize("format", [1, 2, 3, 4, 5])
def test_the_laws_hold_over_a_month_of_runs(run, set_clock, format, seed):
    rng, page, exports, changes = random.Random(10 * seed + format), Path("a.html"), [], 0
    shutil.copy(STORED / f"game-{format}.html", page)
    start = datetime.date.fromisoformat(data_of()["start"])
    assert run("game a.html --export first.csv").status == 0
    assert run(f"game a.html --days {DAYS}").status == 0
    for turn in range(16 if seed else 5):
        begun = 1 + turn // 4
        set_clock(f"{start + datetime.timedelta(begun - 1)}T01:00Z")
        exports.append(f"export{turn}.csv")
        assert run("game a.html --export", exports[-1]).status == 0
        before, fixed = page.read_bytes(), fixed_parts(begun)
        options = random_edit(exports, rng)
        status = run(f"game a.html {options}").status
        after = page.read_bytes()
        changes += after != before
        assert status == 0 or after == before, "a refused run changes nothing"
        assert fixed_parts(begun) == fixed, "a day that has begun keeps its ends and target"
        assert run(f"game a.html {options}").status == status
        assert page.read_bytes() == after, "an edit given twice changes nothing more"
        assert run("game a.html --from", rng.choice(["first.csv", *exports])).status == 0
        assert page.read_bytes() == after, "an unedited export changes nothing"
    assert changes


@pytest.mark.parametrize(
    ("page", "export"),
    [("game-3.html", "game-3-export.csv")]
    + [("game-4.html", f"export-1.{suffix}") for suffix in ("csv", "xlsx", "jsonl")],
)
def test_a_stored_export_changes_nothing_however_the_page_has_moved_on(
    run, set_clock, file_with, page, export
):
    set_clock("2027-01-01T09:00Z")
    shutil.copy(STORED / page, "a.html")
    word = data_of()["puzzles"][0]["ladder"][1]
    for options in (
        ["--days", 4],
        ["--from", file_with("date,begin,end\n2027-01-05,mile,milk", "ends.csv")],
        ["--from", file_with("date,caption\n2027-01-04,Later", "caption.csv")],
        ["--meanings", file_with(f"{word}: Mine", "clues.txt")],
    ):
        assert "changed nothing" not in run("game a.html", *options).err
        before = Path("a.html").read_bytes()
        assert run("game a.html --from", STORED / export).status == 0
        assert Path("a.html").read_bytes() == before


def test_an_edit_to_an_export_without_marks_is_applied_once(run, set_clock):
    set_clock("2027-01-01T09:00Z")
    shutil.copy(STORED / "game-3.html", "a.html")
    rows = rows_of(STORED / "game-3-export.csv")
    rows[0] |= {"caption": "Mended"}
    rows[1] |= {"begin": "mule", "end": "mink"}
    save_rows(rows)
    for _ in range(3):
        assert run("game a.html --from days.csv").status == 0
        first, second, _ = read_puzzles("a.html")
        assert (first.caption, second.begin, second.end) == ("Mended", "mule", "mink")


@pytest.mark.parametrize(
    "change",
    [
        {"begin": "mule", "end": "mink"},
        {"caption": "New"},
        {"ladder": ["cat", "cot", "dot", "dog"]},
    ],
)
@pytest.mark.filterwarnings("ignore:left out meanings")
def test_the_librarys_edit_given_twice_changes_nothing_more(run, game, file_with, change):
    game("--meanings")
    run("game a.html --from", file_with(f"{date(9)} cat cot cog dog"))
    pages = [data_of()]
    edited = replace(read_puzzles("a.html")[9], **change)
    for _ in range(3):
        write_game([edited], "a.html")
        pages.append(data_of())
    assert [a == b for a, b in itertools.pairwise(pages)] == [False, True, True]
