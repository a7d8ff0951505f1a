from collections.abc import Iterable, Iterator
from typing import Self, final

from wordladder._base.row_styles import RowStyle
from wordladder._core.engine import Engine

@final
class RowWriter:
    def __new__(cls, engine: Engine, style: RowStyle, within: int) -> Self: ...
    def every_word(self, length: int | None) -> Iterator[str]: ...
    def given_words(self, words: Iterable[str]) -> Iterator[str]: ...
