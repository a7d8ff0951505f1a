"""wordladder solve"""

import json
from decimal import Decimal

import pytest

import wordladder
from wordladder import WordGraph, make_puzzle
from wordladder._bench.worst_cases import many_answers

pytestmark = pytest.mark.usefixtures("square")


@pytest.mark.parametrize(
    ("arguments", "out"),
    [
        ("COLD warm", "cold cord word ward warm\n"),
        ("cat dog --dict square.txt --all", "cat cot cog dog\ncat cot dot dog\n"),
        ("cat dog --dict square.txt --limit 1", "cat cot cog dog\n"),
        ("cat dog --dict square.txt --count", "2\n"),
        ("cat --dict square.txt dog --avoid emu,COG --avoid x", "cat cot dot dog\n"),
        ("cat dig --dict square.txt --unlisted-end --limit 1", "cat cot cog dog dig\n"),
        ("cat dog --dict square.txt --avoid emu;cog", "cat cot dot dog\n"),
        ("cot dot --dict square.txt --steps 3", "cot cog dog dot\n"),
        ("cat horse --moves change,insert-delete", "cat hat hot host hose horse\n"),
    ],
)
def test_solve(run, arguments, out):
    done = run(f"solve {arguments}")
    assert (done.status, done.out, done.err) == (0, out, "")


def test_solve_as_json(run):
    words = b"cat\ncot\ncog\ndot\ndog\nemu\n"
    assert run("solve cat dog --dict - --all --json", stdin=words).json() == {
        "begin": "cat",
        "end": "dog",
        "steps": 3,
        "count": 2,
        "ladders": [["cat", "cot", "cog", "dog"], ["cat", "cot", "dot", "dog"]],
        "reason": None,
    }
    none = run("solve cat emu --dict square.txt --json")
    assert (none.status, none.json()["steps"], none.json()["count"]) == (1, None, 0)
    assert (none.json()["ladders"], none.json()["reason"][:12]) == ([], "'emu' has no")


@pytest.mark.parametrize("costs", ["cog 5\ndot 0.5", "word,count,Cost\ncog,1,5\ndot,9,0.5"])
def test_solve_by_cost(run, file_with, costs):
    file_with(costs, "costs.txt")
    done = run("solve cat dog --dict square.txt --costs costs.txt")
    ignored = "wordladder: costs.txt: ignored the column 'count'\n" * ("count" in costs)
    assert (done.out, done.err) == ("cat cot dot dog\n", ignored + "wordladder: cost 2.5\n")
    assert run("solve cat dog --dict square.txt --cost alphabetic --json").json()["cost"] == 28


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("cold wram", "'wram' is not in the dictionary (near spellings: 'warm',"),
        ("cold hot", "different lengths"),
        (
            "ugly cute",
            "'ugly' has no neighbours in the dictionary; there is one with --level large",
        ),
        ("opal ruby", "separate components"),
        ("cat dog --dict square.txt --steps 4", "none has exactly 4 steps"),
    ],
)
def test_no_ladder_says_why(run, arguments, reason):
    done = run(f"solve {arguments}")
    assert (done.status, done.out, reason in done.err) == (1, "", True)


def test_an_unlisted_begin_is_noted(run):
    done = run("solve xold warm")
    assert (done.status, done.out[:5]) == (0, "xold ")
    assert "starting from 'xold'; the first word need not be" in done.err
    assert "'xold' is not in the dictionary (near spellings: 'old'," in run("solve xold ugly").err


def test_a_count_of_over_4300_digits(run, file_with):
    case = many_answers(14_400)
    file_with("\n".join(case.words), "many.txt")
    question = f"solve {case.begin} {case.end} --dict many.txt --count"
    assert Decimal(run(question).out) == 2**14_400
    assert json.loads(run(question, "--json").out, parse_int=Decimal)["count"] == 2**14_400
    assert "about 6.79e+4334" in repr(
        wordladder.WordGraph(case.words).ladders(case.begin, case.end)
    )


def test_words_to_avoid_may_have_spaces_between_them(run):
    assert run("solve cold warm --avoid", "card word").out == "cold cord corm worm warm\n"


@pytest.mark.parametrize(
    ("costs", "cost"),
    [("cog,5\nCog,5\ndot,7", 7), ("cog inf\ndot 7", 9), ("cog,inf\ndot,inf", None)],
)
def test_costs_agree_with_the_library(run, file_with, costs, cost):
    file_with(costs, "costs.txt")
    assert run("solve cat dog --dict square.txt --costs costs.txt --json").json()["cost"] == cost


def test_a_doubtful_file_of_costs_does_not_recommend_dictionary_options(run, file_with):
    file_with("cog,kalt,5\ndot,Punkt,6", "costs.txt")
    done = run("solve cat dog --dict square.txt --costs costs.txt")
    assert (done.status, "--column" in done.err, "'word' and 'cost'" in done.err) == (
        2,
        False,
        True,
    )


def test_costs_that_match_no_word_are_reported(run, file_with):
    file_with("cord 5\ncrod 2\nlonger 1\nzzzz 4\n", "costs.txt")
    assert (
        "no listed word matches 2 rows, such as 'crod'"
        in run("solve cold warm --costs costs.txt").err
    )


def test_solve_passes_over_an_unsuitable_word_in_a_tie(run):
    assert list(WordGraph.english().ladders("gas", "say")) == [["gas", "gay", "say"]]
    assert WordGraph.english(offensive=True).ladder("gap", "say") == ["gap", "gay", "say"]
    assert run("solve gap say").out == "gap sap say\n"
    assert "pots" in run("solve hope pets").out


def test_solve_notes_a_longer_everyday_ladder(run):
    done = run("solve head tail --level large --json")
    assert json.loads(done.out)["steps"] == 4
    assert done.err.endswith(" 5 steps: " + " ".join(make_puzzle(["head", "tail"]).ladder) + "\n")


def test_a_cost_without_its_word_is_named(run, file_with):
    file_with("word,cost\ncog,5\n,7\n")
    assert "no word with a cost in '7'" in run("solve cat dog --costs words.txt").err
