"""solve --best and --explain, and what solve says of its ends."""

import re
import shutil
from itertools import islice
from pathlib import Path

import pytest

from wordladder._bench.worst_cases import FULL

SIX = "hot\ndot\ndog\nlot\nlog\ncog\n"


def test_the_best_few(run, english):
    expected = list(islice(english.best_ladders("cold", "warm"), 8))
    assert run("solve cold warm --best 8").out.splitlines() == list(map(" ".join, expected))
    assert run("solve cold warm --best 8 --json").json()["ladders"] == expected
    assert run("solve ugly cute --best 8").status == 1
    assert "--best lists longer ladders too" in run("solve cold warm --best 2 --all").err


def test_small_levels_are_whole_and_large_ones_cut_to_a_line(run, english):
    text, levels = run("solve cold warm --explain").out, english.levels("cold", "warm")
    assert all(f"{word} (cold)" in text for word in levels[1])
    assert f"level 4:  {len(levels[4])} words:  *warm (ward, worm)" in text
    marked = {word for ladder in english.ladders("cold", "warm") for word in ladder}
    assert set(re.findall(r"\*(\w+)", text)) == marked
    read_back = [line.split(" <- ")[::-1] for line in text.splitlines() if "<-" in line]
    assert sorted(read_back) == list(english.ladders("cold", "warm"))
    assert max(map(len, text.splitlines())) <= 100
    assert run("solve cold warm --explain --json").json()["levels"] == levels


def test_it_shows_where_the_search_ran_out(run, file_with):
    done = run("solve hit cog --avoid dog,log --explain --dict", file_with(SIX))
    assert (done.status, "*" in done.out) == (1, False)
    assert "Level 2 leads to no new word. The search ran out after 4 words." in done.out


@pytest.mark.parametrize("ends", ["cog cog", "hit hit", "hit hot", "hit hat --unlisted-end"])
def test_the_shortest_searches(run, file_with, ends):
    done = run(f"solve {ends} --explain --draw a.dot --dict", file_with(SIX))
    assert (done.status, "gives 1 ladder" in done.out) == (0, True)
    assert "w0 [label" in Path("a.dot").read_text("utf-8")


def test_dead_ends_are_drawn_in_grey(run, file_with):
    run("solve hit cog --explain --draw a.dot --dict", file_with(SIX + "hip\nsip\n"))
    boxes = re.findall(r"label=<(.*)>(,.*)\];", Path("a.dot").read_text("utf-8"))
    grey = {re.sub("<[^>]*>", "", label) for label, style in boxes if "#eeeeee" in style}
    assert (len(boxes), grey) == (9, {"hip", "sip"})


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
@pytest.mark.parametrize("name", ["many_answers", "cube_ab", "long_words_5000"])
def test_a_worst_case_is_explained_briefly(run, file_with, name):
    case = FULL[name]()
    words = file_with("\n".join(case.words))
    done = run("solve --verbatim --explain --draw a.svg --dict", words, case.begin, case.end)
    assert (done.status, done.out.count(" <- ") <= 8 * done.out.count("level ")) == (0, True)
    assert "<svg" in Path("a.svg").read_text("utf-8")


def test_notes_on_the_ends(run, file_with):
    assert "need not be in the dictionary" in run("solve hit cog --dict", file_with(SIX)).err
    complaint = run("solve cold warm --top 5").err
    assert ("--top cut to its 5 commonest words" in complaint, "--best" in complaint) == (True,) * 2
    assert "--top cut" in run("neighbors cold --top 5").err
