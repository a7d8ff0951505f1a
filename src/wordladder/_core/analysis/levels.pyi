from collections.abc import Iterable

from wordladder._core.analysis.neighborhoods import Layers

def with_parents(
    layers: Layers, begin: str, most: int, needed: Iterable[str]
) -> list[dict[str, list[str]]]: ...
