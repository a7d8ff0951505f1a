"""The page's calendar, and what it says of the player's record."""

import datetime
import json
import re

import pytest
from player import (
    LADDERS,
    confirm,
    imported,
    ladder,
    pass_midnight,
    play,
    press,
    said,
    statistics,
    tap,
)

FULL = "Storage.prototype.setItem = () => { throw new Error('full') }"
SECOND_DAY = "2027-03-28T09:00Z"


def record_of(path, attempts):
    game = re.search(r'"id":"(\w+)"', path.read_text("utf-8"))[1]
    return json.dumps({"format": 2, "game": game, "attempts": attempts}).encode()


FIRST_DAY_WON = {"0 cold warm": {"ladder": LADDERS[0].split(), "inTime": True}}


def test_an_ending_offers_todays_puzzle_until_it_is_over(build, visit):
    page = visit(build(), "2027-03-27T23:50Z")
    play(page, "cord")
    page.clock.fast_forward("20:00")
    play(page, "card ward")
    assert page.inner_text("#countdown") == ""
    with page.expect_event("load"):
        press(page, "Play today’s puzzle")
    play(page, "cot dot")
    assert (page.is_visible("#today"), page.inner_text("#streak")) == (False, "Streak: 2")
    assert page.inner_text("#countdown").startswith("Next puzzle in 23:4")


def test_an_import_renews_the_endings_streak(build, visit):
    page = visit(path := build(), SECOND_DAY)
    play(page, "cot dot")
    assert imported(page, record_of(path, FIRST_DAY_WON)).startswith("Days brought in: 1.")
    assert page.inner_text("#streak") == "Streak: 2"


def test_giving_up_after_midnight_is_for_the_day_that_was_asked_about(build, visit):
    page = visit(build(), "2027-03-27T23:59Z")
    press(page, "Play")
    press(page, "Give up")
    page.clock.fast_forward("02:00")
    page.click("#confirmed")
    assert (ladder(page), said(page)) == ("cold", "Here is one way")
    with page.expect_event("load"):
        press(page, "Play today’s puzzle")
    assert (ladder(page), page.is_visible("#entry")) == ("cat", True)


@pytest.mark.parametrize(("words", "button"), [("", "Hint"), ("cord", "Undo")])
def test_midnight_leaves_a_begun_game_that_is_on_its_first_word(build, visit, words, button):
    page = visit(build(), "2027-03-27T23:59Z")
    press(page, "Play")
    play(page, words)
    press(page, button)
    page.clock.fast_forward("02:00")
    assert ladder(page) == "cold"


def test_after_the_last_day_a_win_is_still_there_on_reload(build, visit):
    page = visit(build(LADDERS[:1]), "2027-04-01T09:00Z")
    for words in ("cord card ward", "cord word wore ware"):  # for the first time, and again
        assert ladder(page) == "cold"
        play(page, words)
        page.reload()
        assert ladder(page) == f"cold {words} warm"
        pass_midnight(page)
    assert statistics(page)[0] == "2 2 2 2"


def test_full_storage_is_admitted(build, visit):
    page = visit(path := build(), SECOND_DAY, FULL)
    press(page, "Play")
    assert "not saving" in page.inner_text("#warning")
    assert "could not save the import" in imported(page, record_of(path, FIRST_DAY_WON))


def test_a_damaged_record_is_kept_aside(build, visit):
    page = visit(build())
    [key] = page.evaluate("Object.keys(localStorage)")
    page.evaluate("(key) => localStorage.setItem(key, '{\"attempts\": {')", key)
    page.reload()
    play(page, "cord")
    assert "kept aside" in page.inner_text("#warning")
    assert '{"attempts": {' in page.evaluate("Object.values(localStorage)")


def test_starting_again_leaves_a_day_played(build, visit):
    page = visit(build())
    play(page, "cord")
    confirm(page, "Start again")
    assert (ladder(page), statistics(page)[0]) == ("cold", "1 0 0 0")


@pytest.mark.filterwarnings("ignore:.* is repeated")
def test_the_archive_opens_at_today(build, visit):
    now = datetime.date(2027, 3, 27) + datetime.timedelta(39)
    page = visit(build(LADDERS * 14), f"{now}T09:00Z", viewport={"width": 390, "height": 600})
    press(page, "Play")
    press(page, "Archive")
    page.locator("#days button").last.click()
    press(page, "Archive")
    today = page.locator("#days [aria-current]")
    assert (today.inner_text()[:6], 0 < today.bounding_box()["y"] < 550) == ("No. 40", True)


def test_the_choice_of_keyboard_is_remembered(build, visit):
    page = visit(build())
    press(page, "Play")
    page.click("#own-keyboard")
    page.reload()
    assert (page.is_visible("#keyboard"), page.get_attribute("#word", "inputmode")) == (
        False,
        "text",
    )


def test_a_cancelled_share_is_no_error_and_its_address_has_no_query(build, hosted, visit):
    served = hosted(build())
    cancel = """navigator.share = async ({ text }) => {
        window.offered = text; throw new DOMException("", "AbortError") }"""
    page = visit(served, script=cancel, link="?id=me", has_touch=True)
    play(page, "cord card ward")
    tap(page, "Share")
    assert page.evaluate("offered").splitlines()[-1] == served
    assert (said(page), page.is_visible("#shared")) == ("Perfect!", False)
