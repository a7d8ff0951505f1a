"""The entry row never plays a word that the player did not mean."""

import pytest
from player import compose, insert, ladder, play, press, said, tap, typed

from wordladder import WordGraph

PHONE = {"has_touch": True, "viewport": {"width": 390, "height": 750}}


@pytest.fixture
def page(build, visit):
    opened = visit(build(["hand band bend bent"]), **PHONE)
    tap(opened, "Play")
    return opened


@pytest.mark.parametrize("tile", ["#typed .tile >> nth=0", "#ladder .tile >> nth=2"])
@pytest.mark.parametrize("keys", ["page's", "real"])
def test_a_whole_word_after_a_tap_on_a_tile(page, tile, keys):
    assert typed(page) == ""
    page.tap(tile)
    if keys == "real":
        play(page, "band")
    else:
        tap(page, *"band", "Enter")
    assert ladder(page) == "hand band"


def test_a_refused_word_is_corrected_by_a_tap(page):
    tap(page, *"bxnd", "Enter")
    assert "not one step" in said(page)
    entry, message = (page.locator(it).bounding_box() for it in ("#typed", "#message"))
    assert 0 <= message["y"] - entry["y"] - entry["height"] < 10
    page.tap("#typed .tile >> nth=1")
    assert typed(page) == "bxnd"
    tap(page, "a")
    assert (typed(page), said(page), ladder(page)) == ("band", "", "hand")
    tap(page, "Enter")
    assert ladder(page) == "hand band"


def test_backspace_takes_the_tapped_letter(page):
    page.keyboard.type("bxnd")
    page.tap("#typed .tile >> nth=1")
    page.keyboard.press("Backspace")
    play(page, "a")
    assert ladder(page) == "hand band"


def test_a_long_word_is_refused_and_not_cut(page):
    play(page, "bands")
    assert (ladder(page), typed(page), said(page)) == ("hand", "bands", "The word needs 4 letters.")
    page.keyboard.press("Backspace")
    assert (typed(page), said(page)) == ("band", "")


def test_only_letters_get_into_tiles(page):
    page.keyboard.type("b1.a")
    insert(page, "ˇ")
    page.keyboard.press("Backspace")
    assert typed(page) == "b"


def test_a_composing_keyboard_is_left_to_finish(build, visit):
    words = ["कम", "काम", "कामी", "कमी", "नमी"]
    page = visit(build(["कम कमी नमी"], allowed=WordGraph(words, letters="graphemes")))
    press(page, "Play")
    for text in ("k", "ka", "kam", "kame", "kamee", "कमी"):
        compose(page, text)
        assert (page.input_value("#word"), typed(page)) == (text, text)
    press(page, "Enter")
    assert ladder(page) == "कम कमी नमी"


def test_a_tile_can_be_tapped_while_a_keyboard_is_composing(page):
    compose(page, "bxnd")
    page.tap("#typed .tile >> nth=1")
    play(page, "a")
    assert ladder(page) == "hand band"


def test_composing_takes_a_refusal_away(page):
    play(page, "ban")
    assert said(page) == "The word needs 4 letters."
    compose(page, "d")
    assert (typed(page), said(page)) == ("band", "")


def test_a_double_tap_undoes_one_word_and_redo_brings_it_back(page):
    play(page, "land lane lake")
    page.clock.pause_at("2027-03-27T13:00Z")  # or a busy machine would part the two taps
    tap(page, "Undo")
    page.clock.run_for(200)
    tap(page, "Undo")
    assert ladder(page) == "hand land lane"
    page.clock.run_for(200)
    tap(page, "Undo")
    tap(page, "Redo", "Redo")
    assert (ladder(page), page.is_disabled("#redo")) == ("hand land lane lake", True)


@pytest.mark.parametrize("keys", [["n", "na"], ["m", "me", "mee", "meee"]])
def test_a_tapped_tile_takes_a_letter_that_is_composed_of_several_keys(build, visit, keys):
    words = WordGraph(["कमल", "कमी", "कम", "नमी", "नम", "नल"], letters="graphemes")
    page = visit(build(["कम कमी नमी"], allowed=words), **PHONE)
    tap(page, "Play")
    page.tap("#ladder .tile >> nth=1")
    for text in keys:
        compose(page, text)
        assert page.locator("#typed .tile").all_text_contents() == ["क", text[-1]]
    insert(page, "मी")
    tap(page, "Enter")
    assert ladder(page) == "कम कमी नमी"


@pytest.mark.parametrize("refused", ["bxnd", "ban", "bands"])
def test_a_refused_word_is_typed_again(page, refused):
    play(page, f"{refused} land")
    tap(page, *refused, "Enter", *"band", "Enter")
    assert ladder(page) == "hand land band"


def test_a_slip_in_a_tapped_tile_is_typed_over(page):
    page.tap("#ladder .tile >> nth=2")
    tap(page, "t", "r")
    assert typed(page) == "hard"
    tap(page, "Enter")
    assert ladder(page) == "hand hard"
