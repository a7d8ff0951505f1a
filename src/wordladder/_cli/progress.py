"""What the library reports while a command works: its notes, and a progress bar on a terminal."""

import sys
import time
import warnings
from _thread import allocate_lock, start_new_thread
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from wordladder._base.progress import listener
from wordladder._cli.terminal import note
from wordladder._errors import WordLadderWarning

if TYPE_CHECKING:
    from rich.progress import Progress

_DELAY = 0.4  # seconds without a word on the terminal, so that quick work never loads rich
_USUAL_TITLE = "Working"


class _Bar:
    """A thread shows it whenever the terminal has been quiet, whatever the command is doing."""

    def __init__(self) -> None:
        self.title = _USUAL_TITLE
        self.done: tuple[int, int | None] = 0, None
        self.paused = False  # while a line is unfinished, as a prompt is
        self._lock, self._quiet_since = allocate_lock(), time.monotonic()
        self._shown: Progress | None = None

    def report(self, done: int, total: int | None) -> None:
        self.done = (done, total) if total and done < total else (0, None)

    def keep_showing(self) -> None:
        while self is _bar:
            time.sleep(_DELAY / 4)
            with self._lock:
                is_due = time.monotonic() > self._quiet_since + _DELAY
                if self is _bar and is_due and not self.paused:
                    self._show()

    def _show(self) -> None:
        from rich.console import Console
        from rich.progress import Progress

        if self._shown is None:
            self._shown = Progress(
                console=Console(file=sys.__stderr__),
                auto_refresh=False,
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self._shown.add_task("", total=None)
            self._shown.start()
        task = self._shown.tasks[0]
        task.description, (task.completed, task.total) = self.title, self.done
        self._shown.refresh()

    @contextmanager
    def hidden(self) -> Iterator[None]:
        with self._lock:
            if self._shown:
                self._shown.stop()
            self._shown = None
            yield
            self._quiet_since = time.monotonic()


class _Sharing:
    """A stream on the same terminal as the bar, which makes way for what is written."""

    def __init__(self, stream: Any, bar: _Bar) -> None:
        self._stream, self._bar = stream, bar

    def write(self, text: str) -> None:
        with self._bar.hidden():
            self._stream.write(text)
            self._bar.paused = not text.endswith("\n") if text else self._bar.paused

    def writelines(self, texts: Iterator[str]) -> None:
        for text in texts:
            self.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


_bar: _Bar | None = None


@contextmanager
def progress_shown(*, wanted: bool) -> Iterator[None]:
    global _bar
    if not (wanted and sys.stderr and sys.stderr.isatty()):
        yield
        return
    _bar = bar = _Bar()
    streams, token = (sys.stdout, sys.stderr), listener.set(bar.report)
    sys.stdout, sys.stderr = (_Sharing(it, bar) if it.isatty() else it for it in streams)
    start_new_thread(bar.keep_showing, ())
    try:
        yield
    finally:
        _bar = None
        with bar.hidden():
            sys.stdout, sys.stderr = streams
        listener.reset(token)


@contextmanager
def working(title: str) -> Iterator[None]:
    """Name the work for the bar, and print its notes once it has succeeded."""
    bar = _bar
    if bar:
        bar.title, bar.done = title, (0, None)
    with warnings.catch_warnings(record=True, action="always", category=WordLadderWarning) as notes:
        yield
    if bar:
        bar.title, bar.done = _USUAL_TITLE, (0, None)
    for message in dict.fromkeys(str(it.message) for it in notes or ()):
        note(message)
