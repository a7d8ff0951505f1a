"""What users have stored keeps opening. Files in stored/ are added to, and never regenerated."""

import errno
import hashlib
import pickle
import random
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import frequencies_for, move_sets, puzzles

from wordladder import (
    CheapestLadder,
    Grade,
    Grades,
    Hint,
    Puzzle,
    TooManyLaddersError,
    Verdict,
    WordGraph,
    WordLadderError,
    find_ladders,
    generate_puzzles,
    make_puzzle,
    read_puzzles,
)
from wordladder._bench.worst_cases import many_answers

STORED = Path(__file__).parent.parent / "stored"
# Worked out as docs/formats.md says, without the library.
_SPACED = b"change\xff3:B\xfeAE1\xfeT\xfeB\xfeIY1\xfeT\xfeK\xfeAE1\xfeT\xfe"
SPACED_FINGERPRINT = "w1s-" + hashlib.sha256(_SPACED).hexdigest()[:16]


def test_graph_format_1():
    plain, from_file = pickle.loads((STORED / "graphs-1.pickle").read_bytes())
    assert list(plain) == ["Cat", "cat", "cot", "\ud800", "\U0001f600"]
    assert (plain.moves, "COT" in plain) == (("change",), False)
    assert from_file.moves == ("change", "insert-delete", "anagram")
    assert from_file.ladder("COLD", "warm") == ["cold", "cord", "word", "worm", "warm"]


@pytest.mark.parametrize("name", ["puzzles-1.jsonl", "puzzles-1.csv"])
def test_puzzle_format_1(name):
    assert read_puzzles(STORED / name) == [
        Puzzle("cat", "dog", 3, 2, ["cat", "cot", "cog", "dog"], "w1-0123456789abcdef"),
        Puzzle("=a b", "'ż\\b", 1, 2**70, ["=a b", "'ż\\b"], "w1-0123456789abcdef"),
    ]


def test_pickled_results_and_errors():
    loaded = pickle.loads((STORED / "results-1.pickle").read_bytes())
    verdict = Verdict(True, False, 4, 3, None)
    grade = Grade(2, "cat", "dog", verdict)
    assert loaded[:6] == [
        Puzzle("cat", "dog", 3, 2, ["cat", "cot", "cog", "dog"], "w1-0123456789abcdef"),
        verdict,
        grade,
        Grades([grade], {3: "broken"}, [2]),
        Hint(2, ["cog", "dot"]),
        CheapestLadder(["cat", "cot"], 1.5),
    ]
    assert list(map(repr, loaded[6:])) == [
        "WordLadderError('a')",
        "WordListError('b')",
        "GaveUpError('c')",
        "WordLadderWarning('d')",
        "TooManyLaddersError('e')",
    ]
    assert (loaded[5].cost, loaded[-1].count) == (1.5, 2**70)


def test_fingerprints_do_not_change():
    assert WordGraph(["cot", "at", "cat"]).fingerprint == "w1-4f9bc5e5ac73431e"
    assert WordGraph.english("standard").fingerprint == "w1-483d85fc2e89c037"
    assert WordGraph.english("common").fingerprint == "w1-3fe27be7ca876cb1"
    graphs = [["ab", "cd"], ["abcd"], ["a", "b", "c", "d"], []]
    prints = {
        WordGraph(words, moves=it).fingerprint for words in graphs for it in ("change", "anagram")
    }
    assert len(prints) == 8


@given(puzzles(), move_sets, st.randoms(use_true_random=True), st.integers(0, 5))
def test_a_pickle_answers_the_same(puzzle, moves, random, protocol):
    graph = WordGraph(frequencies_for(puzzle.words, random), moves=moves)
    copy = pickle.loads(pickle.dumps(graph, protocol))
    assert (list(copy), copy.moves) == (list(graph), graph.moves)
    for end in puzzle.words[:5]:
        assert copy.cheapest_ladder(puzzle.begin, end, "rarity") == graph.cheapest_ladder(
            puzzle.begin, end, "rarity"
        )


def test_a_pickle_is_smaller_than_its_words():
    dice = random.Random(0)
    words = {"".join(dice.choices("abcdefghijklmnopqrstuvwxyz", k=5)) for _ in range(300_000)}
    graph = WordGraph(words)
    assert graph.edge_count > 0
    data = pickle.dumps(graph)
    assert len(data) < 3 * len(words)
    assert set(pickle.loads(data)) == words


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 6}, "upgrade wordladder"),
        ({"runs": [(3, b"junk", None)]}, "damaged"),
        ({"runs": None}, "damaged"),
        ({"moves": ("fly",)}, "damaged"),
    ],
)
def test_a_newer_or_damaged_pickle_is_refused(change, message):
    state = WordGraph(["cat"]).__getstate__() | change
    with pytest.raises(WordLadderError, match=message):
        WordGraph.__new__(WordGraph).__setstate__(state)


def test_graphs_and_errors_cross_processes(english):
    case = many_answers(70)
    with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as pool:
        assert list(pool.map(english.distance, ["cold", "head"], ["warm", "tail"])) == [4, 5]
        error = pool.submit(find_ladders, case.begin, case.end, case.words).exception()
    assert (type(error), error.count) == (TooManyLaddersError, 2**70)


def test_graph_format_2():
    turkish, graphemes, spaced = pickle.loads((STORED / "graphs-2.pickle").read_bytes())
    assert (turkish.frequency("ILIK"), turkish.frequency("İLİK")) == (5, 2)
    assert (graphemes.letters, graphemes.distance("कम", "काम")) == ("graphemes", 1)
    assert spaced.ladder("K AE1 T", "B IY1 T") == ["K AE1 T", "B AE1 T", "B IY1 T"]
    assert (graphemes.fingerprint[:4], spaced.fingerprint) == ("w1g-", SPACED_FINGERPRINT)


@pytest.mark.parametrize("name", ["clues-1.jsonl", "clues-1.csv"])
def test_puzzles_with_clues(name):
    assert [it.clues for it in read_puzzles(STORED / name)] == [["cat", "___", "d__", "dog"], None]


@pytest.mark.filterwarnings("ignore:.*split afresh")
@pytest.mark.parametrize("name", ["khmer.graph", "khmer.pickle"])
def test_graphemes_that_were_split_by_older_rules(name):
    words = (STORED / "khmer.txt").read_text("utf-8").split()
    path, fresh = STORED / name, WordGraph(words, letters="graphemes")
    graph = WordGraph.load(path) if name == "khmer.graph" else pickle.loads(path.read_bytes())
    assert [word in graph for word in words] == [True] * 11
    assert [graph.neighbors(word) for word in words] == [fresh.neighbors(word) for word in words]
    assert (graph.fingerprint, graph.frequency(words[0])) == (fresh.fingerprint, None)


def test_a_spaced_letter_of_lone_surrogates(tmp_path):
    words = ["a \ud83d\ude00", "a \U0001f600"]
    WordGraph(words, letters="spaced").save(tmp_path / "graph")
    for path in (tmp_path / "graph", STORED / "saved-1-exact-letters.graph"):
        assert WordGraph.load(path).neighbors(words[1]) == words[:1]


@pytest.mark.parametrize("alphabet", [[], ["a"], ["b", "a"], ["", "a"], ["a", "b c"], [1, 2], "ab"])
def test_a_wrong_alphabet_is_damage(tmp_path, monkeypatch, alphabet):
    graph = WordGraph(["a b", "b b"], letters="spaced")
    state = graph.__getstate__() | {"alphabet": alphabet}
    with pytest.raises(WordLadderError, match="damaged"):
        WordGraph.__new__(WordGraph).__setstate__(state)
    del state["runs"], state["format"]
    monkeypatch.setattr("wordladder._stored.saved.options_of", lambda _: state)
    monkeypatch.setattr("re.search", lambda *_: None)
    graph.save(tmp_path / "graph")
    monkeypatch.undo()
    with pytest.raises(WordLadderError, match="damaged"):
        list(WordGraph.load(tmp_path / "graph"))


def test_a_graph_that_cannot_be_mapped(monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOMEM, "Cannot allocate memory")

    monkeypatch.setattr("mmap.mmap", refuse)
    with pytest.raises(MemoryError, match=r"saved-1\.graph"):
        WordGraph.load(STORED / "saved-1.graph", mmap=True)


@pytest.mark.parametrize("name", ["puzzles-2.jsonl", "puzzles-2.csv", "results-2.pickle"])
def test_puzzle_format_2(name):
    path = STORED / name
    clued, long = pickle.loads(path.read_bytes()) if "pickle" in name else read_puzzles(path)
    assert (clued.ladder, clued.meanings) == (["cat", "cot", "dot"], ["", 'A "bed", small', ""])
    assert (long.steps, long.ladder, long.meanings) == (
        3,
        ["cat", "cot", "cog", "fog", "dog"],
        None,
    )


@pytest.mark.parametrize("name", ["spanish.graph", "spanish.pickle"])
def test_a_stored_language_keeps_its_filter(name):
    path = STORED / name
    graph = pickle.loads(path.read_bytes()) if "pickle" in name else WordGraph.load(path)
    assert graph.neighbors("ruta") == ["puta", "rata"]
    with pytest.raises(WordLadderError, match="only 1 puzzle"):
        generate_puzzles(4, 1, 2, begin="ruta", graph=graph)


@pytest.mark.parametrize("name", ["graphs-3.pickle", "saved-2-accents.graph"])
def test_a_graph_without_accents(name):
    path = STORED / name
    graph = pickle.loads(path.read_bytes()) if "pickle" in name else WordGraph.load(path)
    assert (graph.ladder("PÈRE", "mère"), graph.frequency("père")) == (["pere", "mere"], 7)
    assert graph.fingerprint == "w1a-" + WordGraph(["pere", "mere"]).fingerprint[3:]


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("graphs-3-yo.pickle", 1),
        ("saved-2-yo.graph", 1),
        ("graphs-4.pickle", 0),
        ("saved-3-yo.graph", 0),
    ],
)
def test_a_graph_keeps_the_letters_that_it_was_stored_with(name, steps):
    path = STORED / name
    graph = pickle.loads(path.read_bytes()) if "pickle" in name else WordGraph.load(path)
    for copy in (graph, pickle.loads(pickle.dumps(graph))):
        assert copy.distance("ИДЁТ", "идет") == steps


@pytest.mark.parametrize("name", ["puzzles-3.jsonl", "puzzles-3.csv", "results-3.pickle"])
def test_puzzle_format_3(name):
    path = STORED / name
    [puzzle] = pickle.loads(path.read_bytes()) if "pickle" in name else read_puzzles(path)
    assert (puzzle.ladder, puzzle.caption) == (["pere", "mere"], 'Le "père", la mère')
    assert (puzzle.language, puzzle.moves) == ("fr", ("change", "anagram"))


@pytest.mark.parametrize("name", ["puzzles-4.jsonl", "puzzles-4.csv", "results-4.pickle"])
def test_puzzle_format_4(name):
    path = STORED / name
    [puzzle] = pickle.loads(path.read_bytes()) if "pickle" in name else read_puzzles(path)
    assert (str(puzzle.date), puzzle.featured) == ("2027-01-04", ["hair"])
    assert puzzle.shorter == ["head", "heal", "teal", "taal", "tail"]


def test_vocabulary_format_1():
    vocabulary = pickle.loads((STORED / "vocabulary-1.pickle").read_bytes())
    assert (len(vocabulary.familiar), len(vocabulary.allowed), vocabulary.offensive) == (5, 6, True)
    puzzle = make_puzzle(["cat", "dog"], graph=vocabulary)
    assert (puzzle.ladder, puzzle.count) == (["cat", "cot", "cog", "dog"], 2)
    with pytest.raises(WordLadderError, match="upgrade wordladder"):
        vocabulary.__setstate__({"format": 2})


def test_a_verdict_has_its_ladder_since_results_5():
    old, new = (pickle.loads((STORED / f"results-{it}.pickle").read_bytes()) for it in (1, 5))
    assert (old[1].ladder, new[0].ladder) == ((), ("cat", "cot", "dot", "dog"))


@pytest.mark.parametrize("name", ["graphs-5.pickle", "saved-4-names.graph"])
def test_a_stored_list_keeps_its_names_out_of_puzzles(name):
    path = STORED / name
    graph = pickle.loads(path.read_bytes()) if "pickle" in name else WordGraph.load(path)
    assert graph.ladder("cat", "dog") == ["cat", "cot", "cog", "dog"]
    assert make_puzzle(["cat", "dog"], graph=graph).ladder == ["cat", "cot", "dot", "dog"]
