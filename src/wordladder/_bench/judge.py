"""Finds a case that a solution fails, and makes it as small as it can be."""

import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from wordladder._base.progress import Tally
from wordladder._bench.exercise import Case, Part, is_right
from wordladder._bench.processes import Outcome, Solver
from wordladder._queries.one_call import find_ladders

WRONG, ERROR, TIMEOUT = "wrong", "error", "timeout"

_SHRINKING_SECONDS = 20
_TRIAL_SECONDS = 1
_CASES_IN_TURN = 60
FEW_WORDS = 50  # among which running out of memory is a mistake, and not a slow method


class Failure(NamedTuple):
    kind: str
    part: Part
    case: Case
    expected: Any
    outcome: Outcome


def first_failure(solver: Solver, part: Part, cases: list[Case], limit: float) -> Failure | None:
    tally = Tally(len(cases))
    for case in cases:
        if failure := failure_in(solver.call(part, case, limit), part, case):
            return shrunk(failure, solver, limit)
        tally(1)
    return None


def is_spoiled_by_its_state(solver: Solver, part: Part, cases: list[Case], limit: float) -> bool:
    """Whether cases that it passes fail when one process takes them in turn, as on the site."""
    return any(
        failure_in(solver.call(part, case, limit, warm=True), part, case)
        for case in cases[:_CASES_IN_TURN]
    )


def failure_in(outcome: Outcome, part: Part, case: Case) -> Failure | None:
    expected = case.answer(part)
    if outcome.is_too_slow or (outcome.is_too_large and len(case.words) > FEW_WORDS):
        return Failure(TIMEOUT, part, case, expected, outcome)
    if outcome.error is not None:
        return Failure(ERROR, part, case, expected, outcome)
    is_wrong = not is_right(part, outcome.got, expected)
    return Failure(WRONG, part, case, expected, outcome) if is_wrong else None


def shrunk(failure: Failure, solver: Solver, limit: float) -> Failure:
    """Take any smaller case that fails in the same way, until there is none."""
    part, deadline = failure.part, time.monotonic() + _SHRINKING_SECONDS
    limit = min(limit, max(_TRIAL_SECONDS, 2 * failure.outcome.seconds))
    trials = _smaller(failure.case)
    while failure.kind != TIMEOUT and time.monotonic() < deadline and (case := next(trials, None)):
        if case.keeps_the_rules(part):
            found = failure_in(solver.call(part, case, limit), part, case)
            if found and found.kind == failure.kind:
                failure, trials = found, _smaller(case)
    return failure


def _smaller(case: Case) -> Iterator[Case]:
    """The largest cuts come first."""
    kind, begin, end, words = case
    ladders = find_ladders(begin, end, words, limit=2)
    on_ladders = {word for ladder in ladders for word in ladder}
    if len(kept := [word for word in words if word in on_ladders]) < len(words):
        yield case._replace(words=kept)
    ladder, size = ladders[0] if ladders else [], len(words)
    while size := size // 2:
        if size < len(ladder) - 1:
            yield _between(ladder[size], end, ladder[:size], case)
            yield _between(begin, ladder[-1 - size], ladder[-size:], case)
        for start in range(0, len(words), size):
            yield case._replace(words=words[:start] + words[start + size :])
    for word in words if len(words) <= FEW_WORDS else ():
        if word != end:
            yield _between(word, end, [word], case)
        if word != end and end in words:
            yield _between(begin, word, [end], case)
    for place in range(len(begin) if len(begin) > 1 else 0):
        first, last, *rest = (word[:place] + word[place + 1 :] for word in (begin, end, *words))
        yield Case(kind, first, last, rest)


def _between(begin: str, end: str, dropped: list[str], case: Case) -> Case:
    unwanted = set(dropped)
    return Case(case.kind, begin, end, [word for word in case.words if word not in unwanted])
