"""The game's page, played in Chromium."""

import datetime
import json
import random
import shutil
from pathlib import Path

import pytest

from wordladder import WordGraph, generate_puzzles, hint, make_puzzle, write_game
from wordladder._puzzles.marking.check import step_fault

sync_api = pytest.importorskip("playwright.sync_api")
expect = sync_api.expect

ROOT = Path(__file__).parents[2]
AXE = ROOT / ".ci/page/node_modules/axe-core/axe.min.js"
START = datetime.date(2027, 3, 27)  # Europe's clocks change on the next day
LADDERS = ["cold cord card ward warm", "cat cot dot dog", "hand band bend"]


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("needs chromium")
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def build(tmp_path):
    def written(ladders=LADDERS, name="game.html", **options):
        puzzles = [make_puzzle(it.split(), allowed=options.get("allowed")) for it in ladders]
        write_game(puzzles, tmp_path / name, start=START, overwrite=True, **options)
        return tmp_path / name

    return written


@pytest.fixture
def visit(browser):
    """Open a page in a new profile. It must raise no error, and ask the network for nothing."""
    contexts, faults = [], []

    def opened(path, now="2027-03-27T12:00Z", script="", **options):
        contexts.append(browser.new_context(**{"timezone_id": "UTC"} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda it: it.url.startswith("file:") or faults.append(it.url))
        page.clock.install(time=datetime.datetime.fromisoformat(now))
        page.add_init_script(script)
        page.goto(path.as_uri())
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


def play(page, words):
    for word in words.split():
        page.keyboard.type(word + "\n")


def ladder(page):
    return " ".join(page.locator("#ladder .tiles").all_text_contents())


def said(page):
    return page.text_content("#message")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def test_a_whole_game_by_keyboard(build, visit):
    page = visit(build(), permissions=["clipboard-read", "clipboard-write"])
    expect(page.get_by_role("dialog")).to_contain_text("change one letter")
    play(page, "CORD word ward")
    assert page.locator("#ladder li").last.aria_snapshot().endswith('place: w, a, r"')
    assert page.locator("#ladder li:last-child .changed").all_text_contents() == ["a"]
    play(page, "wart warm")
    assert (said(page), page.inner_text("#streak")) == ("Solved!", "Streak: 1")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#message")).to_have_text("Copied.")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared.splitlines() == ["Word ladders · No. 1", "Steps: 5 · Target 4", "🟩🟩🟩🟩🟨"]


def test_a_whole_game_by_touch(build, visit):
    page = visit(build(), has_touch=True, viewport={"width": 320, "height": 568})
    for name in ["Play", *"cox", "Delete", *"rd", "Enter", "Hint"]:
        press(page, name)
    assert (ladder(page), said(page)) == ("cold cord", "Try word. Steps to go: 3.")
    for word in ("word", "worm", "warm"):
        for name in [*word, "Enter"]:
            press(page, name)
    assert (said(page), "Hints: 1" in page.inner_text("#result")) == ("Perfect!", True)


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("cold", "already used cold"),
        ("cxld", "cxld is not in the word list"),
        ("cod", "needs 4 letters"),
        ("card", "not one step"),
    ],
)
def test_a_refused_word_says_why(build, visit, word, reason):
    page = visit(build())
    play(page, word)
    assert (ladder(page), reason in said(page)) == ("cold", True)


def test_a_dead_end_undo_restart_and_giving_up(build, visit):
    page = visit(build(["cat dog"], allowed=WordGraph(["cat", "cot", "cab", "dot", "dog"])))
    play(page, "cab")
    assert "dead end" in said(page)
    press(page, "Undo")
    press(page, "Undo")
    play(page, "cot dot")
    assert (ladder(page), said(page)) == ("cat cot dot", "")
    press(page, "Start again")
    press(page, "Give up")
    assert ladder(page) == "cat"
    press(page, "Give up")
    page.reload()
    assert (ladder(page), page.is_visible("#share")) == ("cat cot dot dog", False)


def test_progress_survives_a_rebuild_and_keeps_to_its_game(build, visit):
    page = visit(build(LADDERS[:1]))
    play(page, "cord")
    page.goto(build(name="other.html", title="Another game").as_uri())
    assert ladder(page) == "cold"
    page.goto(build().as_uri())
    assert (ladder(page), page.is_visible("#help")) == ("cold cord", False)


def test_record_format_1(build, visit):
    [(key, record)] = json.loads((ROOT / "tests/stored/progress-1.json").read_text()).items()
    script = f"localStorage.setItem({json.dumps(key)}, {json.dumps(json.dumps(record))})"
    page = visit(build(), "2027-03-28T09:00Z", script)
    assert ladder(page) == "cat cot"
    play(page, "dot dog")
    assert (page.inner_text("#streak"), "Hints: 2" in page.inner_text("#result")) == (
        "Streak: 2",
        True,
    )


@pytest.mark.parametrize(
    "stored",
    [
        "{",
        "null",
        '{"format": 1, "attempts": 7}',
        '{"format": 1, "attempts": {"0 cold warm": {"ladder": ["cold", "warm", 5], "hints": []}}}',
        '{"format": 1, "attempts": {"0 cold warm": null}}',
    ],
)
def test_damaged_storage(build, visit, stored):
    page = visit(build(), script=f"Storage.prototype.getItem = () => {json.dumps(stored)}")
    play(page, "cord card ward warm")
    assert said(page) == "Perfect!"


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('barred') }})",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
)
def test_barred_storage(build, visit, script):
    page = visit(build(), script=script)
    play(page, "cord card ward warm")
    assert page.inner_text("#streak") == "Streak: 1"


def test_a_later_releases_record_is_not_overwritten(build, visit):
    page = visit(build(), script="""Storage.prototype.getItem = () => '{"format": 2}'""")
    play(page, "cord")
    assert (ladder(page), page.evaluate("localStorage.length")) == ("cold cord", 0)


@pytest.mark.parametrize(
    ("now", "zone", "word", "message"),
    [
        ("2027-03-27T12:00Z", "Pacific/Kiritimati", "cat", ""),
        ("2027-03-28T06:00Z", "America/Los_Angeles", "cold", ""),
        ("2027-03-28T22:10Z", "Europe/Berlin", "hand", ""),
        ("2026-01-01T12:00Z", "UTC", "cold", "The game starts on Mar 27, 2027"),
        ("2027-03-31T12:00Z", "UTC", "cat", "There are no new puzzles"),
    ],
)
def test_the_day_is_the_players_own(build, visit, now, zone, word, message):
    page = visit(build(), now, timezone_id=zone, locale="en-US")
    assert (ladder(page), said(page).split(".")[0]) == (word, message)


def test_midnight_and_the_archive(build, visit):
    page = visit(build(), "2027-03-27T23:50Z")
    play(page, "cord")
    page.clock.fast_forward("20:00")
    assert (ladder(page), "new puzzle" in said(page)) == ("cold cord", True)
    play(page, "card ward warm")
    page.clock.fast_forward("24:00:00")
    assert ladder(page) == "hand"
    play(page, "band bend")
    press(page, "Archive")
    assert ["✓" in it for it in page.locator("#days li").all_inner_texts()] == [True, False, True]
    press(page, "No. 2 Mar 28, 2027 cat … dog")
    play(page, "cot dot dog")
    assert page.inner_text("#streak") == "Streak: 1"  # a day that is made up later does not count


@pytest.mark.parametrize(
    ("words", "letters", "direction"),
    [
        (["שלום", "חלום", "חלון"], "code-points", "rtl"),
        (["कम", "काम", "कामी"], "graphemes", "ltr"),
        (["K AE1 T", "B AE1 T", "B IY1 T"], "spaced", "ltr"),
        (["𐐨𐐩", "𐐪𐐩"], "code-points", "ltr"),
        (["</script>a", "</script>$", "<!script>$"], "code-points", "ltr"),
    ],
)
def test_any_letters_on_the_pages_keys(visit, tmp_path, words, letters, direction):
    graph, title = WordGraph(words, letters=letters), "</title><b>$data &amp;"
    puzzles = [make_puzzle(words, graph=graph)]
    write_game(puzzles, tmp_path / "a.html", allowed=graph, start=START, title=title, language="es")
    page = visit(tmp_path / "a.html")
    press(page, "Jugar")
    for word in words[1:]:
        for letter in graph._engine.spelling.split(word):
            press(page, letter)
        page.keyboard.press("Enter")
    assert (page.title(), page.inner_text("h1"), said(page)) == (title, title, "¡Perfecto!")
    assert page.get_attribute("#board", "dir") == direction


@pytest.mark.parametrize(
    "moves", [["change"], ["change", "insert-delete", "anagram"], ["insert-delete"]]
)
def test_verdicts_and_hints_are_the_librarys(visit, tmp_path, moves):
    own, allowed = (WordGraph.english(it, moves=moves) for it in ("everyday", "large"))
    [puzzle] = generate_puzzles(4, 4, seed=5, graph=own, allowed=allowed)
    write_game([puzzle], tmp_path / "a.html", allowed=allowed, start=START)
    page, dice, played = visit(tmp_path / "a.html"), random.Random(0), [puzzle.begin]
    press(page, "Play")
    for _ in range(30):
        near = allowed.neighbors(played[-1])
        word = dice.choice([it for it in near if it != puzzle.end])
        word = dice.choice([word, word, word[::-1], word[1:] + "s", dice.choice(played)])
        if word == puzzle.end:
            continue
        page.fill("#word", word)
        page.keyboard.press("Enter")
        played += [word] * (step_fault(allowed, played[-1], word, played) is None)
        assert ladder(page).split() == played
        if way := hint(played[-1], puzzle.end, avoid=played, graph=own):
            page.click("#hint")
            assert own.distance(played[-1], puzzle.end, avoid=played) is None or said(page) in [
                f"Try {it}. Steps to go: {way.steps}." for it in way.words
            ]
        if not hint(played[-1], puzzle.end, avoid=played[:-1], graph=allowed):
            page.click("#undo")
            played.pop()


@pytest.mark.skipif(not AXE.exists(), reason="needs npm install in .ci/page")
@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1280)])
def test_each_screen_is_accessible_and_fits(build, visit, scheme, width):
    screen = {"viewport": {"width": width, "height": 568}, "reduced_motion": "reduce"}
    page = visit(build(), script=AXE.read_text("utf-8"), color_scheme=scheme, **screen)

    def check():
        faults = page.evaluate("axe.run().then((it) => it.violations)")
        assert [(it["id"], it["nodes"][0]["html"]) for it in faults] == []
        assert page.evaluate("document.documentElement.scrollWidth") == width

    check()
    play(page, "cord word")
    check()
    play(page, "ward warm")
    check()
    press(page, "Archive")
    check()
