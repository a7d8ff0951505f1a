from collections.abc import Callable

from wordladder._core.subgraph import Subgraph

def histogram(subgraph: Subgraph, progress: Callable[[int], object]) -> list[list[int]]: ...
