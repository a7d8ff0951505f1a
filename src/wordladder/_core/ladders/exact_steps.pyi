from typing import Final, Self, final

from wordladder._core.ladders.query import Query

@final
class ExactSearch:
    gave_up: Final[bool]
    empty_rung: Final[int | None]
    def __new__(
        cls,
        query: Query,
        steps: int,
        patterns: dict[int, list[int | None]],
        budget: int,
        familiar: bool,
    ) -> Self: ...
    def next(self) -> list[str] | None: ...
    def close(self) -> None: ...
