from collections.abc import Callable
from typing import Final, Self, final

from wordladder._core.words.builder import Builder

@final
class Capitals:
    count: Final[int]
    def __new__(cls, builder: Builder) -> Self: ...
    def note(self, length: int) -> int: ...
    def names_on_demand(self) -> Callable[[], str]: ...
