"""Nothing that a player has won or begun is lost: to an edit, midnight, a tab or a reload."""

import json

import pytest
from player import (
    LADDERS,
    confirm,
    double_tap,
    imported,
    ladder,
    pass_midnight,
    play,
    press,
    said,
    statistics,
    tap,
    typed,
)

PHONE = {"has_touch": True, "viewport": {"width": 320, "height": 568}}
THIRD_DAY = "2027-03-29T09:00Z"


def test_a_win_counts_though_its_day_has_been_replaced(build, visit):
    page = visit(build())
    play(page, "cord card ward")
    pass_midnight(page)
    build([LADDERS[0], "ape apt opt oat", LADDERS[2]])
    play(page, "cot dot")
    page.reload()
    assert (ladder(page), statistics(page)[0]) == ("ape", "2 2 2 2")
    confirm(page, "Give up")
    pass_midnight(page)
    play(page, "band")
    assert page.inner_text("#streak") == "Streak: 3"
    press(page, "Archive")
    assert page.inner_text("#days").count("✓") == 3


def test_so_does_one_on_a_page_that_had_run_out_of_days(build, visit):
    page = visit(build(LADDERS[:1]), "2027-03-28T09:00Z")
    play(page, "cord card ward")
    build()
    pass_midnight(page)
    play(page, "band")
    assert page.inner_text("#streak") == "Streak: 2"


@pytest.mark.parametrize("is_hosted", [False, True])
def test_an_open_tab_gets_the_days_that_were_added(build, hosted, visit, is_hosted):
    path = build(LADDERS[:1])
    page = visit(hosted(path) if is_hosted else path)
    play(page, "cord card ward")
    build()
    pass_midnight(page)
    assert (ladder(page), said(page)) == ("cat", "")


def test_offline_it_keeps_the_page_that_it_has_until_the_host_answers(build, hosted, visit):
    page = visit(hosted(build(LADDERS[:1])))
    play(page, "cord card ward")
    build()
    page.context.set_offline(True)
    with page.expect_event("requestfailed"):
        page.clock.fast_forward("24:00:00")
    assert (ladder(page), "no new puzzles" in said(page)) == ("cold", True)
    page.context.set_offline(False)
    pass_midnight(page, "02:00")
    assert ladder(page) == "cat"


def test_a_record_that_is_only_in_the_tab_is_not_reloaded_away(build, visit):
    page = visit(build(), script="Storage.prototype.setItem = () => { throw new Error('full') }")
    play(page, "cord card ward")
    page.clock.fast_forward("24:00:00")
    play(page, "cot dot")
    assert page.inner_text("#streak") == "Streak: 2"


@pytest.mark.parametrize("at_noon", ["", "bat"])
def test_a_word_that_is_typed_across_midnight_keeps_the_streak(build, visit, at_noon):
    page = visit(build())
    play(page, "cord card ward")
    pass_midnight(page)
    play(page, at_noon)
    page.clock.fast_forward("11:58:00")
    page.keyboard.type("bo" if at_noon else "co")
    page.clock.fast_forward("03:00")
    assert (len(typed(page)), statistics(page)[0]) == (2, "2 1 1 1")
    play(page, "t dot")
    assert page.inner_text("#streak") == "Streak: 2"


def test_the_streak_ends_when_it_can_no_longer_be_kept(build, visit):
    page = visit(build())
    play(page, "cord card ward")
    pass_midnight(page, "35:50:00")
    play(page, "cot")
    page.clock.fast_forward("20:00")
    page.reload()
    assert (ladder(page), statistics(page)[0]) == ("cat cot", "2 1 1 1")
    page.clock.fast_forward("02:00:00")
    assert statistics(page)[0] == "2 1 0 1"


def test_a_reload_leaves_a_game_that_was_abandoned_yesterday(build, visit):
    page = visit(build())
    play(page, "cord")
    page.clock.set_system_time("2027-03-28T09:00Z")
    page.reload()
    assert ladder(page) == "cat"


def test_a_tab_that_met_full_storage_keeps_another_tabs_win(build, visit):
    page = visit(build(), THIRD_DAY)
    page.evaluate("""() => {
        window.setItem = Storage.prototype.setItem;
        Storage.prototype.setItem = () => { throw new Error('full') };
    }""")
    play(page, "land")
    other = page.context.new_page()
    other.goto(page.url)
    play(other, "band")
    page.evaluate("() => { Storage.prototype.setItem = window.setItem }")
    press(page, "Archive")
    page.locator("#days button").last.click()
    play(page, "cord")
    other.reload()
    assert (ladder(other), statistics(other)[0]) == ("hand band bend", "2 1 1 1")


def test_an_imported_give_up_leaves_a_game_that_is_under_way(build, visit):
    old, page = visit(build()), visit(build())
    play(old, "cord word")
    confirm(old, "Give up")
    play(page, "cord")
    record = old.evaluate("progress.text()")
    assert json.loads(record)["attempts"]["0 cold warm"]["gaveUp"]
    assert "in: 0." in imported(page, record.encode())
    play(page, "card ward")
    assert said(page) == "Perfect!"


def test_a_reload_keeps_an_archive_day_and_another_try(build, visit):
    page = visit(build(), THIRD_DAY, **PHONE)
    tap(page, "Play", "Archive")
    page.locator("#days button").last.tap()
    page.reload()
    assert ladder(page) == "cold"
    play(page, "cord card ward")
    tap(page, "Try again")
    play(page, "cord word")
    page.reload()
    assert (ladder(page), page.inner_text("#day")) == ("cold cord word", "Practice")
    tap(page, "Play today’s puzzle")
    page.reload()
    assert ladder(page) == "hand"


@pytest.mark.filterwarnings("ignore:.* is repeated")
def test_a_double_tap_on_any_row_of_the_archive_only_opens_it(build, visit):
    page = visit(build(LADDERS * 3), "2027-04-04T09:00Z", **PHONE)
    tap(page, "Play")
    for row in range(9):
        page.clock.run_for(1000)
        tap(page, "Archive")
        page.locator("#days button").nth(row).scroll_into_view_if_needed()
        double_tap(page, page.locator("#days button").nth(row))
        assert page.inner_text("#day").startswith(f"No. {9 - row} ")
        assert (said(page), typed(page), page.locator("dialog[open]").count()) == ("", "", 0)


def test_a_win_asks_for_no_permission(build, hosted, visit):
    """Firefox would put a prompt over the ending."""
    page = visit(hosted(build()), script="StorageManager.prototype.persist = () => (asked = true)")
    play(page, "cord card ward")
    assert (said(page), page.evaluate("'asked' in window")) == ("Perfect!", False)


@pytest.mark.parametrize("left", ["a stray letter", "a finished practice"])
def test_what_is_no_game_under_way_does_not_hold_back_the_new_day(build, visit, left):
    page = visit(build())
    page.keyboard.type("q")
    if left == "a finished practice":
        confirm(page, "Give up")
        press(page, "Practice")
        confirm(page, "Give up")
    pass_midnight(page)
    assert (ladder(page), typed(page)) == ("cat", "")


def test_playing_the_same_two_words_goes_on_with_their_game(build, visit):
    page = visit(build(), link="#from=cold&to=warm")
    play(page, "cord card")
    press(page, "Any two words")
    page.keyboard.press("Enter")
    assert (ladder(page), page.is_visible("#two-words")) == ("cold cord card", False)
