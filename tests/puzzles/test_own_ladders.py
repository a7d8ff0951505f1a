"""Puzzles from a setter's own ends and ladders."""

import re

import pytest
import reference
from fairness import assert_fair, words_of

from wordladder import WordGraph, make_puzzle


@pytest.mark.parametrize("ends", ["head tail", "ape man", "wheat bread", "four five"])
def test_two_ends_get_a_ladder_in_the_most_familiar_words_that_have_one(ends):
    begin, end = ends.split()
    puzzle = make_puzzle([begin.upper(), end])
    level = next(
        it for it in ("everyday", "common", "standard") if end in words_of(it).search(begin)[0]
    )
    assert len(puzzle.ladder) - 1 == words_of(level).search(begin)[0][end]
    assert_fair(puzzle, "large")


def test_a_long_ladder_is_kept_and_its_letters_leave_one_answer():
    words = ["cat", "cot", "cog", "dot", "dog", "fog", "log", "lot"]
    puzzle = make_puzzle(["cat", "cot", "cog", "fog", "dog"], graph=WordGraph(words), reveal=True)
    assert (puzzle.steps, puzzle.count) == (3, 2)
    ladders = reference.simple_ladders("cat", "dog", words)
    assert [it for it in ladders if reference.fits(it, puzzle.clues)] == [puzzle.ladder]


@pytest.mark.parametrize(
    "text",
    [
        "head tail\ncold cord card ward warm\n",
        "Week one ladders\r\n\r\nHEAD,TAIL,,,\r\nCold,Cord,Card,Ward,Warm\r\n",
        "head to tail\ncold -> cord -> card -> ward -> warm",
        "begin;end;ladder\nhead;tail;\ncold;warm;cold cord card ward warm\n",
        "|start|end|ladder|\n|---|:---:|---|\n|head|tail||\n|cold|warm|cold cord card ward warm|\n",
        "Week 1\nStart,Step 1,Step 2,Step 3,End\nhead,,,,tail\ncold,cord,card,ward,warm\n",
        "word1\tword2\tword3\tword4\tword5\nhead\ttail\ncold\tcord\tcard\tward\twarm\n",
    ],
)
def test_a_file_of_ladders(run, file_with, text):
    first, second = run("generate --json --from", file_with(text)).json_lines()
    assert (first["begin"], first["end"], first["steps"]) == ("head", "tail", 4)
    assert second["ladder"] == ["cold", "cord", "card", "ward", "warm"]


def test_plain_pairs_under_a_header(run, file_with):
    puzzles = run("generate --json --from", file_with("begin,end\ncat,dog\ncold, warm\n"))
    assert [it["end"] for it in puzzles.json_lines()] == ["dog", "warm"]
    assert "more cells" in run("generate --from", file_with("begin,end\ncat,cot,dot\n")).err


def test_a_bad_rung_is_refused_with_its_line(run, file_with):
    outcome = run("generate --from", file_with("head tail\n\ncold card ward warm\n"))
    assert outcome.status == 2
    assert re.search("line 3.*'card'", outcome.err)


@pytest.mark.parametrize(
    "content",
    [
        "Dip PEN in INK\ncold warm\n",
        "pen,ink,Dip PEN in INK\ncold,warm\n",
        "begin;end;Caption\npen;ink;Dip PEN in INK\n",
        "1. Dip PEN in INK\n2. Turn COLD into WARM\n",
    ],
)
def test_a_teachers_caption(run, file_with, content):
    first, *_ = run("generate --json --from", file_with(content)).json_lines()
    assert (first["begin"], first["end"], first["caption"]) == ("pen", "ink", "Dip PEN in INK")


TWO_LADDERS = [["cold", "cord", "card", "ward", "warm"], ["path", "bath", "bate", "date"]]


@pytest.mark.parametrize(
    ("title", "rung", "gap"),
    [
        ("", "{word}", "\n"),
        ("", "{word},,", "\r\n"),
        ("", "{word}", "\n\n"),
        ("", "{word}", "\n↓\n"),
        ("Ladder {number}\n", "{number}. {upper}", "\n"),
        ("{begin} to {end}\n", "- {word}", "\n"),
        ("Our next one:\n", "Step {number}: {word}", "\n"),
        ("", "{word}: Clue, number {number}", "\n"),
        ("", "{word} - Clue, number {number}", "\n"),
        ("", "{word} (Clue, number {number})", "\n"),
        ("Word,Clue\n", '{word},"Clue, number {number}"', "\n"),
        ("", "{number}\t{word}\tClue, number {number}", "\n"),
        ("", "Clue, number {number}\t{word}", "\n"),
    ],
)
def test_a_rung_on_each_line(run, file_with, title, rung, gap):
    blocks = [
        title.format(number=number, begin=words[0].title(), end=words[-1].title())
        + gap.join(rung.format(word=it, upper=it.upper(), number=at) for at, it in enumerate(words))
        for number, words in enumerate(TWO_LADDERS, 1)
    ]
    path = file_with(("\n" * (gap.count("\n") + 1)).join(blocks))
    puzzles = run("generate --json --from", path).json_lines()
    assert [it["ladder"] for it in puzzles] == TWO_LADDERS
    clues = ["", "Clue, number 1", "Clue, number 2", ""] if "Clue" in rung else None
    assert puzzles[1].get("meanings") == clues
    assert run("generate --begin cord --end ward --steps 2 --exclude", path).status == 2


def test_a_mistyped_rung_is_no_title(run, file_with):
    done = run("generate --from", file_with("cat\ncot\ndot\n\ncolt\ncord\ncard\nward\n"))
    assert (done.status, "line 5" in done.err, "changes 2 letters" in done.err) == (2, True, True)


def test_first_words_that_make_a_chain_are_still_puzzles(run, file_with):
    for text, options in (
        ("cold warm\ncord ward\ncard worm", ""),
        ("cold\ncord\ncard", "--end warm"),
    ):
        assert len(run(f"generate --json {options} --from", file_with(text)).json_lines()) == 3


@pytest.mark.parametrize(
    ("line", "caption"),
    [
        ("Cold to Warm: cold → cord → card → ward → warm", None),
        ("2. COLD to WARM (4 steps): cold, cord, card, ward, warm", None),
        ("cold -> warm: cord, card, ward", None),
        ("Ladder 1: cold cord card ward warm", None),
        ("Turn up the heat: cold-cord-card-ward-warm", "Turn up the heat"),
        ("Turn COLD into WARM: cold > cord > card > ward > warm", "Turn COLD into WARM"),
    ],
)
def test_a_ladder_after_its_title(run, file_with, line, caption):
    puzzle = run("generate --json --from", file_with(line)).json()
    assert (puzzle["ladder"], puzzle.get("caption")) == (TWO_LADDERS[0], caption)
    assert run("batch words.txt").out == "cold\twarm\t4\n"


def test_a_title_that_names_other_ends(run, file_with):
    done = run("generate --from", file_with("Cold to Warm: cat → cot → dot → dog"))
    assert (done.status, "'Cold' where its ladder has 'cat'" in done.err) == (2, True)


def test_a_stray_blank_line_and_a_further_column(run, file_with):
    file_with('cat,It purrs,x\ncot,A bed,x\n\ndot,"A spot, or speck",x\ndog,It barks,x\n')
    done = run("generate --json --from words.txt")
    assert done.json()["meanings"] == ["", "A bed", "A spot, or speck", ""]
    assert "past the blank line" in done.err


@pytest.mark.parametrize(
    "text",
    [
        "Start,Word 1,Word 2,Word 3,End\ncold,cord,card,ward,warm\npath,bath,bate,,date",
        "Cold to Warm\n{0}\n\nPath to Date\n{1}",
        "Cold to Warm:\n{0}\n\nPath to Date:\n{1}",
        "Farm Life\n\n{0}\n\nWarm Days\n\n{1}",
        "[Easy]\n{0}\n[Hard]\n{1}",
        "Week 1\n{0}\nWeek 2\n{1}",
        "Bold: {0}\nMath: {1}",
        "cold → cord → card\n→ ward → warm\npath → bath →\nbate → date",
        "cold\ncord\ncard\nward\nwarm\n\n{1}",
        "Heat\ncold\ncord\ncard\nward\nwarm\n\nTime\npath\nbath\nbate\ndate",
        "2027-01-04,{0}\n2027-01-05,{1}",
        "Week One\n{0}\n\nWeek Five\n{1}",
        "Word Ladders\n\n{0}\n{1}",
        "a) {0}\nb) {1}",
        "| id | ladder |\n|:-|-:|\n| 1 | {0} |\n| 2 | {1} |",
        "2027-01-04: {0}\n2027-01-05: {1}",
        "{0} (4 steps)\n{1} (3 steps)",
        ",0\n0,{0}\n1,{1}",
    ],
)
def test_more_ways_to_write_two_ladders(run, file_with, text):
    path = file_with(text.format(*map(" ".join, TWO_LADDERS)))
    assert [it["ladder"] for it in run("generate --json --from", path).json_lines()] == TWO_LADDERS


@pytest.mark.parametrize(
    "text",
    [
        *("2027-01-04,cold,warm\n2027-01-05,head,tail", "Cold to Warm.\nHead to Tail."),
        *("Word Ladder\ncold warm\nhead tail", '{"a": ["cold", "warm"], "b": ["head", "tail"]}'),
        '{"config": {"model": "x"}, "results": [{"source": "a", "target": "b", "word_a": "cold", '
        '"word_b": "warm"}]}',
        *("cold: warm\nbold: meek", "cold/warm\nhead/tail", "cold-warm\nhead-tail"),
        "Word,Clue\ncold,Chilly\ncord,Rope\ncard,Ace\nward,Room\nwarm,Hot",
    ],
)
def test_more_ways_to_write_a_pair(run, file_with, text):
    first = run("generate --json --from", path := file_with(text)).json_lines()[0]
    assert (first["begin"], first["end"]) == ("cold", "warm")
    assert run("generate --begin cold --end warm --exclude", path).status == 2


def test_a_row_that_bars_nothing_is_named(run, file_with):
    assert "such as 'clod wram'" in run("generate --exclude", file_with("cat dog\nclod wram")).err
