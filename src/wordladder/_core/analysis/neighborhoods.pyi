from collections.abc import Iterable
from typing import Final, Self, final

from wordladder._core.subgraph import Subgraph

def best_connected(subgraph: Subgraph) -> tuple[str, int]: ...

@final
class Layers:
    def __new__(cls, subgraph: Subgraph, word: str, most: int, length: int) -> Self: ...
    depth: Final[int]
    total: Final[int]
    def size(self, steps: int) -> int: ...
    def at(self, steps: int, places: Iterable[int] | None = ...) -> list[str]: ...
