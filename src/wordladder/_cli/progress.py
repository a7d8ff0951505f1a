"""What the library reports while it works: a progress bar on a terminal, and then its notes."""

import sys
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from wordladder._base.progress import listener
from wordladder._cli import terminal
from wordladder._errors import WordLadderWarning

if TYPE_CHECKING:
    from rich.progress import Progress


class ProgressBar:
    """It appears once the work has lasted ``delay`` seconds, so quick work never loads rich."""

    def __init__(self, title: str, delay: float) -> None:
        self._title = title
        self._due = time.monotonic() + delay if sys.stderr and sys.stderr.isatty() else None
        self._bar: Progress | None = None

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
        self._bar.update(self._bar.task_ids[0], completed=done, total=total)
        self._bar.start()

    def hide(self) -> None:
        """Take the bar away, until the next ``show``, so that something else can be written."""
        if self._bar:
            self._bar.stop()


@contextmanager
def working(title: str, delay: float = 0.25) -> Iterator[ProgressBar]:
    bar = ProgressBar(title, delay)
    token = listener.set(bar.show)
    with warnings.catch_warnings(record=True, action="always", category=WordLadderWarning) as notes:
        try:
            yield bar
        finally:
            listener.reset(token)
            bar.hide()
    for note in notes or ():
        terminal.note(str(note.message))
