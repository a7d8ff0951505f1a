"""From a file to one answer, and from a whole dictionary to its listing."""

import os
import subprocess
import sys

import pytest
from child import COMMAND, HERE, measured
from report import US
from workloads import SMALL, debian_list

from wordladder import WordGraph
from wordladder._bench.report import megabytes

TOPIC = "From a file to the output"

pytestmark = pytest.mark.filterwarnings("ignore::wordladder.WordLadderWarning")
ENDS = {"wpolish": ("woda", "wino"), "wamerican-huge": ("cold", "warm")}
PEAK = """import contextlib, io, runpy, sys
del sys.argv[0]
with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(SystemExit):
    runpy.run_path(sys.argv[0], run_name="__main__")
"""


def output_of(*line, **options):
    return subprocess.check_output(line, stderr=subprocess.DEVNULL, **options)


@pytest.mark.parametrize("contender", [US, "a script"])
@pytest.mark.parametrize("lap", range(1 if SMALL else 3))
@pytest.mark.parametrize("encoding", [[], ["--encoding", "utf-8"]], ids=["detected", "named"])
@pytest.mark.parametrize("name", ENDS)
def test_solve_from_a_file(race, results, polish, name, encoding, lap, contender):
    path = polish if name == "wpolish" else debian_list("american-english-huge", name)
    line = [HERE / "script.py", *ENDS[name], path]
    if contender == US:
        line = [COMMAND, "solve", *ENDS[name], "--dict", path, *encoding]

    def steps(printed):
        return len(printed.split()) - 1 if contender == US else int(printed)

    work = "solve --dict --encoding" if encoding else "solve --dict"
    race(work, name, contender, lambda: output_of(sys.executable, *line), answer=steps)
    if name == "wpolish" and lap == 0 and (contender == US or encoding):
        peak = megabytes(measured(PEAK, *line)["peak"])
        results.add_row(
            "one question", {"program": work if contender == US else contender, "peak": peak}
        )


@pytest.mark.parametrize("contender", [US, "sort -u"])
@pytest.mark.parametrize("command", ["words", "neighbors --counts --tsv"])
def test_listing_commands(race, polish, command, contender):
    line = (
        [COMMAND, *command.split(), "--dict", polish] if contender == US else ["sort", "-u", polish]
    )

    def listed(printed):
        rows = printed.decode().lower().splitlines()[command != "words" and contender == US :]
        words = (row.partition("\t")[0] for row in rows)
        return hash(frozenset(filter(str.isalpha, words)))

    def run():
        return output_of(*line, env=os.environ | {"LC_ALL": "C"})

    race(command, "wpolish", contender, run, answer=listed, rounds=3)


@pytest.fixture(scope="module")
def built(polish):
    graph = WordGraph.from_file(polish)
    assert graph.edge_count > 0
    return graph, "\n".join(graph)


# The call, and how to get the words back from its result.
LISTINGS = {
    "list(graph)": (list, list),
    "to_scipy()": (WordGraph.to_scipy, lambda it: it[1]),
    "components()": (WordGraph.components, lambda it: sorted(w for part in it for w in part)),
    "neighbor_counts()": (WordGraph.neighbor_counts, list),
}


@pytest.mark.parametrize("ours", [True, False], ids=[US, "yardstick"])
@pytest.mark.parametrize("work", LISTINGS)
def test_listing_calls(race, built, work, ours):
    graph, text = built
    if ours:
        contender, (call, words), given = US, LISTINGS[work], graph
    elif work == "neighbor_counts()":
        contender, words, given = "dict.fromkeys(text.split())", list, text

        def call(text):
            return dict.fromkeys(text.split())
    else:
        contender, call, words, given = "text.split()", str.split, list, text
    race(
        work,
        "wpolish",
        contender,
        lambda: call(given),
        answer=lambda it: hash(tuple(words(it))),
        rounds=3,
    )
