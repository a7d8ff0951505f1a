"""Pictures of the shortest ladders."""

import base64
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from wordladder import WordGraph, WordLadderError
from wordladder._bench.worst_cases import FULL

needs_graphviz = pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
SQUARE = {"cat": 1, "cot": 1, "cog": 1, "dot": 9, "dog": 1}


def picture_in(ladders):
    source = re.fullmatch(
        r'<img src="data:image/svg\+xml;base64,(.*)" alt=".*">', ladders._repr_html_()
    )
    return base64.b64decode(source[1])


def test_every_step_is_drawn_and_the_familiar_ones_picked_out():
    dot = WordGraph(SQUARE).ladders("cat", "dog").to_dot()
    labels = dict(re.findall(r"(w\d+) \[label=<(.*)>[,\]]", dot))
    words = {name: re.sub("<[^>]*>", "", label) for name, label in labels.items()}
    steps = {
        (words[a], words[b]): bool(style)
        for a, b, style in re.findall(r"(w\d+) -> (w\d+)(.*);", dot)
    }
    assert steps == {
        ("cat", "cot"): True,
        ("cot", "cog"): False,
        ("cot", "dot"): True,
        ("cog", "dog"): False,
        ("dot", "dog"): True,
    }
    marked = {words[name]: re.findall("<b>(.)</b>", label) for name, label in labels.items()}
    assert marked == {"cat": [], "cot": ["o"], "cog": ["g"], "dot": ["d"], "dog": ["g"]}


@pytest.mark.parametrize("name", ["cube_ab", "long_chain", "long_words_5000"])
def test_a_large_graph_is_cut_down_and_says_so(name):
    case = FULL[name]()
    dot = WordGraph(case.words).ladders(case.begin, case.end).to_dot()
    assert ("cut down" in dot, dot.count("label=<") <= 750, len(dot) < 300_000) == (True,) * 3


@needs_graphviz
def test_a_long_ladder_wraps_and_is_read_from_the_top():
    letters = [chr(0x4E00 + number) for number in range(30)]
    chain = [letters[(number + 1) // 2] + letters[number // 2] for number in range(46)]
    ladders = WordGraph(chain).ladders(chain[0], chain[-1])
    assert "cut down" not in ladders.to_dot()
    places = {}
    for box in ElementTree.fromstring(picture_in(ladders)).iterfind(".//*[@class='node']"):
        texts = box.findall("{*}text")
        place = round(float(texts[0].get("y")), -1), float(texts[0].get("x"))
        places[place] = "".join(text.text for text in texts)
    assert list(dict.fromkeys(places[place] for place in sorted(places))) == chain
    assert max(x for _, x in places) < 1200


def test_nothing_to_draw():
    ladders = WordGraph(SQUARE).ladders("cat", "emu")
    assert ladders._repr_html_() is None
    with pytest.raises(WordLadderError, match="no ladder to draw"):
        ladders.to_dot()


@needs_graphviz
@pytest.mark.parametrize("text", ['"];x[', "<b>&lt", "\\N\\", "\x1b\0\ud800\uffff", "]]>'"])
def test_a_word_stays_text(text):
    svg = picture_in(WordGraph([text + "b"]).ladders(text + "a", text + "b"))
    nodes = [it for it in ElementTree.fromstring(svg).iter() if it.get("class") == "node"]
    drawn = ["".join(it.text for it in node if it.tag.endswith("text")) for node in nodes]
    shown = text if text.isprintable() else ascii(text)[1:-1]
    assert drawn == [shown + "a", shown + "b"]


@needs_graphviz
def test_solve_draws_each_kind(run, tmp_path):
    for kind, start in {"dot": b"digraph", "svg": b"<?xml", "png": b"\x89PNG"}.items():
        assert run(f"solve cold warm --draw x.{kind}").out == "cold cord word ward warm\n"
        assert (tmp_path / f"x.{kind}").read_bytes().startswith(start)


def test_without_graphviz(run, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", "")
    done = run("solve cold warm --draw x.svg")
    assert (done.status, "install Graphviz" in done.err, list(tmp_path.iterdir())) == (2, True, [])
    assert run("solve cold warm --draw x.dot").status == 0
    table = WordGraph(["<b"]).ladders("<a", "<b")._repr_html_()
    assert "<td>&lt;a</td>" in table
    assert "<td>\\a</td>" in WordGraph(["\\b"]).ladders("\\a", "\\b")._repr_html_()


@needs_graphviz
@pytest.mark.parametrize(
    ("words", "pieces"),
    [
        (["שלום", "חלום"], ["חלום"]),
        (["كتاب", "كباب"], ["كباب"]),
        (["काम", "कीम"], ["की", "म"]),
        (["ca\u0301t", "ce\u0301t"], ["c", "e\u0301", "t"]),
    ],
)
def test_letters_are_drawn_whole_and_in_order(words, pieces):
    svg = ElementTree.fromstring(picture_in(WordGraph(words).ladders(*words)))
    _, node = (it for it in svg.iter() if it.get("class") == "node")
    assert [it.text for it in node if it.tag.endswith("text")] == pieces


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_a_lone_bracket_is_drawn():
    dot = WordGraph(["a]", "b]"]).ladders("a]", "b]").to_dot()
    assert subprocess.check_output(["dot", "-Tsvg"], input=dot, text=True).count("]</text>") == 2
