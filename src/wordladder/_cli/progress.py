"""A progress bar on standard error, shown only on a terminal."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from rich.progress import Progress


class ProgressBar:
    """It appears once the work has lasted ``delay`` seconds, so quick work never loads rich."""

    def __init__(self, title: str, delay: float = 0.25) -> None:
        self._title = title
        self._due = time.monotonic() + delay if sys.stderr and sys.stderr.isatty() else None
        self._bar: Progress | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        if self._bar:
            self._bar.stop()

    def show(self, done: int, total: int | None) -> None:
        if self._bar is None:
            if self._due is None or time.monotonic() < self._due:
                return
            from rich.console import Console
            from rich.progress import Progress

            self._bar = Progress(
                console=Console(stderr=True),
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self._bar.add_task(self._title, total=total)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], completed=done, total=total)

    @contextmanager
    def hidden(self, needed: bool) -> Iterator[None]:
        """Take the bar away while something else writes to the terminal."""
        if self._bar and needed:
            self._bar.stop()
        yield
        if self._bar and needed:
            self._bar.start()
