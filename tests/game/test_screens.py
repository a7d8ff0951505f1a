"""What the page shows in each language, on a small screen."""

from itertools import pairwise

import pytest
from player import insert, ladder, play, press, said

from wordladder import Vocabulary, WordGraph

expect = pytest.importorskip("playwright.sync_api").expect

LANGUAGES = ["en", "es", "de", "fr", "it", "pt", "nl", "ru", "uk", "pl", "cs", "sv", "da"]
# An iPhone's keyboard leaves the window as it is.
IPHONE_KEYBOARD = """(height) => {
    Object.defineProperty(visualViewport, "height", { value: height });
    visualViewport.dispatchEvent(new Event("resize"));
}"""


def keys(page):
    return "".join(page.locator(".key:not(.wide)").all_text_contents())


@pytest.mark.parametrize(("width", "height"), [(320, 490), (568, 260)])
@pytest.mark.parametrize("language", ["es", "fr", "de", "cs"])
def test_the_last_word_the_entry_and_the_goal_stay_in_view(build, visit, language, width, height):
    page = visit(build(language=language), viewport={"width": width, "height": height})
    play(page, "bold bolt boat beat bear fear hear")
    page.click("#hint")
    page.evaluate("say('A long message. '.repeat(40))")
    for part in ("#ladder li:last-child .tiles", "#typed", "#goal", "#hint", ".key.enter"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.97)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_control_holds_its_label(build, visit, language):
    page = visit(build(language=language))
    page.keyboard.press("Escape")
    for width in (320, 360, 390):
        page.set_viewport_size({"width": width, "height": 568})
        boxes = [it.bounding_box() for it in page.locator("#controls .buttons button").all()]
        edges = [0, *(x for box in boxes for x in (box["x"], box["x"] + box["width"])), width]
        assert all(left <= right for left, right in pairwise(edges))
        spills = "(buttons) => buttons.filter((it) => it.scrollWidth > it.clientWidth).length"
        assert page.eval_on_selector_all("#controls .buttons button", spills) == 0


def test_the_controls_have_one_style_and_only_enter_stands_out(build, visit):
    page = visit(build())
    fills = "(buttons) => buttons.map((it) => getComputedStyle(it).backgroundColor)"
    accent = page.eval_on_selector_all("#help button", fills)
    assert page.eval_on_selector_all(".key.enter", fills) == accent
    assert page.eval_on_selector_all("#controls .buttons button", fills) == ["rgba(0, 0, 0, 0)"] * 4


@pytest.mark.parametrize("phone", ["Android", "iPhone"])
def test_the_next_clue_shows_above_a_phones_own_keyboard(build, visit, phone):
    page = visit(build(meanings=True), viewport={"width": 320, "height": 568}, has_touch=True)
    play(page, "bold gold told")
    page.tap("#own-keyboard")
    if phone == "Android":
        page.set_viewport_size({"width": 320, "height": 290})
    else:
        page.evaluate(IPHONE_KEYBOARD, 290)
    page.locator("html.cramped").wait_for()
    for part in ("#ladder li:last-child .tiles", "#typed", "#ahead li >> nth=0", "#goal", "#hint"):
        box = page.locator(part).bounding_box()
        assert 0 <= box["y"] < box["y"] + box["height"] <= 290
        expect(page.locator(part)).to_be_in_viewport(ratio=0.97)


def test_english_runs_from_the_left_in_a_hebrew_game(build, visit):
    words = ["שלום", "חלום", "חלון"]
    page = visit(build([" ".join(words)], allowed=WordGraph(words), language="he"))
    press(page, "Play")
    insert(page, "שלוח")
    page.keyboard.press("Enter")
    assert said(page) == "שלוח is not in the word list."
    sides = """() => [0, message.textContent.length - 1].map((at) => {
        const range = new Range();
        range.setStart(message.firstChild, at);
        range.setEnd(message.firstChild, at + 1);
        return range.getBoundingClientRect().x;
    })"""
    word, full_stop = page.evaluate(sides)
    first, second = (page.locator("#ladder .tile").nth(at).bounding_box()["x"] for at in (0, 1))
    assert (word < full_stop, first > second) == (True, True)


@pytest.mark.filterwarnings("ignore:the list does not seem to be in a language")
def test_the_keys_are_the_letters_that_the_puzzles_need(build, visit):
    familiar = WordGraph(["γάλα", "γάτα", "γύρα", "γάρα", "ήλιο", "ήλιε"])
    words = Vocabulary(familiar, familiar.changed(add=["γἆλα", "γάλo"]))
    page = visit(build(["γάλα γάτα"], allowed=words.allowed, graph=words.familiar))
    assert sorted(keys(page)) == sorted(set("γάλατύρ"))
    page.evaluate("location.hash = '#from=ήλιο&to=ήλιε'")
    page.locator("#ladder", has_text="ήλιο").wait_for()
    assert sorted(keys(page)) == sorted(set("γάλατύρήιοε"))


@pytest.mark.parametrize("accents", ["keep", "ignore"])
def test_how_to_play_says_when_accents_are_left_out(build, visit, file_with, accents):
    words = WordGraph.from_file(file_with("pere\nmere\n"), accents=accents)
    page = visit(build(["pere mere"], allowed=words, language="fr"))
    assert ("sans accents" in page.locator("#accents").text_content()) == (accents == "ignore")


def test_german_has_no_row_for_a_loan_word_and_says_what_umlauts_are(build, visit):
    words = WordGraph(["hase", "hose", "höse", "böse", "café"])
    page = visit(build(["hase hose höse böse"], allowed=words, language="de"))
    assert (page.locator(".keys").count(), "é" in keys(page)) == (3, False)
    expect(page.locator("#help")).to_contain_text("sind eigene Buchstaben: ö.")


def test_graphemes_need_no_segmenter(build, visit):
    words = ["कम", "काम", "कामी"]
    path = build([" ".join(words)], allowed=WordGraph(words, letters="graphemes"))
    page = visit(path, script="delete Intl.Segmenter")
    press(page, "Play")
    for word in ("कोम", "काम"):
        insert(page, word)
        assert page.locator("#typed .tile").all_text_contents() == [word[:2], "म"]
        page.keyboard.press("Enter")
    assert ladder(page) == "कम काम कामी"
