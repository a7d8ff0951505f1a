"""The rules of a ladder, and what the library makes of bad input."""

import os
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import islice
from pathlib import Path

import pytest

import wordladder
from wordladder import (
    TooManyLaddersError,
    WordGraph,
    WordLadderError,
    WordLadderWarning,
    find_ladders,
    ladder_length,
)
from wordladder._bench.worst_cases import many_answers

WORDS = ["hot", "dot", "dog", "lot", "log", "cog"]
BUILDERS = [
    WordGraph,
    lambda words: ladder_length("hit", "cog", words),
    lambda words: find_ladders("hit", "hit", words),
]


@pytest.mark.parametrize(
    ("begin", "end", "words", "expected"),
    [
        ("hit", "cog", WORDS, ["hit hot dot dog cog", "hit hot lot log cog"]),
        ("fit", "zip", ["zit", "zip"], ["fit zit zip"]),
        ("x", "y", ["q"], []),
        ("map", "mop", ["mop"], ["map mop"]),
        ("bar", "bär", ["bar", "bär"], ["bar bär"]),
        ("bär", "bar", ["bar", "bär"], ["bär bar"]),
        ("aa", "bb", ["ca", "cc", "bc", "bb"], ["aa ca cc bc bb"]),
        ("same", "same", [], ["same"]),
        ("hot", "hots", ["hot", "hots"], []),
        ("hot", "Dot", WORDS, []),
    ],
)
def test_cases_that_solvers_get_wrong(begin, end, words, expected):
    ladders = [ladder.split() for ladder in expected]
    assert find_ladders(begin, end, words) == ladders
    assert ladder_length(begin, end, iter(words)) == (len(ladders[0]) if ladders else 0)


def test_unlisted_end():
    assert ladder_length("hit", "cog", WORDS[:-1]) == 0
    assert ladder_length("hit", "cog", WORDS[:-1], unlisted_end=True) == 5
    assert find_ladders("a", "b", [], unlisted_end=True) == [["a", "b"]]


def test_subclasses_of_str_give_plain_strings():
    class Word(str):
        pass

    (ladder,) = find_ladders(Word("hit"), Word("dot"), map(Word, WORDS))
    assert [(word, type(word)) for word in ladder] == [("hit", str), ("hot", str), ("dot", str)]
    assert WordGraph(map(Word, WORDS)).distances([(Word("hot"), Word("dog"))]) == [2]


@pytest.mark.parametrize("build", BUILDERS)
@pytest.mark.parametrize(
    ("words", "error", "message"),
    [
        ("hot", TypeError, "words is one string"),
        (b"hot", TypeError, "words is of type bytes"),
        (Path("words.txt"), TypeError, "WordGraph.from_file"),
        (None, TypeError, "words is of type NoneType"),
        (["hot", None], TypeError, r"words\[1\] is None"),
        (["hot", "dot", b"dog"], TypeError, r"words\[2\] is b'dog'.*decode"),
        (["hot", ""], WordLadderError, r"words\[1\] is an empty word"),
    ],
)
def test_bad_words(build, words, error, message):
    with pytest.raises(error, match=message):
        build(words)


@pytest.mark.parametrize("method", ["distance", "ladder", "ladders"])
def test_bad_ends(method):
    ask = getattr(WordGraph(WORDS), method)
    with pytest.raises(TypeError, match="begin is None"):
        ask(None, "cog")
    with pytest.raises(WordLadderError, match="end is an empty word"):
        ask("hot", "")


@pytest.mark.parametrize(
    ("value", "error"),
    [
        (-1, WordLadderError),
        (float("nan"), WordLadderError),
        (float("inf"), WordLadderError),
        (10**5000, WordLadderError),
        ("3", TypeError),
        (None, TypeError),
    ],
    ids=lambda value: type(value).__name__,
)
def test_bad_frequencies(value, error):
    with pytest.raises(error, match="the frequency of 'dot'"):
        WordGraph({"hot": 1, "dot": value})


def test_any_number_is_a_frequency():
    counts = Counter(dict.fromkeys(WORDS, 1)) | Counter(lot=Fraction(3, 2), log=10**30)
    assert WordGraph(counts).ladder("hit", "cog") == ["hit", "hot", "lot", "log", "cog"]


def test_membership_of_anything():
    graph = WordGraph(WORDS)
    assert [it in graph for it in ("hot", "HOT", "", None, 3)] == [True] + [False] * 4


def test_the_graph_does_not_follow_its_source():
    words = list(WORDS)
    graph = WordGraph(words)
    words.clear()
    assert graph.distance("hot", "cog") == 3


def test_more_ladders_than_memory():
    case = many_answers(70)
    with pytest.raises(TooManyLaddersError, match="limit=") as caught:
        find_ladders(case.begin, case.end, case.words)
    assert caught.value.count == 2**70
    ladders = WordGraph(case.words).ladders(case.begin, case.end)
    assert find_ladders(case.begin, case.end, case.words, limit=3) == list(islice(ladders, 3))
    assert ladders[2**70 - 1] == ladders[-1]
    assert ladders[2**69] in ladders
    with pytest.raises(TooManyLaddersError):
        list(ladders)
    with pytest.raises(IndexError, match="out of range"):
        ladders[2**70]
    with pytest.raises(TypeError):
        len(ladders)


def test_limit():
    assert find_ladders("hit", "cog", WORDS, limit=0) == []
    assert len(find_ladders("hit", "cog", WORDS, limit=10**30)) == 2
    with pytest.raises(WordLadderError, match="limit is -1"):
        find_ladders("hit", "cog", WORDS, limit=-1)


def test_no_ladders_is_empty_in_every_way():
    ladders = WordGraph(WORDS).ladders("hot", "zzz")
    assert (bool(ladders), ladders.count, ladders.steps, list(ladders)) == (False, 0, None, [])
    assert ladders.sample(0) == []
    assert ["hot", "zzz"] not in ladders
    with pytest.raises(IndexError):
        ladders[0]


def test_membership_of_ladders():
    ladders = WordGraph(WORDS).ladders("hit", "cog")
    assert ("hit", "hot", "lot", "log", "cog") in ladders
    assert ["hit", "hot", "dot", "log", "cog"] not in ladders
    assert ["hit", "hot", "lot", "log"] not in ladders


def test_sampling_is_uniform_over_uneven_branches():
    # Two of the three ladders go through aab; a fair choice at each step would give 25, 25, 50.
    ladders = WordGraph(["aab", "abb", "bab", "baa", "bbb"]).ladders("aaa", "bbb")
    drawn = Counter(tuple(ladders.sample(1, seed=seed)[0]) for seed in range(3000))
    assert len(drawn) == 3
    assert all(900 < times < 1100 for times in drawn.values())
    assert sorted(ladders.sample(3)) == list(ladders)
    assert ladders.sample(2, seed="x") == ladders.sample(2, seed="x")
    with pytest.raises(WordLadderError, match="k is 4"):
        ladders.sample(4)


@pytest.mark.parametrize(
    ("begin", "end", "reason"),
    [
        ("hot", "hots", "different lengths (3 and 4 letters)"),
        ("hot", "dgo", "'dgo' is not in the dictionary (near spellings: 'dog')"),
        ("hot", "emu", "'emu' has no neighbours"),
        ("zzz", "hot", "'zzz' has no neighbours"),
        ("hot", "ace", "separate components"),
    ],
)
def test_reasons(begin, end, reason):
    assert reason in WordGraph([*WORDS, "emu", "ace", "ape"]).ladders(begin, end).reason


def python(code, **env):
    arguments = [sys.executable, "-c", code]
    return subprocess.check_output(arguments, env=os.environ | env, text=True)


def test_the_hash_seed_changes_nothing():
    code = """if True:
        from wordladder import WordGraph
        graph = WordGraph(set(WordGraph.english("common")), moves=["change", "anagram"])
        ladders = graph.ladders("head", "tail")
        print(list(ladders), ladders.sample(1, seed=1), graph.fingerprint, graph.components()[:50])
    """
    assert python(code, PYTHONHASHSEED="1") == python(code, PYTHONHASHSEED="2")


def test_importing_loads_nothing_heavy():
    code = "import sys; old = {*sys.modules}; import wordladder; print(*{*sys.modules} - old)"
    heavy = {"argparse", "chardet", "dataclasses", "json", "numpy", "regex", "rich", "threading"}
    assert not heavy & set(python(code).split())


@pytest.mark.parametrize("line", ["generate", "hint cold warm", "check cat cot cat cot"])
def test_a_puzzle_command_loads_no_reader_or_template_that_it_does_not_use(line):
    code = "import sys; old = {*sys.modules}; from wordladder._cli import main; "
    code += f"main({line.split()}); print(*{{*sys.modules}} - old)"
    unused = {"jinja2", "importlib.resources", "wordladder._puzzles.marking.extraction"}
    assert not unused & set(python(code).split())


def test_every_public_name_exists():
    assert all(getattr(wordladder, name) for name in wordladder.__all__)
    assert not hasattr(wordladder, "Engine")


def test_a_pair_may_be_a_record():
    graph = WordGraph(WORDS)
    assert graph.distances([{"end": "cog", "begin": "hot", "id": 1}]) == [3]
    with pytest.raises(TypeError, match=r"must be \(begin, end\)"):
        graph.distances([{"hot": 1, "cog": 2}])


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_a_table_is_refused_but_its_columns_are_read(library):
    table = pytest.importorskip(library).DataFrame({"begin": ["hot", "dot"], "end": ["dog", "cog"]})
    graph = WordGraph(WORDS)
    for call in (WordGraph, lambda it: graph.distance("hot", "dog", avoid=it)):
        with pytest.raises(TypeError, match=r"is a table; pass a list of .*table\["):
            call(table)
    assert list(WordGraph(table["begin"])) == ["dot", "hot"]
    assert graph.distances(zip(table["begin"], table["end"], strict=True)) == [2, 2]


@pytest.mark.parametrize(
    ("module", "make"),
    [("pandas", "Series"), ("numpy", "array"), ("polars", "Series"), ("pyarrow", "array")],
)
def test_a_column_of_words(module, make):
    column = getattr(pytest.importorskip(module), make)
    words = column(["cat", "cot", "cog", "dot", "dog"])
    assert WordGraph(words).ladder("cat", "dog", avoid=column(["cog"]))[2] == "dot"
    assert ladder_length("cat", "dog", words) == 4
    with pytest.raises(TypeError, match=r"words\[1\] is (None|nan)"):
        WordGraph(column(["cat", None]))


@pytest.mark.parametrize(
    "function", [ladder_length, find_ladders, lambda *given: WordGraph(given[2])]
)
def test_an_open_file_is_refused(file_with, function):
    with (
        open(file_with("cold\ncord\n")) as file,
        pytest.raises(TypeError, match=r"open file.*from_file"),
    ):
        function("cold", "cord", file)


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("kind", [list, set, iter])
@pytest.mark.parametrize("others", ["", "\n"])
def test_an_end_that_is_listed_only_with_a_line_end(ending, kind, others):
    words = ["cold" + others, "word" + others, "cord" + ending, "ox" + others, "ward" + others]
    graph = WordGraph(words)
    for ask in (
        lambda *ends: ladder_length(*ends, kind(words)),
        lambda *ends: find_ladders(*ends, kind(words)),
        *(graph.distance, graph.ladder, graph.ladders),
    ):
        with pytest.warns(WordLadderWarning, match="'cord' is listed only with a line end"):
            assert not ask("cold", "cord")
        assert not ask("cold", "cola")
