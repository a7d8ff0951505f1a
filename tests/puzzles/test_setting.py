"""Own ladders, featured words, meanings, difficulty and ranges, against the reference solver."""

import json
import random
import re
from collections import Counter
from functools import cache
from html.parser import HTMLParser

import pytest
import reference

from wordladder import (
    Vocabulary,
    WordGraph,
    WordLadderError,
    WordLadderWarning,
    difficulty,
    generate_puzzles,
    make_puzzle,
    read_puzzles,
    write_puzzles,
)
from wordladder._puzzles.output.phrases import phrases_in
from wordladder._puzzles.setting.meanings import checked_meanings


@cache
def words_of(level):
    return reference.IndexedGraph(it for it in WordGraph.english(level) if 3 <= len(it) <= 5)


def assert_fair(puzzle, level="everyday"):
    distances, counts = words_of("large").search(puzzle.begin)
    assert (puzzle.steps, puzzle.count) == (distances[puzzle.end], counts[puzzle.end])
    assert (puzzle.ladder[0], puzzle.ladder[-1]) == (puzzle.begin, puzzle.end)
    assert reference.is_ladder(puzzle.ladder, words_of(level).words)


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


@pytest.mark.parametrize("steps", [4, 5])
def test_ends_that_cannot_be_drawn_name_the_way_out(run, steps):
    assert "--from" in run(f"generate --length 4 --steps {steps} --begin head --end tail").err


def test_featured_words_are_all_used_or_explained():
    usable = {"rain", "boat", "snow", "play", "coat", "tree", "cake"}
    with pytest.warns(WordLadderWarning, match="'light' does not have 4.*'ugly' has no.*'zzzz'"):
        puzzles = generate_puzzles(4, 4, 6, feature=[*usable, "light", "ugly", "zzzz"], seed=1)
    for puzzle in puzzles:
        assert_fair(puzzle)
        assert usable.intersection(puzzle.ladder)
        assert len(puzzle.ladder) == 5
    assert usable <= {word for it in puzzles for word in it.ladder}


def test_more_featured_puzzles_keep_the_earlier_ones():
    options = {"feature": ["rain", "boat", "snow", "play", "coat", "tree", "cake"], "seed": 1}
    assert generate_puzzles(count=12, **options)[:3] == generate_puzzles(count=3, **options)


def test_every_short_everyday_word_with_a_neighbour_has_a_clue_without_itself():
    meanings, graph = checked_meanings(True, Vocabulary()), words_of("everyday")
    assert [it for it in graph.words if graph.neighbors(it) and it not in meanings] == []
    for word, clue in meanings.items():
        stem = re.sub("(?<=...)(s|ed|ing)$", "", word)
        assert not re.search(rf"\b({word}|{stem})(s|es|d|ed|ing|er)?\b", clue.lower()), word


def test_only_ladders_with_every_clue_are_drawn():
    graph, own = WordGraph(["bab", "beb", "bib", "bic", "bec", "dec"]), {"beb": "one", "bec": "two"}
    [puzzle] = generate_puzzles(3, 3, begin="bab", graph=graph, meanings=own)
    assert (puzzle.ladder, puzzle.meanings) == (
        ["bab", "beb", "bec", "dec"],
        ["", "one", "two", ""],
    )
    with pytest.raises(WordLadderError, match="no puzzle"):
        generate_puzzles(3, 3, begin="bab", graph=graph, meanings={"beb": "one"})


@pytest.mark.parametrize(
    "text",
    [
        "cord: Thin rope, or string\n",
        'Our clues\n\nWord,Clue\nCORD,"Thin rope, or string"\n',
        'Clue,Word,Week\n"Thin rope,\nor string",cord,3\n',
        "word,clue\ncord,Thin rope, or string\n",
        "cord\tThin rope, or string\r\n",
        "1. Cord - Thin rope, or string\n",
        '{"cord": "Thin rope, or string"}',
    ],
)
def test_a_teachers_clues_come_first(run, file_with, text):
    files = file_with("cold cord card ward warm"), "--meanings", file_with(text, "clues.txt")
    meanings = run("generate --json --from", *files).json()["meanings"]
    assert meanings[:2] == ["", "Thin rope, or string"]
    assert all(meanings[2:4])


def wins(puzzle, dice):
    """A player who mostly heads for the goal, sometimes strays, and tires at twice par."""
    ladder = [puzzle.begin]
    while ladder[-1] != puzzle.end and len(ladder) <= 2 * puzzle.steps:
        options = sorted(set(words_of("everyday").neighbors(ladder[-1])) - set(ladder))
        if not options:
            return False
        weights = [20 ** sum(map(str.__eq__, it, puzzle.end)) for it in options]
        ladder += dice.choices(options, weights)
    return ladder[-1] == puzzle.end


@pytest.mark.parametrize(("length", "steps"), [(4, 4), (4, 5), (5, 5)])
def test_hard_puzzles_are_won_far_less_often(length, steps):
    dice, rates = random.Random(0), []
    for grade in ("easy", "medium", "hard"):
        puzzles = generate_puzzles(length, steps, 200, difficulty=grade, seed=2)
        assert_fair(puzzles[0])
        rates.append(sum(wins(it, dice) for it in puzzles for _ in range(6)) / 1200)
    assert rates[0] > rates[1] > rates[2] <= rates[0] - 0.4


def test_difficulty_by_hand():
    graph = WordGraph(["aaa", "aab", "baa", "bab", "bbb"])
    assert difficulty(make_puzzle(["aaa", "bbb"], graph=graph), graph=graph) == 0
    # Half of the players go to aab, from which there is no way on.
    graph = WordGraph(["aaa", "aab", "baa", "bba", "bbb"])
    assert difficulty(make_puzzle(["aaa", "bbb"], graph=graph), graph=graph) == 0.5


def test_a_range_of_steps_is_even_and_fills_a_year():
    assert Counter(it.steps for it in generate_puzzles(4, range(3, 6), 9)) == {3: 3, 4: 3, 5: 3}
    year = generate_puzzles(4, range(3, 7), 365, end="home", seed=1)
    assert (len({it.begin for it in year}), {it.end for it in year}) == (365, {"home"})
    for puzzle in year[::40]:
        assert_fair(puzzle, "common")


@pytest.mark.parametrize("name", ["puzzles.jsonl", "puzzles.csv"])
def test_format_2_is_read_back(run, tmp_path, name):
    clued = make_puzzle(["cat", "cot", "dot"], meanings={"cot": '=A "bed",\nsmall'})
    puzzles = [clued, make_puzzle(["head", "tail"]), make_puzzle(["cold", "warm"])]
    write_puzzles(puzzles, name)
    assert read_puzzles(name) == puzzles
    head, *rows = (tmp_path / name).read_text("utf-8").splitlines()
    answered = f"{head},answer\n{rows[0]},cat cot dot"
    if name.endswith("jsonl"):
        answered = json.dumps(json.loads(head) | {"answer": "cat cot dot"})
    (tmp_path / f"answered-{name}").write_text(answered, "utf-8")
    assert run("check --file", f"answered-{name}").status == 0
    barred = run("generate --length 3 --steps 2 --begin cat --end dot --exclude", name)
    assert "besides those excluded" in barred.err


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_a_teachers_text_stays_text(tmp_path):
    text = "</title><script>&amp; {n} {moves}"
    puzzle = make_puzzle(["cat", "cot", "dot"], meanings={"cot": text})
    write_puzzles([puzzle], tmp_path / "a.html", title=text, instructions=text)
    page = Page((tmp_path / "a.html").read_text("utf-8"))
    assert ("script" in page.tags, page.text.count(text)) == (False, 4)


def test_a_sheet_says_what_a_step_is(run, file_with):
    line = "generate --meanings --moves change,insert-delete --from"
    sheet = run(line, file_with("cat coat boat")).out
    assert "change one letter, add a letter or take away a letter" in sheet
    assert re.search(r"Name: _+ +Date.*jacket \(add a letter\)", sheet, re.DOTALL)
    assert "shorter ladder" in run("generate --from", file_with("cat cot cog fog dog")).out


@pytest.mark.parametrize("language", ["es", "de", "fr", "it", "pt", "nl"])
def test_each_phrase_is_translated_with_its_blanks(language, tmp_path):
    english, other = (phrases_in(it, ["change"]) for it in ("en", language))
    for key, phrase in english.items():
        assert sorted(re.findall("{.*?}", other[key])) == sorted(re.findall("{.*?}", phrase))
    write_puzzles([make_puzzle(["cat", "dog"])], tmp_path / "a.html", language=language)
    page = (tmp_path / "a.html").read_text("utf-8")
    assert f'lang="{language}"' in page
    assert english["task"] not in page


def test_plain_files_gain_no_keys(run):
    keys = json.loads(run("generate --length 4 --steps 3-4 --difficulty easy --json").out)
    assert list(keys) == ["begin", "end", "steps", "count", "ladder", "dictionary", "format"]
