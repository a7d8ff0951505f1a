"""The language of a user's own list, and the English rules that follow from it."""

from itertools import islice, product

import pytest

from wordladder import (
    WordGraph,
    WordLadderError,
    WordLadderWarning,
    generate_puzzles,
    make_puzzle,
    write_game,
)
from wordladder._dictionaries.unsuitable import listed_in
from wordladder._puzzles.language import likeliest_language

SPANISH = ["gato", "pato", "pata", "rata", "ruta", "puta", "gatos", "patos", "patas", "pan", "pon"]


def test_a_list_that_is_nearly_all_english_is_english_to_every_rule(tmp_path):
    first_in_order = ("aa" + "".join(it) for it in product("qxzjk", repeat=4))
    graph = WordGraph([*islice(first_in_order, 400), *WordGraph.english("everyday")])
    puzzles = generate_puzzles(count=3, related=True, meanings=True, graph=graph)
    assert all(it.caption and all(it.meanings[1:-1]) for it in puzzles)
    write_game(puzzles, tmp_path / "a.html", graph=graph)
    assert "Kevin Atkinson" in (tmp_path / "a.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "language"),
    [(["cat", "cot", "zzq"], "en"), (SPANISH, "es"), (["acgt", "acgg"], None), ([], None)],
)
def test_the_likeliest_language(words, language):
    assert likeliest_language(WordGraph(words)) == language


def test_another_languages_words_get_no_english_clue():
    graph, ladder = WordGraph(SPANISH), ["pon", "pan", "pin"]
    with pytest.raises(WordLadderError, match="clues are English"):
        make_puzzle(ladder, graph=graph, meanings=True)
    with pytest.raises(WordLadderError, match="no clue for 'pan'"):
        make_puzzle(ladder, graph=graph.changed(add=["pin"]), meanings={"gato": "Maúlla"})


@pytest.mark.parametrize(
    ("words", "ends"),
    [
        ("cat bat cats bats cold cord", {"cold", "cord"}),
        ("zux qux zuxs quxs zild qild", {"zild", "qild", "zuxs", "quxs"}),
    ],
)
def test_an_s_makes_a_plural_only_in_english(words, ends):
    graph = WordGraph(words.split())
    puzzles = [
        generate_puzzles(4, 1, graph=graph, seed=seed, offensive=True)[0] for seed in range(30)
    ]
    assert {word for it in puzzles for word in it.ladder} == ends


def test_a_guess_is_not_stored_as_a_fact():
    assert make_puzzle(["gato", "pato", "pata"], graph=WordGraph(SPANISH)).language is None


@pytest.mark.parametrize("by_chance", [[], ["puta"]])
def test_a_list_whose_unsuitable_words_are_unknown_must_be_read_over(run, file_with, by_chance):
    words = ["kala", "kana", "sana", "sata", "pata", "pöty", *by_chance]
    path = file_with("\n".join(words))
    with pytest.warns(WordLadderWarning, match="read the puzzles over"):
        generate_puzzles(4, 2, graph=WordGraph(words))
    pairs = file_with("kala sana\nkana pata\n", "pairs.txt")
    for command in (
        "generate --steps 2",
        f"generate --from {pairs}",
        "game a.html --days 2 --steps 2",
    ):
        assert run(command, "--dict", path).err.count("read the puzzles over") == 1
    assert run("generate --steps 2 --offensive --dict", path).err == ""


@pytest.mark.parametrize(
    "words", [["acgt", "acgg", "aagg"], ["1033", "1733", "3733"], [*SPANISH, *listed_in("es")]]
)
def test_genes_numbers_and_a_known_language_need_no_such_note(words):
    assert generate_puzzles(4, 2, graph=WordGraph(words))[0].target == 2
