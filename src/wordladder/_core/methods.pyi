from typing import Final

NAMES: Final[tuple[str, ...]]

def force_method(name: str | None) -> bool: ...
