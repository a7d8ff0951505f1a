"""How long work tells a listener, such as the command's progress bar, how far it has come."""

from collections.abc import Callable
from contextvars import ContextVar

listener: ContextVar[Callable[[int, int | None], object]] = ContextVar("listener")


class Tally:
    """Call it with each amount of work that is done. ``total`` is None if it is not known."""

    def __init__(self, total: int | None, *, silent: bool = False) -> None:
        self._done, self._total = 0, total
        self._listener = None if silent else listener.get(None)

    def __call__(self, amount: int) -> None:
        self._done += amount
        if self._listener:
            self._listener(self._done, self._total)
