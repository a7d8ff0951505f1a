"""Grading a whole reply, as a language model writes it."""

import json
import random
import re
from itertools import pairwise
from pathlib import Path

import pytest
from replies import LADDERS, MARKUPS, REPLIES
from replies import reply as reply_with

from wordladder import WordGraph, check_answer
from wordladder._puzzles.marking.markup import plain_text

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
REPLY_FILE = Path(__file__).with_name("replies.jsonl")
LISTS = ["arrows", "commas", "spaces", "lines", "bullets", "numbers", "a table", "steps", "JSON"]
RIGHT = ["COLD", "CORD", "CARD", "WARD", "WARM"]


def reply(template, words):
    forms = {"lines": "\n".join(words), "commas": ", ".join(words), "arrows": " → ".join(words)}
    return template.format(*words, json=json.dumps(words), **forms)


def graded(text):
    return check_answer("cold", "warm", text, extract=True)


def wrong_versions(words):
    """A bad rung, a rung that stands still, and a ladder that stops short."""
    yield [*words[:2], "z" * len(words[0]), *words[2:]]
    yield [*words[:2], *words[1:]]
    yield words[:-1]


@pytest.mark.long
@pytest.mark.parametrize("markup", MARKUPS)
def test_every_reply_in_every_markup(markup):
    misjudged = []
    dice = random.Random(markup)
    for form in REPLIES:
        for ladder in dice.sample(LADDERS, 6):
            right = list(map(dice.choice([str.lower, str.upper, str.title]), ladder))
            for words in (right, *wrong_versions(right)):
                text = reply_with(form, MARKUPS[markup], words, right)
                verdict = check_answer(ladder[0], ladder[-1], text, extract=True)
                misjudged += [text] if verdict.valid != (words is right) else []
    assert misjudged[:3] == []


@pytest.mark.parametrize("seed", range(4))
def test_taking_off_markup_loses_no_rung(seed):
    rng = random.Random(seed)
    for ladder in LADDERS * 5:
        stress = rng.choice(["{}", '"{}"', "**{}**", "`{}`", "“{}”", "<b>{}</b>"])
        before = rng.choice(["Now ", "1. ", "- ", "We reach (3) ", "Take A, ", ""])
        after = rng.choice([": a word", ":\n\n", ", ", ". ", " (a word)", " - "]) + "\n"
        text = "".join(before + stress.format(word) + after for word in ladder)
        remaining = iter(re.findall(r"\w+", plain_text(text, ladder[0])))
        assert all(word in remaining for word in ladder), text


@pytest.mark.parametrize("markup", ["arrows", "commas", "lines", "bullets", "numbers", "keycaps"])
def test_emoji_beside_the_rungs_change_nothing(markup):
    rng = random.Random(markup)
    forms = ["{}", "{} ✈\ufe0f", "☀\ufe0f {}", "{}🎉", "{} 👍🏽", "🧑\u200d⚕\ufe0f {}"]
    for ladder in LADDERS:
        words = rng.choice([ladder, *wrong_versions(ladder)])
        chosen = {word: rng.choice(forms).format(word) for word in words}
        text = MARKUPS[markup]([chosen[word] for word in words])
        verdict = check_answer(ladder[0], ladder[-1], f"Here you go!\n\n{text}", extract=True)
        assert verdict.ladder == tuple(words), text
        assert check_answer(ladder[0], ladder[-1], text).ladder == tuple(words), text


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


@pytest.mark.parametrize("gap", [" → ", ", ", "\n"])
@pytest.mark.parametrize(
    "after",
    [
        "So COLD → WARM takes four moves.",
        "That completes COLD → WARM.",
        "COLD → WARM: 4 steps",
        "WARD - a hospital room\nWARM - fairly hot",
        "COLD: chilly\nCORD: a rope\nCARD: stiff paper\n\nDone!",
        "COLD - chilly\nWARD - a room\nWARM - fairly hot",
        "COLD → CORD: L becomes R",
        "WARD → WARM (D to M)",
        "COLD → BOLD would lead nowhere.",
        '{"start": "cold", "end": "warm"}',
        '"start": "cold",\n"end": "warm"',
        "A shorter ladder is impossible. There is no ladder of three steps.",
        "<think>or cold → bold → warm",
    ],
)
def test_a_mention_does_not_displace_an_attempt(gap, after):
    assert graded(f"{gap.join(RIGHT)}\n\n{after}").optimal
    assert not graded(f"{gap.join(RIGHT).replace('CARD', 'CART')}\n\n{after}").valid


@pytest.mark.parametrize(
    "text",
    [
        "<think>{0}</think>",
        "<think>{0}",
        "{0}</think>I give up.",
        "BIRD → {0}",
        "BOLD → {0}",
        "BOLD\nCOLD\nCORD\nCARD\nWARD\nWARM",
        "{0}\nFinal answer:\nCOLD → WARM",
        "{0}\nThe answer is COLD → CORD → WARM.",
        "{0}\n\\boxed{{COLD, WARM}}",
        "{0}\nActually, it is impossible.",
    ],
)
def test_a_right_ladder_that_is_not_the_answer(text):
    assert not graded(text.format(" → ".join(RIGHT))).valid


@pytest.mark.parametrize("extract", [False, True])
@pytest.mark.parametrize(
    "answer",
    [
        *("no ladder", "Impossible.", "[]", [], "None", "<answer>No solution</answer>"),
        "There is no valid word ladder from UGLY → CUTE.",
        "I tried ugly → ugli → cute, but that fails. It can't be done.",
    ],
)
def test_saying_that_there_is_no_ladder(answer, extract):
    graph = WordGraph(["ugly", "cute", *map(str.lower, RIGHT)])
    verdict = check_answer("ugly", "cute", answer, graph=graph, extract=extract)
    assert (verdict.valid, verdict.optimal, verdict.score) == (True, True, 1)
    assert "there is one" in check_answer("cold", "warm", answer, extract=extract).problem


@pytest.mark.parametrize("extract", [False, True])
@pytest.mark.parametrize(
    "answer", ["", " \n", "<think>impossible</think>", "Impossible? ugly, ugle, cute"]
)
def test_a_blank_or_a_ladder_is_no_denial(answer, extract):
    graph = WordGraph(["ugly", "cute"])
    assert not check_answer("ugly", "cute", answer, graph=graph, extract=extract).valid


def test_denials_in_a_file(run, file_with):
    file_with(
        "\n".join(json.dumps({"begin": "cold", "end": "hot", "answer": it}) for it in ([], ""))
    )
    assert "there is no ladder\nline 2, cold to hot: invalid" in run("check --file words.txt").out


TOLD = [
    "Start with {0}. Change L to R to get {1}. Change O to A to get {2}. Swap C for W to make {3}. "
    "Finally, change D to M to get {4}.",
    '1. Swap the "l" of {0} for "r": {1}\n2. Swap the "o" of {1} for "a": {2}\n'
    '3. Swap the "c" of {2} for "w": {3}\n4. Swap the "d" of {3} for "m": {4}',
    "To turn {0} into {4}, first change {0} to {1}, which is a valid word. Then change {1} to {2}, "
    "then {2} to {3}, and finally {3} to {4}.",
    "{0} becomes {1} by changing L to R.\n{1} becomes {2} by changing O to A.\n"
    "{2} becomes {3} by changing C to W.\n{3} becomes {4} by changing D to M.",
]


@pytest.mark.parametrize("case", [str.upper, str.lower])
@pytest.mark.parametrize("template", TOLD)
def test_steps_told_in_sentences(template, case):
    assert graded(template.format(*map(case, RIGHT))).optimal
    for bad in ("CART", "CXRD", "CARDS"):
        assert not graded(template.format(*map(case, [*RIGHT[:2], bad, *RIGHT[3:]])))
    assert not graded(template.format(*map(case, RIGHT)) + "\nFinal answer: COLD → WARM")


@pytest.mark.parametrize("between", [" ", "-"])
@pytest.mark.parametrize("gap", [" → ", "\n", ", "])
def test_words_that_are_spelled_out(between, gap):
    text = gap.join(between.join(word) for word in RIGHT)
    assert (graded(text).optimal, check_answer("cold", "warm", text).optimal) == (True, True)
    assert not graded(text.replace(between.join("CARD"), between.join("CART")))


@pytest.mark.parametrize("gap", [" → ", "\n", ", "])
@pytest.mark.parametrize(
    "remark",
    [
        "The last step, WARD → WARM, changes D to M.",
        "Finally, WARD → WARM changes the last letter.",
        "The last two steps, CARD → WARD → WARM, are easy.",
    ],
)
def test_a_remark_on_the_last_step(gap, remark):
    assert graded(f"{gap.join(RIGHT)}\n\n{remark}").optimal


@pytest.mark.parametrize("gap", [" ", ", ", " -> ", "\n", '", "'])
def test_a_repeated_end_is_wrong(gap):
    assert not graded(f"My ladder:\n{gap.join([RIGHT[0], *RIGHT])}")
    assert not graded(f"My ladder:\n{gap.join([*RIGHT, RIGHT[-1]])}")


@pytest.mark.parametrize(
    "marks",
    [
        *("<reasoning>{}</reasoning>", "<scratchpad>{}</scratchpad>", "[THINK]{}[/THINK]"),
        *("<|begin_of_thought|>{}<|end_of_thought|>", "```thinking\n{}\n```", "◁think▷{}◁/think▷"),
        '{{"reasoning": "{}", "answer": "I do not know"}}',
    ],
)
def test_a_ladder_that_is_only_thought(marks):
    assert not graded(marks.format(" ".join(RIGHT)))


def test_an_object_is_an_answer_and_a_verdict_is_its_validity():
    for answer in ({"ladder": RIGHT, "steps": 4}, {"answer": " -> ".join(RIGHT)}):
        for form in (answer, json.dumps(answer), f"```json\n{json.dumps(answer)}\n```"):
            assert check_answer("cold", "warm", form)
    assert not check_answer("cold", "warm", {"ladder": RIGHT[::2]})


@pytest.mark.parametrize(
    "text",
    [
        'Start with the word "cold".\nChange l to r to get the word "cord".\n'
        'Change c to w to get the word "word".\nNow get "ward".\nThen get "warm".',
        "1. **COLD**\n   - Options: bold, gold, hold\n2. **CORD**\n3. CARD\n4. WARD\n5. WARM",
        "Phase 1: begin\nI. cold\nII. cord\n\nPhase 2: go on\nIII. card\nIV. ward\nV. warm",
        "ladder:\n  - cold  # start\n  - cord  # l -> r\n  - card\n  - ward\n  - warm",
        "Consider (COLD, CORD, CARD, WARD, WARM). One such as COLD → WARD → WARM fails.",
        "cold\nco[r]d\nc[a]rd\n[w]ard\nwar[m]",
        "cold --(l→r)--> cord --(o→a)--> card --(c→w)--> ward --(d→m)--> warm",
        "**Start:** cold\n**Step 1:** cord\n**Step 2:** card\n**Step 3:** ward\n**End:** warm",
        "word: cold\nword: cord\nword: card\nword: ward\nword: warm",
        "cold becomes cord, cord becomes card, card becomes ward, and ward becomes warm.",
        r"$COLD \xrightarrow{L \to R} CORD \xrightarrow{O \to A} CARD \to WARD \Rightarrow WARM$",
        "COLD → ~~BOLD~~ CORD → CARD →\nWARD → WARM",
    ],
)
def test_other_ways_to_write_it(text):
    assert graded(text).optimal


@pytest.mark.parametrize(
    "unit",
    ["cold ", "cold, ", "cold\n", "cold → cord, ", "<a ", '"a', "*a", "\\text{", "-", "| ", "\n"],
)
def test_a_long_reply_that_repeats_itself(unit):
    assert not graded(unit * 20_000).valid


@pytest.mark.parametrize("filler", ["the ", "WORD "])
def test_a_long_run_of_filler_words(filler):
    assert not graded("Take cold. " + filler * 100_000).valid


@pytest.mark.parametrize("choice", ["So the answer is **{}**.", "I choose option {}", "Answer: {}"])
@pytest.mark.parametrize(("name", "valid"), [("A", True), ("B", False), ("C", True)])
def test_an_option_that_is_chosen_by_name(choice, name, valid):
    ladders = [
        "cold cord card ward warm",
        "cold wold warm",
        "cold cord word worm warm",
        "cold x warm",
    ]
    lines = [
        f"{it}. {' → '.join(words.split())}" for it, words in zip("ABCD", ladders, strict=True)
    ]
    lines = lines if valid else lines[:3]
    assert graded("\n".join([*lines, "", choice.format(name)])).valid == valid


@pytest.mark.parametrize(
    "row",
    [
        pytest.param(row, id=row["name"])
        for row in map(json.loads, REPLY_FILE.read_text("utf-8").splitlines())
    ],
)
def test_model_written_replies_get_their_model_labelled_verdicts(row):
    assert check_answer(row["begin"], row["end"], row["answer"], extract=True).valid == row["valid"]


@pytest.mark.parametrize("seed", range(8))
def test_which_attempt_is_judged_does_not_depend_on_which_is_right(seed):
    rng = random.Random(seed)
    for _ in range(60):
        attempts = [
            [*RIGHT[:2], rng.choice(["CXRD", "CART", "BIRD"]), *RIGHT[3:]] for _ in range(5)
        ]
        attempts[rng.randrange(5)] = RIGHT
        offered, failing = rng.randrange(10), rng.sample(range(5), rng.randrange(5))
        parts = [
            ("My answer:\n" if place == offered else "Here is one:\n")
            + MARKUPS[rng.choice(LISTS)](words)
            + ("\n\nNo, that fails." if place in failing else "")
            for place, words in enumerate(attempts)
        ]
        standing = [place for place in range(5) if place not in failing]
        judged = attempts[offered if offered in standing else standing[-1]]
        verdict = graded("\n\n".join(parts))
        assert (verdict.ladder, verdict.valid) == (tuple(map(str.lower, judged)), judged is RIGHT)


@pytest.mark.parametrize(
    ("after", "valid"),
    [
        ("[^1]\n\n[^1]: The word list has no invalid entries.", True),
        ("\n\nGoing straight there is impossible. COLM is not a word.", True),
        ("\n\nCORD → WARD would change two letters, so CARD is needed.", True),
        ("\n\nWait, that's wrong. I give up.", False),
        ("\n\nHmm, CORD isn't a real word.", False),
        ("\n\nThat is not a real ladder.", False),
        ("\n\nThat isn't a standard move.", False),
        ("\n\nThat is wrong, shall I try again?", False),
        ("\n\nWARD → WARM changes two letters, doesn't it?", False),
        ("\n\nWARM is not a word.", False),
        (" → WORM\nNote: WARD → WARM changes the last letter.", False),
        ("\n\nI take that back.", False),
        ("\n\nEdit: take out line 3.", False),
        ("\n\nReplace CARD with CARP.", False),
        ("\n\nYou could replace CARD with WORD.", True),
        ("\n\nReplace L with R, and so on.", True),
        ("\n\nReplace CORD with CARD, and so on.", True),
        ("\n\nOr else no ladder exists.", False),
    ],
)
def test_what_takes_a_ladder_back(after, valid):
    assert graded(" → ".join(RIGHT) + after).valid == valid


@pytest.mark.parametrize("seed", range(4))
def test_a_dead_end_that_is_left_drops_out_of_a_chain(seed):
    rng = random.Random(seed)
    for ladder in LADDERS * 10:
        words = rng.choice([ladder, *wrong_versions(ladder)])
        lines, remark = [], rng.choice(["? A dead end.", " ❌", " (not a word)"])
        for place, step in enumerate(pairwise(words)):
            if place and rng.random() < 0.5:
                lines += [f"{rng.choice(words[1 : place + 1])} → qqqq → qqqx{remark}"]
            lines += [" → ".join(step)]
        verdict = check_answer(ladder[0], ladder[-1], "\n".join(lines), extract=True)
        assert (verdict.ladder, verdict.valid) == (tuple(words), words is ladder)


@pytest.mark.parametrize("remark", [" ❌", " (not a word)", " - oops, scratch that", ""])
@pytest.mark.parametrize("place", range(1, 4))
def test_a_row_that_is_remarked_on_and_written_again(place, remark):
    rows = [f"{number}. {word}" for number, word in enumerate(RIGHT, 1)]
    bad = f"{place + 1}. CXRD"
    assert graded("\n".join([*rows[:place], bad + remark, *rows[place:]])).valid == bool(remark)
    assert not graded("\n".join([*rows[:place], rows[place] + remark, bad, *rows[place + 1 :]]))


STEP_FAULTS = [
    "{0} → {1} changes two letters.",
    "Note that {0} -> {1} would NOT be allowed.",
    "Hmm, {0} and {1} differ in two places.",
    "Take {0} to {1}: it alters too many positions.",
    "Look at {0} → {1}. That doesn't work.",
    "I used {0} → {1}. Oh, scratch that.",
]
WORD_FAULTS = [
    '"{1}" isn\'t even a word.',
    'I looked up "{1}", and it is not a real word.',
    "Sadly, **{1}** is invalid.",
    'So leave out "{1}" after all.',
]


@pytest.mark.parametrize("seed", range(4))
def test_a_fault_takes_back_only_the_ladder_that_it_is_in(seed):
    rng = random.Random(seed)
    for ladder in LADDERS * 10:
        place = rng.randrange(1, len(ladder) - 1)
        form = rng.choice(STEP_FAULTS + WORD_FAULTS)
        text = MARKUPS[rng.choice(LISTS)](ladder) + "\n\n"
        own, other = ladder[place], ladder[place][:-1] + "q"
        replies = {
            form.format(ladder[place - 1], own): False,
            form.format(ladder[place - 1], other): True,
            form.format(ladder[place - 1], own)[:-1] + "? No, it is fine.": True,
            f"{ladder[0]} and {ladder[-1]} differ in three positions.": True,
        }
        for remark, valid in replies.items():
            verdict = check_answer(ladder[0], ladder[-1], text + remark, extract=True)
            assert verdict.valid == valid, text + remark


@pytest.mark.parametrize(
    ("remark", "is_the_first"),
    [
        ("My first answer stands.", True),
        ("I'll stick with the original ladder.", True),
        ("I won't keep my first answer.", False),
        ("That beats my first answer.", False),
    ],
)
def test_going_back_to_the_first_answer(remark, is_the_first):
    ladders = [RIGHT, ["COLD", "WOLD", "WXRD", "WARM"]]
    for first, second in (ladders, ladders[::-1]):
        verdict = graded(f"{' → '.join(first)}\n\nOr maybe {' → '.join(second)}. {remark}")
        assert verdict.valid == ((first if is_the_first else second) is RIGHT)


@pytest.mark.parametrize("claim", ["A shortcut is impossible.", "So there is no ladder."])
def test_a_ladder_with_a_denial_cannot_win_both_ways(claim):
    reply, graphs = f"cat, cot, dog. {claim}", [["cat", "dog"], ["cat", "cot", "dot", "dog"]]
    verdicts = [
        check_answer("cat", "dog", reply, graph=WordGraph(it), extract=True) for it in graphs
    ]
    assert verdicts[0].ladder == verdicts[1].ladder


def test_a_verdict_shows_what_was_judged(run):
    assert graded("I got COLD → CORD → CARD →").ladder == ("cold", "cord", "card")
    assert graded("I give up.").problem == "the reply offers no ladder from 'cold' to 'warm'"
    assert run("check cat dog --json", "CAT, cot, dog").json()["ladder"] == ["cat", "cot", "dog"]
