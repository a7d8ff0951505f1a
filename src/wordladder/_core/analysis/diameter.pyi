from collections.abc import Callable

from wordladder._core.subgraph import Subgraph

def diameter(
    subgraph: Subgraph, all_ends: bool, progress: Callable[[int], object]
) -> tuple[int, list[str]]: ...
