"""Saved graphs: they answer as built ones do, and no file crashes the loader."""

import json
import os
import pickle
import random
import struct
import warnings
import zlib
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from processes import posix_only
from strategies import frequencies_for, move_sets, puzzles

from wordladder import WordGraph, WordLadderError, WordLadderWarning, WordListError

STORED = Path(__file__).parent.parent / "stored"
PREAMBLE = struct.Struct("<8sIIQ")
# Those of the stored files: a hub, a word of two limbs, and frequencies.
SPELLINGS = [*map("".join, product("abc", repeat=3)), *(it + "aa" for it in "defghijklmnopqrя")]
WORDS = {
    word: place % 5 for place, word in enumerate([*SPELLINGS, "aa", "ab" * 40, "ab" * 39 + "aa"])
}


def answers(graph):
    return [
        list(graph),
        list(graph.ladders("яaa", "ccc")),
        graph.ladder("daa", "ccc", steps=6, budget=10**6),
        list(graph.fill(["aaa", "_", "_c_", "ccc"], budget=10**6)),
        graph.cheapest_ladder("daa", "ccc", "rarity"),
        graph.distances(product(SPELLINGS[::5], repeat=2)),
        graph.neighbors("zaa"),
        graph.components(),
        list(graph.diameter_pairs()),
        graph.distance_histogram(),
        (
            graph.edge_count,
            graph.moves,
            graph.fingerprint,
            graph.changed(remove=["aaa"]).edge_count,
        ),
    ]


def labelled(moves=("change",)):
    graph = WordGraph(WORDS, moves=moves)
    assert graph.precompute()
    return graph


def taken_apart(data):
    size = PREAMBLE.unpack_from(data)[3]
    return json.loads(data[PREAMBLE.size :][:size]), bytearray(data[PREAMBLE.size + size :])


def put_together(header, body):
    text = json.dumps(header).encode()
    text += b" " * (-(PREAMBLE.size + len(text)) % 64)
    return PREAMBLE.pack(b"\x89WLG\r\n\x1a\n", 1, zlib.crc32(text), len(text)) + text + body


def parts_of(header):
    caches = [cache[key] for cache in header["caches"] for key in ("edges", "labels")]
    return [*header["words"], *filter(None, caches)]


@given(puzzles(), move_sets, st.randoms(use_true_random=True))
def test_a_loaded_graph_answers_the_same(tmp_path_factory, puzzle, moves, random):
    graph = WordGraph(frequencies_for(puzzle.words, random), moves=moves)
    pairs = [(puzzle.begin, word) for word in puzzle.words]
    graph.save(path := tmp_path_factory.getbasetemp() / "first.graph", overwrite=True)
    loaded = WordGraph.load(path)
    assert loaded.precompute()
    loaded.save(path := path.with_name("second.graph"), overwrite=True)
    for it in (loaded, WordGraph.load(path), pickle.loads(pickle.dumps(loaded))):
        assert it.distances(pairs) == graph.distances(pairs)
        assert it.ladder(puzzle.begin, puzzle.end) == graph.ladder(puzzle.begin, puzzle.end)
        assert (list(it), it.edge_count) == (list(graph), graph.edge_count)


@pytest.mark.parametrize(
    "name", ["saved-1-other-landmarks.graph", *(f"saved-{it}.graph" for it in range(1, 5))]
)
@pytest.mark.parametrize("mmap", [False, True])
def test_a_stored_file_opens_on_any_machine_and_in_threads(name, mmap):
    graph = WordGraph.load(STORED / name, mmap=mmap)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(answers, [graph] * 4)) == [answers(WordGraph(WORDS))] * 4
    assert graph._engine.subgraph(3).label_bytes() > 0


def test_any_machine_writes_the_same_bytes(tmp_path):
    # If the caches are built differently, add a new file for this test, and keep the old one.
    labelled().save(tmp_path / "graph")
    expected = (STORED / "saved-4.graph").read_bytes()
    assert (tmp_path / "graph").read_bytes() == expected


def test_caches_of_an_unknown_version_are_rebuilt():
    with pytest.warns(WordLadderWarning, match="rebuilt from the words"):
        graph = WordGraph.load(STORED / "saved-1-unknown-cache.graph")
    assert answers(graph) == answers(WordGraph(WORDS))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: b"", "not a saved graph; for a word list"),
        (lambda data: b"cold\nwarm\n", "not a saved graph"),
        (lambda data: data[:10], "cut off"),
        (lambda data: data[:100], "cut off"),
        (lambda data: data[:-1], "cut off"),
        (lambda data: data.replace(b"\r\n", b"\n"), "copying it as text"),
        (lambda data: data[:8] + b"\5" + data[9:], "format 5.*upgrade"),
        (lambda data: data[:16] + b"\xff" * 8 + data[24:], "cut off"),
        (lambda data: data.replace(b"change", b"chance"), "header fails its checksum"),
    ],
)
def test_files_that_are_refused_at_once(file_with, change, message):
    with pytest.raises(WordListError, match=message):
        WordGraph.load(file_with(change((STORED / "saved-1.graph").read_bytes())))


def test_a_count_that_the_file_cannot_hold(file_with):
    header, body = taken_apart((STORED / "saved-1.graph").read_bytes())
    header["words"][0]["count"] = 2**30
    with pytest.raises(WordListError, match="more words than the file can hold"):
        WordGraph.load(file_with(put_together(header, body)))


def test_damage_is_found_when_its_section_is_first_used(file_with):
    header, body = taken_apart((STORED / "saved-1.graph").read_bytes())
    body[header["words"][0]["rows"][0]] ^= 1
    graph = WordGraph.load(file_with(put_together(header, body)))
    assert graph.distance("aaa", "ccc") == 3
    with pytest.raises(WordListError, match=r"rows fails its checksum.*make it afresh"):
        graph.neighbors("aa")


@pytest.mark.parametrize("moves", [("change",), ("change", "insert-delete", "anagram")])
@pytest.mark.parametrize("checksums_mended", [False, True])
def test_fuzzing(tmp_path, moves, checksums_mended):
    labelled(moves).save(tmp_path / "whole")
    data, expected = (tmp_path / "whole").read_bytes(), answers(labelled(moves))
    dice, refused = random.Random(0), 0
    rounds = int(os.environ.get("WORDLADDER_TEST_FUZZ", "300"))
    for _ in range(rounds):
        header, body = taken_apart(data)
        part = dice.choice(parts_of(header))
        key = dice.choice(list(part))
        if (
            isinstance(part[key], list)
            and part[key][1]
            and (not checksums_mended or dice.random() < 0.9)
        ):
            start, size, _ = part[key]
            here, there = (start + 4 * dice.randrange(size // 4) for _ in "12")
            number = dice.choice([0, 1, dice.randrange(70), dice.getrandbits(32), 2**32 - 1])
            new = body[there : there + 4] if dice.random() < 0.3 else number.to_bytes(4, "little")
            body[here : here + 4] = new
        elif checksums_mended and isinstance(part[key], list):
            part[key][dice.randrange(2)] += dice.choice([-64, -4, 1, 4, 8, 2**40])
        elif checksums_mended:
            part[key] = dice.choice([0, -1, part[key] + 1, part[key] - 1, 2**31, 2**70, None, "3"])
        if checksums_mended and isinstance(part[key], list):
            part[key][2] = zlib.crc32(body[part[key][0] :][: part[key][1]])
        (tmp_path / "graph").unlink(missing_ok=True)
        (tmp_path / "graph").write_bytes(put_together(header, body))
        try:
            with warnings.catch_warnings(action="ignore"):
                found = answers(WordGraph.load(tmp_path / "graph"))
        except WordLadderError:
            refused += 1
        else:  # a forger can make a different graph, but damage cannot
            assert checksums_mended or found == expected
    assert refused > rounds // 5


@posix_only
def test_saving_over_an_open_file_and_being_interrupted(tmp_path, monkeypatch):
    labelled().save(path := tmp_path / "graph")
    old = WordGraph.load(path)
    WordGraph(["other"]).save(path, overwrite=True)
    assert answers(old) == answers(labelled())

    def interrupt(descriptor):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        old.save(path, overwrite=True)
    assert (list(WordGraph.load(path)), os.listdir(tmp_path)) == (["other"], ["graph"])


@pytest.mark.parametrize("size", [0, 10**5])
def test_a_graph_survives_its_file_being_written_over(tmp_path, size):
    labelled().save(path := tmp_path / "graph")
    graph = WordGraph.load(path)
    assert graph.distance("aaa", "ccc") == 3
    path.write_bytes(b"\xff" * size)
    assert graph.distance("aaa", "bcc") == 3
    with pytest.raises(WordListError, match="changed while open"):
        graph.neighbors("aa")


def test_the_command(run, file_with):
    file_with("cat\ncot\ncoat\ndot")
    assert run("index mine --dict words.txt --moves change,insert-delete --precompute").status == 0
    assert run("solve COAT dot --dict mine").out == "coat cot dot\n"
    assert run("solve cat dot --dict mine --block -", stdin=b"cot").status == 1
    assert run("generate --length 3 --steps 2 --dict words.txt --allowed mine").status == 0
    for flag in ("--column 2", "--moves change", "--letters spaced", "--verbatim"):
        assert f"{flag.split()[0]} cannot change" in run(f"words --dict mine {flag}").err
    with pytest.raises(WordListError, match=r"WordGraph\.load"):
        WordGraph.from_file("mine")
