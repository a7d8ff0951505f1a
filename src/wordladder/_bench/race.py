"""Times solvers side by side, each in a new process, and checks every answer."""

import time
from collections.abc import Callable, Iterable
from itertools import cycle
from math import inf
from pathlib import Path
from statistics import fmean
from string import ascii_lowercase
from typing import NamedTuple

from wordladder._base.messages import counted
from wordladder._bench import textbook
from wordladder._bench.exercise import LADDERS, LENGTH, Case, Part
from wordladder._bench.judge import TIMEOUT, WRONG, Failure, failure_in, shrunk
from wordladder._bench.processes import Solver, Workplace
from wordladder._bench.programs import python_program
from wordladder._bench.workloads import Workload, english_words, workload_of
from wordladder._errors import WordLadderError

US = "wordladder"
TEXTBOOK: dict[Part, dict[str, Callable[..., object]]] = {
    LENGTH: {
        "two-way search": textbook.length_from_both_ends,
        "one-way search": textbook.length_by_one_search,
        "wildcard keys": textbook.length_by_wildcards,
    },
    LADDERS: {
        "two-way search": textbook.ladders_from_both_ends,
        "levels and parents": textbook.ladders_by_parents,
    },
}

_WARMING_SECONDS = 0.7
_FIRST_CALL = Case("", "hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"] * 11)


class Timing(NamedTuple):
    part: Part
    workload: str
    words: int
    solver: str
    seconds: float | None = None  # for one question
    peak_bytes: int | None = None
    trouble: str | None = None  # why there is no time


class Race:
    def __init__(
        self,
        place: Workplace,
        parts: list[Part],
        solution: Solver | None,
        limit: float,
        note: Callable[[str], None],
    ) -> None:
        """``limit`` is on a call. After half of it, a solver is asked no more of a workload."""
        self._place, self._parts, self._solution = place, parts, solution
        self._limit, self._note = limit, note
        self._dropped: dict[tuple[Part, str], int] = {}  # the words that were too many
        self._may_warm = solution is not None and solution.program.needs_warming
        self.timings: list[Timing] = []
        self.failure: Failure | None = None

    def run(self, workloads: Iterable[Workload]) -> None:
        for workload in workloads:
            self._note(f"racing on {counted(len(workload.words), 'word')} ({workload.name})")
            letters = ascii_lowercase
            if not workload.cases()[0].is_from_a_to_z():
                letters = "".join(sorted(set("".join(workload.words))))
                self._note(f"{workload.name} has letters outside a to z, unlike the exercise")
            for part in self._parts:
                for name, solver in self._solvers(part, letters):
                    timing = Timing(part, workload.name, len(workload.words), name)
                    self.timings.append(self._timed(timing, solver, workload))
                    solver.stop()
                    if self.failure:
                        return

    def _solvers(self, part: Part, letters: str) -> Iterable[tuple[str, Solver]]:
        ours = "ladder_length" if part is LENGTH else "find_ladders"
        sources = {US: f"from wordladder import {ours}"}
        for name, function in TEXTBOOK[part].items():
            sources[name] = (
                f"from {function.__module__} import {function.__name__} as solve\n"
                f"{part.function} = lambda *given: solve(*given, {letters!a})"
            )
        installed_in = str(Path(__file__).parents[2])
        for name, source in sources.items():
            program = python_program(source, name, self._place.new_folder(), installed_in)
            yield name, Solver(program, self._place)
        if self._solution is not None:
            yield self._solution.program.name, self._solution

    def _timed(self, timing: Timing, solver: Solver, workload: Workload) -> Timing:
        part, times, peaks = timing.part, [], []
        if timing.words >= self._dropped.get((part, timing.solver), inf):
            return timing._replace(trouble="dropped out")
        warm = self._warm_up(solver, part)
        for case in workload.cases():
            outcome = solver.call(part, case, self._limit, warm=warm)
            if failure := failure_in(outcome, part, case):
                if warm and failure.kind != TIMEOUT:  # its static fields may be to blame
                    self._may_warm = False
                    solver.stop()
                    return self._timed(timing, solver, workload)
                return timing._replace(trouble=self._trouble(failure, timing, solver))
            times.append(outcome.seconds)
            peaks += [] if outcome.peak_bytes is None else [outcome.peak_bytes]
            if sum(times) > self._limit / 2:
                break
        return timing._replace(seconds=fmean(times), peak_bytes=max(peaks, default=None))

    def _warm_up(self, solver: Solver, part: Part) -> bool:
        """Return whether Java's compiled code is to be kept."""
        if solver is not self._solution:
            solver.call(part, _FIRST_CALL, self._limit)  # which imports what the timed ones need
        if solver is not self._solution or not self._may_warm:
            return False
        deadline = time.monotonic() + _WARMING_SECONDS
        for case in cycle(workload_of("", english_words(), seed=-(10**9)).cases()):
            outcome = solver.call(part, case, self._limit, warm=True)
            if outcome.is_too_slow or time.monotonic() > deadline:
                break
        return True

    def _trouble(self, failure: Failure, timing: Timing, solver: Solver) -> str:
        self._dropped[timing.part, timing.solver] = timing.words
        if failure.kind == TIMEOUT:
            return "out of memory" if failure.outcome.is_too_large else "too slow"
        cause = failure.outcome.error or "its answer differs"
        if solver is not self._solution:
            raise WordLadderError(f"{timing.solver} failed on {timing.workload}: {cause}")
        if failure.case.keeps_the_rules(timing.part):
            self.failure = shrunk(failure, solver, self._limit)
        else:
            summary = next((line for line in cause.splitlines() if line[:1] != " "), "")
            self._note(
                f"{timing.solver} drops out ({summary[:200]}). That is no fault, as the exercise "
                f"has at most {timing.part.most_words:,} words, of up to ten letters from a to z"
            )
        return "other answer" if failure.kind == WRONG else "error"
