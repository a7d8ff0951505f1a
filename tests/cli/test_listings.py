"""neighbors, stats and words, whose rows the core writes."""

import pytest

from wordladder import WordGraph

pytestmark = pytest.mark.usefixtures("square")


def test_neighbors(run):
    done = run("neighbors cot --dict square.txt cag")
    assert done.out == "word  count  neighbors\ncot       3  cat cog dot\ncag       2  cat cog\n"
    assert "'cag' is not in the dictionary" in done.err
    counts = run("neighbors --dict square.txt --counts --tsv").out
    assert counts == "word\tcount\ncat\t1\ncog\t2\ncot\t3\ndog\t2\ndot\t2\nemu\t0\n"
    assert run("neighbors --dict square.txt --tsv").out.splitlines()[2] == "cog\t2\tcot dog"
    assert run("neighbors cat --dict square.txt --within 2 --json").json() == {
        "word": "cat",
        "count": 3,
        "neighbors": ["cot", "cog", "dot"],
        "distances": [1, 2, 2],
    }


def test_stats(run):
    assert run("stats --dict square.txt --length 3 --json").json() == {
        "lengths": [
            {
                "length": 3,
                "words": 6,
                "edges": 5,
                "components": 2,
                "largest": 5,
                "isolated": 1,
                "best_connected": "cot",
                "most_neighbors": 3,
                "diameter": 3,
                "longest_ladder": ["cat", "cot", "cog", "dog"],
            }
        ],
        "histogram": {"1": 5, "2": 4, "3": 1},
    }
    _, row, _, _, *bars = run("stats --dict square.txt --length 3").out.splitlines()
    assert " ".join(row.split()) == "3 6 5 2 5 1 cot (3) cat to dog (3)"
    assert [len(bar.split()[2]) for bar in bars] == [50, 40, 10]
    assert run("stats --dict square.txt --components").out == "cat cog cot dog dot\nemu\n"
    assert run("stats --dict square.txt --farthest --json").json_lines() == [["cat", "dog"]]
    assert "\n   all  " in run("stats --dict square.txt --moves change,insert-delete").out


def test_neighbors_of_standard_input(run):
    assert run("neighbors - --dict square.txt", stdin=b"cot\r\n\r\nCat\n") == run(
        "neighbors cot cat --dict square.txt"
    )
    assert run("neighbors - --json").out == ""


@pytest.mark.parametrize("flags", ["", "--moves change,insert-delete", "--letters graphemes"])
@pytest.mark.parametrize("within", [1, 3])
def test_rows_agree_with_the_library(run, file_with, flags, within):
    words = [
        *["cat", "cot", "cog", "dot", "dog", "emu"],
        "=at",
        'c"t',
        "c\\t",
        "cöt",
        "coat",
        "at",
        *(it + "ot" for it in "bfghijklmnpqrsuvw"),
    ]
    file_with("\n".join(words))
    line = f"neighbors --dict words.txt --verbatim {flags} --within {within}"
    graph = WordGraph(words, moves=flags.split()[1].split(",") if "moves" in flags else "change")
    rows = run(line, "--json").json_lines()
    assert [row["word"] for row in rows] == list(graph)
    for row in rows:
        near = list(graph.distances_from(row["word"], within=within).items())[1:]
        assert (row["count"], list(zip(row["neighbors"], row["distances"], strict=True))) == (
            len(near),
            near,
        )
    for style in ("--json", "--tsv", "--counts"):
        assert run(line, style, *graph).out == run(line, style).out


@pytest.mark.parametrize("flags", ["--counts", "--counts --json"])
def test_words_read_back(run, file_with, flags):
    counts = {"#1": 3, "=a": 1.234, "a b": 10**22, "cold": 0, "w\\x": 1e-7, "word": 2}
    WordGraph(counts).save("mine.graph")
    file_with(run(f"words --dict mine.graph {flags}").out)
    graph = WordGraph.from_file("words.txt", verbatim=True)
    assert {word: graph.frequency(word) for word in graph} == counts


def test_words(run, english):
    assert run("words --length 2").out.split() == [word for word in english if len(word) == 2]
    assert run("words --level common --json").json() == list(WordGraph.english("common"))
    assert "needs frequencies" in run("words --counts --dict -", stdin=b"cold").err


def test_edges(run, english, file_with):
    expected = list(english.edges(length=3))
    assert run("edges --length 3").out == "".join(f"{a}\t{b}\n" for a, b in expected)
    assert run("edges --length 3 --json").json_lines() == list(map(list, expected))
    assert run("edges --length 99").out == ""
    words = file_with("=a\n=b\n=\n")
    assert run("edges --verbatim --moves change,insert-delete --dict", words).out.split() == [
        *("'=", "'=a", "'=", "'=b", "'=a", "'=b")
    ]
