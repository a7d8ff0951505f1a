from collections.abc import Callable

from wordladder._core.traversal.subgraph import Subgraph

def histogram(subgraph: Subgraph, progress: Callable[[int], object]) -> list[int]: ...
