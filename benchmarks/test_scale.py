"""Time and memory as dictionaries grow, on the worst cases, and the wait after Ctrl-C."""

import numpy
import pytest
from child import measured
from workloads import LETTERS, SMALL

from wordladder._bench import worst_cases
from wordladder._bench.report import duration, megabytes
from wordladder._bench.workloads import seeded_words

BUILD = """
import sys, time, wordladder
words = open(sys.argv[1]).read().split()
open("/proc/self/clear_refs", "w").write("5")  # forget the peak of reading the file
before, start = memory("VmRSS"), time.perf_counter()
graph = wordladder.WordGraph(words)
result.update(edges=graph.edge_count, seconds=time.perf_counter() - start, before=before)
"""
LONG_LIST = """
import sys, time, wordladder
before, start = memory("VmRSS"), time.perf_counter()
graph = wordladder.WordGraph.from_file(sys.argv[1], encoding="utf-8")
result.update(words=len(graph), reading=time.perf_counter() - start, read=memory("VmHWM"))
result.update(edges=graph.edge_count, seconds=time.perf_counter() - start, before=before)
"""
WORST_CASE = """
import sys, time, wordladder
from wordladder._bench import worst_cases
case = getattr(worst_cases, sys.argv[1])[sys.argv[2]]()
start = time.perf_counter()
ladders = wordladder.WordGraph(case.words).ladders(case.begin, case.end)
assert ladders.count == case.count
taken = [ladders[0], ladders[-1], *ladders.sample(1)] if ladders else []
result.update(seconds=time.perf_counter() - start)
assert all(len(ladder) == case.length for ladder in taken)
"""
# A handler runs exactly where Ctrl-C would be noticed, so the longest gap between its runs is the
# longest wait. It ends calls that would go on for hours, but lets an import finish first: Python
# can turn an interrupt there into another error, or into a failed exit.
SIGNAL_GAPS = """
import pickle, signal, sys, time, traceback
from wordladder import WordGraph, ladder_length
path, preparation, call, patience = sys.argv[1:]
words = open(path).read().split()
graph = WordGraph(words)
exec(preparation)
times = [time.perf_counter()]
def importing(frame):
    return any("importlib" in it.f_code.co_filename for it, _ in traceback.walk_stack(frame))
def handler(_, frame):
    times.append(time.perf_counter())
    if times[-1] - times[0] > float(patience) and not importing(frame):
        signal.setitimer(signal.ITIMER_REAL, 0)
        raise KeyboardInterrupt
signal.signal(signal.SIGALRM, handler)
signal.setitimer(signal.ITIMER_REAL, 0.002, 0.002)
try:
    kept = eval("lambda: " + call)()
    signal.setitimer(signal.ITIMER_REAL, 0)
except KeyboardInterrupt:
    pass
times.append(time.perf_counter())
result.update(wait=max(b - a for a, b in zip(times, times[1:])))
assert graph.distance(words[0], words[0]) == 0
"""
BUILT = "graph.edge_count"
LONG_CALLS = {
    "WordGraph.from_file(path)": "",
    "ladder_length(*words[:2], words)": "",
    "graph.edge_count": "",
    "WordGraph(words, moves=['anagram', 'insert-delete']).edge_count": "",
    "graph.precompute()": BUILT,
    "graph.distances(zip(words, words[1:]))": BUILT,
    "graph.distances_from(words[0])": BUILT,
    "list(graph)": "",
    "graph.neighbor_counts()": BUILT,
    "graph.components()": BUILT,
    "graph.diameter()": BUILT,
    "graph.distance_histogram()": BUILT,
    "graph.cheapest_ladder(*words[:2], 'alphabetic')": BUILT,
    "graph.ladder(*words[:2], steps=10**5, budget=10**12)": BUILT,
    "pickle.dumps(graph)": "",
    "graph.save(path + '.graph')": BUILT,
    "WordGraph.load(path + '.graph').edge_count": "graph.save(path + '.graph')",
}

# The alphabet grows with the list, to keep about five neighbours to a word.
ALPHABETS = {2000: 4} if SMALL else {100_000: 9, 1_000_000: 14, 10_000_000: 22}


def word_file(folder, words):
    path = folder / "words.txt"
    path.write_text("\n".join(words))
    return path


@pytest.mark.parametrize("size", ALPHABETS)
def test_growth(results, tmp_path, size):
    path = word_file(tmp_path, seeded_words(LETTERS[: ALPHABETS[size]], 6, size))
    best = min((measured(BUILD, path) for _ in range(3)), key=lambda run: run["seconds"])
    assert best["edges"] > size
    row = {
        "words": f"{size:,}",
        "edges": f"{best['edges']:,}",
        "time per word": duration(best["seconds"] / size),
        "peak memory per word": f"{(best['peak'] - best['before']) / size:.0f} bytes",
    }
    results.add_row("building every edge", row)


@pytest.mark.parametrize("millions", [1] if SMALL else [10, 100])
def test_a_long_list_of_genes(results, tmp_path, millions):
    dice, path = numpy.random.default_rng(0), tmp_path / "genes.txt"
    with path.open("wb") as file:
        for _ in range(millions):
            lines = numpy.frombuffer(b"acgt", "u1")[dice.integers(0, 4, (10**6, 17), dtype="u1")]
            lines[:, 16] = ord("\n")
            file.write(lines.tobytes())
    run = measured(LONG_LIST, path)
    path.unlink()
    assert 0.98 * millions * 10**6 < run["words"] <= millions * 10**6
    row = {
        "16-letter DNA words": f"{run['words']:,}",
        "to read": duration(run["reading"]),
        "peak, a word": f"{(run['read'] - run['before']) / run['words']:.0f} bytes",
        "edges": f"{run['edges']:,}",
        "with every edge": duration(run["seconds"]),
        "peak": megabytes(run["peak"]),
    }
    results.add_row("a long list", row)


@pytest.mark.parametrize("name", worst_cases.SMALL if SMALL else worst_cases.FULL)
def test_worst_case(results, name):
    run = measured(WORST_CASE, "SMALL" if SMALL else "FULL", name)
    row = {
        "case": name,
        "time": duration(run["seconds"]),
        "peak memory": megabytes(run["peak"]),
    }
    results.add_row("worst cases", row)


@pytest.fixture(scope="module")
def genes(tmp_path_factory):
    words = seeded_words("acgt", *((6, 1000) if SMALL else (12, 2_000_000)))
    return word_file(tmp_path_factory.mktemp("genes"), words)


@pytest.mark.parametrize("call", LONG_CALLS)
def test_wait_after_ctrl_c(results, genes, call):
    wait = measured(SIGNAL_GAPS, genes, LONG_CALLS[call], call, 0.1 if SMALL else 3)["wait"]
    row = {
        "call, on dna": f"`{call}`",
        "longest wait": duration(wait),
    }
    results.add_row("Ctrl-C", row)
