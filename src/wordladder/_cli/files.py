"""Refuses a command line whose files would get in each other's way."""

import argparse
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from wordladder._errors import WordLadderError
from wordladder._files.signature import identity_of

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
    "solution",
)
_OUTPUTS = ("output", "draw", "chart")


def refuse_clashing_files(options: argparse.Namespace) -> None:
    inputs = input_paths(options)
    if inputs.count("-") > 1:
        raise WordLadderError("standard input is needed for more than one file; name all but one")
    read = {identity_of(0 if path == "-" else path) for path in inputs} - {None}
    outputs: list[str | int] = [path for path in _paths(options, _OUTPUTS) if path != "-"]
    for path in [*outputs, 1]:
        if identity_of(path) in read:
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
