"""A large ``avoid`` or mapping of costs is looked up, and means what a small one does."""

from collections import defaultdict

import pytest

from wordladder import WordGraph, WordLadderError

WORDS = ["cat", "cot", "cog", "dot", "dog", "emu"]
OTHERS = [f"other{'s' * number}" for number in range(200)]
BY_DOT = ["cat", "cot", "dot", "dog"]


@pytest.mark.parametrize("kind", [set, frozenset, list])
@pytest.mark.parametrize("spelled", ["CÖG", "Cög", "co\u0308g", "cög"])
def test_an_entry_that_needs_normalising_counts(file_with, kind, spelled):
    graph = WordGraph.from_file(file_with("cöt\ncög\ndöt\ndög"))
    avoid = kind([*OTHERS, spelled])
    for _ in range(2):
        assert list(graph.ladders("cöt", "dög", avoid=avoid)) == [["cöt", "döt", "dög"]]
    cost = dict.fromkeys(OTHERS, 1) | {spelled: 9}
    assert graph.cheapest_ladder("cöt", "dög", cost) == (["cöt", "döt", "dög"], 2)


def test_a_frozenset_is_checked_for_each_length(english):
    avoid = frozenset([*OTHERS, "CORD"])
    assert english.distance("cat", "dog", avoid=avoid) == 3
    assert "cord" not in english.ladder("cold", "warm", avoid=avoid)


def test_a_set_that_changes_counts_as_it_was_when_asked():
    graph, avoid = WordGraph(WORDS), {*OTHERS, "cot"}
    none, unfilled = graph.ladders("cat", "dog", avoid=avoid), graph.fill(BY_DOT, avoid=avoid)
    avoid.clear()
    assert (none.reason, list(unfilled)) == ("every ladder passes through a word to avoid", [])
    avoid.update(OTHERS, ["cog"])
    assert list(graph.ladders("cat", "dog", avoid=avoid)) == [BY_DOT]


@pytest.mark.parametrize(
    ("bad", "error"), [(-1, WordLadderError), (float("nan"), WordLadderError), ("2", TypeError)]
)
@pytest.mark.parametrize("word", ["cog", "dog"])
def test_a_bad_cost_is_refused_when_it_is_met(word, bad, error):
    graph, cost = WordGraph(WORDS), dict.fromkeys(OTHERS, 1)
    with pytest.raises(error, match=f"the cost of '{word}'"):
        graph.cheapest_ladder("cat", "dog", cost | {word: bad})
    assert graph.cheapest_ladder("cat", "dog", cost | {"cog": 2}) == (BY_DOT, 3)


def test_many_entries_of_the_wrong_kind_are_refused():
    graph, wrong = WordGraph(WORDS), [it.encode() for it in OTHERS]
    with pytest.raises(TypeError, match="decode it first"):
        graph.distance("cat", "dog", avoid=set(wrong))
    with pytest.raises(TypeError, match="decode it first"):
        graph.cheapest_ladder("cat", "dog", dict.fromkeys(wrong, 1))


def test_looking_up_adds_nothing_to_a_defaultdict():
    cost = defaultdict(lambda: 4, dict.fromkeys([*OTHERS, "dot"], 1))
    assert WordGraph(WORDS).cheapest_ladder("cat", "dog", cost) == (BY_DOT, 9)
    assert len(cost) == len(OTHERS) + 1
