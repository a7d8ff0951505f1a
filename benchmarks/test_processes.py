"""Whole processes: starting up, loading large files, and the first answer from them."""

import json
import random
import subprocess
import sys

import pytest
from child import COMMAND, HERE, measured
from report import US
from workloads import SMALL, fresh_words, questions

from wordladder import WordGraph
from wordladder._bench.report import megabytes

TOPIC = "Starting up, and loading files"

SET = "set(read().split())"
READ_SET = "import sys\nwords = set(open(sys.argv[1], encoding='utf-8').read().split())"
LOAD = """import sys, wordladder
graph = wordladder.WordGraph.from_file(sys.argv[1], moves=sys.argv[2:])
"""
EDITS = ["change", "insert-delete"]
# The yardstick finds no ladders, so these are checked against known answers.
JOBS = {
    "first answer, with insert-delete": (EDITS, "assert graph.ladders('kot', 'pas').steps == 3"),
    "every edge": (["change"], f"assert {SMALL} or graph.edge_count == 5_266_467"),
    "every edge, with insert-delete": (EDITS, f"assert {SMALL} or graph.edge_count == 8_247_004"),
    "precompute everything": (
        ["change"],
        "assert graph.precompute() and graph.distance('woda', 'wino') == 3",
    ),
}
COUNTED = "import sys, wordladder\ngraph = wordladder.WordGraph.from_file(sys.argv[1])\n" + (
    "result.update(words=len(graph), count=graph.frequency(sys.argv[2]))"
)
COMPREHENSIONS = {
    "word count": "{w: int(n) for w, n in map(str.split, file)}",
    "CSV": "{w: int(n) for w, n in __import__('csv').reader(file)}",
    "JSON map": "__import__('json').load(file)",
    "JSON Lines": "{it['word']: it['count'] for it in map(__import__('json').loads, file)}",
}
BATCH_SCRIPT = """import sys, wordladder
graph = wordladder.WordGraph.from_file(sys.argv[1]); graph.precompute()
pairs = [line.split() for line in open(sys.argv[2])]
sys.stdout.writelines(f"{a}\\t{b}\\t{n}\\n" for (a, b), n in zip(pairs, graph.distances(pairs)))"""
LADDERS_SCRIPT = """import sys, wordladder
graph = wordladder.WordGraph.from_file(sys.argv[1])
for a, b in map(str.split, open(sys.argv[2])):
    ladder = graph.ladder(a, b)
    sys.stdout.write(f"{a}\\t{b}\\t{len(ladder) - 1}\\t{' '.join(ladder)}\\t\\n")"""
PEAKS = {}


@pytest.fixture
def race_processes(race, results):
    """Race programs, the yardstick first, and record their peak memory too."""

    def timed(work, workload, contender, code, *arguments, rounds=3):
        def run():
            found = measured(code, *arguments)
            PEAKS[work, contender] = found.pop("peak")
            return found

        race(work, workload, contender, run, rounds=rounds)
        for (other_work, peer), peak in PEAKS.items():
            if contender == US != peer and other_work == work:
                row = {"work": work, "ours": megabytes(PEAKS[work, US]), "peer": peer}
                results.add_row("peak memory", row | {"theirs": megabytes(peak)})

    return timed


@pytest.mark.parametrize("contender", [US, "python -c pass"])
def test_solve_command(race, contender):
    line = [COMMAND, "solve", "cold", "warm"] if contender == US else [sys.executable, "-c", "pass"]

    def run():
        return subprocess.run(line, stdout=subprocess.DEVNULL).returncode

    race("solve command", "English", contender, run, rounds=100)


@pytest.mark.parametrize("contender", [US, "solve"])
@pytest.mark.parametrize("line", ["generate", "hint cold warm", "check cat dot cat cot dot"])
def test_puzzle_commands(race, line, contender):
    arguments = (line if contender == US else "solve cold warm").split()

    def run():
        return subprocess.run([COMMAND, *arguments], capture_output=True).returncode

    race(f"{line.split()[0]} command", "English", contender, run, rounds=30)


@pytest.mark.parametrize("contender", [SET, US])
@pytest.mark.parametrize("job", JOBS)
def test_loading(race_processes, polish, job, contender):
    moves, check = JOBS[job]
    code, rounds = (
        (LOAD + check, 1 if "precompute" in job else 3) if contender == US else (READ_SET, 2)
    )
    race_processes(job, "wpolish", contender, code, polish, *moves, rounds=rounds)


@pytest.fixture(scope="module")
def counts(polish):
    words = [
        word for word in polish.read_text("utf-8").split() if word.islower() and word.isalpha()
    ]
    words = list(dict.fromkeys(random.Random(0).sample(words, min(len(words), 10**6))))
    return {word: 10**7 // rank for rank, word in enumerate(words, 1)}


@pytest.mark.parametrize("contender", ["a dict", US])
@pytest.mark.parametrize("layout", COMPREHENSIONS)
def test_lists_with_counts(race_processes, tmp_path, counts, layout, contender):
    row = {"word count": "%s %d\n", "CSV": "%s,%d\n", "JSON Lines": '{"word": "%s", "count": %d}\n'}
    text = (
        "".join(map(row[layout].__mod__, counts.items())) if layout in row else json.dumps(counts)
    )
    (tmp_path / "counts").write_text(text, "utf-8")
    plain = (
        f"import sys\nfile = open(sys.argv[1], encoding='utf-8')\n"
        f"counts = {COMPREHENSIONS[layout]}\n"
        "result.update(words=len(counts), count=counts[sys.argv[2]])"
    )
    arguments = COUNTED if contender == US else plain, tmp_path / "counts", list(counts)[-1]
    race_processes(f"load {layout}", "1M rows", contender, *arguments, rounds=2)


@pytest.mark.parametrize("contender", [US, "a script"])
def test_batch_command(race, tmp_path, contender):
    words, pairs = tmp_path / "words", tmp_path / "pairs"
    words.write_text("\n".join(fresh_words("en5")))
    pairs.write_text("".join(f"{a} {b}\n" for a, b in questions("en5", 10**6)))
    line = [sys.executable, "-c", BATCH_SCRIPT, words, pairs]
    if contender == US:
        line = [COMMAND, "batch", pairs, "--dict", words, "--precompute"]
    race(
        "batch, a million pairs", "en5", contender, lambda: subprocess.check_output(line), rounds=2
    )


@pytest.mark.parametrize("contender", [US, "a loop over ladder"])
@pytest.mark.parametrize(("name", "count"), [("en5", 100_000), ("pl8", 10_000)])
def test_batch_of_ladders(race, tmp_path, name, count, contender):
    words, pairs = tmp_path / "words", tmp_path / "pairs"
    words.write_text("\n".join(fresh_words(name)), "utf-8")
    pairs.write_text("".join(f"{a} {b}\n" for a, b in questions(name, count)), "utf-8")
    line = [sys.executable, "-X", "utf8", "-c", LADDERS_SCRIPT, words, pairs]
    if contender == US:
        line = [COMMAND, "batch", pairs, "--dict", words, "--ladders"]
    race("batch --ladders", name, contender, lambda: subprocess.check_output(line), rounds=3)


@pytest.mark.parametrize("contender", [US, "neighbors --tsv"])
def test_edges_command(race, polish, contender):
    line = [COMMAND, *("edges" if contender == US else contender).split(), "--dict", polish]

    def run():
        return subprocess.run(line, stdout=subprocess.DEVNULL).returncode

    race("edges command", "wpolish", contender, run, rounds=3)


@pytest.fixture(scope="module")
def saved(polish, tmp_path_factory):
    path = tmp_path_factory.mktemp("saved") / "polish.graph"
    subprocess.run([COMMAND, "index", path, "--dict", polish], check=True)
    return path


@pytest.mark.parametrize("contender", [US, "a script", "solve in English"])
def test_solving_from_a_saved_graph(race, polish, saved, contender):
    line, rounds = {
        US: ([COMMAND, "solve", "woda", "wino", "--dict", saved], 40),
        "a script": ([sys.executable, HERE / "script.py", "woda", "wino", polish], 5),
        "solve in English": ([COMMAND, "solve", "cold", "warm"], 40),
    }[contender]

    def run():
        return subprocess.run(line, stdout=subprocess.DEVNULL).returncode

    race("solve, saved graph", "wpolish", contender, run, rounds=rounds)


def test_the_size_of_a_saved_graph(results, polish, saved):
    code = """import sys, wordladder
graph = wordladder.WordGraph.load(sys.argv[1])
assert graph.distance("woda", "wino") == graph.distance("kot", "pas") == 3
result.update(private=memory("RssAnon"))"""
    assert SMALL or len(WordGraph.load(saved)) == 4_279_620
    row = {
        "text": megabytes(polish.stat().st_size),
        "saved, without labels": megabytes(saved.stat().st_size),
        "private memory after two questions": megabytes(measured(code, saved)["private"]),
    }
    results.add_row("wpolish, saved", row)
