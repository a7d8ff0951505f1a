from collections.abc import Callable
from typing import Any, Final, Self, final

from wordladder._core.words.builder import Builder
from wordladder._core.words.capitals import Capitals

@final
class Scanner:
    capitals: Final[Capitals]
    drops_names: bool
    dropped_names: Final[int]
    point: str
    skips: bool
    skipped: Final[int]
    stops_at_gaps: bool
    total: Final[float]
    unseen: int
    def __new__(cls, builder: Builder, fold: Callable[[str], str | None]) -> Self: ...
    def expect_rows(
        self, delimiter: str, width: int, word_column: int, count_column: int | None
    ) -> None: ...
    def scan_items(
        self,
        items: list[Any],
        start: int,
        stop: int,
        keys: tuple[str, ...],
        text_of: Callable[[Any], str],
    ) -> int: ...
    def scan_plain(self, text: str, start: int, composed: bool) -> int: ...
    def scan_rows(self, text: str, start: int, stop: int) -> tuple[int, int]: ...
