"""Both sides of each limit, and refusals that hold under a memory cap."""

import gzip
import itertools
import random
import subprocess
import unicodedata
from itertools import repeat

import pytest
import regex
from processes import COMMAND, PATIENCE, needs_memory_cap

from wordladder import (
    GaveUpError,
    TooManyLaddersError,
    WordGraph,
    WordLadderError,
    find_ladders,
    generate_puzzles,
    ladder_length,
)
from wordladder._base import limits
from wordladder._base.characters import composed
from wordladder._base.letters import split


def test_word_length(file_with):
    longest = "a" * 1_000_000
    other = longest[:-1] + "b"
    assert ladder_length(longest, other, [other]) == 2
    assert WordGraph.from_file(file_with(f"{longest}\n{other}")).edge_count == 1
    for refused in (
        lambda: WordGraph([longest + "a"]),
        lambda: ladder_length(longest + "a", "a", []),
        lambda: WordGraph.from_file(file_with(f"cold\n{longest}a")),
        lambda: WordGraph.from_file(file_with(f">x\n{longest}\na")),
    ):
        with pytest.raises(WordLadderError, match="1,000,001 letters; the limit is 1,000,000"):
            refused()


def test_number_of_words(monkeypatch, file_with):
    monkeypatch.setattr(limits, "WORDS", 3)
    graph = WordGraph(["a", "b", "c"])
    assert len(graph) == len(WordGraph.from_file(file_with("a\nb\nc"))) == 3
    assert graph.distances([("a", "b")] * 3) == [1] * 3
    for refused in (
        lambda: WordGraph(repeat("a")),
        lambda: ladder_length("a", "b", repeat("other length")),
        lambda: WordGraph.from_file(file_with("a\nb\nc\nd")),
        lambda: WordGraph.from_file(file_with("a b c d")),
        lambda: graph.distances(repeat(("a", "b"))),
        lambda: graph.distance("a", "b", avoid=repeat("c")),
    ):
        with pytest.raises(WordLadderError, match="more than 3 entries"):
            refused()


def test_file_size(monkeypatch, file_with):
    pack = gzip.compress
    monkeypatch.setattr(limits, "FILE_BYTES", 1000)
    assert len(WordGraph.from_file(file_with(b"cold\n" * 2000))) == 1  # which is streamed
    with pytest.raises(WordLadderError, match="than 1,000 bytes"):
        WordGraph.from_file(file_with("[" + '"cold",\n' * 200 + '"cord"]'))
    assert len(WordGraph.from_file(file_with(pack(b"cold\n" * 200)))) == 1
    with pytest.raises(WordLadderError, match="than 1,000 bytes"):
        WordGraph.from_file(file_with(pack(b"cold\n" * 200 + b"\n")))


def test_gzip_ratio(file_with):
    line = b"a" * 1023 + b"\n"
    assert len(WordGraph.from_file(file_with(gzip.compress(line * 2**15)))) == 1
    with pytest.raises(WordLadderError, match="unpacks to more than 33,554,432 bytes"):
        WordGraph.from_file(file_with(gzip.compress(line * 2**15 + b"\n")))


def test_json_depth(file_with):
    assert list(WordGraph.from_file(file_with("[" * 32 + '"cold"' + "]" * 32))) == ["cold"]
    for content in ("[" * 33 + '"cold"' + "]" * 33, "[" * 10**6, '{"a":' * 10**5):
        with pytest.raises(WordLadderError, match="nested more than 32 deep"):
            WordGraph.from_file(file_with(content))


def test_result_size(monkeypatch):
    question = "aa", "bb", ["ab", "ba", "bb"] * 30  # a few words could never reach the real limit
    monkeypatch.setattr(limits, "RESULT_BYTES", 2 * 88)
    assert len(find_ladders(*question)) == 2
    monkeypatch.setattr(limits, "RESULT_BYTES", 2 * 88 - 1)
    assert len(find_ladders(*question, limit=1)) == 1
    with pytest.raises(TooManyLaddersError):
        find_ladders(*question)


def test_line_length(monkeypatch, run):
    monkeypatch.setattr(limits, "LINE_LETTERS", 9)
    assert run("batch -", stdin=b"cold warm").status == 0
    assert "more than 9 characters" in run("batch -", stdin=b"cold  warm").err


@pytest.mark.long
@needs_memory_cap
@pytest.mark.parametrize(
    ("source", "arguments", "cap", "message"),
    [
        ("yes cold", "solve cold warm --dict -", 3000, "larger than 536,870,912 bytes"),
        ("yes cold", "solve cold warm --dict -", 300, "out of memory"),
        ("cat /dev/zero", "solve cold warm --dict -", 300, "not a text file"),
        ("yes | head -c 300M | gzip -1", "solve a b --dict -", 400, "unpacks to more than"),
        ("yes | tr -d '\\n'", "batch -", 300, "a line of more than 10,000,000"),
        ("yes", "check --file -", 1000, "header"),
    ],
)
def test_endless_input_under_a_memory_cap(source, arguments, cap, message):
    script = f'{source} | (ulimit -v {cap * 1024}; exec "$@")'
    line = ["sh", "-c", script, "sh", *COMMAND, *arguments.split()]
    done = subprocess.run(line, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, message in done.stderr, "Traceback" in done.stderr) == (2, True, False)


def test_endless_words_and_rungs_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "STREAMED_WORDS", 100)
    monkeypatch.setattr(limits, "RUNGS", 50)
    graph = WordGraph(["cat"])
    assert len(graph.changed(add=list(map(str, range(200))))) == 201
    with pytest.raises(WordLadderError, match=r"add has more than 100 .* a list"):
        graph.changed(add=map(str, itertools.count()))
    with pytest.raises(WordLadderError, match="rungs has more than 50"):
        graph.fill(itertools.repeat("_"))


def test_revealing_letters_has_a_budget(monkeypatch):
    monkeypatch.setattr(limits, "CLUE_WORK", 1000)
    graph = WordGraph(map("".join, itertools.product("ab", repeat=8)))
    with pytest.raises(GaveUpError, match="letters to reveal"):
        generate_puzzles(8, 8, graph=graph, reveal=True)


def test_long_runs_of_marks_and_flags_come_out_as_the_libraries_give_them():
    dice = random.Random(0)
    for _ in range(50):
        marks = "".join(dice.choices("\u0301\u0316\u0344\u0f73\u093e\u0345\u2260", k=200))
        assert composed(f"é{marks}a") == unicodedata.normalize("NFC", f"é{marks}a")
        flags = "".join(dice.choices("\U0001f1e6\U0001f1e7a\u0301\u200d", (99, 99, 1, 1, 1), k=999))
        assert split(flags, "graphemes") == regex.findall(r"\X", flags)
