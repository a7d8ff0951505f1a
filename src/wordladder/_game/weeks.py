"""Sets a puzzle for each day, so that every week runs from easy to hard."""

import datetime
from dataclasses import replace
from typing import Any

from wordladder._base.puzzle import Puzzle
from wordladder._errors import WordLadderError
from wordladder._puzzles.setting.difficulty import difficulty
from wordladder._puzzles.setting.generate import drawn_puzzles
from wordladder._puzzles.vocabulary import Vocabulary


def daily_puzzles(
    days: int, start: datetime.date, vocabulary: Vocabulary, **options: Any
) -> list[Puzzle]:
    """The options are those of ``generate_puzzles``."""
    if days <= 0:
        return []
    # Whole weeks are drawn if there are enough, so that a first Friday is as hard as any other.
    monday, skipped = 0, start.weekday()
    try:
        whole = (skipped + days + 6) // 7 * 7
        puzzles = drawn_puzzles(whole, vocabulary, **options)
    except WordLadderError:
        puzzles = drawn_puzzles(days, vocabulary, **options)
        monday, skipped = -start.weekday(), 0

    def week_and_difficulty(day: int) -> tuple[int, float, int]:
        played = replace(puzzles[day], steps=puzzles[day].target)
        hardness = difficulty(played, graph=vocabulary.familiar)
        return (day - monday) // 7, hardness, puzzles[day].target

    order = sorted(range(len(puzzles)), key=week_and_difficulty)
    return [puzzles[day] for day in order[skipped : skipped + days]]
