"""What bench prints: a failure, or the race's tables."""

import json
from collections.abc import Iterator
from math import log10
from typing import Any

from wordladder._base.messages import counted, printable
from wordladder._bench.differences import difference
from wordladder._bench.exercise import LENGTH, PARTS
from wordladder._bench.judge import FEW_WORDS, TIMEOUT, WRONG, Failure
from wordladder._bench.race import US, Timing
from wordladder._bench.workloads import SEEDED

_LONGEST_VALUE = 300  # characters
_MOST_ERROR_LINES = 25
_LEGEND = """\
A time is for one question, from a plain list of words. Beside it is how many times wordladder's
that is. Memory is what a call adds to the list."""
_GROWTH_LEGEND = "Growth is how many times as long ten times the seeded words take."


def duration(seconds: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= size * 0.9995:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.3g} ns"


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 9.95 else f"{number:.2g}"


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.0f} MB"


def failure_lines(failure: Failure, name: str, limit: float, saved: str | None) -> Iterator[str]:
    kind, part, case, expected, outcome = failure
    fields = {"beginWord": case.begin, "endWord": case.end, "wordList": case.words}
    fields |= {"expected": expected} | ({"got": outcome.got} if kind == WRONG else {})
    what = "gave a wrong answer" if kind == WRONG else "stopped with an error"
    if kind == TIMEOUT:
        what = "ran out of memory" if outcome.is_too_large else f"took over {limit:g} s"
        what += f" on a case of {case.kind}, with {counted(len(case.words), 'word')}"
    yield f"{name} fails {part.title}: {part.function} {what}."
    yield ""
    for label, value in fields.items():
        text = json.dumps(value)
        yield f"  {label:<10} {text[:_LONGEST_VALUE]}{'...' * (len(text) > _LONGEST_VALUE)}"
    yield ""
    for line in explanation(failure).expandtabs().splitlines()[:_MOST_ERROR_LINES]:
        yield line[:_LONGEST_VALUE]
    if saved:
        yield f"The whole case is saved in {saved}."


def explanation(failure: Failure) -> str:
    if failure.kind == TIMEOUT:
        if len(failure.case.words) <= FEW_WORDS:
            return "So few words suggest a loop that never ends."
        return (
            f"Its earlier answers were right. For {failure.case.kind} it needs a quicker method, "
            "or a longer --time-limit."
        )
    return failure.outcome.error or difference(failure.part, failure.case, failure.outcome.got)


def is_too_large_to_show(failure: Failure) -> bool:
    return failure.kind == TIMEOUT or len(json.dumps(failure.case.words)) > _LONGEST_VALUE


def failure_fields(failure: Failure, saved: str | None) -> dict[str, Any]:
    kind, part, (_, begin, end, words), expected, outcome = failure
    fields = {"kind": kind, "begin": begin, "end": end, "words": words, "expected": expected}
    more = {"function": part.function, "explanation": explanation(failure), "saved": saved}
    return fields | {"got": outcome.got} | more


def timing_fields(timing: Timing) -> dict[str, Any]:
    names = "words", "solver", "seconds", "peak_bytes"
    fields = {name: getattr(timing, name) for name in names}
    return {"workload": f"{timing.part.title}, {timing.workload}"} | fields


def table_lines(timings: list[Timing]) -> Iterator[str]:
    for part in PARTS:
        if own := [timing for timing in timings if timing.part is part]:
            yield f"{part.title}: {'the length' if part is LENGTH else 'every shortest ladder'}"
            yield ""
            yield from _aligned(list(_rows(own)))
            yield ""
    yield _LEGEND
    if any(timing.workload == SEEDED for timing in timings):
        yield _GROWTH_LEGEND


def _rows(timings: list[Timing]) -> Iterator[list[str]]:
    by_list: dict[tuple[str, int], list[Timing]] = {}
    for timing in timings:
        by_list.setdefault((timing.workload, timing.words), []).append(timing)
    races = list(by_list.values())
    yield ["words", *(timing.solver for timing in races[0])]
    for race in races:
        yield [
            f"{race[0].words:,} {race[0].workload}",
            *(_cell(timing, race[0]) for timing in race),
        ]
    if seeded := [race for race in races if race[0].workload == SEEDED]:
        yield ["growth", *map(_growth, zip(*seeded, strict=True))]
    # The largest list that the most solvers finished.
    race = max(races, key=lambda race: (sum(it.seconds is not None for it in race), race[0].words))
    if any(timing.peak_bytes is not None for timing in race):
        yield [f"memory at {race[0].words:,}", *(_memory(timing.peak_bytes) for timing in race)]


def _cell(timing: Timing, ours: Timing) -> str:
    if timing.seconds is None:
        return str(timing.trouble)
    if timing.solver == US or not ours.seconds:
        return duration(timing.seconds)
    return f"{duration(timing.seconds)} {figure(timing.seconds / ours.seconds):>5}×"


def _growth(timings: tuple[Timing, ...]) -> str:
    points = [(timing.words, timing.seconds) for timing in timings if timing.seconds]
    if len(points) < 2:
        return "-"
    (few, quick), *_, (many, slow) = points
    return f"{figure((slow / quick) ** (1 / log10(many / few)))}×"


def _memory(size: int | None) -> str:
    return "-" if size is None else megabytes(size) if size >= 10**6 else "under 1 MB"


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    rows = [list(map(printable, row)) for row in rows]
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    for heading, *cells in rows:
        yield "   ".join([heading.ljust(first), *map(str.rjust, cells, others)])
