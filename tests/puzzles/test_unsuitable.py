"""No word list gives an obscenity unasked, and no language's list bars another's harmless word."""

import pickle

import pytest

from wordladder import WordGraph, WordLadderError, check_answer, generate_puzzles, hint

ENGLISH = ["ship", "shit", "suit", "shop", "bite", "site", "kite"]


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_a_list_of_english(case):
    graph = WordGraph(map(case, ENGLISH))
    with pytest.raises(WordLadderError, match="only 4 puzzles"):
        generate_puzzles(4, 1, 5, graph=graph)
    words = {word for it in generate_puzzles(4, 1, 4, graph=graph) for word in it.ladder}
    assert words == set(map(case, ["ship", "shop", "bite", "site", "kite"]))
    assert hint(case("ship"), case("suit"), graph=graph) is None
    assert hint(case("ship"), case("suit"), graph=graph, offensive=True).steps == 2
    assert check_answer(case("ship"), case("suit"), "ship shit suit", graph=graph)


def test_a_list_of_another_language(run, file_with):
    file_with("\n".join(["puta", "ruta", "rata", "gato", "pato", "dick", "dico"]))
    line = "generate --steps 1 --dict words.txt --count"
    assert ("puta" in run(line, 3).out, "dick" in run(line, 3).out) == (False, True)
    assert "puta" in run(line, 4, "--offensive").out


@pytest.mark.filterwarnings("ignore:.*lists stems only")
@pytest.mark.parametrize("inflect", [None, 5])
def test_what_hunspell_does_not_suggest(file_with, tmp_path, inflect):
    file_with("NOSUGGEST !\nSFX S Y 1\nSFX S 0 s .", "x.aff")
    graph = WordGraph.from_file(file_with("3\nzib/S\nzab/S!\nzat/S", "x.dic"), inflect=inflect)
    graph.save(tmp_path / "graph")
    ending = "s" * bool(inflect)
    for it in (graph, pickle.loads(pickle.dumps(graph)), WordGraph.load(tmp_path / "graph")):
        assert it.distance("zib" + ending, "zat" + ending) == 2
        assert hint("zib" + ending, "zat" + ending, graph=it) is None
