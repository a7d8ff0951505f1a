"""The options that change a dictionary."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordladder import WordGraph

pytestmark = pytest.mark.usefixtures("square")


def test_add_and_block(run, file_with):
    file_with("Card\nword", "block.txt")
    file_with("wolm\nwold", "add.txt")
    assert run("solve cold warm --block block.txt").out == "cold cord corm worm warm\n"
    assert "cold wold wolm worm warm" in run("solve cold warm --add add.txt --all").out
    line = "generate --length 4 --steps 4 --begin cold --end warm --json --block block.txt"
    large = WordGraph.english("large").changed(remove=["card", "word"])
    assert run(line, "--no-plurals", "--level=standard").json()["dictionary"] == large.fingerprint


@given(st.dictionaries(st.text("abя", min_size=1, max_size=4), st.sampled_from([0, 1, 2.5, 1e300])))
def test_the_commonest_words(counts):
    graph = WordGraph(counts)
    for top in range(1, len(counts) + 1, 3):
        expected = sorted(counts, key=lambda word: (-counts[word], word))[:top]
        for ranking in (graph, counts) if counts else ():
            kept = graph.ranked(ranking, top=top)
            assert {word: kept.frequency(word) for word in kept} == {w: counts[w] for w in expected}


def test_an_empty_list_or_a_saved_graph_can_be_blocked(run, file_with, tmp_path):
    file_with("# none yet\n", "empty.txt")
    WordGraph(["card"]).save(tmp_path / "card.graph")
    assert (
        run("solve cold warm --block empty.txt --add empty.txt").out == run("solve cold warm").out
    )
    assert run("solve cold warm --block card.graph").out == run("solve cold warm --avoid card").out


def test_a_repeated_option_is_noted(run, file_with):
    file_with("cat\ncot")
    done = run("solve cat dog --dict words.txt --dict square.txt")
    assert (done.status, done.err) == (
        0,
        "wordladder: --dict was given more than once, and only the last is used\n",
    )


@pytest.mark.parametrize(
    "arguments", ["solve ship shit", "neighbors shit", "check ship shit ship shit"]
)
def test_a_filtered_word_is_called_so(run, arguments):
    done = run(arguments)
    assert (
        "--offensive" in done.out + done.err,
        "not in the dictionary" in done.out + done.err,
    ) == (True, False)
