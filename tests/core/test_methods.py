"""Each method of searching, forced by name, against the reference solver."""

import gc
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, product
from math import inf

import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from strategies import frequencies_for, move_sets, puzzles
from test_large_lists import SHAPES, shape

from wordladder import WordGraph, find_ladders, ladder_length
from wordladder._base import limits
from wordladder._core.methods import NAMES, force_method
from wordladder._dictionaries.unsuitable import listed_in

GRAPH_METHODS = [name for name in NAMES if name != "one call"]


@pytest.fixture
def method(request):
    force_method(request.param)
    yield request.param
    assert force_method(None), f"{request.param} was never used"


def steps_by_reference(puzzle, moves, **options):
    ladders = reference.ladders(puzzle.begin, puzzle.end, puzzle.words, moves, **options)
    return len(ladders[0]) - 1 if ladders else None


@pytest.mark.long
@pytest.mark.parametrize("method", NAMES, indirect=True)
@given(puzzle=puzzles())
def test_one_question_of_a_list(method, puzzle):
    for words in (puzzle.words, [*puzzle.words, puzzle.begin] * 5):
        puzzle.words, rule = words, {"unlisted_end": puzzle.unlisted_end}
        steps = steps_by_reference(puzzle, reference.CHANGE, **rule)
        found = ladder_length(puzzle.begin, puzzle.end, words, **rule)
        assert found == (0 if steps is None else steps + 1)
        every = reference.ladders(puzzle.begin, puzzle.end, words, **rule)
        assert find_ladders(puzzle.begin, puzzle.end, words, **rule) == every


@pytest.mark.long
@pytest.mark.parametrize("method", GRAPH_METHODS, indirect=True)
@given(puzzle=puzzles(), moves=move_sets)
def test_single_questions_and_batches(method, puzzle, moves):
    graph, question = WordGraph(puzzle.words, moves=moves), (puzzle.begin, puzzle.end)
    ladders = reference.ladders(*question, puzzle.words, moves, **puzzle.options)
    assert list(graph.ladders(*question, **puzzle.options)) == ladders
    steps = steps_by_reference(puzzle, moves, **puzzle.options)
    assert graph.distance(*question, **puzzle.options) == steps
    for begin in [puzzle.begin, *puzzle.words[::9]]:
        row = reference.distances_from(begin, puzzle.words, moves)
        assert graph.distances_from(begin) == row
        expected = [row.get(end) for end in puzzle.words]
        assert [graph.distance(begin, end) for end in puzzle.words] == expected
        assert graph.distances((begin, end) for end in puzzle.words) == expected


@pytest.mark.parametrize("method", GRAPH_METHODS, indirect=True)
@pytest.mark.parametrize("name", [it for it in SHAPES if SHAPES[it][2] <= 8000])
def test_large_lists(method, name):
    words, _, moves, expected = shape(name)
    dice, graph = random.Random(6), WordGraph(words, moves=moves)
    for begin in dice.sample(words, 2):
        row, ends = expected.search(begin)[0], dice.sample(words, 25)
        assert [graph.distance(begin, end) for end in ends] == list(map(row.get, ends))
        assert graph.distances((end, begin) for end in ends) == list(map(row.get, ends))
        for avoid in ([], dice.sample(words, len(words) // 10)):
            row, counts = expected.search(begin, [it for it in avoid if it != begin])
            for end in ends[:10]:
                ladders = graph.ladders(begin, end, avoid=avoid)
                assert (ladders.steps, ladders.count) == (row.get(end), counts.get(end, 0))
                assert graph.distance(begin, end, avoid=avoid) == row.get(end)


@pytest.mark.parametrize("method", GRAPH_METHODS, indirect=True)
@pytest.mark.parametrize("name", [it for it in SHAPES if SHAPES[it][2] <= 8000])
def test_unlisted_ends_in_large_lists(method, name):
    words, unlisted, moves, expected = shape(name)
    dice, graph = random.Random(7), WordGraph(words, moves=moves)
    unlisted = [it for it in unlisted if it not in graph]
    for begin in (unlisted[0], unlisted[1], words[0]):
        row, counts = expected.search(begin)
        for end in [*dice.sample(words, 6), *unlisted[2:8]]:
            before = [it for it in (*expected.neighbors(end), begin) if it in row]
            before = [it for it in before if expected.is_step(it, end)]
            steps = min((row[it] + 1 for it in before), default=None)
            count = sum(counts[it] for it in set(before) if row[it] + 1 == steps)
            ladders = graph.ladders(begin, end, unlisted_end=True)
            assert (ladders.steps, ladders.count) == (steps, count)
            assert graph.distance(begin, end, unlisted_end=True) == steps
            assert graph.ladder(begin, end, unlisted_end=True) == next(iter(ladders), None)


@pytest.mark.parametrize("method", GRAPH_METHODS, indirect=True)
@given(puzzle=puzzles(), moves=move_sets, dice=st.randoms(use_true_random=True))
def test_entries_count_the_same_whether_they_are_read_or_looked_up(method, puzzle, moves, dice):
    graph, ends = WordGraph(puzzle.words, moves=moves), (puzzle.begin, puzzle.end)
    few = [*puzzle.avoid, *dice.sample(puzzle.words, len(puzzle.words) // 8)]
    costs = {word: dice.choice((0, 1, 2, 5, inf)) for word in puzzle.words[:60:2]}
    # Few are read at once. Many are looked up, and fewer of those only at first.
    others = [f"other {number}" for number in range(dice.choice((70, 70, 2000)))]
    steps = (graph.distance(*ends, unlisted_end=True) or 0) + dice.randrange(3)

    def answers(avoid, cost):
        rules = {"avoid": avoid, "unlisted_end": puzzle.unlisted_end}
        return (
            graph.distance(*ends, **rules),
            graph.ladder(*ends, **rules),
            (every := graph.ladders(*ends, **rules)).edges(),
            every.reason,
            graph.ladder(*ends, **rules, steps=min(steps, 8)),
            list(islice(graph.fill([ends[0], *"_" * min(steps, 5), ends[1]], avoid=avoid), 20)),
            graph.cheapest_ladder(*ends, cost, **rules),
        )

    assert answers({*few, *others}, dict.fromkeys(others, 3) | costs) == answers(few, costs)


@pytest.mark.parametrize("size", range(60, 66))
@pytest.mark.parametrize("unlisted_end", [False, True])
def test_lists_of_about_as_many_words_as_an_integer_has_bits(size, unlisted_end):
    letters = [chr(0x4E00 + number) for number in range(40)]
    chain = [letters[(number + 1) // 2] + letters[number // 2] for number in range(size + 2)]
    found = find_ladders(chain[0], chain[-1], chain[1:-1], unlisted_end=unlisted_end)
    assert found == [chain] * unlisted_end
    assert find_ladders(chain[-2], chain[1], chain[1:-1]) == [chain[-2:0:-1]]


@pytest.mark.parametrize("collecting", [True, False])
def test_listing_many_ladders_leaves_the_collector_as_it_was(collecting):
    cube = list(map("".join, product("ab", repeat=7)))
    (gc.enable if collecting else gc.disable)()
    try:
        assert (len(find_ladders(cube[0], cube[-1], cube)), gc.isenabled()) == (5040, collecting)
    finally:
        gc.enable()


@pytest.mark.parametrize("method", ["labels"], indirect=True)
@pytest.mark.parametrize(
    ("begin", "options"),
    [
        ("Cold", {}),
        ("cold", {"avoid": []}),
        ("cold", {"avoid": {"cold", "qqqq", "longer"}}),
        ("cold", {"avoid": ["warm"], "unlisted_end": True}),
    ],
)
def test_questions_that_mean_the_same_take_the_same_method(method, begin, options):
    assert WordGraph.english("common").distance(begin, "warm", **options) == 4


@given(puzzle=puzzles(), moves=move_sets, dice=st.randoms(use_true_random=True))
def test_every_method_gives_the_very_same_ladders(puzzle, moves, dice):
    graph = WordGraph(dice.choice([puzzle.words, frequencies_for(puzzle.words, dice)]), moves=moves)
    pairs = [(begin, end) for begin in puzzle.words[::5] for end in puzzle.words[::3]]

    def answers(method):
        force_method(method)
        found = [
            (graph.ladder(*it), (every := graph.ladders(*it)).count, every.edges()) for it in pairs
        ]
        force_method(None)
        return found

    assert answers("edges") == answers(dice.choice(["table", "landmarks", "hamming"]))


@pytest.mark.parametrize("method", ["landmarks", "hamming", "edges"], indirect=True)
def test_ladders_of_more_steps_than_a_byte_holds(method):
    # Each word is a step from the one before it, and from no other.
    letters = [chr(0x4E00 + number) for number in range(330)]
    words = [letters[(number + 1) // 2] + letters[number // 2] for number in range(650)]
    graph = WordGraph(words)
    for steps in (1, 31, 32, 33, 249, 250, 251, 255, 256, 499, 502, 640):
        assert graph.ladder(words[5], words[5 + steps]) == words[5 : 6 + steps]
        assert graph.distance(words[5 + steps], words[5]) == steps


@pytest.mark.parametrize("method", ["table", "landmarks", "hamming", "edges"], indirect=True)
def test_an_unsuitable_word_is_passed_over_if_that_takes_no_more_steps(method):
    graph, unsuitable = WordGraph.english(), listed_in("en")
    plain = WordGraph({word: graph.frequency(word) for word in graph if len(word) == 4})
    dice, words, passed_over = random.Random(0), plain.components()[0], 0
    for begin, end in (dice.sample(words, 2) for _ in range(300)):
        best, clean = (plain.ladder(begin, end, avoid=it) for it in ([], unsuitable - {end}))
        expected = clean if clean and len(clean) == len(best) else best
        assert graph.ladder(begin, end) == graph.ladders(begin, end).most_familiar() == expected
        passed_over += expected != best
    assert passed_over > 5


def test_landmarks_are_built_only_where_ladders_wind():
    def unasked_bytes(words):
        graph, dice = WordGraph(words), random.Random(0)
        for _ in range(150):
            graph.ladder(*dice.sample(words, 2))
        return graph._engine.subgraph(len(words[0])).unasked_bytes()

    # Letters that change only to the next in the alphabet make a grid.
    line = [chr(0x100 + (place + 1) // 2) + chr(0x100 + place // 2) for place in range(40)]
    assert unasked_bytes(list(map("".join, product(line, repeat=3)))) == 16 * 40**3
    assert unasked_bytes(list(map("".join, product("acgt", repeat=8)))) == 0


def test_threads_that_race_to_build_a_table_are_charged_once():
    def spent(threads):
        graph = WordGraph(word for word in WordGraph.english() if len(word) == 4)
        start = threading.Barrier(threads)

        def ask(_):
            start.wait()
            return graph.distance("cold", "warm")

        with ThreadPoolExecutor(threads) as pool:
            assert set(pool.map(ask, range(threads))) == {4}
        return graph._engine.subgraph(4).unasked_bytes()

    force_method("table")
    try:
        assert spent(16) == spent(1) > 0
    finally:
        force_method(None)


def test_precompute_builds_a_table_for_short_words():
    plain, tabled = (WordGraph(w for w in WordGraph.english() if len(w) == 4) for _ in "12")
    assert tabled.precompute()
    assert tabled._engine.subgraph(4).precomputed
    dice, words = random.Random(0), list(plain)
    for pair in (dice.sample(words, 2) for _ in range(300)):
        assert tabled.ladder(*pair) == plain.ladder(*pair, avoid=[])
        assert list(tabled.ladders(*pair)) == list(plain.ladders(*pair))
        assert tabled.ladder(*pair, avoid=words[::9]) == plain.ladder(*pair, avoid=words[::9])


def test_all_that_is_built_unasked_shares_one_budget(monkeypatch):
    def spent(budget):
        monkeypatch.setattr(limits, "LABEL_BYTES", 4 * budget)
        graph, dice = WordGraph.english("common"), random.Random(0)
        for length in (3, 4, 5):
            words = graph.components(length=length)[0]
            graph.distances([dice.sample(words, 2) for _ in range(20_000)])
        return sum(graph._engine.subgraph(it).unasked_bytes() for it in (3, 4, 5))

    assert 0 < spent(400_000) <= 400_000 < spent(10**8)
