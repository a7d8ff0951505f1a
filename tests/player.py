"""What a player does and sees on the game's page."""

import datetime

START = datetime.date(2027, 3, 27)  # Europe's clocks change on the next day
LADDERS = ["cold cord card ward warm", "cat cot dot dog", "hand band bend"]


def play(page, words):
    for word in words.split():
        page.keyboard.type(word + "\n")


def insert(page, text):
    """Enter text with no key, as a phone's keyboard does."""
    await_frame(page)
    page.keyboard.insert_text(text)


def compose(page, text):
    await_frame(page)
    place = {"selectionStart": len(text), "selectionEnd": len(text)}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", {"text": text, **place})


def await_frame(page):
    """A dialog gives the caret back a frame after it closes, and no player is quicker than that."""
    page.query_selector("#board").wait_for_element_state("stable")


def ladder(page):
    return " ".join(page.locator("#ladder .tiles").all_text_contents())


def said(page):
    return page.text_content("#message")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def typed(page):
    return page.text_content("#typed")


def confirm(page, name):
    """Give up, or start again."""
    page.click("#give-up")
    page.locator("#confirm").get_by_role("button", name=name).click()


def pass_midnight(page, time="24:00:00"):
    """Let so much time go by, in a tab that then loads the page afresh."""
    with page.expect_event("load"):
        page.clock.fast_forward(time)


def ahead(page):
    return page.locator("#ahead li").all_text_contents()


def double_tap(page, target):
    """The second tap lands on whatever is then under the finger."""
    box = target.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] * 0.6, box["y"] + box["height"] / 2)


def statistics(page):
    press(page, "Statistics")
    figures = [" ".join(page.locator(f"#{it} dd").all_inner_texts()) for it in ("totals", "spread")]
    press(page, "Close")
    return figures


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).first.tap()


def imported(page, content):
    press(page, "Statistics")
    with page.expect_file_chooser() as chooser:
        press(page, "Import")
    chooser.value.set_files({"name": "a.json", "mimeType": "text/json", "buffer": content})
    page.locator("#transfer", has_not_text="another device").wait_for()
    message = page.inner_text("#transfer")
    press(page, "Close")
    return message
