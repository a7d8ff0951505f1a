"""The ``race`` fixture, which times one contender and checks it against the others."""

import gc
import os
import resource
import sys

import pytest
from report import US, Results, draw_chart
from workloads import SMALL, YOURS, debian_list, own_file

MEMORY_CAP = 16 * 2**30
RESULTS = Results()
# The README's lines: each test, and the values that its parameters may have.
QUICK = {
    "test_six_words": {},
    "test_ladder_length": {"name": {"en5", "random", YOURS}},
    "test_find_ladders": {"contender": {US, "plain Python"}},
    "test_search": {"name": {"English", "pl8", YOURS}, "ask": {"ladder"}, "precomputed": {False}},
    "test_solve_from_a_file": {"lap": {0}},
}


def pytest_addoption(parser):
    parser.addoption("--chart", metavar="FILE", help="draw the ratios as an SVG or PNG chart")
    parser.addoption("--dict", metavar="FILE", help="run the lines that suit any words, on these")
    parser.addoption("--quick", action="store_true", help="run only the README's lines")


def pytest_collection_modifyitems(config, items):
    def is_wanted(item):
        given = item.callspec.params if hasattr(item, "callspec") else {}
        if own_file and given.get("name") != YOURS:
            return False
        if not config.getoption("quick", False):
            return True
        allowed = QUICK.get(item.originalname)
        return allowed is not None and all(given[key] in allowed[key] for key in allowed)

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


def pytest_configure(config):
    if path := config.getoption("dict", None):
        if not os.path.isfile(path):
            raise pytest.UsageError(f"--dict {path}: there is no such file")
        own_file.append(path)
    # Some peers take all the memory there is.
    if sys.platform == "linux":
        _, hard = resource.getrlimit(resource.RLIMIT_AS)
        cap = MEMORY_CAP if hard == resource.RLIM_INFINITY else min(hard, MEMORY_CAP)
        resource.setrlimit(resource.RLIMIT_AS, (cap, hard))


@pytest.fixture(scope="session")
def results():
    return RESULTS


@pytest.fixture(scope="session")
def polish(tmp_path_factory):
    path = debian_list("polish", "wpolish")
    if not SMALL:
        return path
    part = tmp_path_factory.mktemp("polish") / "polish"
    words = path.read_text("utf-8").split()[::2000]
    words += ["woda", "wona", "wina", "wino", "kot", "kat", "kas", "pas"]
    part.write_text("\n".join(words), "utf-8")
    return part


@pytest.fixture
def race(benchmark, request):
    """Time ``run(*setup())``; ``answer(result)`` must equal the other contenders'."""

    def timed(work, workload, contender, run, *, setup=tuple, answer=None, rounds=5, each=1):
        benchmark.group = f"{work}, {workload}"
        kept = []

        def prepare():
            # The last round's result is freed here, outside the timer.
            kept.clear()
            arguments = setup()
            kept.append(arguments)
            return arguments, {}

        gc.collect()
        gc.disable()
        try:
            benchmark.pedantic(
                lambda *arguments: kept.append(run(*arguments)),
                setup=prepare,
                rounds=1 if SMALL else rounds,
            )
        finally:
            gc.enable()
        RESULTS.check(work, workload, answer(kept[-1]) if answer else kept[-1])
        if benchmark.stats:
            line = request.module.TOPIC, work, workload
            RESULTS.add_time(line, contender, benchmark.stats.stats.min / each)

    return timed


def pytest_terminal_summary(terminalreporter, config):
    for title, table in RESULTS.tables():
        terminalreporter.section(title)
        terminalreporter.write_line(table)
    if config.getoption("chart", None):
        draw_chart(RESULTS, config.getoption("chart"))
