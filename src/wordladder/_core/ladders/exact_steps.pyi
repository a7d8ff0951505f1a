from typing import Self, final

from wordladder._core.ladders.query import Query

@final
class ExactSearch:
    def __new__(
        cls,
        query: Query,
        steps: int,
        patterns: dict[int, list[int | None]],
        budget: int,
    ) -> Self: ...
    def prune(self) -> int | None: ...
    def next(self) -> list[str] | None: ...
    def close(self) -> None: ...
