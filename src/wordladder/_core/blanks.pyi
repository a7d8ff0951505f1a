from collections.abc import Iterable, Iterator
from typing import Final, Self, final

from wordladder._base.spelling import Question
from wordladder._core.engine import Engine

@final
class Blanks:
    rungs: Final[list[str]]
    question: Final[Question]
    patterns: Final[dict[int, list[int | None]]]
    budget: Final[int]
    def __new__(
        cls, engine: Engine, rungs: Iterable[str], avoid: Iterable[str], budget: int | None
    ) -> Self: ...
    def has_blanks(self, rung: str) -> bool: ...
    def ladders(self) -> Iterator[list[str]]: ...
