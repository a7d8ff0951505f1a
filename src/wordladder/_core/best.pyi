from collections.abc import Iterator

from wordladder._base.spelling import Question
from wordladder._core.engine import Engine

def ladder_of_steps(
    engine: Engine, question: Question, steps: int, budget: int | None, unsuitable: frozenset[str]
) -> list[str] | None: ...
def best_ladders(
    engine: Engine, question: Question, budget: int | None, unsuitable: frozenset[str]
) -> Iterator[list[str]]: ...
