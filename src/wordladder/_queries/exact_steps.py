"""Ladders of an exact number of steps: any one, or all that fit a puzzle's blanks."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator

from wordladder._base import limits
from wordladder._base.checks import checked_count
from wordladder._base.messages import counted, shown
from wordladder._base.spelling import Question
from wordladder._core.engine import Engine
from wordladder._core.ladders.exact_steps import ExactSearch
from wordladder._core.ladders.paths import shortest_paths
from wordladder._errors import GaveUpError, WordLadderError
from wordladder._queries.reasons import not_listed, why_no_ladder

BLANK = "_"

Patterns = dict[int, list[int | None]]  # by middle rung: code points, and None for a blank


def ladder_of_steps(
    engine: Engine, question: Question, steps: int, budget: int | None
) -> list[str] | None:
    steps, budget = checked_count(steps, "steps"), _checked_budget(budget)
    query = engine.query(question)
    shortest = shortest_paths(query)
    if query is None or shortest is None or not shortest.steps <= steps <= limits.WORDS + 1:
        return None
    if steps == shortest.steps:
        return shortest.most_familiar()
    if shortest.steps == 0:
        return None
    search = ExactSearch(query, steps, {}, budget, True)
    ladder = next(_found_by(search, question, steps, budget), None)
    search.close()
    return ladder


class Blanks:
    """A printed puzzle: a word or a pattern for each rung."""

    def __init__(
        self, engine: Engine, rungs: Iterable[str], avoid: Iterable[str], budget: int | None
    ) -> None:
        self._engine, self._budget = engine, _checked_budget(budget)
        self._rungs = rungs = engine.spelling.words(rungs, "rungs", limits.RUNGS)
        if not rungs or _has_blanks(engine, rungs[0]) or _has_blanks(engine, rungs[-1]):
            raise WordLadderError(
                "rungs must begin and end with whole words, such as cold _ _ _ warm"
            )
        self._question = engine.question(rungs[0], rungs[-1], avoid, False)
        self._steps = len(rungs) - 1
        self._patterns: Patterns = {
            place: _pattern(engine, rung)
            for place, rung in enumerate(rungs[1:-1])
            if rung != BLANK or rung in engine
        }

    def ladders(self) -> Iterator[list[str]]:
        query = self._engine.query(self._question)
        fewest = None if query is None else query.distance()
        if query is None or fewest is None or fewest > self._steps:
            return
        if self._steps > 1:
            search = ExactSearch(query, self._steps, self._patterns, self._budget, False)
            yield from _found_by(search, self._question, self._steps, self._budget)
        elif fewest == self._steps:
            yield list(self._rungs)

    def trouble(self) -> str:
        """Say why nothing fits. Rungs are numbered from 1, the first word's."""
        engine, rungs = self._engine, self._rungs
        for place, rung in enumerate(rungs[1:], 2):
            if not _has_blanks(engine, rung) and rung not in engine:
                return f"rung {place}: {not_listed(engine, rung)}"
        query = engine.query(self._question)
        if query is None or (fewest := query.distance()) is None:
            return why_no_ladder(engine, self._question)
        if fewest > self._steps:
            return (
                f"rung {len(rungs)}, {shown(rungs[-1])}, is {counted(fewest, 'step')} from "
                f"{shown(rungs[0])}, so a ladder needs at least {fewest + 1} rungs"
            )
        # The trouble is the first rung that leaves no way, even if those after it were blank.
        patterns = list(self._patterns.items())

        def leaves_no_way(last: int) -> bool:
            search = ExactSearch(
                query, self._steps, dict(patterns[: last + 1]), self._budget, False
            )
            search.close()
            return search.empty_rung is not None

        if (first := bisect_left(range(len(patterns)), True, key=leaves_no_way)) < len(patterns):
            place = patterns[first][0]
            return (
                f"rung {place + 2}, {shown(rungs[place + 1])}: no word that fits it joins the "
                f"rungs before it to {shown(rungs[-1])}"
            )
        return (
            f"rung {len(rungs):,}, {shown(rungs[-1])}, cannot be reached without repeating a word"
        )


def _has_blanks(engine: Engine, rung: str) -> bool:
    return BLANK in engine.spelling.split(rung) and rung not in engine


def _pattern(engine: Engine, rung: str) -> list[int | None]:
    code = engine.alphabet.coded if engine.alphabet else str
    open_rung = _has_blanks(engine, rung)
    return [
        None if open_rung and it == BLANK else ord(code(it)) for it in engine.spelling.split(rung)
    ]


def _checked_budget(budget: int | None) -> int:
    return (
        limits.EXACT_STEPS_WORK if budget is None else min(checked_count(budget, "budget"), 2**62)
    )


def _found_by(
    search: ExactSearch, question: Question, steps: int, budget: int
) -> Iterator[list[str]]:
    yield from iter(search.next, None)
    if search.gave_up:
        raise GaveUpError(
            f"gave up looking for a ladder of exactly {counted(steps, 'step')} from "
            f"{shown(question.begin)} to {shown(question.end)} after {counted(budget, 'unit')} of "
            "work; one may still exist, so try a larger budget"
        )
