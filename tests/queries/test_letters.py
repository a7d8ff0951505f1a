"""Graphemes and spaced tokens as letters, against the reference solver on tuples of them."""

import pickle

import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from strategies import LETTERS, MANY_LETTERS, frequencies_for, move_sets, puzzles

from wordladder import WordGraph, WordLadderError, WordListError, check_answer, generate_puzzles

PLAIN = sorted({*LETTERS, *MANY_LETTERS})
# Some letters begin with others, so that words do not sort as their strings do.
STAND_INS = {
    "graphemes": ["👍🏽", "👍", *(base + mark for base in "कखगघङचछजझ" for mark in ("", "ा", "ि"))],
    "spaced": [
        "A\x01",
        "ʃ",
        "a-long-token",
        *(it + end for it in "AEIKLMNOP" for end in ("", "1", "H")),
    ],
}
SOUNDS = "K AE1 T\t9\nB AE1 T\t5\nB IY1 T\t2\nSH AE1 T\t1\n"


@pytest.mark.long
@pytest.mark.parametrize("letters", STAND_INS)
@given(puzzle=puzzles(most_words=25), moves=move_sets, random=st.randoms(use_true_random=True))
def test_against_the_reference(tmp_path_factory, letters, puzzle, moves, random):
    table = dict(zip(PLAIN, random.sample(STAND_INS[letters], len(PLAIN)), strict=True))
    begin, end, *words = (
        tuple(map(table.get, it)) for it in [puzzle.begin, puzzle.end, *puzzle.words]
    )
    spell = (" " if letters == "spaced" else "").join
    counts = frequencies_for(words, random)
    built = WordGraph(
        {spell(it): count for it, count in counts.items()}, moves=moves, letters=letters
    )
    built.save(path := tmp_path_factory.getbasetemp() / "letters.graph", overwrite=True)
    ladders = reference.ladders(begin, end, words, moves, unlisted_end=puzzle.unlisted_end)
    question = {"begin": spell(begin), "end": spell(end), "unlisted_end": puzzle.unlisted_end}
    for graph in (built, pickle.loads(pickle.dumps(built)), WordGraph.load(path)):
        assert (list(graph), graph.letters) == (list(map(spell, sorted(counts))), letters)
        assert graph.fingerprint == built.fingerprint
        assert graph.neighbors(spell(begin)) == list(
            map(spell, reference.neighbors(begin, words, moves))
        )
        found = graph.ladders(**question)
        assert list(found) == [list(map(spell, it)) for it in ladders]
        assert found.to_dot() if ladders else found.reason
        familiar = reference.most_familiar(ladders, counts)
        assert graph.ladder(**question) == (familiar and list(map(spell, familiar)))
    apart = reference.distances_from(begin, words, moves)
    assert built.distances((spell(begin), spell(it)) for it in words) == list(map(apart.get, words))
    assert list(built.neighbor_counts()) == list(built)
    groups = {tuple(sorted(reference.distances_from(it, words, moves))) for it in list(counts)[:4]}
    assert all(list(map(spell, group)) in built.components() for group in groups)
    grown = built.changed(add=[spell(begin)], remove=map(spell, words[:2]))
    assert list(grown) == list(map(spell, sorted({begin, *words} - {*words[:2]})))


@pytest.mark.parametrize("others", [0, 300, 70_000])
def test_tokens_that_differ_only_far_from_their_end_stay_apart(others):
    tokens = [
        first + rest * size for first in "ab\0ж" for rest in "aж\U0001f600" for size in range(10)
    ]
    words = [f"{token} {last}" for token in tokens for last in ("a", "b", "ж")]
    words += [f"{number} 7 7" for number in range(others)]
    graph = WordGraph(words + [f" {word}  " for word in words], letters="spaced")
    assert sorted(graph) == sorted(set(words))
    assert graph.neighbors("a b") == sorted(
        {f"{token} b" for token in tokens if token != "a"} | {"a a", "a ж"}, key=str.split
    )


def test_what_each_kind_counts():
    assert WordGraph(["कम", "काम"]).distance("कम", "काम") is None
    assert WordGraph(["कम", "काम"], letters="graphemes").distance("कम", "काम") == 1
    sounds = WordGraph(["K  AE1 T ", "SH AE1 T"], letters="spaced")
    assert sounds.ladder("K AE1  T", "SH AE1 T") == ["K AE1 T", "SH AE1 T"]
    assert sounds.distance("X Y T", "Z W T", unlisted_end=True) is None
    assert list(sounds.fill(["B AE1 T", "_ AE1 _", "K AE1 T"])) == [
        ["B AE1 T", "SH AE1 T", "K AE1 T"]
    ]
    assert (
        len({WordGraph(["a"], letters=it).fingerprint for it in ("code-points", *STAND_INS)}) == 3
    )


def test_bad_input():
    with pytest.raises(WordLadderError, match="'words' is not a kind of letter"):
        WordGraph(["a"], letters="words")
    with pytest.raises(WordLadderError, match="nothing but spaces"):
        WordGraph(["a", "  "], letters="spaced")
    with pytest.raises(WordLadderError, match="no meaning"):
        WordGraph(["a"], letters="spaced").cheapest_ladder("a", "b", "alphabetic")


@pytest.mark.parametrize(
    "content",
    [
        SOUNDS,
        "word,sounds\ncat,K AE1 T\nbat,B AE1 T\nbeat,B IY1 T\nshat,SH AE1 T",
        "K AE1 T\nB AE1 T\n\nB  IY1 T\nSH AE1 T",
    ],
)
def test_spaced_files(file_with, content):
    graph = WordGraph.from_file(file_with(content), letters="spaced")
    assert list(graph) == ["B AE1 T", "B IY1 T", "K AE1 T", "SH AE1 T"]


def test_a_headword_is_not_taken_for_a_sound(file_with):
    with pytest.raises(WordListError, match="put a tab between"):
        WordGraph.from_file(file_with("cold K OW1 L D\ncord K AO1 R D"), letters="spaced")


def test_every_command_with_spaced_letters(run, file_with):
    file_with(SOUNDS)

    def out(line, *more, **options):
        return run(f"{line} --dict words.txt --letters spaced", *more, **options).out

    assert out("solve", "K AE1 T", "B IY1 T") == "K AE1 T -> B AE1 T -> B IY1 T\n"
    assert out("fill", "K AE1 T", "_", "B IY1 T") == "K AE1 T -> B AE1 T -> B IY1 T\n"
    assert (
        out("batch", stdin=b"K AE1 T -> B IY1 T\nK AE1 T,B AE1 T\n")
        == "K AE1 T\tB IY1 T\t2\nK AE1 T\tB AE1 T\t1\n"
    )
    assert out("neighbors - --tsv", stdin=b"K AE1 T\n").endswith("K AE1 T\t2\tB AE1 T, SH AE1 T\n")
    assert out("stats --farthest") == "B IY1 T, K AE1 T\nB IY1 T, SH AE1 T\n"
    assert "K AE1 T -> _ _ _ -> B IY1 T" in out("generate --length 3 --steps 2", "--begin=K AE1 T")
    assert "optimal" in out("check", "K AE1 T", "B IY1 T", "K AE1 T -> B AE1 T -> B IY1 T")
    assert "which is the target" in out("play", "K AE1 T", "B IY1 T", stdin=b"B AE1 T\nB IY1 T\n")
    assert out("words --counts") == "word\tcount\n" + "".join(sorted(SOUNDS.splitlines(True)))


def test_puzzles_of_graphemes(file_with):
    graph = WordGraph.from_file(file_with("कम\nकाम\nकाल\nकल\n👍🏽👍"), letters="graphemes")
    [puzzle] = generate_puzzles(2, 2, begin="कम", graph=graph, reveal=True)
    assert (len(graph), puzzle.end, puzzle.clues[1]) == (5, "काल", "क_")
    assert check_answer("कम", "काल", "So: कम → काम → काल", graph=graph, extract=True).optimal


@given(st.lists(st.text("ab\r\n\u0301\u200d\u1100\u1161\uac00\u0600🇵😀", min_size=1, max_size=4)))
def test_letters_that_join_are_never_taken_alone(words):
    import regex

    graph = WordGraph(words, letters="graphemes")
    assert sorted(graph) == sorted(set(words))
    assert set(graph.lengths) == {len(regex.findall(r"\X", word)) for word in words}
