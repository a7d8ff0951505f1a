"""An editor's work on a game that has been published."""

import datetime
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from pages import GROUPS, START, STORED, UNLIKELY, accepted, changed_days, data_of, date

from wordladder import (
    WordGraph,
    WordLadderError,
    WordLadderWarning,
    generate_puzzles,
    make_puzzle,
    read_puzzles,
    write_game,
)
from wordladder._game import editing


@pytest.mark.parametrize("name", ["days.csv", "days.jsonl", "days.xlsx"])
@pytest.mark.parametrize("options", ["", "--meanings --level children"])
def test_exported_days_change_nothing(run, game, name, options):
    game(options)
    page = Path("a.html").read_bytes()
    assert "exported 20 days" in run("game a.html --export", name).err
    with pytest.raises(WordLadderError, match="page"):
        read_puzzles(name)
    days = read_puzzles("a.html")
    assert [it.date for it in days] == list(map(date, range(20)))
    large = WordGraph.english("large")
    assert {it.dictionary for it in days} == {large.fingerprint}
    assert all(large.ladders(it.begin, it.end).count == it.count for it in days)
    assert run("game a.html --from", name).err == "wordladder: a.html: changed nothing\n"
    assert Path("a.html").read_bytes() == page


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("a.html --export a.html --force", "the page itself"),
        ("a.html --export b.csv --days 30", "--days"),
        ("a.html --export b.csv --from b.txt", "--from"),
        ("b.html --export b.csv", "no game"),
        ("a.html --from b.txt --seed 1", "--seed"),
        ("a.html --offensive", "another choice of words"),
        ("a.html --allowed common", "another dictionary"),
    ],
)
def test_no_option_is_ignored(run, game, line, message):
    before = game()
    done = run(f"game {line}")
    assert (done.status, message in done.err, data_of()) == (2, True, before)


def test_a_page_serves_as_a_puzzle_file(run, game):
    ladders = [it["ladder"] for it in game("--random")["puzzles"]]
    assert [it["ladder"] for it in run("generate --json --from a.html").json_lines()] == ladders
    assert len(run("batch a.html").out.splitlines()) == 20
    assert run("game b.html --from a.html").status == 0
    assert read_puzzles("b.html") == read_puzzles("a.html")
    for more in ("--exclude a.html --seed 1 --random --days 20", "--days 40"):
        assert run(f"game c.html {more}").status == 0
        assert not any(it["ladder"] in ladders for it in data_of("c.html")["puzzles"])


def test_excluding_redraws_the_future_days(run, game, file_with):
    before = game()
    used = "\n".join(" ".join(before["puzzles"][it]["ladder"]) for it in (1, 9))
    assert "replaced 1 day" in run("game a.html --exclude", file_with(used)).err
    assert changed_days(before) == [9]


@pytest.mark.parametrize(
    "cells",
    [
        {"begin": "mule", "end": "mink"},
        {"ladder": UNLIKELY},
        {"begin": "MULE", "end": "Mink", "ladder": "", "caption": "", "meanings": ""},
    ],
)
@pytest.mark.parametrize("options", ["", "--meanings"])
def test_a_future_day_is_replaced_whatever_is_left_in_its_row(game, edit, cells, options):
    before = game(options)
    assert f"replaced 1 day ({date(9)})" in edit({9: cells}).err
    assert (changed_days(before), len(data_of()["puzzles"])) == ([9], 20)
    day = data_of()["puzzles"][9]
    assert (day["ladder"][0], day["ladder"][-1], "caption" in day) == ("mule", "mink", False)
    own = make_puzzle(day["ladder"], meanings=bool(options))
    assert (day["par"], day.get("meanings")) == (own.par, own.meanings)


def test_a_pair_that_was_replaced_is_not_drawn_again(run, game, edit):
    ladder = game()["puzzles"][9]["ladder"]
    edit({9: {"ladder": UNLIKELY}})
    run("game a.html --days 700")
    assert ladder not in [it["ladder"] for it in data_of()["puzzles"]]


def test_the_ends_of_a_day_that_has_begun_stay(game, edit):
    before = game()
    done = edit({9: {"caption": "Fine"}, 4: {"ladder": UNLIKELY}})
    assert (done.status, "days.csv, line 6" in done.err, "has begun" in done.err) == (2, True, True)
    assert data_of() == before


def test_a_day_has_begun_once_it_has_in_the_first_time_zone(game, set_clock):
    game()
    set_clock("2027-01-06T10:00Z")
    there = datetime.date(2027, 1, 7)
    puzzle = make_puzzle(UNLIKELY.split())
    with pytest.raises(WordLadderError, match=r"puzzles\[0\].*has begun"):
        write_game([replace(puzzle, date=there)], "a.html")
    write_game([replace(puzzle, date=there + datetime.timedelta(1))], "a.html")
    assert read_puzzles("a.html")[(there - START).days + 1].ladder == puzzle.ladder


def test_any_days_caption_and_clues_are_corrected(game, edit):
    before = game("--steps 3 --meanings")
    typed, exported = "First | Second", '["", "One", "Two", ""]'
    changes = {0: {"caption": "New, é"}, 1: {"caption": ""}, 2: {"meanings": typed}}
    assert "corrected 4 days" in edit(changes | {12: {"meanings": exported}}).err
    days = data_of()["puzzles"]
    assert (changed_days(before), days[0]["caption"], "caption" in days[1]) == (
        [0, 1, 2, 12],
        "New, é",
        False,
    )
    assert [days[it]["meanings"][1:3] for it in (2, 12)] == [["First", "Second"], ["One", "Two"]]
    for bad in ("Only one", "[“One”, “Two”]"):
        assert "line 5: its meanings" in edit({3: {"meanings": bad}}).err


def test_a_file_of_clues_corrects_the_days_and_the_hints(run, game, file_with):
    before = game("--meanings")
    word = before["puzzles"][0]["ladder"][1]
    run("game a.html --meanings", file_with(f"{word}: Mine"))
    after = data_of()
    assert (after["puzzles"][0]["meanings"][1], after["words"]["clues"][word]) == ("Mine", "Mine")
    assert changed_days(before) == [
        at for at, it in enumerate(after["puzzles"]) if word in it["ladder"][1:-1]
    ]


def test_a_row_without_a_date_corrects_its_day_or_is_added(run, game, file_with):
    before = game()
    begin, *_, end = before["puzzles"][2]["ladder"]
    rows = f"begin,end,caption\n{begin},{end},Better\nmule,mink,New\n"
    assert run("game a.html --from", file_with(rows)).status == 0
    days = data_of()["puzzles"]
    assert (changed_days(before), days[2]) == ([2], before["puzzles"][2] | {"caption": "Better"})
    assert (len(days), days[20]["caption"]) == (21, "New")
    assert "changed nothing" in run("game a.html --from", file_with(f"{end} {begin}")).err


@pytest.mark.parametrize(
    "form", ["%m/%d/%Y", "%d/%m/%y", "%d.%m.%Y", "%d-%b-%y", "%Y-%m-%d 00:00:00"]
)
def test_dates_as_a_spreadsheet_saves_them(run, edit, form):
    run("game a.html --days 6 --start 2066-03-04")
    before = data_of()
    assert edit({2: {"ladder": UNLIKELY}}, dates=form, delimiter=";").status == 0
    assert changed_days(before) == [2]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (
            "03/04/2099,mule,mink",
            "line 2: the date '03/04/2099' may have its day or its month first",
        ),
        ("soon,mule,mink", "line 2: the date 'soon' cannot be read"),
        ("2099-03-03,mule,mink", "line 2: 2099-03-03 is before the game's start"),
        ("2099-03-11,mule,mink", "line 2: there would be no puzzle for 2099-03-10"),
        ("2099-03-05,mule,mink\n2099-03-05,cat,dog", "line 3: an earlier row has the date"),
    ],
)
def test_a_doubtful_date_is_refused(run, file_with, rows, message):
    run("game a.html --days 6 --start 2099-03-04")
    assert message in run("game a.html --from", file_with(f"date,begin,end\n{rows}")).err


def test_a_bare_row_may_start_with_its_date(run, game, file_with):
    before = game()
    assert run("game a.html --from", file_with(f"{date(9)} mule mink")).status == 0
    assert changed_days(before) == [9]


@pytest.mark.parametrize("options", ["", "--random --meanings", "--offensive"])
def test_blocking_redraws_only_the_future_days_that_hold_the_word(run, game, file_with, options):
    before = game(options, days=60)
    ladders = [it["ladder"] for it in before["puzzles"]]
    words = {ladders[0][1], ladders[9][1], ladders[10][0]}
    assert "blocked 3 words" in run("game a.html --block", file_with("\n".join(words))).err
    future = range(5, 60)
    assert changed_days(before) == [at for at in future if words & {*ladders[at]}]
    run("game a.html --days 200")
    assert run("game a.html --from", file_with(UNLIKELY)).status == 0
    after = data_of()
    assert words.isdisjoint(word for it in after["puzzles"][future[0] :] for word in it["ladder"])
    assert words.isdisjoint(after["words"]["familiar"] + after["words"]["rarer"])
    assert words <= accepted(after)


def test_an_old_row_does_not_bring_a_blocked_word_back(run, game, file_with):
    word, *_ = ladder = game()["puzzles"][9]["ladder"]
    run("game a.html --export days.csv")
    run("game a.html --block", file_with(word))
    assert "changed nothing" in run("game a.html --from days.csv").err
    row = file_with(" ".join(ladder), "row.txt")
    assert f"'{word}' is blocked" in run("game a.html --from", row).err
    assert run("game a.html --add words.txt --from", row).status == 0
    assert word in data_of()["words"]["familiar"]


def test_an_added_word_is_accepted_and_lowers_par(run, file_with):
    run("game a.html --from", file_with("head tail"))
    done = run("game a.html --add", file_with("taad\ntead\ntaid\nxyzzy"))
    assert "added 4 words" in done.err
    assert {"taid", "xyzzy"} <= set(data_of()["words"]["familiar"])
    run("game b.html --from", file_with("cold warm\nlass lion"))
    par = data_of("b.html")["puzzles"][1]["par"]
    run("game b.html --add", file_with("lasn\nlaon"))
    assert data_of("b.html")["puzzles"][1]["par"] == 3 < par


@pytest.mark.parametrize("later", ["command", "again", "library"])
@pytest.mark.parametrize("first", ["command", "library"])
def test_a_page_remembers_its_words(run, file_with, first, later):
    words, allowed = (
        WordGraph.english("children", spelling=it).changed(add=["bolp"], remove=["cord", "cot"])
        for it in ("british", None)
    )
    options = "--level children --allowed children --spelling british"
    if first == "command":
        changes = "--add", file_with("bolp", "add.txt"), "--block", file_with("cord\ncot")
        run(f"game a.html --days 30 {options}", *changes)
    else:
        write_game(
            generate_puzzles(count=30, graph=words, allowed=allowed),
            "a.html",
            graph=words,
            allowed=allowed,
        )
    before = data_of()
    if later == "library":
        write_game([make_puzzle(it.split()) for it in ("cold bold bolt", "cat cut nut")], "a.html")
    else:
        line = f"game a.html {options if later == 'again' else ''} --from"
        assert run(line, file_with("cold bolt\ncat nut")).status == 0
    after = data_of()
    assert (changed_days(before), len(after["puzzles"])) == ([], 32)
    assert accepted(after) - accepted(before) == {it for it in allowed if len(it) == 3}
    assert ("bolp" in accepted(after), "cord" in accepted(after)) == (True, False)


def test_a_list_that_is_given_again_does_not_undo_a_block(run, file_with):
    path = file_with("\n".join(WordGraph.english("children")), "list.txt")
    run("game a.html --days 5 --dict", path, "--block", file_with("cord"))
    assert run("game a.html --days 9 --dict", path).status == 0
    assert "cord" not in accepted(data_of())


@pytest.mark.parametrize("name", ["game-1.html", "game-2.html"])
def test_an_older_page_is_exported_corrected_and_never_widened(run, edit, file_with, name):
    shutil.copy(STORED / name, "a.html")
    before = data_of()
    done = edit({0: {"caption": "Mended"}})
    assert ("corrected 1 day" in done.err, "a.old.html" in done.err) == (True, True)
    assert Path("a.old.html").read_bytes() == (STORED / name).read_bytes()
    words = before["words"]
    assert accepted(data_of()) == {it for group in GROUPS for it in words.get(group, ())}
    had = accepted(data_of())
    assert run("game a.html --from", file_with("stone store shore")).status == 0
    assert {len(it) for it in accepted(data_of()) - had} == {5}
    pars = [[it["par"] for it in data["puzzles"]] for data in (before, data_of())]
    assert pars[1] == [*pars[0], 2]


def test_a_word_that_the_dictionary_has_gained_does_not_change_par(run, file_with):
    run("game a.html --from", file_with("head tail"))
    page = Path("a.html").read_text("utf-8")
    for word in ("heil", "taal", "teil"):  # as if an older release had lacked them
        page = page.replace(f'"{word}",', "")
    Path("a.html").write_text(page.replace('"par":4', '"par":5'), "utf-8")
    before = data_of()
    run("game a.html --from", file_with(UNLIKELY))
    assert (changed_days(before), accepted(data_of())) == ([], accepted(before))
    run("game a.html --from", file_with("heel heil veil"))
    assert accepted(data_of()) - accepted(before) == {"heil"}


def with_a_footer():
    page = Path("a.html").read_text("utf-8").replace("</main>", "</main><footer>Ours</footer>")
    Path("a.html").write_text(page.replace("<title>Word", "<title>Our"), "utf-8")
    return Path("a.html").read_bytes()


def test_an_owners_edits_are_kept(run, game, tmp_path):
    game()
    with_a_footer()
    run("game a.html --days 30")
    page = Path("a.html").read_text("utf-8")
    assert ("<footer>Ours" in page, "<title>Our" in page) == (True, True)
    assert (len(data_of()["puzzles"]), [it.name for it in tmp_path.iterdir()]) == (30, ["a.html"])


@pytest.mark.parametrize("is_edited", [False, True])
def test_after_an_upgrade_an_edited_page_is_kept_beside_the_new(game, monkeypatch, is_edited):
    game()
    monkeypatch.setattr("wordladder._game.rendering._SCRIPTS", ("rules",))
    Path("a.old.html").write_text("Taken")
    if is_edited:
        page = with_a_footer()
        with pytest.warns(WordLadderWarning, match="kept as a.old2.html"):
            write_game([], "a.html")
        assert Path("a.old2.html").read_bytes() == page
    else:
        write_game([], "a.html")
    assert (Path("a.old2.html").exists(), "class Search" in Path("a.html").read_text("utf-8")) == (
        is_edited,
        False,
    )


@pytest.mark.parametrize("is_new", [False, True])
def test_of_two_runs_at_once_one_is_refused(run, game, monkeypatch, file_with, is_new):
    if not is_new:
        game()
    other = [sys.executable, "-m", "wordladder", "game", "a.html", "--from", file_with(UNLIKELY)]

    def interrupted(*arguments):
        subprocess.run(other, check=True, capture_output=True)
        return page_words(*arguments)

    page_words = editing.page_words
    monkeypatch.setattr(editing, "page_words", interrupted)
    done = run("game a.html --days 30")
    assert (done.status, "run this one again" in done.err) == (2, True)
    assert data_of()["puzzles"][-1]["ladder"] == UNLIKELY.split()


def test_days_drops_no_row_of_a_game_that_is_there(run, game, file_with):
    game()
    assert run("game a.html --days 20 --from", file_with(UNLIKELY)).status == 0
    assert [it["ladder"] for it in data_of()["puzzles"][20:]] == [UNLIKELY.split()]
    assert run("game a.html --days 40 --from", file_with(f"{date(30)} cat cot dot")).status == 0
    days = data_of()["puzzles"]
    assert (len(days), days[30]["ladder"]) == (40, ["cat", "cot", "dot"])


def test_correcting_a_hints_clue_does_not_show_every_clue(run, game, file_with):
    before = game()
    word = before["puzzles"][0]["ladder"][1]
    assert "changed 1 clue" in run("game a.html --meanings", file_with(f"{word}: Mine")).err
    assert (changed_days(before), data_of()["words"]["clues"][word]) == ([], "Mine")
    run("game a.html --meanings")
    assert data_of()["puzzles"][0]["meanings"][1] == "Mine"


@pytest.mark.parametrize("change", [{"begin": "mule", "end": "mink"}, {"ladder": UNLIKELY.split()}])
def test_the_library_replaces_a_day_whatever_is_left_in_its_puzzle(game, change):
    before = game("--steps 4 --meanings")
    day = read_puzzles("a.html")[9]
    write_game([replace(day, **change)], "a.html")
    after = read_puzzles("a.html")[9]
    assert (changed_days(before), after.begin, after.end) == ([9], "mule", "mink")
    assert after.meanings == make_puzzle(after.ladder, meanings=True).meanings
    with pytest.raises(WordLadderError, match="does not run from 'cat'"):
        write_game([replace(day, begin="cat", ladder=["cot", "dot"])], "a.html")


def test_an_export_replaces_an_earlier_one_unless_that_was_edited(run, game):
    game()
    run("game a.html --export days.csv")
    game(days=30)
    assert run("game a.html --export days.csv").status == 0
    assert len(Path("days.csv").read_bytes().splitlines()) == 31
    edited = Path("days.csv").read_text("utf-8") + ",mule,mink\n"
    Path("days.csv").write_text(edited, "utf-8")
    assert run("game a.html --export days.csv").status == 2
    assert Path("days.csv").read_text("utf-8") == edited


def test_force_says_that_it_replaced_a_game(run):
    said = [run("game a.html --days 3 --force").err for _ in range(2)]
    assert ["in place of the game" in it for it in said] == [False, True]


def test_a_word_that_a_game_lacks_gets_advice_that_works(run, game, file_with):
    game()
    line = "game a.html --from", file_with("rizz fizz fuzz")
    assert "; --add lets it in" in run(*line).err
    assert run(*line, "--add", file_with("rizz", "more.txt")).status == 0
    path = file_with("\n".join(WordGraph.english("children")), "list.txt")
    run("game b.html --days 5 --dict", path)
    line = "game b.html --from", file_with("stone shore")
    assert "name the game's list again" in run(*line).err
    assert run(*line, "--dict", path).status == 0


def test_a_word_that_is_dropped_from_the_list_is_said_to_stay(run, file_with):
    words = set(WordGraph.english("children"))
    run("game a.html --days 5 --dict", file_with("\n".join(words)))
    line = "game a.html --dict", file_with("\n".join(words - {"cold"}))
    assert "keeps 1 word that the list lacks, such as 'cold'" in run(*line).err
    assert "keeps" not in run(*line, "--block", file_with("cold", "out.txt")).err
