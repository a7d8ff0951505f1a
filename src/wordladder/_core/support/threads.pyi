from collections.abc import Callable
from typing import Any, Self, final

@final
class Once:
    def __new__(cls, function: Callable[..., object] | None = ..., *arguments: object) -> Self: ...
    def get(self) -> Any: ...
