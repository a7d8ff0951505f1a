"""Checking answers, and grading files of them."""

import json

import pytest
import reference
from hypothesis import given
from strategies import move_sets, puzzles

from wordladder import Verdict, WordGraph, WordListError, check_answer, grade_file, make_puzzle

SQUARE = WordGraph(["cat", "cot", "cog", "dot", "dog", "cut"])


@pytest.mark.parametrize(
    "answer",
    [
        "cat,cot,cog,dog",
        "cat,cot,dot,dog",
        "CAT, COT, DOT, DOG",
        "cat cot\tdot dog.",
        "cat->cot->dot->dog",
        "Cat → Cot ⇒ Dot => Dog",
        "cat-cot - dot > dog",
        "cat\r\ncot\r\ndot\r\ndog\r\n",
        "1. cat\n2. cot\n3. dot\n4. dog",
        "1)cat 2)cot (3) dot 4: dog",
        "Step 0: cat\nStep 1: cot (change a to o)\nStep 2: dot\nStep 3: dog",
        "cat -> cot\ncot -> dot\ndot -> dog",
        "[cat, cot, dot, dog]",
        '["cat", "cot", "dot", "dog"].',
        "**Answer:** `cat`, *cot*, **dot**, dog!",
        "- cat\n- cot\n- dot\n- dog",
        "Let me think. <answer>CAT,COT,DOT,DOG</answer>",
        "$cat \\rightarrow cot \\to dot \\to dog$",
        "cat (start) -> cot -> dot -> dog (end)",
        "cat, cot (a→o), dot (c→d), dog (t→g)",
        "cat -> c**o**t -> **d**ot -> do**g**",
        "cat -> c<b>o</b>t [a→o] -> _d_ot -> dog",
        "cat (cot) dot dog",
        "cat c\x1b[1;4;33mo\x1b[0mt \x1b[1;4;33md\x1b[0mot do\x1b[1;4;33mg\x1b[0m",
        ["CAT", "cot", "dot", "dog"],
    ],
)
def test_answers_as_people_and_models_write_them(answer):
    assert check_answer("cat", "dog", answer, graph=SQUARE) == Verdict(True, True, 3, 3, None)
    assert check_answer("cat", "dog", answer, graph=SQUARE, extract=True).optimal


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        ("", "the answer has no words"),
        ("cot dot dog", "the first word is 'cot', not 'cat'"),
        ("cat cot dot", "the last word is 'dot', not 'dog'"),
        ("cat dot dog", "step 1, 'cat' to 'dot', changes 2 letters"),
        ("cat cag cog dog", "step 1, 'cat' to 'cag', uses 'cag', which is not in the dictionary"),
        ("cat cot cat cot dot dog", "step 2, 'cot' to 'cat', repeats 'cat'"),
        ("cat cat cot dot dog", "step 1, 'cat' to 'cat', repeats 'cat'"),
        ("cat coat cot", "step 1, 'cat' to 'coat', changes the length from 3 to 4 letters"),
        ("cat c0t dot dog", "step 1, 'cat' to 'c0t', uses 'c0t', which is not in the dictionary"),
    ],
)
def test_the_first_fault(answer, problem):
    verdict = check_answer("cat", "dog", answer, graph=SQUARE)
    assert (verdict.valid, verdict.optimal, verdict.problem, verdict.score) == (
        False,
        False,
        problem,
        0,
    )


def test_in_english():
    assert check_answer("lake", "bike", "lake,like,bike").valid
    assert check_answer("pig", "hen", "pig,pen,hen").problem.startswith("step 1,")
    assert check_answer("cat", "cot", "CAT, COT") == check_answer("CAT", "COT", "CAT,COT")
    assert check_answer("stop", "stem", "1. stop 2. step 3. stem").optimal


def test_a_longer_ladder_is_valid_and_scores_less():
    verdict = check_answer("cat", "dog", "cat cut cot dot dog", graph=SQUARE)
    assert (verdict, verdict.score) == (Verdict(True, False, 4, 3, None), 0.75)
    assert check_answer("cat", "cat", "cat", graph=SQUARE).score == 1


def test_words_that_are_numbers_or_have_punctuation():
    primes = WordGraph(["1033", "1733", "3733", "co-op", "co-ox"])
    assert check_answer("1033", "3733", "1. 1033 2. 1733 3. 3733.", graph=primes).optimal
    assert check_answer("co-op", "co-ox", "[CO-OP -> co-ox]", graph=primes).optimal
    assert check_answer("ACGT", "ACGA", "acgt acga", graph=WordGraph(["ACGT", "ACGA"])).optimal
    assert check_answer("101", "131", "101, 131.", graph=WordGraph(["101", "131"])).optimal


@given(puzzles(most_words=7, hubs=False), move_sets)
def test_any_legal_ladder_passes(puzzle, moves):
    graph = WordGraph(puzzle.words, moves=moves)
    every = reference.simple_ladders(puzzle.begin, puzzle.end, puzzle.words, moves)
    for ladder in every[:30]:
        verdict = check_answer(puzzle.begin, puzzle.end, ladder, graph=graph)
        assert (verdict.valid, verdict.optimal) == (True, len(ladder) == min(map(len, every)))


def row(answer, **more):
    return json.dumps({"begin": "cat", "end": "dog", "answer": answer, **more})


@pytest.mark.parametrize(
    "lines",
    [
        [
            row("cat cot dot dog", dictionary=SQUARE.fingerprint),
            row(["cat", "cut", "cot", "dot", "dog"], dictionary="w1-other"),
            '{"begin": "cat", ',
            row(None),
            "[" * 100_000,
            row(5),
            row("cat cot cog dog", format=99),
            row("cat cot cog dog", format=1, later_field=0),
        ],
        [
            "Begin,End,Dictionary,Answer\ncat,dog,,cat,cot,dot,dog",
            "cat,dog,w1-other,cat cut cot dot dog",
            'cat,dog,,"cat cot',
            "cat,dog,,",
            ",dog,,cat",
            "cat",
            "cat,dog,,b\udce4r",
            'cat,dog,,"cat\ncot\ncog\ndog"',
        ],
    ],
    ids=["JSON Lines", "CSV"],
)
@pytest.mark.filterwarnings("ignore:.*ignored the column .later_field")
def test_one_malformed_row_does_not_lose_the_rest(file_with, lines):
    path = file_with("\n".join(lines).encode(errors="surrogateescape"))
    grades, header = grade_file(path, graph=SQUARE, encoding="utf-8"), lines[0].count("\n")
    assert (grades.total, grades.valid, grades.optimal, grades.score) == (8, 3, 2, 2.75 / 8)
    assert [line - header for line in grades.malformed] == [3, 5, 6, 7]
    assert grades.other_dictionary == [2 + header]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no puzzles"),
        ("a,b\n1,2", "header"),
        ("begin,end,answer", "no row has an answer"),
        ('[\n{"begin": "cat"},', "line 2: broken JSON"),
        ("begin,end\ncat,dog", "no row has an answer"),
    ],
)
def test_files_that_cannot_be_graded(file_with, content, message):
    with pytest.raises(WordListError, match=message):
        grade_file(file_with(content), graph=SQUARE)


def test_the_command(run, file_with):
    good = run("check lake bike lake like bike")
    assert (good.status, good.out) == (0, "valid and optimal: 2 steps, par 2\n")
    bad = run("check pig hen pig,pen,hen --json")
    assert (bad.status, list(bad.json())) == (
        1,
        ["valid", "optimal", "steps", "par", "problem", "ladder"],
    )
    assert run("check pig hen").status == 2
    file_with(row("cat cot dot dog") + "\n" + row("cat dog", dictionary="w1-other"))
    graded = run("check --file words.txt --level large")
    assert (graded.status, "fingerprint of 1 puzzle, from line 2, differs" in graded.err) == (
        1,
        True,
    )
    assert graded.out.endswith("2 puzzles: 1 valid, 1 optimal, 0 malformed; score 0.500\n")
    report = run("check --file words.txt --level large --json").json()
    assert (report["score"], [it["valid"] for it in report["rows"]]) == (0.5, [True, False])


def test_a_note_shows_the_shorter_ladder(run):
    done = run("check head tail", run("solve head tail").out)
    assert (done.status, done.out) == (0, "valid, but not optimal: 5 steps, par 4\n")
    assert "familiar words is 5 steps; rarer words give a shorter ladder: head " in done.err
    assert run("check cat dog cat cut cot dot dog").err.startswith(
        "wordladder: a shorter ladder: cat"
    )


def test_a_chat_is_judged_by_the_assistants_last_message():
    ladder = " ".join(make_puzzle(["cold", "warm"]).ladder)
    chat = [
        {"role": "assistant", "content": "cold warm"},
        {"role": "assistant", "content": [{"type": "text", "text": f"Sorry: {ladder}"}]},
        {"role": "user", "content": "cold warm"},
    ]
    assert check_answer("cold", "warm", chat, extract=True).optimal
    assert not check_answer("cold", "warm", chat[:1])
    assert not check_answer("cold", "warm", [{"role": "user", "content": ladder}])
