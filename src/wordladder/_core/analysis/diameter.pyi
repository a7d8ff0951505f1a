from collections.abc import Callable

from wordladder._core.traversal.subgraph import Subgraph

def diameter(
    subgraph: Subgraph, all_ends: bool, progress: Callable[[int], object]
) -> tuple[int, list[str]]: ...
