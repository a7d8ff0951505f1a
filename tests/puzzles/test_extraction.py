"""Grading a whole reply, as a language model writes it."""

import json

import pytest

from wordladder import check_answer

TEMPLATES = [
    "Here is the ladder:\n\n```\n{lines}\n```\n\nEach step changes one letter.",
    "$$\\boxed{{\\text{{{0}}} \\to \\text{{{1}}} \\to \\text{{{2}}}"
    " \\to \\text{{{3}}} \\to \\text{{{4}}}}}$$",
    "\\boxed{{{commas}}}",
    "| Step | Word | Change |\n|---|---|---|\n| 0 | {0} | start |\n| 1 | {1} | l → r |\n"
    "| 2 | {2} | o to a |\n| 3 | {3} | c → w |\n| 4 | {4} | done |",
    "| {0} | {1} | {2} | {3} | {4} |",
    '{{"reasoning": "go from cold to warm", "ladder": {json}, "steps": 4}}',
    '[{{"step": 0, "word": "{0}"}}, {{"step": 1, "word": "{1}"}}, {{"step": 2, "word": "{2}"}}, '
    '{{"step": 3, "word": "{3}"}}, {{"step": 4, "word": "{4}"}}]',
    "To get from COLD to WARM, try cold -> bold -> bald. No. Better: {arrows}",
    "{arrows}\n\nThis turns cold into warm in 4 steps, and cord, card, ward are all words.",
    "The answer is {commas}. That takes COLD to WARM with four changes!",
    "1. **{0}**\n2. **{1}** (change L to R)\n3. **{2}** - change O to A\n"
    "4. {3}: swap C for W\n5. {4}",
    "Step 1: {0} → {1}\nStep 2: {1} → {2}\nStep 3: {2} → {3}\nStep 4: {3} → {4}\nDone",
    "<think>cold, wold, word... hmm</think>\n<answer>{commas}</answer>",
    "Sure! {0} {1} {2} {3} {4} is one way.",
    "{arrows}\n\nNote that cold → cord changes just one letter, as does ward → warm.",
]
RIGHT = ["COLD", "CORD", "CARD", "WARD", "WARM"]


def reply(template, words):
    forms = {"lines": "\n".join(words), "commas": ", ".join(words), "arrows": " → ".join(words)}
    return template.format(*words, json=json.dumps(words), **forms)


def graded(text):
    return check_answer("cold", "warm", text, extract=True)


@pytest.mark.parametrize("template", TEMPLATES)
def test_the_verdict_is_that_of_the_bare_ladder(template):
    assert graded(reply(template, RIGHT)).optimal
    wrong = ["COLD", "CORD", "CART", "WARD", "WARM"]
    assert not graded(reply(template, wrong)).valid


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_later_attempt_counts_whether_it_is_right_or_not(template):
    wrong = ["COLD", "CORD", "CXRD", "WARD", "WARM"]
    assert not graded(f"{' -> '.join(RIGHT)}\nWait, no.\n{reply(template, wrong)}").valid
    assert graded(f"{' -> '.join(wrong)}\nWait, no.\n{reply(template, RIGHT)}").optimal


@pytest.mark.parametrize("gap", [" ", ", ", " -> ", "\n", " | ", "\n- "])
@pytest.mark.parametrize("bad", ["xxxx", "cards", "it", "bird"])
def test_a_bad_rung_is_never_skipped(gap, bad):
    for place in range(1, 5):
        assert not graded(gap.join([*RIGHT[:place], bad, *RIGHT[place:]])).valid


@pytest.mark.parametrize(
    "later", ["cold -> warm", "cold, cord, card", "cord -> card -> ward -> warm"]
)
def test_an_incomplete_later_attempt(later):
    assert not graded(f"{', '.join(RIGHT)}. Actually: {later}").valid


@pytest.mark.parametrize(
    "text",
    [None, "", "I cannot get from cold to warm.", "(" * 50_000, "cold " * 50_000],
    ids=lambda it: repr(it)[:9],
)
def test_no_attempt(text):
    assert not graded(text).valid


def test_a_file_of_replies(run, file_with):
    answers = [reply(TEMPLATES[0], RIGHT), None, {"ladder": RIGHT}]
    rows = (json.dumps({"begin": "cold", "end": "warm", "answer": it}) for it in answers)
    file_with("\n".join(rows))
    report = run("check --file words.txt --extract --json").json()
    assert ([row["valid"] for row in report["rows"]], report["malformed"]) == (
        [True, False, True],
        {},
    )
