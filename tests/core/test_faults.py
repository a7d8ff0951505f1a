"""Failed allocations, Ctrl-C and threads leave the graph whole."""

import gc
import os
import pickle
import random
import signal
import subprocess
import sys
import sysconfig
import threading
import traceback
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice, pairwise, product

import pytest
from processes import PATIENCE, posix_only

from wordladder import WordGraph, find_ladders, ladder_length
from wordladder._base.row_styles import RowStyle
from wordladder._core.analysis.listing import Listing
from wordladder._core.methods import force_method
from wordladder._core.support.buffer import fail_allocation
from wordladder._core.support.threads import Once
from wordladder._graph.reports import edge_rows_of, rows_of

FREE_THREADED = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
# What Python itself may keep; without the GIL that includes a 4 kB queue or two of deferred frees.
INTERPRETER_BYTES = 14_000 if FREE_THREADED else 1000

CRUMBS = ["".join(letters) for size in (2, 3) for letters in product("abcd", repeat=size)]
HUB = [letter + "aa" for letter in "efghijklmnopqrstuvя"]
LONG = ["m" * 70 + word for word in ("aa", "ab", "bb", "ba", "a")]
WORDS = {word: place % 5 for place, word in enumerate(CRUMBS + HUB + LONG)}
MANY_AVOIDED = {"daa", "dda", *map(str, range(100))}
EVERY_MOVE = ("change", "insert-delete", "anagram")

QUESTIONS = {
    "distance": lambda graph: (graph.distance("яaa", "ddd"), graph.distance("zaa", "ddd")),
    "ladders": lambda graph: (list(it := graph.ladders("eaa", "ddd", avoid=["daa"])), it[1]),
    "long words": lambda graph: graph.ladder(LONG[0], LONG[2]),
    "neighbors": lambda graph: (graph.neighbors("zaa"), graph.edge_count, list(graph)),
    "mirror": lambda graph: [graph.neighbors("m" * 70 + "zb") for _ in range(5)],
    "looked up": lambda graph: [
        graph.ladder("zaa", "ddd", avoid=MANY_AVOIDED),
        graph.ladder("zaa", "ddd", avoid=MANY_AVOIDED, steps=6),
        graph.cheapest_ladder("zaa", "ddd", WORDS, avoid=MANY_AVOIDED),
    ],
    "steps": lambda graph: graph.ladder("aaa", "ddd", steps=9, budget=20_000),
    "best": lambda graph: list(islice(graph.best_ladders("eaa", "ddd", avoid=["daa"]), 150)),
    "fill": lambda graph: list(graph.fill(["aaa", "_", "_d_", "_", "ddd"])),
    "changed": lambda graph: graph.changed(add=["zaa"], remove=["aaa"]).neighbors("baa"),
    "cheapest": lambda graph: [graph.cheapest_ladder("eaa", "ddd", it) for it in ("rarity", WORDS)],
    "distances": lambda graph: graph.distances(product(CRUMBS[::7], CRUMBS), workers=1),
    "precompute": lambda graph: (graph.precompute(), graph.distance("aaa", "ddd")),
    "table": lambda graph: by_method("table", graph),
    "hamming": lambda graph: by_method("hamming", graph),
    "landmarks": lambda graph: by_method("landmarks", graph),
    "editing": lambda graph: list(graph.ranked(WORDS).ranked(graph, top=30).changed(remove=HUB)),
    "rows": lambda graph: [
        list(rows_of(graph, ROWS, within=2, words=words)) for words in (None, ["zaa", "aaa"])
    ],
    "levels": lambda graph: graph.levels("eaa", "ddd", avoid=MANY_AVOIDED),
    "edges": lambda graph: (list(graph.edges()), list(edge_rows_of(graph, ROWS, None))),
    "structure": lambda graph: (graph.components(), graph.distances_from("aaa")),
    "listing": lambda graph: (
        list(graph),
        graph.neighbor_counts(),
        Listing(graph._engine).sparse_rows(),
    ),
    "diameter": lambda graph: (list(graph.diameter_pairs()), graph.distance_histogram()),
    "pickle": lambda graph: pickle.loads(pickle.dumps(graph)).fingerprint,
}


ROWS = RowStyle(before_count=" ", before_neighbors=" ", before_distances=" ", escape=ascii)


def by_method(name, graph):
    force_method(name)
    try:
        return [ask(it, "ddd") for ask in (graph.ladder, graph.distance) for it in ("eaa", "zaa")]
    finally:
        force_method(None)


def fails(number, action):
    """Run the action with one allocation failing. Return False if it needs fewer than that."""
    fail_allocation(number)
    try:
        action()
    except MemoryError:
        return True
    finally:
        unreached = fail_allocation(-1)
    assert unreached, "an allocation failed, and no MemoryError came of it"
    return False


@pytest.mark.long
@pytest.mark.parametrize("moves", [EVERY_MOVE[:1], EVERY_MOVE], ids=["change", "every move"])
@pytest.mark.parametrize("name", QUESTIONS)
def test_each_allocation_fails_in_turn(name, moves):
    ask = QUESTIONS[name]
    expected = ask(WordGraph(WORDS, moves=moves))

    def survives(number):
        graph = WordGraph(WORDS, moves=moves)
        failed = fails(number, lambda: ask(graph))
        assert ask(graph) == expected
        return failed

    allocations = next(number for number in count() if not survives(number))
    assert allocations > 5

    def kept_by_a_round():
        tracemalloc.start()
        try:
            assert all(map(survives, range(allocations)))
            (getattr(sys, "_clear_internal_caches", None) or sys._clear_type_cache)()
            gc.collect()
            return tracemalloc.get_traced_memory()[0]
        finally:
            tracemalloc.stop()

    # A leak shows in every round, where the interpreter's caches fill only once.
    assert any(kept_by_a_round() < INTERPRETER_BYTES for _ in range(4))


def test_each_allocation_fails_in_turn_while_reading(file_with):
    dice = random.Random(0)
    many = ["".join(dice.choices("acgt", k=7)) for _ in range(6000)]
    path = file_with("\n".join(WORDS))
    WordGraph(WORDS).save(saved := path.with_name("saved"))
    for action in (
        lambda: WordGraph(WORDS),
        lambda: WordGraph.from_file(path),
        lambda: find_ladders(many[0], many[1], many),
        lambda: ladder_length(many[0], many[1], many),
        lambda: WordGraph(map(" ".join, WORDS), letters="spaced"),
        lambda: WordGraph(WORDS, letters="graphemes"),
        lambda: WordGraph.load(saved).ladder("eaa", "ddd"),
    ):
        expected = repr(action())
        assert next(number for number in count() if not fails(number, action)) > 5
        assert repr(action()) == expected


@pytest.mark.parametrize("module", ["numpy", "pyarrow"])
def test_each_allocation_fails_in_turn_while_reading_a_column(module):
    column = pytest.importorskip(module).array(list(WORDS))
    assert next(number for number in count() if not fails(number, lambda: WordGraph(column))) > 3
    assert list(WordGraph(column)) == sorted(WORDS)


def test_each_allocation_fails_in_turn_while_labelling_in_bulk():
    words = ["".join(letters) for letters in product("abcdefgh", repeat=3)]
    words = random.Random(0).sample(words, 300)
    pairs = list(product(words[:5], words))
    expected = WordGraph(words).distances(pairs)

    def survives(number):
        graph = WordGraph(words)
        failed = fails(number, graph.precompute)
        assert graph.precompute()
        assert graph.distances(pairs) == expected
        return failed

    assert next(number for number in count() if not survives(number)) > 5


def test_a_failure_in_a_worker_reaches_the_caller():
    graph, pairs = WordGraph(WORDS), list(product(CRUMBS, repeat=2))
    expected = graph.distances(pairs, workers=1)
    for number in range(40):
        fail_allocation(number)
        try:
            assert graph.distances(pairs, workers=4) == expected
        except MemoryError:
            assert not fail_allocation(-1)
        fail_allocation(-1)
    assert graph.distances(pairs, workers=4) == expected


def test_failures_on_the_paths_that_use_threads():
    dice = random.Random(0)
    words = ["".join(dice.choices("acgt", k=dice.choice((8, 9)))) for _ in range(50_000)]
    expected = WordGraph(words, moves=EVERY_MOVE).edge_count
    for number in count(0, 7):
        graph = WordGraph(words, moves=EVERY_MOVE)
        fail_allocation(number)
        try:
            assert graph.edge_count == expected
        except MemoryError:
            assert graph.edge_count == expected
        if fail_allocation(-1):
            break
    assert number > 50


@pytest.fixture(scope="module")
def genes():
    dice = random.Random(0)
    return ["".join(dice.choices("acgt", k=10)) for _ in range(300_000)]


def many_ladders(method, graph, words):
    force_method(method)
    try:
        return [graph.ladder(*pair) for pair in pairwise(words)]
    finally:
        force_method(None)


LONG_CALLS = {
    "edge_count": lambda graph, words: graph.edge_count,
    "precompute": lambda graph, words: graph.precompute(memory=2**40),
    "histogram": lambda graph, words: graph.distance_histogram(),
    "diameter": lambda graph, words: graph.diameter(),
    "distances": lambda graph, words: graph.distances(pairwise(words), workers=2),
    "landmarks": lambda graph, words: many_ladders("landmarks", graph, words),
    "hamming": lambda graph, words: many_ladders("hamming", graph, words),
    "listing": lambda graph, words: sum(len(graph.neighbor_counts()) for _ in range(300)),
    "cheapest": lambda graph, words: [
        graph.cheapest_ladder(*it, {}) for it in pairwise(words[:20_000])
    ],
    "looked up": lambda graph, words: [
        graph.cheapest_ladder(*it, cost, avoid=avoid)
        for cost, avoid in [(dict.fromkeys(words, 2), set(words[-9000:]))]
        for it in pairwise(words[:20_000])
    ],
    "edges": lambda graph, words: sum(1 for _ in range(300) for _ in graph.edges()),
    "levels": lambda graph, words: [len(graph.levels(word, "n")) for word in words[:300]],
    "unlisted": lambda graph, words: graph.distances(("n" + a[1:], b) for a, b in pairwise(words)),
    "best": lambda graph, words: sum(1 for _ in graph.best_ladders(*words[:2], budget=10**15)),
    "exact steps": lambda graph, words: graph.ladder(*words[:2], steps=200_000, budget=10**15),
}


def is_interrupted(call, *arguments, after):
    """Send signals until one gets through. Python drops what a collector's callback raises."""

    def interrupt(_, frame):
        if any(it.f_code is call.__code__ for it, _ in traceback.walk_stack(frame)):
            raise KeyboardInterrupt

    previous = signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, after, 0.05)
    try:
        call(*arguments)
    except KeyboardInterrupt:
        return True
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
    return False


@posix_only
@pytest.mark.parametrize("name", LONG_CALLS)
def test_an_interrupted_call_leaves_the_graph_usable(genes, name):
    # How soon it stops is measured in benchmarks/.
    pairs = list(zip(genes[:20], genes[20:40], strict=True))
    expected = WordGraph(genes).distances(pairs)
    delay = 0.001 if name == "edge_count" else 0.3
    for attempt in range(1, 100):  # a quick machine may finish before the first signal
        graph = WordGraph(genes)
        if name != "edge_count":
            graph.components()
        if is_interrupted(LONG_CALLS[name], graph, genes, after=delay / attempt):
            break
    else:
        pytest.fail("the call was never interrupted")
    assert graph.distances(pairs) == expected


@posix_only
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_a_signal_that_is_lost_is_sent_again():
    class Busy:
        def __del__(self):
            while True:
                pass

    def call():
        Busy()
        while True:
            pass

    assert is_interrupted(call, after=0.01)


@pytest.mark.long
@pytest.mark.parametrize("moves", [EVERY_MOVE[:1], EVERY_MOVE], ids=["change", "every move"])
def test_threads_on_a_graph_that_is_still_being_built(moves):
    dice = random.Random(0)
    genes = {"".join(dice.choices("acgt", k=7)): 1 for _ in range(6000)}
    pairs = [dice.sample(sorted(genes), 2) for _ in range(60)]
    asks = [*QUESTIONS.values(), lambda graph: [list(graph.ladders(*pair)) for pair in pairs]]
    asks = [ask for ask in asks if ask is not QUESTIONS["diameter"]]
    expected = [ask(WordGraph(WORDS | genes, moves=moves)) for ask in asks]
    for _ in range(3):
        graph, start = WordGraph(WORDS | genes, moves=moves), threading.Barrier(2 * len(asks))

        def answer(ask, graph=graph, start=start):
            start.wait()
            return ask(graph)

        with ThreadPoolExecutor(2 * len(asks)) as threads:
            assert list(threads.map(answer, asks * 2)) == expected * 2


def test_threads_share_one_set_of_ladders():
    ladders = WordGraph(map("".join, product("ab", repeat=7))).ladders("a" * 7, "b" * 7)
    with ThreadPoolExecutor(8) as threads:
        results = list(threads.map(lambda _: (ladders[2000], list(ladders)), range(8)))
    assert results == [(ladders[2000], list(ladders))] * 8


@pytest.mark.skipif(not FREE_THREADED, reason="needs free threading")
def test_the_core_leaves_the_gil_off():
    code = """if True:
        import importlib, pkgutil, sys, wordladder._core as core
        for module in pkgutil.walk_packages(core.__path__, "wordladder._core."):
            importlib.import_module(module.name)
        print(sys._is_gil_enabled())
    """
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_child_can_answer_after_a_fork_in_the_middle_of_building():
    started, forked = threading.Event(), threading.Event()

    def slow_value():
        started.set()
        return os.getpid() if os.getpid() != parent or forked.wait(PATIENCE) else None

    parent, once = os.getpid(), Once(slow_value)
    builder = threading.Thread(target=once.get)
    builder.start()
    started.wait()
    if (child := os.fork()) == 0:
        signal.alarm(PATIENCE)
        os._exit(0 if once.get() == os.getpid() else 1)
    forked.set()
    builder.join()
    assert (os.waitpid(child, 0)[1], once.get()) == (0, parent)
