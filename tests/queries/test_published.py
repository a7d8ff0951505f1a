"""Other people's test cases and published figures; docs/development.md lists the files."""

import json

import pytest

from wordladder import WordGraph, WordLadderError, find_ladders, generate_puzzles, ladder_length


@pytest.fixture(scope="module")
def knuth(outside_data):
    return WordGraph.from_file(outside_data / "words.dat")


def test_cases_from_public_solutions(outside_data):
    lines = (outside_data / "ladder-cases.jsonl").read_text("utf-8").splitlines()
    assert lines
    for case in map(json.loads, lines):
        question = case["begin"], case["end"], case["words"]
        assert ladder_length(*question) == case["length"], case["name"]
        ladders = find_ladders(*question)
        assert (ladders, len(ladders)) == (case["ladders"], case["count"]), case["name"]


def test_knuths_graph(knuth):
    components = knuth.components()
    assert (len(knuth), knuth.edge_count, len(components)) == (5757, 14_135, 853)
    assert (len(components[0]), knuth.diameter()) == (4493, 29)
    assert list(knuth.neighbor_counts().values()).count(0) == 671


def test_knuths_ladders(knuth, outside_data):
    assert knuth.distance("chaos", "order") == 12
    assert knuth.distance("pound", "marks") is None
    assert knuth.distance("words", "graph") == 7
    assert knuth.cheapest_ladder("words", "graph", "alphabetic").cost == 65
    commonest = WordGraph.from_file(outside_data / "words.dat", top=2000)
    assert (len(commonest), commonest.distance("words", "graph")) == (2000, 20)


def test_knuths_longest_puzzle(knuth):
    assert generate_puzzles(5, 29, graph=knuth)[0].steps == 29
    with pytest.raises(WordLadderError, match="the longest has 29 steps"):
        generate_puzzles(5, 30, graph=knuth)


def test_enable(outside_data):
    graph = WordGraph.from_file(outside_data / "enable1.txt")
    assert (len(graph), graph.edge_count) == (172_823, 135_071)
    assert (len(graph.components()), graph.diameter()) == (110_372, 52)
