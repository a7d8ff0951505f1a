"""Ladders of an exact number of steps."""

from wordladder._base import limits
from wordladder._base.checks import checked_count
from wordladder._base.messages import counted, shown
from wordladder._base.question import Question
from wordladder._core.engine import Engine
from wordladder._core.ladders.exact_steps import exact_ladder
from wordladder._core.ladders.paths import shortest_paths
from wordladder._errors import GaveUpError


def ladder_of_steps(
    engine: Engine,
    question: Question,
    steps: int,
    budget: int | None,
) -> list[str] | None:
    steps = checked_count(steps, "steps")
    budget = limits.EXACT_STEPS_WORK if budget is None else checked_count(budget, "budget")
    query = engine.query(question)
    shortest = shortest_paths(query)
    if query is None or shortest is None or not shortest.steps <= steps <= limits.WORDS + 1:
        return None
    if steps == shortest.steps:
        return shortest.most_familiar()
    begin, end = question.begin, question.end
    if begin == end:
        return None
    ladder, gave_up = exact_ladder(query, steps, min(budget, 2**63))
    if gave_up:
        raise GaveUpError(
            f"gave up looking for a ladder of exactly {counted(steps, 'step')} from {shown(begin)} "
            f"to {shown(end)} after {counted(budget, 'unit')} of work; one may still exist, "
            "so try a larger budget"
        )
    return ladder
