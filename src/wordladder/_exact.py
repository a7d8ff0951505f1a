"""Ladders of an exact number of steps."""

from __future__ import annotations

from wordladder import _limits
from wordladder._checks import checked_count
from wordladder._core.engine import Engine
from wordladder._core.exact import exact_ladder
from wordladder._core.paths import shortest_paths
from wordladder._errors import GaveUpError
from wordladder._text import counted, shown


def ladder_of_steps(
    engine: Engine,
    begin: str,
    end: str,
    avoid: frozenset[str],
    unlisted_end: bool,
    steps: int,
    budget: int | None,
) -> list[str] | None:
    steps = checked_count(steps, "steps")
    budget = _limits.EXACT_STEPS_WORK if budget is None else checked_count(budget, "budget")
    route = engine.route(begin, end, avoid, unlisted_end)
    shortest = None if route is None else shortest_paths(route)
    if route is None or shortest is None or not shortest.steps <= steps <= _limits.WORDS + 1:
        return None
    if steps == shortest.steps:
        return shortest.most_familiar()
    if begin == end:
        return None
    ladder, gave_up = exact_ladder(route, steps, min(budget, 2**63))
    if gave_up:
        raise GaveUpError(
            f"gave up looking for a ladder of exactly {counted(steps, 'step')} from {shown(begin)} "
            f"to {shown(end)} after {counted(budget, 'unit')} of work; one may still exist, "
            "so try a larger budget"
        )
    return ladder
