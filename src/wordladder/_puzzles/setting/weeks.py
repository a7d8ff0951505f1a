"""Sets a puzzle for each day, so that every week runs from easy to hard."""

import datetime

from wordladder._errors import WordLadderError
from wordladder._graph import WordGraph, engine_of
from wordladder._puzzles.puzzle import Puzzle
from wordladder._puzzles.setting.generate import set_puzzles
from wordladder._puzzles.setting.request import Request
from wordladder._queries.difficulty import shortfall


def daily_puzzles(
    request: Request,
    days: int,
    start: datetime.date,
    setters: list[WordGraph],
    allowed: WordGraph,
    seed: int,
) -> list[Puzzle]:
    """The last week is drawn whole, so that a longer game begins with the same puzzles."""
    try:
        to_sunday = days + -(start.weekday() + days) % 7
        puzzles = set_puzzles(request, to_sunday, setters, allowed, seed=seed)
    except WordLadderError:
        puzzles = set_puzzles(request, days, setters, allowed, seed=seed)

    def week_and_difficulty(day: int) -> tuple[int, float, int]:
        it = puzzles[day]
        hardness = shortfall(engine_of(setters[0]), it.begin, it.end, it.steps)
        return (start.weekday() + day) // 7, hardness, it.steps

    return [puzzles[day] for day in sorted(range(len(puzzles)), key=week_and_difficulty)][:days]
