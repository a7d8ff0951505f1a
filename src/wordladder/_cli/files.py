"""Refuses a command line whose files would get in each other's way."""

import argparse
import os
import stat
from contextlib import suppress

from wordladder._errors import WordLadderError

_INPUTS = ("dict", "allowed", "add", "block", "exclude", "costs", "pairs", "file")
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


def input_paths(options: argparse.Namespace) -> list[str]:
    return _paths(options, _INPUTS) + ["-"] * ("-" in getattr(options, "words", ()))


def _paths(options: argparse.Namespace, names: tuple[str, ...]) -> list[str]:
    values = [getattr(options, name, None) or [] for name in names]
    return [path for value in values for path in ([value] if isinstance(value, str) else value)]


def _identity(path: object) -> tuple[int, int] | None:
    with suppress(OSError, ValueError):
        status = os.stat(path if isinstance(path, int) else str(path))
        return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
    return None
