"""A clue for each rung: the embedded ones, and a teacher's file."""

import re

import pytest
from fairness import words_of

from wordladder import Vocabulary, WordGraph, WordLadderError, generate_puzzles
from wordladder._puzzles.setting.meanings import checked_meanings


def test_every_short_everyday_word_with_a_neighbour_has_a_clue_without_itself():
    meanings, graph = checked_meanings(True, Vocabulary()), words_of("everyday")
    assert [it for it in graph.words if graph.neighbors(it) and it not in meanings] == []
    for word, clue in meanings.items():
        stem = re.sub("(?<=...)(s|ed|ing)$", "", word)
        assert not re.search(rf"\b({word}|{stem})(s|es|d|ed|ing|er)?\b", clue.lower()), word


def test_only_ladders_with_every_clue_are_drawn():
    graph, own = WordGraph(["bab", "beb", "bib", "bic", "bec", "dec"]), {"beb": "one", "bec": "two"}
    [puzzle] = generate_puzzles(3, 3, begin="bab", graph=graph, meanings=own, offensive=True)
    assert (puzzle.ladder, puzzle.meanings) == (
        ["bab", "beb", "bec", "dec"],
        ["", "one", "two", ""],
    )
    with pytest.raises(WordLadderError, match="no puzzle"):
        generate_puzzles(3, 3, begin="bab", graph=graph, meanings={"beb": "one"})


@pytest.mark.parametrize(
    "text",
    [
        "cord: Thin rope, or string\n",
        'Our clues\n\nWord,Clue\nCORD,"Thin rope, or string"\n',
        'Clue,Word,Week\n"Thin rope,\nor string",cord,3\n',
        "word,clue\ncord,Thin rope, or string\n",
        "cord\tThin rope, or string\r\n",
        "1. Cord - Thin rope, or string\n",
        '{"cord": "Thin rope, or string"}',
    ],
)
def test_a_teachers_clues_come_first(run, file_with, text):
    files = file_with("cold cord card ward warm"), "--meanings", file_with(text, "clues.txt")
    meanings = run("generate --json --from", *files).json()["meanings"]
    assert meanings[:2] == ["", "Thin rope, or string"]
    assert all(meanings[2:4])
