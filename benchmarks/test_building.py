"""From a raw list of words to an answer, or to every edge."""

import gc
from functools import partial
from itertools import product

import numpy
import pandas
import peers
import pyarrow
import pytest
from report import US
from workloads import SMALL, alphabet_of, ascii_words, english_text, fresh_words, lists, questions

from wordladder import WordGraph, find_ladders, ladder_length
from wordladder._bench import textbook

TOPIC = "From a list of words"

NAMES = lists("en5", "pl8", "random", "dna")


def race_one_calls(race, work, name, contender, solve, count, rounds, answer=None):
    pairs = questions(name, count)
    if contender != US:
        solve = partial(solve, letters=alphabet_of(name))
    race(
        work,
        name,
        contender,
        lambda lists: [solve(*pair, words) for pair, words in zip(pairs, lists, strict=True)],
        setup=lambda: ([fresh_words(name) for _ in pairs],),
        answer=answer,
        rounds=rounds,
        each=len(pairs),
    )


@pytest.mark.parametrize("contender", [US, "plain Python"])
@pytest.mark.parametrize("name", NAMES)
def test_ladder_length(race, name, contender):
    solve = ladder_length if contender == US else textbook.length_from_both_ends
    race_one_calls(race, "ladder_length", name, contender, solve, 50 if name == "en5" else 6, 3)


LISTERS = {
    US: find_ladders,
    "plain Python": textbook.ladders_from_both_ends,
    "plain Python, from one end": textbook.ladders_by_parents,
}


@pytest.mark.parametrize("contender", LISTERS)
@pytest.mark.parametrize("name", lists("en5"))
def test_find_ladders(race, name, contender):
    def in_order(results):
        return [sorted(ladders) for ladders in results]

    race_one_calls(race, "find_ladders", name, contender, LISTERS[contender], 20, 3, in_order)


@pytest.mark.parametrize(
    ("name", "contender"),
    [
        *product(NAMES, [US, "symscan + NetworKit", "set(words)"]),
        *product(["reads"], [US, "set(words)"]),
    ],
)
def test_edge_count(race, name, contender):
    def build(words):
        graph = WordGraph(words)
        return graph.edge_count, graph

    def build_with_peers(words):
        graph = peers.load_networkit(words)
        return graph.numberOfEdges(), graph

    run, source, answer = {
        US: (build, fresh_words, lambda built: built[0]),
        "symscan + NetworKit": (build_with_peers, ascii_words, lambda built: built[0]),
        # A yardstick that finds no edges: all that can be checked is that it holds the same words.
        "set(words)": (set, fresh_words, lambda words: WordGraph(words).edge_count),
    }[contender]
    rounds = 100 if name == "en5" else 3 if run is build_with_peers else 7
    race(
        "edge_count",
        name,
        contender,
        run,
        setup=lambda: (source(name),),
        answer=answer,
        rounds=rounds,
    )


def mixed_lengths():
    return (english_text()[: 100_000 if SMALL else None].split(),)


@pytest.mark.parametrize("contender", [US, "plain Python"])
def test_edge_count_of_mixed_lengths(race, contender):
    run = (lambda words: WordGraph(words).edge_count) if contender == US else textbook.edge_count
    race("edge_count", "wamerican-huge", contender, run, setup=mixed_lengths, rounds=3)


@pytest.mark.parametrize("contender", [US, "set(words)"])
def test_taking_in_mixed_lengths(race, contender):
    run = WordGraph if contender == US else set
    race("WordGraph(words)", "wamerican-huge", contender, run, setup=mixed_lengths, answer=sorted)


@pytest.mark.parametrize("contender", [US, "plain words"])
def test_spaced_letters(race, contender):
    words, letters = fresh_words("random"), "code-points"
    if contender == US:
        words, letters = (
            [" ".join(it + "1" * (it in "aeiou") for it in word) for word in words],
            "spaced",
        )
    race("load spaced words", "random", contender, lambda: len(WordGraph(words, letters=letters)))


@pytest.mark.filterwarnings("ignore::wordladder.WordLadderWarning")
@pytest.mark.parametrize("contender", [US, "from_file"])
def test_one_word_changed(race, polish, contender):
    word = "nieprzeczytana"  # among the commonest lengths

    def loaded():
        graph = WordGraph.from_file(polish)
        assert word[:-1] + "q" not in graph
        return (graph,)

    def change(graph):
        return word[:-1] + "q" in graph.changed(add=[word[:-1] + "q"])

    run, setup = (change, loaded) if contender == US else (lambda: bool(loaded()), tuple)
    race("change one word", "wpolish", contender, run, setup=setup, rounds=3)


COLUMNS = {"pandas": pandas.Series, "NumPy": numpy.array, "Arrow": pyarrow.array}


@pytest.mark.parametrize("contender", [US, "a list"])
@pytest.mark.parametrize("library", COLUMNS)
def test_a_column(race, library, contender):
    words = fresh_words("dna")
    given = COLUMNS[library](words) if contender == US else words
    run = partial(ladder_length, *questions("dna", 1)[0], given)
    race(f"ladder_length, a column of {library}", "dna", contender, run, rounds=9)


@pytest.mark.parametrize("contender", [US, "ladder_length"])
def test_ladders_among_six_words(race, contender):
    words, solve = ["hot", "dot", "dog", "lot", "log", "cog"], find_ladders
    if contender != US:
        solve = ladder_length

    def run():
        for _ in range(20_000):
            found = solve("hit", "cog", words)
        return len(found[0]) if contender == US else found

    race("find_ladders", "six words", contender, run, each=20_000)


@pytest.mark.parametrize("contender", [US, "the collector off"])
def test_very_many_ladders(race, contender):
    cube = list(map("".join, product("ab", repeat=5 if SMALL else 9)))

    def run():
        if contender == US:
            gc.enable()
        return find_ladders(cube[0], cube[-1], cube)

    race("find_ladders", "362,880 ladders", contender, run, answer=len, rounds=3)
