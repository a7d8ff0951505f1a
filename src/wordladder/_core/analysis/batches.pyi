from collections.abc import Iterable

from wordladder._core.engine import Engine

def distances(engine: Engine, given: Iterable[object]) -> list[int | None]: ...
