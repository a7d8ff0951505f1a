"""What a player does and sees on the game's page."""

import datetime

START = datetime.date(2027, 3, 27)  # Europe's clocks change on the next day
LADDERS = ["cold cord card ward warm", "cat cot dot dog", "hand band bend"]


def play(page, words):
    for word in words.split():
        page.keyboard.type(word + "\n")


def ladder(page):
    return " ".join(page.locator("#ladder .tiles").all_text_contents())


def said(page):
    return page.text_content("#message")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def typed(page):
    return page.text_content("#typed")


def confirm(page, name):
    press(page, name)
    page.click("#confirmed")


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
