"""Seeded lists that are large enough for look-ups, hubs, label blocks and shared searches."""

import os
import random
import subprocess
import sys
from collections import Counter
from functools import cache, partial
from itertools import islice, product

import pytest
from reference import IndexedGraph, cheapest

from wordladder import WordGraph, WordLadderWarning, find_ladders, ladder_length
from wordladder._base.machine import using_workers

CHANGE, EDITS = ("change",), ("change", "insert-delete")
WIDE = "abcdefghijklmnopqrstuvwxyzжя"
# name: letters, lengths, size, padding, moves
SHAPES = {
    "sparse": ("acgt", [9], 50_000, "", CHANGE),
    "dense": ("abcdefgh", [5], 6000, "", CHANGE),
    "hubs": (WIDE, [3], 12_000, "", CHANGE),
    "two limbs": ("acgt", [8], 14_000, "a" * 30, CHANGE),
    "wide letters": ("aж中\U0001f600", [7], 4000, "", CHANGE),
    "edits": ("abc", [5, 6, 7, 8, 9, 10, 11], 30_000, "", EDITS),
    "long edits": ("abc", [6, 7, 8], 2000, "c" * 27, ("insert-delete",)),
    "every move": ("abcdefghij", [3, 4, 5, 6], 8000, "", (*EDITS, "anagram")),
}


@cache
def shape(name):
    letters, lengths, size, padding, moves = SHAPES[name]
    dice = random.Random(name)
    drawn = ("".join(dice.choices(letters, k=dice.choice(lengths))) for _ in range(size + 40))
    words = [word[:3] + padding + word[3:] for word in drawn]
    # The last few are left out, to be unlisted ends.
    return words[:size], words[size:], moves, IndexedGraph(words[:size], moves)


@pytest.mark.long
@pytest.mark.parametrize("name", SHAPES)
def test_ladders_before_and_after_the_edges_are_built(name):
    words, unlisted, moves, expected = shape(name)
    dice, cold, warm = (
        random.Random(1),
        WordGraph(words, moves=moves),
        WordGraph(words, moves=moves),
    )
    assert warm.edge_count == expected.edge_count()
    for begin in [*dice.sample(words, 2), unlisted[0]]:
        avoid = dice.sample(words, 30) if begin in words else []
        distances, counts = expected.search(begin, avoid)
        assert warm.neighbors(begin) == cold.neighbors(begin) == sorted(expected.neighbors(begin))
        for end in [*list(distances)[1:40:13], *dice.sample(words, 6)]:
            for graph in (WordGraph(words, moves=moves), cold, warm):
                ladders = graph.ladders(begin, end, avoid=avoid)
                assert (ladders.steps, ladders.count) == (distances.get(end), counts.get(end, 0))
                assert graph.distance(begin, end, avoid=avoid) == distances.get(end)
            for ladder in ladders.sample(min(3, ladders.count), seed=0):
                assert [distances[word] for word in ladder] == list(range(len(ladder)))
                assert all(map(expected.is_step, ladder, ladder[1:]))
            if moves == CHANGE and not avoid:
                assert ladder_length(begin, end, words) == distances.get(end, -1) + 1
                assert find_ladders(begin, end, words, limit=2) == list(islice(ladders, 2))


@pytest.mark.parametrize("padding", [0, 26, 58])  # 32 letters of three kinds fill a limb
def test_looking_up_finds_each_neighbor_once_despite_repeated_or_unknown_letters(padding):
    def spellings(letters, lengths):
        cores = ("".join(it) for length in lengths for it in product(letters, repeat=length))
        return [core[:1] + "b" * padding + core[1:] for core in cores]

    words = spellings("abc", [5, 6, 7])[::2]
    graph, expected = WordGraph(words, moves=EDITS), IndexedGraph(words, EDITS)
    for word in spellings("ab?", [4, 5, 6, 7, 8])[::5]:
        # Unlike neighbors, this never turns to the edges.
        found = graph._engine.subgraph_of(word).misspellings(word)
        assert found == sorted(expected.neighbors(word))


@pytest.mark.parametrize("moves", [CHANGE, EDITS])
@pytest.mark.parametrize(
    ("letters", "length"), [(3, 40), (30, 4), (30, 14), (600, 1), (600, 2), (600, 3), (5000, 6)]
)
def test_unlisted_words_have_the_same_neighbors_before_and_after_the_mirror(letters, length, moves):
    dice, alphabet = random.Random(length), [chr(0x4E00 + it) for it in range(letters)]

    def edited(word):
        # Letters that the word has already make the repeats in which an edit has two places.
        place, letter = dice.randrange(len(word)), dice.choice(dice.choice((alphabet, word)))
        return word[:place] + dice.choice((letter, letter, "", letter * 2)) + word[place + 1 :]

    words = ["".join(dice.choices(alphabet, k=length)) for _ in range(letters // 3)]
    while len(words) < 4000:
        word = edited(dice.choice(words))
        words += [word] if word and abs(len(word) - length) <= 1 else []
    graph, expected = WordGraph(words, moves=moves), IndexedGraph(words, moves)
    asked = [edited(word) or "?" for word in words[::5]]
    asked += [word.replace(dice.choice(word), "?", dice.choice((1, 1, 2))) for word in words[::20]]
    answers = [sorted(expected.neighbors(word)) for word in asked]
    assert sum(map(len, answers)) > 400
    for _ in range(3):
        assert list(map(graph.neighbors, asked)) == answers


@pytest.mark.parametrize(("letters", "length"), [(2, 65), (4, 150), (20, 13), (20, 61), (300, 15)])
@pytest.mark.parametrize("workers", [1, 3])
def test_edges_of_words_that_take_several_limbs(letters, length, workers):
    dice, alphabet = random.Random(length), [chr(0x21 + it) for it in range(letters)]
    words = ["".join(dice.choices(alphabet, k=length)) for _ in range(500)]
    while len(words) < 21_000:
        word, place = dice.choice(words), dice.randrange(length)
        for letter in alphabet[:24] if dice.random() < 0.02 else dice.choices(alphabet):
            words.append(word[:place] + letter + word[place + 1 :])
    graph, keys = WordGraph(words), Counter()
    for place in range(length):
        keys.update(Counter(it[:place] + it[place + 1 :] for it in set(words)).values())
    with using_workers(workers):
        assert graph.edge_count == sum(it * (it - 1) // 2 * keys[it] for it in keys)
    subgraph = graph._engine.subgraph(length)
    assert all(graph.neighbors(it) == subgraph.misspellings(it) for it in words[::20])


@pytest.mark.parametrize("name", SHAPES)
def test_distances_by_each_method(name):
    words, unlisted, moves, expected = shape(name)
    dice, graph = random.Random(2), WordGraph(words, moves=moves)
    rows = {word: expected.search(word)[0] for word in [*dice.sample(words, 4), unlisted[1]]}
    pairs = [(begin, end) for begin in rows for end in dice.sample(words, 400)]
    answers = [rows[begin].get(end) for begin, end in pairs]
    assert [graph.distance(*pair) for pair in pairs] == answers
    assert graph.distances(pairs, workers=2) == answers
    assert all(graph.distances_from(word) == row for word, row in rows.items())
    if len(words) <= 8000 or name == "two limbs":  # larger random lists take long to label
        assert graph.precompute()
        assert graph.distances(pairs) == [graph.distance(*pair) for pair in pairs] == answers


@pytest.mark.parametrize(
    ("letters", "length", "size", "memory"),
    [
        (WIDE, 3, 3000, None),
        ("acgt", 7, 4000, None),
        ("abcdefgh", 5, 3000, None),
        ("abcdefgh", 5, 3000, 9_000_000),  # enough for the labels, but not for searching in bulk
    ],
)
def test_labels_give_the_distances_from_a_word_to_every_other(letters, length, size, memory):
    dice = random.Random(size)
    words = sorted({"".join(dice.choices(letters, k=length)) for _ in range(size)})
    searched, labelled = WordGraph(words), WordGraph(words)
    assert labelled.precompute(memory=memory)
    for begin in dice.sample(words, 40):
        row = searched.distances_from(begin)
        assert labelled.distances([(begin, end) for end in words]) == list(map(row.get, words))


@pytest.mark.long
@pytest.mark.parametrize("prices", [(1,), (0, 1), (0, 0, 0, 7), (1, 2, 3), (0.25, 0.5, 40), None])
@pytest.mark.parametrize("name", ["dense", "hubs", "two limbs", "wide letters", "every move"])
def test_cheapest_ladders_break_ties_as_a_search_from_one_end_does(name, prices):
    words, _, moves, expected = shape(name)
    if not prices and moves != CHANGE:
        moves, expected = CHANGE, IndexedGraph(words)
    dice, graph = random.Random(7), WordGraph(words, moves=moves)
    cost = {word: dice.choice(prices) for word in words} if prices else "alphabetic"

    def step_cost(old, new):
        if prices:
            return cost[new]
        return sum(abs(ord(a) - ord(b)) for a, b in zip(old, new, strict=True))

    for begin, end in (dice.sample(words, 2) for _ in range(3)):
        found = graph.cheapest_ladder(begin, end, cost)
        assert (found and found.words) == cheapest(begin, end, expected, step_cost)


@pytest.mark.long
def test_the_whole_graph():
    dice = random.Random(3)
    words = {"".join(dice.choices("acgt", k=7)) for _ in range(2500)}
    expected, graph = IndexedGraph(words, CHANGE), WordGraph(words)
    apart = Counter(steps for word in words for steps in expected.search(word)[0].values())
    assert graph.distance_histogram() == {steps: n // 2 for steps, n in apart.items() if steps}
    assert graph.diameter() == max(apart)


def test_no_result_depends_on_threads(monkeypatch, tmp_path):
    dice = random.Random(4)
    words = ["".join(dice.choices("abcdefgh", k=5)) for _ in range(3500)]
    words += ["".join(dice.choices("abcdefgh", k=9)) for _ in range(25_000)]
    pairs = [dice.sample(words[:3500], 2) for _ in range(3000)]
    results = []
    for threads in "132":
        monkeypatch.setattr("os.process_cpu_count", partial(int, threads), raising=False)
        graph = WordGraph(words)
        assert graph.precompute()
        graph.save(tmp_path / "graph")
        histogram = list(graph.distance_histogram(length=5).items())
        results.append((graph.distances(pairs), histogram, (tmp_path / "graph").read_bytes()))
    assert results[0][0] == WordGraph(words).distances(pairs)
    assert results[0] == results[1] == results[2]


def test_a_very_large_batch_builds_an_index_of_its_own_accord():
    words = [word for word in WordGraph.english("large") if len(word) == 7]
    dice, graph = random.Random(5), WordGraph(words)
    joined = graph.components()[0]
    pairs = [dice.sample(joined, 2) for _ in range(60_000)]
    expected = [graph.distance(*pair) for pair in pairs[:500]]
    assert graph.distances(pairs[:500]) == expected
    edges_alone = graph._engine.subgraph(7).unasked_bytes()  # searching for so few is quicker
    assert graph.distances(pairs)[:500] == expected
    assert graph._engine.subgraph(7).unasked_bytes() > 2 * edges_alone


def test_random_words_are_named_as_the_cause():
    with pytest.warns(WordLadderWarning, match="linked like random strings"):
        assert not WordGraph(shape("hubs")[0]).precompute(memory=2**23)


def test_the_default_number_of_threads_follows_pythons_setting():
    code = "from wordladder._base.machine import worker_count; print(worker_count())"
    env = os.environ | {"PYTHON_CPU_COUNT": "5"}
    assert subprocess.check_output([sys.executable, "-c", code], env=env, text=True) == "5\n"
