"""The game's page, played in Chromium."""

import json
import random
from pathlib import Path

import pytest
from player import (
    LADDERS,
    START,
    confirm,
    imported,
    insert,
    ladder,
    pass_midnight,
    play,
    press,
    said,
    statistics,
    tap,
    typed,
)

from wordladder import Vocabulary, WordGraph, generate_puzzles, make_puzzle, write_game
from wordladder._puzzles.marking.faults import step_fault
from wordladder._puzzles.playing.hints import way_on

sync_api = pytest.importorskip("playwright.sync_api")
expect = sync_api.expect

ROOT = Path(__file__).parents[2]
AXE = ROOT / ".ci/page/node_modules/axe-core/axe.min.js"


def test_a_whole_game_by_keyboard(build, visit):
    page = visit(build(), permissions=["clipboard-read", "clipboard-write"])
    expect(page.get_by_role("dialog")).to_contain_text("change one letter")
    assert page.locator("#example li").count() == 4
    play(page, "CORD word")
    assert page.locator("#ladder li").last.aria_snapshot().endswith('place: w, r"')
    assert page.locator("#ladder li:last-child .changed").all_text_contents() == ["w"]
    play(page, "wore ware")
    assert (said(page), page.inner_text("#streak")) == ("Solved!", "Streak: 1")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#message")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        *("Word ladders · No. 1", "Steps: 5 · Target 4"),
        *("⬜⬜🟩⬜", "🟩⬜🟩⬜", "🟩⬜🟩🟨", "🟩🟩🟩⬜", "🟩🟩🟩🟩"),
    ]


def test_the_keyboard_works_after_any_click(build, visit):
    page = visit(build())
    press(page, "Play")
    play(page, "cord")
    page.keyboard.type("word")
    page.mouse.click(5, 300)
    page.keyboard.press("Enter")
    assert ladder(page) == "cold cord word"


def test_a_whole_game_by_touch(build, visit):
    page = visit(build(), has_touch=True, viewport={"width": 320, "height": 568})
    for name in ["Play", *"cox", "Delete", *"rd", "Enter"]:
        page.get_by_role("button", name=name, exact=True).tap()
    for tile, letter in [("#typed .tile >> nth=0", "w"), ("#ladder .tile >> nth=-1", "m")]:
        page.tap(tile)
        tap(page, letter, "Enter")
    assert (ladder(page), said(page)) == ("cold cord word worm warm", "Perfect!")
    assert page.evaluate("document.getAnimations().length") > 0


def test_arrows_choose_a_tile(build, visit):
    page = visit(build())
    press(page, "Play")
    for key in ("ArrowLeft", "ArrowLeft", "x", "Enter"):
        page.keyboard.press(key)
    assert (said(page), page.locator(".shake").count()) == ("coxd is not in the word list.", 1)
    play(page, "r")
    assert ladder(page) == "cold cord"


def test_hints_come_in_steps_and_count_once(build, visit):
    page = visit(build())
    page.keyboard.type("cx")
    press(page, "Hint")
    clue = said(page)
    assert (clue[:6], "cord" in clue, typed(page)) == ("Clue: ", False, "cx")
    play(page, "ld")
    press(page, "Hint")
    assert said(page) == clue
    page.reload()
    press(page, "Hint")
    assert said(page).endswith(" Change letter 3. Steps to go: 4.")
    for _ in range(2):
        press(page, "Hint")
        assert said(page) == "Try cord. Steps to go: 4."
    play(page, "cord card ward")
    assert page.inner_text("#result") == "Steps: 4 · Target 4 · Hints: 1"


def test_a_teachers_clues_show_from_the_start(visit, tmp_path):
    clues = {"cord": "<b>String</b>", "card": "An ace", "ward": "For patients"}
    puzzle = make_puzzle(LADDERS[0].split(), meanings=clues, caption="<i>Warm</i> up")
    write_game([puzzle], tmp_path / "a.html", start=START)
    page = visit(tmp_path / "a.html")
    assert page.locator("#ahead li").all_text_contents() == list(clues.values())
    assert page.text_content("#caption") == "<i>Warm</i> up"
    play(page, "cord card ward")
    assert "For patients" in page.inner_text("#meanings")


def test_another_try_and_practice_leave_the_record_alone(build, visit):
    page = visit(build())
    play(page, "cord word wore ware")
    before = statistics(page)
    press(page, "Try again")
    play(page, "cord card ward")
    assert said(page) == "Perfect!"
    press(page, "Practice")
    assert (page.inner_text("#day"), page.inner_text("#steps")) == ("Practice", "Steps: 0")
    confirm(page, "Give up")
    assert statistics(page) == before == ["1 1 1 1", "0 0 1 0 0"]


def test_after_the_last_day_a_finished_puzzle_is_played_afresh(build, visit):
    page = visit(build(LADDERS[:1]))
    play(page, "cord card ward")
    assert page.inner_text("#countdown") == ""
    pass_midnight(page)
    assert (ladder(page), "no new puzzles" in said(page)) == ("cold", True)


def test_sharing_where_nothing_can_be_copied(build, visit):
    page = visit(build(), script="delete Navigator.prototype.clipboard")
    play(page, "cord card ward")
    assert page.inner_text("#countdown").startswith("Next puzzle in 11:59")
    press(page, "Share")
    expect(page.locator("#message")).to_have_text("Copy this text to share it.")
    assert "🟩" in page.input_value("#shared")


def test_without_scripts_the_page_says_why(build, browser):
    page = browser.new_page(java_script_enabled=False)
    page.goto(build().as_uri())
    assert "needs JavaScript" in page.inner_text("body")
    page.close()


def test_a_record_is_carried_to_another_device(build, visit):
    old, new = visit(build()), visit(build(), "2027-03-28T09:00Z")
    play(old, "cord card ward")
    pass_midnight(old)
    play(old, "bat")
    press(old, "Statistics")
    with old.expect_download() as download:
        press(old, "Export")
    record = download.value.path().read_bytes()
    play(new, "cot dot")
    for content, message in [
        (record[:-9], "damaged"),
        (record.replace(b"card", b"xard"), "in: 0. Days that could not be used: 1."),
        (record.replace(b'"game":"', b'"game":"x'), "another game"),
    ]:
        assert (message in imported(new, content), statistics(new)[0]) == (True, "1 1 1 1")
    assert ("in: 1." in imported(new, record), statistics(new)[0]) == (True, "2 2 2 2")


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
    assert "No familiar word" in said(page)
    press(page, "Hint")
    assert said(page) == "It is quicker to go back to cat."
    press(page, "Undo")
    play(page, "cot")
    page.dblclick("#give-up")
    press(page, "Cancel")
    assert (ladder(page), page.is_visible("#entry")) == ("cat cot", True)
    confirm(page, "Start again")
    assert ladder(page) == "cat"
    confirm(page, "Give up")
    page.reload()
    assert page.locator("#ladders > :last-child .tiles").count() == 4
    press(page, "Archive")
    assert ("given up" in page.inner_text("#days"), page.is_visible("#share")) == (True, False)


def test_progress_survives_a_rebuild_and_keeps_to_its_game(build, visit):
    page = visit(build(LADDERS[:1]))
    play(page, "cord")
    page.goto(build(name="other.html", title="Another game").as_uri())
    assert ladder(page) == "cold"
    page.goto(build().as_uri())
    assert (ladder(page), page.is_visible("#help")) == ("cold cord", False)


@pytest.mark.parametrize("name", ["progress-1.json", "progress-2.json"])
def test_a_stored_record(build, visit, name):
    [(key, record)] = json.loads((ROOT / "tests/stored" / name).read_text()).items()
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
    page = visit(build(), script="""Storage.prototype.getItem = () => '{"format": 3}'""")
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
    pass_midnight(page)
    assert ladder(page) == "hand"
    play(page, "band bend")
    press(page, "Archive")
    assert ["✓" in it for it in page.locator("#days li").all_inner_texts()] == [True, False, True]
    press(page, "No. 2 Mar 28, 2027 cat … dog")
    play(page, "cot dot dog")
    assert statistics(page)[0] == "3 3 1 1"  # a day that is made up later does not count


@pytest.mark.parametrize(("pause", "streak"), [("20:00", 1), ("08:00:00", 0)])
def test_only_a_game_that_runs_past_midnight_counts_late(build, visit, pause, streak):
    page = visit(build(), "2027-03-27T23:50Z")
    play(page, "cord")
    page.clock.fast_forward(pause)
    press(page, "Archive")
    press(page, "No. 1 Mar 27, 2027 cold … warm begun")
    play(page, "card ward")
    assert page.inner_text("#streak") == f"Streak: {streak}"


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
    for word in words[1:-1] or words[1:]:
        for letter in graph._engine.spelling.split(word):
            press(page, letter)
        page.keyboard.press("Enter")
    assert (page.title(), page.inner_text("h1"), said(page)) == (title, title, "¡Perfecto!")
    assert page.get_attribute("#board", "dir") == direction


def test_a_grapheme_that_the_list_lacks_is_one_letter(build, visit):
    words = ["कम", "काम", "कामी"]
    page = visit(build([" ".join(words)], allowed=WordGraph(words, letters="graphemes")))
    press(page, "Play")
    insert(page, "कोम")
    page.keyboard.press("Enter")
    assert said(page) == "कोम is not in the word list."


def test_accents_may_be_typed_or_not(build, visit, file_with):
    words = WordGraph.from_file(file_with("père\nmère\nmare\nmûre\ncure\n"), accents="ignore")
    page = visit(build(["père mère mare mûre cure"], allowed=words, language="fr"))
    assert "".join(page.locator(".keys").first.all_text_contents()) == "azertyuiop"
    press(page, "Jouer")
    play(page, "MÈRE mare mûre")
    assert ladder(page) == "pere mere mare mure cure"


def test_the_devices_own_keyboard(build, visit):
    page = visit(build())
    press(page, "Play")
    for mode in ("text", "none"):
        page.click("#own-keyboard")
        assert page.get_attribute("#word", "inputmode") == mode
        assert page.is_visible("#keyboard") == (mode == "none")


@pytest.mark.parametrize(
    "moves", [["change"], ["change", "insert-delete", "anagram"], ["insert-delete"]]
)
def test_verdicts_and_hints_are_the_librarys(visit, tmp_path, moves):
    own, allowed = (WordGraph.english(it, moves=moves) for it in ("everyday", "large"))
    [puzzle] = generate_puzzles(4, 4, seed=5, graph=own, allowed=allowed)
    write_game([puzzle], tmp_path / "a.html", graph=own, allowed=allowed, start=START)
    page, dice, played = visit(tmp_path / "a.html"), random.Random(0), [puzzle.begin]
    press(page, "Play")
    for _ in range(15):
        word = dice.choice(allowed.neighbors(played[-1]))
        word = dice.choice([word, word, word[::-1], word[1:] + "s", dice.choice(played)])
        if allowed.is_step(word, puzzle.end) or len(word) > len(played[-1]) + 1:
            continue
        page.fill("#word", word)
        page.keyboard.press("Enter")
        played += [word] * (step_fault(allowed, played[-1], word, played) is None)
        assert ladder(page).split() == played
        way = way_on(played, puzzle.end, Vocabulary(own, allowed))
        for _ in range(4):
            page.click("#hint")
        back = f"It is quicker to go back to {played[-1 - way.back]}."
        assert said(page) == (back if way.back else f"Try {way.word}. Steps to go: {way.moves}.")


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
    for name in ("Archive", "Statistics", "Any two words"):
        press(page, name)
        check()
        press(page, "Close")


@pytest.mark.parametrize(
    ("hints", "words", "verdict"),
    [
        (0, "cot cog dog", "You beat the target!"),
        (0, "bat bag bog", "Perfect!"),
        (0, "bat bit big bog", "Solved!"),
        (1, "bat bag bog", "Solved, with help."),
    ],
)
def test_each_way_of_winning_has_its_own_words(build, visit, hints, words, verdict):
    page = visit(build(["cat cot cog fog dog"]))
    expect(page.get_by_role("dialog")).to_contain_text("The target is how many steps")
    expect(page.get_by_role("dialog")).to_contain_text("that step is made for you")
    press(page, "Play")
    for _ in range(hints):
        press(page, "Hint")
    play(page, words)
    assert said(page) == verdict


@pytest.mark.parametrize("lack", ["window.HTMLDialogElement", "Array.prototype.at"])
def test_a_browser_that_is_too_old_is_told_so(browser, build, lack):
    with browser.new_context() as context:
        page, faults = context.new_page(), []
        page.on("pageerror", faults.append)
        page.add_init_script(f"delete {lack}")
        page.goto(build().as_uri(), wait_until="commit")
        page.wait_for_function("document.readyState === 'complete'")
        assert page.evaluate("document.body.innerText").startswith("This browser is too old")
        assert (page.evaluate("document.querySelector('button')"), faults) == (None, [])
