from collections.abc import Callable

from wordladder._core.region import Region

def diameter(
    region: Region, all_ends: bool, progress: Callable[[int], object] | None
) -> tuple[int, list[str]]: ...
