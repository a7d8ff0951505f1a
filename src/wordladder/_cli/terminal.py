"""Results go to standard output and all else to standard error, with words kept harmless."""

import io
import os
import sys

from wordladder._base.changes import changed_places
from wordladder._base.messages import digits, printable

SUCCESS, NO_LADDER, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130

_HIGHLIGHT, _PLAIN = "\x1b[1;4;33m", "\x1b[0m"


class _Closed(io.StringIO):
    def write(self, text: str) -> int:
        raise BrokenPipeError


def prepare() -> None:
    if sys.stdout is None:  # closed; files are still written, and the status still tells
        sys.stdout = _Closed()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def use_portable_bytes() -> None:
    """Make redirected output the same on every platform."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")


def finish() -> None:
    """Drop what cannot be written, or Python would complain of it on its way out."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def note(message: str) -> None:
    if sys.stderr is not None:
        try:
            sys.stderr.write(f"wordladder: {printable(message)}\n")
        except OSError:
            return  # there is nowhere left to say so


def in_colour() -> bool:
    return (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )


def ladder_line(ladder: list[str], colour: bool) -> str:
    if not colour:
        return printable(" ".join(ladder))
    return " ".join(map(_highlighted, [ladder[0], *ladder], ladder))


def _highlighted(before: str, word: str) -> str:
    letters = list(map(printable, word))
    for place in changed_places(before, word):
        letters[place] = _HIGHLIGHT + letters[place] + _PLAIN
    return "".join(letters)


def json_members(fields: dict[str, object]) -> str:
    """Return an object's members without its braces. Integers may have any number of digits."""
    from json import dumps

    values = {key: digits(it) if type(it) is int else dumps(it) for key, it in fields.items()}
    return ", ".join(f'"{key}": {value}' for key, value in values.items())


def print_json(fields: dict[str, object]) -> None:
    print("{" + json_members(fields) + "}")
