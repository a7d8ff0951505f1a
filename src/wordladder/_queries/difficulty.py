"""How hard a puzzle is for a simple player."""

from wordladder._base.spelling import Question
from wordladder._core.engine import Engine
from wordladder._core.ladders.greedy_player import mean_score


def shortfall(engine: Engine, begin: str, end: str, par: int) -> float:
    """Return how far that player's mean score falls short of 1."""
    query = engine.query(Question(begin, end, unlisted_end=True))
    return 1.0 if query is None else round(1 - mean_score(query, min(par, 2**31)), 6)
