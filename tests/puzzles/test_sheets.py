"""Worksheets and pages to print."""

import random
import re
import shutil
from html.parser import HTMLParser

import pytest

from wordladder import WordGraph, make_puzzle, write_puzzles
from wordladder._puzzles.output.layout import Shape, layout_of
from wordladder._puzzles.output.phrases import phrases_in, with_number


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


@pytest.mark.parametrize("format", ["worksheet", "html"])
def test_the_key_shows_a_shorter_ladder_but_not_to_children(run, file_with, format):
    line, path = f"generate --format {format} --from", file_with("cat cot cog fog dog")
    assert "(4 steps; shorter: cat cot dot dog)" in run(line, path).out
    assert "shorter" not in run(line, path, "--level", "children").out


@pytest.mark.parametrize(("format", "marked"), [("worksheet", "*rain*"), ("html", "<strong>rain<")])
def test_the_key_marks_a_featured_word(run, file_with, format, marked):
    run("generate --output set.csv --feature", file_with("rain"))
    sheet = run(f"generate --format {format} --from set.csv").out
    assert (sheet.count(marked), "from the word bank" in sheet) == (1, True)
    assert "from your word list" not in run(f"generate --format {format}").out


def test_a_sheet_says_what_its_revealed_letters_are_for(run):
    assert "only one ladder fits" in run("generate --count 5 --seed 1 --reveal").out
    assert "only one ladder fits" not in run("generate --count 5 --seed 1").out


@pytest.mark.parametrize("options", ["--output sheet.pdf", "--output A.PDF --format html"])
def test_asking_for_a_pdf_says_how_to_get_one(run, options):
    done = run(f"generate {options}")
    assert (done.status, "Save as PDF" in done.err) == (2, True)


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "1 step, 2 steps, 5 steps, 12 steps, 21 steps, 22 steps"),
        ("pl", "1 krok, 2 kroki, 5 kroków, 12 kroków, 21 kroków, 22 kroki"),
        ("cs", "1 krok, 2 kroky, 5 kroků, 12 kroků, 21 kroků, 22 kroků"),
        ("uk", "1 крок, 2 кроки, 5 кроків, 12 кроків, 21 крок, 22 кроки"),
    ],
)
def test_steps_are_counted_as_the_language_counts(language, said):
    phrase = phrases_in(language, ["change"])["stepCount"]
    assert ", ".join(with_number(phrase, it, language) for it in (1, 2, 5, 12, 21, 22)) == said


@pytest.mark.long
@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
@pytest.mark.parametrize("options", ["--count 6 --steps 3-5 --meanings", "--count 40 --reveal"])
def test_a_childrens_sheet_prints_on_its_numbered_pages_with_large_boxes(run, tmp_path, options):
    sync_api = pytest.importorskip("playwright.sync_api")
    run(f"generate --related --level children --seed 12 --output a.html {options}")
    with sync_api.sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto((tmp_path / "a.html").as_uri())
        numbers = page.locator("footer").all_text_contents()
        widths = page.eval_on_selector_all(".rung span", "all => all.map((it) => it.offsetWidth)")
        for paper in ("A4", "Letter"):
            printed = len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))
            assert numbers == [f"{it + 1} / {printed}" for it in range(printed)]
    assert min(widths) >= 10 * 96 // 25.4
    assert "--count 6" not in options or printed == 2


@pytest.mark.parametrize("format", ["worksheet", "html"])
def test_the_word_bank_has_just_the_words_that_the_sheet_holds(run, file_with, format):
    path = file_with("right\nnight\nrhythm\nlight\n")
    sheet = run(f"generate --format {format} --feature", path).out
    bank = Page(sheet).text.partition("Word bank:")[2].partition("1.")[0]
    assert re.findall(r"\w+", bank) == ["light", "night", "right"]


def test_no_sheet_of_six_leaves_two_on_a_page_after_four():
    rng = random.Random(1)
    for _ in range(300):
        clue = rng.choice(["", "A thin rope", "A long, soft animal that lives in the soil"])
        most = rng.randint(5, 9)
        shapes = [Shape("1.", rng.randint(3, 5), [clue] * rng.randint(4, most)) for _ in range(6)]
        pages = layout_of(shapes, "Word ladders", ["Get from one word to the other."] * 3).pages
        assert [place for page in pages for place in page] == list(range(6))
        assert list(map(len, pages)) not in ([4, 2], [5, 1])


def test_a_hebrew_sheet_runs_from_the_right(tmp_path):
    words = ["שלום", "חלום", "חלון"]
    write_puzzles([make_puzzle(words, graph=WordGraph(words))], tmp_path / "a.html")
    sheet = (tmp_path / "a.html").read_text("utf-8")
    assert ('dir="rtl">\n<head>' in sheet, "<bdi>2 steps</bdi>" in sheet) == (True, True)
