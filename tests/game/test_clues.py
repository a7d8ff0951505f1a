"""A clue or a hint on the page is true of where the player is."""

from player import ahead, confirm, ladder, play, press, said

from wordladder import WordGraph

CLUES = {"cord": "String", "card": "An ace", "ward": "For patients"}


def test_the_first_clue_is_for_a_word_that_can_be_played(build, visit):
    words = WordGraph(["cold", "cord", "card", "ward", "warm", "wold", "wald", "lord"])
    page = visit(build(["cold cord card ward warm"], meanings=CLUES, allowed=words))
    play(page, "wold")
    back = "You have left the ladder that has clues. Undo back to cold to find it again."
    press(page, "Hint")
    assert (ahead(page), said(page)) == ([back], back)
    play(page, "wald")
    assert ahead(page) == ["For patients"]
    confirm(page, "Start again")
    play(page, "cord lord")
    assert "back to cord" in ahead(page)[0]
    press(page, "Undo")
    play(page, "card ward")
    assert "Hints" not in page.inner_text("#result")  # it told nothing that the clues had not


def test_the_last_step_does_not_skip_a_rung_with_a_clue(build, visit):
    page = visit(build(["cat cot cog fog dog"], meanings=True))
    play(page, "cot cog")
    page.keyboard.press("Enter")
    assert (ladder(page), len(ahead(page))) == ("cat cot cog", 1)
    play(page, "fog")
    assert said(page) == "Perfect!"


def test_nor_does_it_skip_one_without_a_clue(build, visit):
    page = visit(build(["cat cot cog fog dog"]))
    play(page, "cot cog")
    assert ladder(page) == "cat cot cog"


def test_practice_has_clues_where_the_game_does(build, visit):
    for meanings, clues in ((True, 3), (None, 0)):
        page = visit(build(["cat cot dot dog"], meanings=meanings))
        play(page, "cot dot")
        press(page, "Practice")
        assert len([it for it in ahead(page) if len(it) > 1]) == clues


def test_a_hint_to_go_back_stays_until_it_is_followed_and_counts_once(build, visit):
    words = WordGraph(["hand", "band", "bend", "hard", "card", "cart", "cast"])
    page = visit(build(["hand band bend"], allowed=words))
    play(page, "hard card cart")
    press(page, "Hint")
    play(page, "cast")
    for _ in range(4):
        assert said(page) == "It is quicker to go back to hand."
        press(page, "Hint")
        page.locator("#undo").press("Enter")
    assert (ladder(page), said(page)) == ("hand", "")
    play(page, "band")
    assert page.inner_text("#result").endswith("Hints: 1")
