"""Dictionaries built to break solvers. benchmarks/ measures their time and memory."""

import pytest
import reference

from wordladder import TooManyLaddersError, WordGraph, find_ladders, ladder_length
from wordladder._bench.worst_cases import FULL, SMALL


@pytest.mark.parametrize("name", SMALL)
def test_small_against_brute_force(name):
    case = SMALL[name]()
    ladders = find_ladders(case.begin, case.end, case.words)
    assert ladders == reference.ladders(case.begin, case.end, case.words)
    assert len(ladders) == case.count


@pytest.mark.parametrize("name", FULL)
def test_full(name):
    case = FULL[name]()
    assert ladder_length(case.begin, case.end, case.words) == case.length
    graph = WordGraph(case.words)
    ladders = graph.ladders(case.begin, case.end)
    assert ladders.count == case.count
    if case.count:
        first, last, (drawn,) = ladders[0], ladders[-1], ladders.sample(1, seed=1)
        assert first == next(iter(ladders)) == graph.ladder(case.begin, case.end)
        assert first <= drawn <= last
        for ladder in (first, last, drawn):
            assert (ladder[0], ladder[-1], len(ladder)) == (case.begin, case.end, case.length)
            assert reference.is_ladder(ladder, set(case.words))


def test_a_bucket_that_spans_two_levels_stays_linear():
    # Any of 20,000 words leads to any of 20,000 more: 400 million steps, all on shortest ladders.
    left = [chr(0x10000 + i) for i in range(20_000)]
    right = [chr(0x20000 + i) for i in range(20_000)]
    words = [f"{x}{tail}" for x in left for tail in ("aa", "ab")]
    words += [f"{y}{tail}" for y in right for tail in ("ab", "bb")]
    graph = WordGraph([*words, "saa", "tbb"])
    ladders = graph.ladders("saa", "tbb")
    assert (ladders.steps, ladders.count) == (5, 20_000**2)
    middle = [left[1] + "aa", left[1] + "ab", right[2] + "ab", right[2] + "bb"]
    assert ladders[20_002] == ["saa", *middle, "tbb"]
    with pytest.raises(TooManyLaddersError, match="400,080,000 steps"):
        ladders.edges()
