"""Worksheets and pages to print."""

import re
from html.parser import HTMLParser

import pytest

from wordladder import make_puzzle, write_puzzles
from wordladder._puzzles.output.phrases import phrases_in


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_a_teachers_text_stays_text(tmp_path):
    text = "</title><script>&amp; {n} {moves}"
    puzzle = make_puzzle(["cat", "cot", "dot"], meanings={"cot": text})
    write_puzzles([puzzle], tmp_path / "a.html", title=text, instructions=text)
    page = Page((tmp_path / "a.html").read_text("utf-8"))
    assert ("script" in page.tags, page.text.count(text)) == (False, 4)


def test_a_sheet_says_what_a_step_is(run, file_with):
    line = "generate --meanings --moves change,insert-delete --from"
    sheet = run(line, file_with("cat coat boat")).out
    assert "change one letter, add a letter or take away a letter" in sheet
    assert re.search(r"Name: _+ +Date.*jacket \(add a letter\)", sheet, re.DOTALL)
    assert "shorter ladder" in run("generate --from", file_with("cat cot cog fog dog")).out


@pytest.mark.parametrize("language", ["es", "de", "fr", "it", "pt", "nl"])
def test_each_phrase_is_translated_with_its_blanks(language, tmp_path):
    english, other = (phrases_in(it, ["change"]) for it in ("en", language))
    for key, phrase in english.items():
        assert sorted(re.findall("{.*?}", other[key])) == sorted(re.findall("{.*?}", phrase))
    write_puzzles([make_puzzle(["cat", "dog"])], tmp_path / "a.html", language=language)
    page = (tmp_path / "a.html").read_text("utf-8")
    assert f'lang="{language}"' in page
    assert english["task"] not in page


def test_sheets(run, file_with):
    file_with("<b>\n<i>\n&i>\n&b>")
    line = "generate --length 3 --steps 2 --begin <b> --dict words.txt --verbatim --reveal"
    assert "1. <b>  &__  &i>\n" in run(line).out
    page = run(line, "--format", "html").out
    assert "<span>&amp;</span><span></span><span></span>" in page
    assert ("<i>" in page, page.count("&lt;b&gt;"), "http" in page) == (False, 1, False)


def test_every_sheet_says_what_a_step_is(run):
    assert "change one letter" in run("generate --reveal --level common --seed 1").out
