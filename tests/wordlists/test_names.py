"""Entries that a list has only with a capital are valid in answers, and are never set."""

import random

import pytest

from wordladder import Vocabulary, WordGraph, check_answer, generate_puzzles, hint
from wordladder._dictionaries.unsuitable import listed_in

ENGLISH = "cat\ncot\nCog\nDot\ndot\ndog\ncut\nnut\n"


@pytest.mark.parametrize("letters", ["abcd", "abcż", "aб𐐨"])
@pytest.mark.parametrize("layout", ["{}", "{},7", "- {} (noun)"])
def test_names_are_the_entries_that_never_lack_a_capital(file_with, any_hashes, letters, layout):
    rng = random.Random(letters)
    words = ["".join(rng.choices(letters, k=rng.choice([1, 3, 4, 9]))) for _ in range(400)]
    entries = [
        rng.choice([str.lower, str.lower, str.lower, str.title, str.upper])(it) for it in words
    ]
    graph = WordGraph.from_file(file_with("\n".join(map(layout.format, entries))), encoding="utf-8")
    assert sorted(graph.source.names().split()) == sorted(set(words) - set(entries))


@pytest.mark.parametrize("offensive", [False, True])
def test_a_name_is_accepted_and_never_set(run, file_with, offensive):
    graph = WordGraph.from_file(path := file_with(ENGLISH))
    puzzles = generate_puzzles(3, range(1, 6), 12, graph=graph, offensive=offensive)
    assert not any("cog" in puzzle.ladder for puzzle in puzzles)
    assert hint("cot", "dog", graph=graph, offensive=offensive).words == ["dot"]
    assert check_answer("cat", "dog", "cat cot cog dog", graph=graph).optimal
    assert run("hint cot dog --dict", path).out.endswith("Try: dot\n")


@pytest.mark.parametrize(
    "text",
    [
        ENGLISH.upper(),
        ENGLISH.title(),
        "\n".join(["Hase", "Hose", "lose", "böse", *sorted(listed_in("de"))]),
        "Hütte\nBütte\nhätte\nsätte\nnötig\nmüßig\n",
    ],
)
def test_where_capitals_say_nothing(file_with, text):
    graph = WordGraph.from_file(file_with(text))
    assert Vocabulary(graph, offensive=True).unsuitable == frozenset()
