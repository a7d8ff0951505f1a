"""Refuses a command line whose files would get in each other's way."""

import argparse
import os
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from wordladder._errors import WordLadderError

_INPUTS = (
    "dict",
    "allowed",
    "add",
    "block",
    "exclude",
    "costs",
    "frequencies",
    "pairs",
    "file",
    "source",
    "feature",
    "meanings",
)
_OUTPUTS = ("output", "draw")


def refuse_clashing_files(options: argparse.Namespace) -> None:
    inputs = input_paths(options)
    if inputs.count("-") > 1:
        raise WordLadderError("standard input is needed for more than one file; name all but one")
    read = {_identity(0 if path == "-" else path) for path in inputs} - {None}
    for path in [*(it for it in _paths(options, _OUTPUTS) if it != "-"), 1]:
        if _identity(path) in read:
            name = "standard output" if path == 1 else path
            raise WordLadderError(f"{name} is also an input, which would be lost; write elsewhere")


@contextmanager
def tidy_on_termination(options: argparse.Namespace) -> Iterator[None]:
    """If the command writes a file, let it remove its draft before a signal ends it."""
    if not set(_paths(options, _OUTPUTS)) - {"-"}:
        yield
        return
    import signal

    def leave(number: int, _: object) -> None:
        received.append(number)
        raise KeyboardInterrupt

    received: list[int] = []
    with ExitStack() as handlers:
        for number in (it for it in signal.Signals if it.name in ("SIGTERM", "SIGHUP")):
            if signal.getsignal(number) == signal.SIG_DFL:
                with suppress(ValueError):  # only the main thread may handle signals
                    handlers.callback(signal.signal, number, signal.signal(number, leave))
        try:
            yield
        finally:
            handlers.close()
            for it in received:
                signal.raise_signal(it)


def input_paths(options: argparse.Namespace) -> list[str]:
    paths = _paths(options, _INPUTS)
    return [*paths, "-"] if "-" in getattr(options, "words", ()) else paths


def _paths(options: argparse.Namespace, names: tuple[str, ...]) -> list[str]:
    values = [getattr(options, name, None) or [] for name in names]
    return [path for value in values for path in ([value] if isinstance(value, str) else value)]


def _identity(path: object) -> tuple[int, int] | None:
    with suppress(OSError, ValueError):
        status = os.stat(path if isinstance(path, int) else str(path))
        return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
    return None
