"""A player's own two words, on the page."""

import random
from contextlib import suppress

import pytest
from player import ladder, play, press, said, statistics, tap

from wordladder import Vocabulary, WordGraph, WordLadderError, make_puzzle

PHONE = {"has_touch": True, "viewport": {"width": 320, "height": 568}}


def ask(page, begin, end, action):
    press(page, "Any two words")
    page.keyboard.type(begin)
    page.keyboard.press("Tab")
    page.keyboard.type(end)
    page.locator("#two-words").get_by_role("button", name=action).click()


def answers(page):
    columns = page.locator("#answer ol").all()
    return [it.locator(".tiles").all_text_contents() for it in columns]


def test_two_words_are_played_with_hints_and_leave_the_record_alone(build, hosted, visit):
    page = visit(hosted(build()), permissions=["clipboard-read", "clipboard-write"], **PHONE)
    tap(page, "Play")
    record = page.evaluate("({ ...localStorage })")
    ask(page, "HEAD ", "tail", "Play")
    tap(page, "Send this puzzle’s link")
    page.locator("#message", has_text="Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()").endswith("game.html#from=head&to=tail")
    tap(page, "Hint", "Hint", "Hint")
    assert said(page) == "Try hear. Steps to go: 5."
    play(page, "heal teal taal")
    assert (ladder(page)[-4:], page.evaluate("({ ...localStorage })")) == ("tail", record)
    assert statistics(page)[0] == "0 0 0 0"
    tap(page, "Play today’s puzzle")
    assert (ladder(page), "#" in page.url) == ("cold", False)


def test_the_answer_has_the_familiar_ladder_and_a_shorter_one(build, visit):
    page = visit(build())
    press(page, "Play")
    ask(page, "head", "tail", "Show the answer")
    assert [(it[0], it[-1], len(it) - 1) for it in answers(page)] == [
        ("head", "tail", 5),
        ("head", "tail", 4),
    ]


def test_a_page_on_disk_gives_nobody_its_path(build, visit):
    page = visit(
        build(), link="#from=cat&to=dog", permissions=["clipboard-read", "clipboard-write"]
    )
    press(page, "Play")
    assert not page.is_visible("#send-link")
    play(page, "cot dot")
    press(page, "Share")
    page.locator("#message", has_text="Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()").splitlines()[-1] == "🟩🟩🟩"


def test_words_that_need_rare_ones_are_not_called_familiar(build, visit):
    page = visit(build(["stone store shore"]))
    press(page, "Play")
    ask(page, "bunco", "ditzy", "Show the answer")
    assert "need rare ones" in page.inner_text("#reason")
    assert "Familiar" not in page.inner_text("#answer")
    page.locator("#two-words").get_by_role("button", name="Play").click()
    assert "need rare ones" in said(page)


def test_the_dialog_has_the_words_being_played_and_today_is_a_tap_away(build, visit):
    page = visit(build(), link="#from=head&to=tail", **PHONE)
    page.reload()
    tap(page, "Any two words", "Show the answer")
    assert answers(page)[0][::5] == ["head", "tail"]
    tap(page, "Close", "Play today’s puzzle")
    assert (ladder(page), page.is_visible("#today")) == ("cold", False)


def test_a_link_opens_its_puzzle_and_shows_a_newcomer_the_rules(build, visit):
    page = visit(build(), link="#from=Ape&to=man")
    assert (ladder(page), page.is_visible("#help")) == ("ape", True)
    play(page, "apt")
    page.reload()
    assert (ladder(page), page.is_visible("#help")) == ("ape apt", False)
    page.evaluate("location.hash = '#from=slow&to=fast'")
    page.locator("#ladder", has_text="slow").wait_for()


def test_going_back_from_a_link_opens_todays_puzzle(build, visit):
    page = visit(build())
    page.evaluate("location.hash = '#from=slow&to=fast'")
    page.locator("#ladder", has_text="slow").wait_for()
    page.go_back()
    page.locator("#ladder", has_text="cold").wait_for()


def test_the_page_says_why_there_is_no_ladder(build, visit):
    page = visit(build())
    for link, reason in [
        ("from=cold&to=hot", "cold and hot have different lengths."),
        ("from=cold&to=wram", "wram is not in the word list."),
        ("from=stone&to=money", "only words of these lengths: 3, 4."),
        ("from=cold&to=ankh", "no word is one step from ankh."),
        ("from=cold&to=onyx", "no words connect cold and onyx."),
        ("from=cold", "Give two different words."),
        ("from=<img src=x>&to=%E0<b>", "<img src=x> and \ufffd<b> have different lengths."),
    ]:
        page.evaluate("(link) => { location.hash = link }", link)
        page.locator("#two-words[open] #reason", has_text=reason).wait_for()
        assert (ladder(page), page.locator("img").count()) == ("cold", 0)


@pytest.mark.parametrize(("level", "ends"), [(None, "after share"), ("children", "very cold")])
def test_an_answer_takes_no_rarer_words_than_a_puzzle_would(build, visit, level, ends):
    graph = level and WordGraph.english(level)
    page = visit(build(["cold cord card ward warm", "stone store shore"], graph=graph))
    press(page, "Play")
    ask(page, *ends.split(), "Show the answer")
    familiar, shorter = answers(page)
    assert len(shorter) < len(familiar) == len(make_puzzle(ends.split(), graph=graph).ladder)


@pytest.mark.parametrize("moves", [["change"], ["change", "anagram"]])
def test_the_pages_answers_are_the_librarys(build, visit, moves):
    allowed, dice = WordGraph.english("large", moves=moves), random.Random(1)
    vocabulary = Vocabulary(allowed=allowed)
    page = visit(build(["cat dog", "cold warm", "stone shore"], allowed=allowed))
    pool = {n: [it for it in vocabulary.tiers[-1] if len(it) == n] for n in (3, 4, 5)}
    pairs = [dice.sample(pool[length], 2) for length in (3, 4, 5) * 25]
    solve = "(pairs) => pairs.map((pair) => solver.solve(...pair))"
    for (begin, end), answer in zip(pairs, page.evaluate(solve, pairs), strict=True):
        avoid = vocabulary.unsuitable - {begin, end}
        par = allowed.distance(begin, end, avoid=avoid)
        if par is None:
            reason = allowed.ladders(begin, end).reason or ""
            kinds = {
                "noNeighbours": "no neighbours",
                "unconnected": "separate",
                "onlyUnsuitable": "",
            }
            assert kinds[answer["reason"]] in reason
            continue
        shortest = answer["shorter"] or answer["ladder"]
        assert len(shortest) - 1 == par
        for words in (answer["ladder"], shortest):
            assert (words[0], words[-1], avoid.isdisjoint(words)) == (begin, end, True)
            assert all(map(allowed.is_step, words, words[1:]))
        with suppress(WordLadderError):  # a puzzle is not set in the rarest words
            assert answer["ladder"] == make_puzzle([begin, end], graph=vocabulary).ladder
