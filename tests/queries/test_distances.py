"""Batches of distances, with and without labels."""

import random
import warnings
from itertools import pairwise

import pytest
import reference
from hypothesis import given
from strategies import move_sets, puzzles

from wordladder import WordGraph, WordLadderError, WordLadderWarning
from wordladder._bench.worst_cases import FULL, long_chain


@pytest.mark.long
@given(puzzles(), move_sets)
def test_against_brute_force(puzzle, moves):
    graph = WordGraph(puzzle.words, moves=moves)
    ends = [puzzle.end, *puzzle.words]
    rows = {w: reference.distances_from(w, puzzle.words, moves) for w in [puzzle.begin, *ends[::9]]}
    pairs = [(begin, end) for end in ends for begin in rows]
    expected = [rows[begin].get(end) for begin, end in pairs]
    assert graph.distances(pairs, workers=1) == expected
    assert graph.distances(map(list, pairs), workers=3) == expected
    assert graph.precompute() is True
    assert graph.distances(pairs) == expected
    assert [graph.distance(*pair) for pair in pairs] == expected
    around = reference.ladders(puzzle.begin, puzzle.end, puzzle.words, moves, **puzzle.options)
    steps = len(around[0]) - 1 if around else None
    assert graph.distance(puzzle.begin, puzzle.end, **puzzle.options) == steps


@pytest.mark.parametrize("workers", [1, 2, 7])
def test_any_number_of_workers_gives_the_single_answers(english, workers):
    dice = random.Random(workers)
    words = [word for word in english if len(word) in (4, 5)]
    pairs = [dice.sample(words, 2) for _ in range(12_000)]
    pairs += [("cold", word) for word in words] + [(word, "stone") for word in words]
    dice.shuffle(pairs)
    expected = [english.distance(*pair) for pair in pairs]
    graph = WordGraph(words)
    assert graph.distances(pairs, workers=workers) == expected
    assert graph.precompute()
    assert graph.distances(pairs, workers=workers) == expected


@pytest.mark.parametrize("count", [1, 3, 300])
def test_few_pairs_of_many_words(count):
    # The three sizes go without edges, without components, and with both.
    dice = random.Random(0)
    words = ["".join(dice.choices("acgt", k=8)) for _ in range(20_000)]
    pairs = [dice.sample(words, 2) for _ in range(count)]
    single = WordGraph(words)
    assert WordGraph(words).distances(pairs) == [single.distance(*pair) for pair in pairs]


def test_labels_that_do_not_fit_are_reported_and_answers_stay_right():
    dice = random.Random(0)
    words = ["a", "b", *("".join(dice.choices("abcdefgh", k=5)) for _ in range(8000))]
    pairs = [("a", "b"), *(dice.sample(words, 2) for _ in range(200))]
    expected = WordGraph(words).distances(pairs)
    graph = WordGraph(words)
    for memory in (0, 500_000):
        with pytest.warns(WordLadderWarning, match="stopped early"):
            assert graph.precompute(memory=memory) is False
        assert graph.distances(pairs) == expected
    assert graph.precompute() is True
    assert graph.distances(pairs) == expected


@pytest.mark.parametrize("name", FULL)
def test_worst_cases_after_precompute(name):
    case = FULL[name]()
    graph = WordGraph(case.words)
    with warnings.catch_warnings(action="ignore", category=WordLadderWarning):
        graph.precompute(memory=2**24)
    assert graph.distance(case.begin, case.end) == (case.length - 1 if case.length else None)


def test_pairs_are_normalised_and_checked(english):
    assert english.distances([("COLD", "Warm"), ("qqq", "qqq"), ("cold", "hot")]) == [4, 0, None]
    assert english.distances([]) == []
    with pytest.raises(TypeError, match=r"pairs\[0\] is 'at'"):
        english.distances(("at", "it"))
    with pytest.raises(TypeError, match=r"pairs\[1\]\[1\] is None"):
        english.distances([("at", "it"), ("at", None)])
    with pytest.raises(WordLadderError, match=r"pairs\[0\].*two words"):
        english.distances([("at", "it", "in")])
    with pytest.raises(WordLadderError, match="workers is 0"):
        english.distances([], workers=0)


@pytest.mark.parametrize("tail", [0, 40, 55, 70, 140])
def test_labels_with_and_without_a_byte_block(tail):
    # A dense cube fills blocks, unless a long tail makes distances too large for a byte.
    dice = random.Random(tail)
    chain = long_chain(140).words[: tail + 1]
    cube = {"".join(dice.choices("abcd", k=6)) for _ in range(2000)} | {"aaaaaa"}
    words = sorted({chain[0] + word for word in cube} | {link + "aaaaaa" for link in chain})
    graph, plain = WordGraph(words), WordGraph(words)
    assert graph.precompute()
    for begin in [words[-1], *dice.sample(words, 40)]:
        expected = plain.distances_from(begin)
        assert graph.distances((begin, end) for end in words) == list(map(expected.get, words))


@pytest.mark.parametrize(
    "ask",
    [
        lambda graph, pairs, workers: graph.distances(pairs, workers=workers),
        lambda graph, pairs, workers: graph.precompute(workers=workers),
        lambda graph, pairs, workers: graph.distance_histogram(workers=workers),
    ],
    ids=["distances", "precompute", "histogram"],
)
def test_one_worker_starts_no_thread_even_to_build_edges(monkeypatch, ask):
    def refuse(*_):
        started.append(True)
        raise RuntimeError("can't start new thread")

    words = [word for word in WordGraph.english("large") if len(word) in (8, 9)]
    monkeypatch.setattr("wordladder._core.support.threads.start_new_thread", refuse)
    for workers in (1, 2):
        started = []
        ask(WordGraph(words), list(pairwise(words[:2000])), workers)
        assert bool(started) == (workers > 1)
