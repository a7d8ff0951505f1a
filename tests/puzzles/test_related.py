"""Doublets, and their captions."""

from collections import Counter

import pytest

from wordladder import WordGraph, WordLadderError, check_answer, generate_puzzles, read_puzzles
from wordladder._formats.puzzles.rows import ends_in
from wordladder._puzzles.setting.related import _doublets


def test_every_doublet_has_an_everyday_ladder_and_names_its_ends():
    everyday = WordGraph.english("everyday")
    puzzles = generate_puzzles(count=len(_doublets()), related=True)
    assert len({frozenset((it.begin, it.end)) for it in puzzles}) >= 450
    for puzzle in puzzles:
        assert ends_in(puzzle.caption) == [puzzle.begin.upper(), puzzle.end.upper()]
        assert 3 <= puzzle.target <= 8
        assert all(word in everyday for word in puzzle.ladder)
        assert check_answer(puzzle.begin, puzzle.end, puzzle.ladder).par == puzzle.steps


def test_doublets_go_with_the_other_options():
    children = WordGraph.english("children")
    options = {"related": True, "graph": children, "meanings": True, "reveal": True}
    puzzles = generate_puzzles(4, range(4, 6), 6, difficulty="easy", **options)
    assert {it.target for it in puzzles} <= {4, 5}
    assert all(it.clues and all(it.meanings[1:-1]) for it in puzzles)
    assert all(word in children for it in puzzles for word in it.ladder)
    assert (
        generate_puzzles(begin="cold", end="warm", related=True)[0].caption == "Turn COLD into WARM"
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"count": 5000}, "there can be only"),
        ({"length": 9}, "there is no puzzle"),
        ({"graph": WordGraph(["gato", "pato", "pata"])}, "are English"),
    ],
)
def test_too_few_doublets(options, message):
    with pytest.raises(WordLadderError, match=message):
        generate_puzzles(related=True, **options)


@pytest.mark.parametrize("name", ["set.csv", "set.jsonl"])
def test_a_caption_is_stored_and_printed(run, name):
    run(f"generate --related --begin cold --end warm --meanings --output {name}")
    assert read_puzzles(name)[0].caption == "Turn COLD into WARM"
    for kind in ("worksheet", "html"):
        sheet = run(f"generate --from {name} --format {kind}").out
        assert "Turn COLD into WARM" in sheet
        assert read_puzzles(name)[0].meanings[1] in sheet


def test_captions_are_many_and_varied():
    captions = [caption for *_, caption in _doublets()]
    [(_, most)] = Counter(it.split()[0].lower() for it in captions).most_common(1)
    assert 10 * most <= len(captions) >= 500


def test_no_caption_splits_a_word():
    adjacent = [a + b for a, b, caption in _doublets() if f"{a} {b}".upper() in caption]
    assert [it for it in adjacent if it in WordGraph.english()] == []
