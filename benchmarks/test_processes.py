"""Whole processes: starting up, and loading a large file."""

import shutil
import subprocess
import sys
import sysconfig

import pytest
from child import measured, megabytes
from report import US
from workloads import SMALL, debian_list

YARDSTICK = "set(read().split())"
LOAD = "import sys, wordladder\ngraph = wordladder.WordGraph.from_file(sys.argv[1])\n"
JOBS = {
    "load and answer": (LOAD + "assert graph.distance('abakany', 'abakanu') == 1", 0.5),
    "load and build": (LOAD + "assert graph.edge_count > 0", 0.8),
}


@pytest.mark.parametrize("contender", [US, "python -c pass"])
def test_solve_command(race, contender):
    command = shutil.which("wordladder", path=sysconfig.get_path("scripts"))
    line = [command, "solve", "cold", "warm"] if contender == US else [sys.executable, "-c", "pass"]

    def run():
        return subprocess.run(line, stdout=subprocess.DEVNULL).returncode

    race("solve command", "English", contender, run, rounds=100)


@pytest.fixture(scope="module")
def polish(tmp_path_factory):
    path = debian_list("polish", "wpolish")
    if not SMALL:
        return path
    part = tmp_path_factory.mktemp("polish") / "polish"
    with path.open("rb") as file:
        part.write_bytes(b"".join(file.readlines(100_000)))
    return part


@pytest.fixture(scope="module")
def peaks():
    return {}


@pytest.mark.parametrize("contender", [YARDSTICK, US])
@pytest.mark.parametrize("job", JOBS)
def test_loading(race, results, peaks, polish, job, contender):
    code, most_memory = JOBS[job]
    if contender == YARDSTICK:
        code = "import sys\nwords = set(open(sys.argv[1], encoding='utf-8').read().split())"

    def run():
        peaks[contender] = measured(code, polish)["peak"]

    race(job, "wpolish", contender, run)
    if contender == US and YARDSTICK in peaks:
        ratio = peaks[US] / peaks[YARDSTICK]
        row = {
            "work": job,
            "ours": megabytes(peaks[US]),
            YARDSTICK: megabytes(peaks[YARDSTICK]),
            "ratio": f"{ratio:.2f}",
            "at most": str(most_memory),
            "target": "met" if ratio <= most_memory else "MISSED",
        }
        results.add_row("peak memory on wpolish", row)


@pytest.mark.skipif(SMALL, reason="needs the whole list")
def test_polish_is_read_in_full(polish):
    found = measured(LOAD + "result.update(words=len(graph), edges=graph.edge_count)", polish)
    assert (found["words"], found["edges"]) == (4_279_620, 5_266_467)
