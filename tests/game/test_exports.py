"""An editor's spreadsheet: what it shows, and what comes of each cell that is changed."""

import codecs
import json
from pathlib import Path

import openpyxl
import pytest
from pages import STORED, UNLIKELY, changed_days, data_of, date, rows_of, save_rows

from wordladder import WordGraph, WordLadderWarning, make_puzzle, read_puzzles

COLUMNS = ["date", "begin", "end", "ladder", "caption", "meanings"]
COLUMNS += ["target", "par", "shorter", "original"]
TEXTS = ["Don’t", "=1+1", "-5", "007", "TRUE", "1/2", "a\\x41", "_x0041_", "two\nlines", "日本"]


def test_an_export_shows_the_target_and_par(run, game):
    days, large = game(days=60)["puzzles"], WordGraph.english("large")
    run("game a.html --export days.csv")
    rows = rows_of()
    assert list(rows[0]) == COLUMNS
    assert any(row["shorter"] for row in rows)
    for row, day in zip(rows, days, strict=True):
        target, par, shorter = int(row["target"]), int(row["par"]), row["shorter"].split()
        assert (row["ladder"].split(), target) == (day["ladder"], len(day["ladder"]) - 1)
        assert par == large.distance(row["begin"], row["end"])
        assert len(shorter) == (par + 1 if par < target else 0)
        assert not shorter or shorter in large.ladders(row["begin"], row["end"])


def test_new_ends_stay_and_take_nothing_from_the_old_puzzle(run, game, edit):
    old = game("--meanings")["puzzles"][9]
    done = edit({9: {"begin": "mule", "end": "mink"}})
    assert " ".join(old["ladder"]) in done.err
    after = data_of()
    assert "changed nothing" in run("game a.html --from days.csv").err
    rows = rows_of()
    rows[3]["caption"] = "Other"
    save_rows(rows)
    assert run("game a.html --from days.csv").status == 0
    day = data_of()["puzzles"][9]
    assert (changed_days(after), day["ladder"][0], "caption" in day) == ([3], "mule", False)
    assert day["meanings"] != old["meanings"]


def test_cells_that_the_page_has_changed_are_left_and_counted(run, game, file_with):
    game()
    run("game a.html --export days.csv")
    run("game a.html --from", file_with(f"date,caption\n{date(7)},Seven\n{date(8)},Eight"))
    rows = rows_of()
    rows[8]["caption"] = "Mine"
    save_rows(rows)
    said = run("game a.html --from days.csv").err
    assert [it["caption"] for it in data_of()["puzzles"][7:9]] == ["Seven", "Mine"]
    assert ("left 1 cell alone" in said, "Eight" in said) == (True, True)


def test_an_export_from_before_the_clues_leaves_them_on(run, game):
    game()
    run("game a.html --export days.csv")
    run("game a.html --meanings")
    clued = data_of()
    assert all("meanings" in day for day in clued["puzzles"])
    assert (run("game a.html --from days.csv").status, data_of()) == (0, clued)


def test_one_days_typed_clues_do_not_turn_on_the_others(run, game, edit, file_with):
    days = game("--steps 3")["puzzles"]
    edit({9: {"meanings": "One | Two"}})
    run("game a.html --meanings", file_with(f"{days[2]['ladder'][1]}: Mine"))
    assert [at for at, day in enumerate(data_of()["puzzles"]) if "meanings" in day] == [9]


@pytest.mark.parametrize("column", COLUMNS[-4:])
def test_an_edit_to_a_cell_that_is_only_for_reading_gets_a_note(game, edit, column):
    before = game()
    done = edit({9: {column: "9"}})
    assert (done.status, "only for reading" in done.err, data_of()) == (0, True, before)


@pytest.mark.parametrize("name", ["days.xlsx", "days.csv", "days.jsonl"])
def test_text_stays_text(run, game, file_with, name):
    game()
    rows = [{"date": str(date(at)), "caption": text} for at, text in enumerate(TEXTS)]
    run("game a.html --from", file_with("\n".join(map(json.dumps, rows)), "captions.jsonl"))
    before = data_of()
    assert [day["caption"] for day in before["puzzles"][: len(TEXTS)]] == TEXTS
    run("game a.html --export", name)
    assert run("game a.html --from", name).err == "wordladder: a.html: changed nothing\n"
    assert run("game b.html --from", name).status == 0
    assert data_of("b.html")["puzzles"] == before["puzzles"]
    if name.endswith("xlsx"):
        cells = openpyxl.load_workbook(name).active["E"][1 : len(TEXTS) + 1]
        assert {(cell.data_type, cell.number_format) for cell in cells} == {("s", "@")}
        assert [cell.value for cell in cells[:6]] == TEXTS[:6]


def test_a_workbook_is_edited_and_taken_back(run, game):
    before = game()
    run("game a.html --export days.xlsx")
    book = openpyxl.load_workbook("days.xlsx")
    book.active["D11"], book.active["E3"] = UNLIKELY, "Don’t"
    book.save("days.xlsx")
    assert run("game a.html --from days.xlsx").status == 0
    assert (changed_days(before), data_of()["puzzles"][1]["caption"]) == ([1, 9], "Don’t")


@pytest.mark.parametrize(("caption", "is_marked"), [("Don’t", True), ("Do not", False)])
@pytest.mark.parametrize("line", ["game a.html --export", "generate --from own.csv --output"])
def test_a_csv_file_that_is_not_ascii_has_a_byte_order_mark(
    run, file_with, line, caption, is_marked
):
    own = file_with(f"begin,end,caption\nmule,mink,{caption}", "own.csv")
    run("game a.html --from", own)
    assert run(line, "days.csv").status == 0
    assert Path("days.csv").read_bytes().startswith(codecs.BOM_UTF8) == is_marked
    assert run("game a.html --export -").out.startswith("date,")


@pytest.mark.parametrize("rows", ["{}", "date\n{}", "date,begin,end\n{},,"])
def test_a_date_alone_draws_that_day_afresh_once(run, game, file_with, rows):
    before = game()
    line = "game a.html --from", file_with(rows.format(date(9)))
    assert f"replaced 1 day ({date(9)})" in run(*line).err
    assert changed_days(before) == [9]
    assert data_of()["puzzles"][9]["ladder"] not in [it["ladder"] for it in before["puzzles"]]
    assert "changed nothing" in run(*line).err
    assert "has begun" in run("game a.html --from", file_with(rows.format(date(2)))).err


def test_a_date_and_a_caption_need_no_ends(run, game, file_with):
    before = game()
    assert run("game a.html --from", file_with(f"date,caption\n{date(2)},Hello")).status == 0
    assert data_of()["puzzles"][2] == before["puzzles"][2] | {"caption": "Hello"}
    assert "two ends" in run("game a.html --from", file_with(f"date,caption\n{date(20)},Hi")).err


def test_a_repeated_puzzle_gets_a_note(game, edit):
    begin, *_, end = game()["puzzles"][2]["ladder"]
    done = edit({9: {"begin": end, "end": begin}})
    assert (done.status, data_of()["puzzles"][9]["ladder"][0]) == (0, end)
    assert all(it in done.err for it in ("is repeated", str(date(2)), str(date(9))))


def applied(run, rows):
    """Give the rows twice, and return what the first run said."""
    save_rows(rows)
    done, after = run("game a.html --from days.csv"), data_of()
    assert (done.status, run("game a.html --from days.csv").status, data_of()) == (0, 0, after)
    return done.err


@pytest.fixture
def rows(run, game):
    game("--meanings --steps 3")
    run("game a.html --export days.csv")
    return rows_of()


def test_a_day_that_is_added_keeps_its_clues(run, rows):
    applied(run, [*rows, {"date": date(20), "begin": "cold", "end": "warm"}])
    assert all(data_of()["puzzles"][20]["meanings"][1:-1])


def test_clues_that_were_typed_for_one_ladder_do_not_pass_to_the_next(run, rows):
    rows[9]["meanings"] = "One | Two"
    applied(run, rows)
    rows[9]["ladder"] = UNLIKELY
    assert "left out meanings" in applied(run, rows)
    assert (
        data_of()["puzzles"][9]["meanings"] == make_puzzle(UNLIKELY.split(), meanings=True).meanings
    )


@pytest.mark.parametrize("day", [date(20), ""])
@pytest.mark.parametrize("cells", [{"ladder": UNLIKELY}, {"begin": "mule", "end": "mink"}])
def test_a_row_that_is_copied_for_a_new_puzzle_brings_nothing_stale(run, rows, cells, day):
    applied(run, [*rows, rows[9] | cells | {"date": day}])
    new = data_of()["puzzles"][20]
    assert (new["ladder"][0], "caption" in new) == ("mule", False)
    assert new["meanings"] == make_puzzle(new["ladder"], meanings=True).meanings


def test_rows_whose_dates_are_swapped_take_their_cells_along(run, rows):
    before = data_of()["puzzles"]
    rows[8]["date"], rows[9]["date"] = rows[9]["date"], rows[8]["date"]
    applied(run, rows)
    assert data_of()["puzzles"][8:10] == [before[9], before[8]]


def test_a_caption_goes_with_the_puzzle_that_it_was_typed_for(run, rows, file_with):
    rows[9]["caption"] = "Mine"
    applied(run, rows)
    run("game a.html --from", file_with(f"{date(8)} cold warm\n{date(9)} {UNLIKELY}"))
    rows[8]["caption"] = "Late"
    assert f"since replaced ({date(8)})" in applied(run, rows)
    assert [day.get("caption") for day in data_of()["puzzles"][8:10]] == ["Late", None]


def test_an_emptied_row_draws_its_day_only_once(run, rows, file_with):
    before = data_of()
    rows[9] |= dict.fromkeys(["begin", "end", "ladder"], "")
    applied(run, rows)
    assert changed_days(before) == [9]
    run("game a.html --from", file_with(f"{date(9)} {UNLIKELY}"))
    assert "changed nothing" in applied(run, rows)


@pytest.mark.parametrize(
    "gone", [{"date"}, {"meanings", "par", "target", "shorter"}, {"begin", "end", "ladder"}]
)
def test_columns_may_be_deleted(run, rows, file_with, gone):
    run("game a.html --from", file_with(f"{date(9)} {UNLIKELY}"))
    before = data_of()
    rows[7]["caption"] = "Mine"
    said = applied(run, [{name: row[name] for name in row if name not in gone} for row in rows])
    assert (changed_days(before), len(data_of()["puzzles"])) == ([7], 20)
    assert "only for reading" not in said


@pytest.mark.parametrize("name", ["puzzles-1.jsonl", "puzzles-4.jsonl"])
def test_a_puzzle_file_with_a_field_named_original_is_no_export(file_with, name):
    rows = map(json.loads, (STORED / name).read_text("utf-8").splitlines())
    path = file_with("\n".join(json.dumps(row | {"original": "Carroll"}) for row in rows))
    with pytest.warns(WordLadderWarning, match="ignored the column 'original'"):
        assert read_puzzles(path) == read_puzzles(STORED / name)
