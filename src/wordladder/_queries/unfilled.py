"""Says why no ladder fits a puzzle's blanks. Rungs are numbered from 1, the first word's."""

from bisect import bisect_left
from collections.abc import Iterable

from wordladder._base.messages import counted, shown
from wordladder._core.blanks import Blanks
from wordladder._core.engine import Engine
from wordladder._core.ladders.exact_steps import ExactSearch
from wordladder._core.ladders.paths import fewest_steps
from wordladder._queries.reasons import not_listed, why_no_ladder


def why_unfilled(engine: Engine, given: Iterable[str], avoid: Iterable[str]) -> str:
    blanks = Blanks(engine, given, avoid, None)
    rungs, patterns = blanks.rungs, list(blanks.patterns.items())
    for place, rung in enumerate(rungs[1:], 2):
        if not blanks.has_blanks(rung) and rung not in engine:
            return f"rung {place}: {not_listed(engine, rung)}"
    query, steps = engine.query(blanks.question), len(rungs) - 1
    if query is None or (fewest := fewest_steps(query)) is None:
        return why_no_ladder(engine, blanks.question)
    if fewest > steps:
        return (
            f"rung {len(rungs)}, {shown(rungs[-1])}, is {counted(fewest, 'step')} from "
            f"{shown(rungs[0])}, so a ladder needs at least {fewest + 1} rungs"
        )

    # The trouble is the first rung that leaves no way, even if those after it were blank.
    def leaves_no_way(last: int) -> bool:
        search = ExactSearch(query, steps, dict(patterns[: last + 1]), blanks.budget)
        empty_rung = search.prune()
        search.close()
        return empty_rung is not None

    if (first := bisect_left(range(len(patterns)), True, key=leaves_no_way)) < len(patterns):
        place = patterns[first][0]
        return (
            f"rung {place + 2}, {shown(rungs[place + 1])}: no word that fits it joins the "
            f"rungs before it to {shown(rungs[-1])}"
        )
    return f"rung {len(rungs):,}, {shown(rungs[-1])}, cannot be reached without repeating a word"
