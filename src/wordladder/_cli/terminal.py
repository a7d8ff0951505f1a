"""Results go to standard output and all else to standard error, with words kept harmless."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from wordladder._base.changes import marked_letters
from wordladder._base.messages import digits, printable
from wordladder._base.spelling import Spelling

SUCCESS, NO_LADDER, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130
ON_WINDOWS = sys.platform == "win32"

_STANDARD_OUTPUT, _ANSI_MODE = -11, 4  # as Windows numbers them
_HIGHLIGHT, _PLAIN = "\x1b[1;4;33m", "\x1b[0m"


class _Closed(io.StringIO):
    def write(self, text: str) -> int:
        raise BrokenPipeError


def prepare() -> None:
    if sys.stdout is None:  # closed; files are still written, and the status still tells
        sys.stdout = _Closed()
    _reconfigure(sys.stdout, "backslashreplace")


def prepare_input() -> None:
    _reconfigure(sys.stdin, "replace")


def _reconfigure(stream: object, errors: str) -> None:
    """Files and pipes are in UTF-8, which we can read back, unless the user has said otherwise."""
    if isinstance(stream, io.TextIOWrapper):
        chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING", "").partition(":")[0]
        stream.reconfigure(encoding=None if chosen else "utf-8", errors=errors)


def use_line_feeds() -> None:
    """Make redirected output the same on every platform."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(newline="\n")


@contextmanager
def reader_may_leave() -> Iterator[None]:
    """Stop writing, quietly, once whatever reads the output has closed it."""
    try:
        yield
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        closed = ON_WINDOWS and error.errno == errno.EINVAL and error.filename is None
        if not (closed or isinstance(error, BrokenPipeError)):
            raise


def finish() -> None:
    """Drop what cannot be written, or Python would complain of it on its way out."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def note(message: str, *more_lines: str) -> None:
    if sys.stderr is not None:
        try:
            lines = map(printable, (f"wordladder: {message}", *more_lines))
            sys.stderr.write("\n".join(lines) + "\n")
        except OSError:
            return  # there is nowhere left to say so


def in_colour() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    capable = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    capable = capable and (not ON_WINDOWS or _enable_ansi_mode())
    return capable or bool(os.environ.get("FORCE_COLOR"))


def _enable_ansi_mode() -> bool:
    """Return whether Windows' console will obey escape sequences, and not print them."""
    import ctypes

    kernel, mode = vars(ctypes)["WinDLL"]("kernel32"), ctypes.c_ulong()
    kernel.GetStdHandle.restype = ctypes.c_void_p
    console = ctypes.c_void_p(kernel.GetStdHandle(_STANDARD_OUTPUT))
    if not kernel.GetConsoleMode(console, ctypes.byref(mode)):
        return False
    return bool(kernel.SetConsoleMode(console, mode.value | _ANSI_MODE))


def ladder_writer(spelling: Spelling) -> Callable[[list[str]], str]:
    """Return a function that writes a ladder on one line, in colour where that is wanted."""

    def highlighted(before: str, word: str) -> str:
        return spelling.join(
            _HIGHLIGHT + printable(letter) + _PLAIN if changed else printable(letter)
            for letter, changed in marked_letters(spelling, word, before)
        )

    gap = spelling.ladder_gap
    if in_colour():
        return lambda ladder: gap.join(map(highlighted, [ladder[0], *ladder], ladder))
    return lambda ladder: printable(gap.join(ladder))


def json_members(fields: dict[str, object]) -> str:
    """Return an object's members without its braces. Integers may have any number of digits."""
    from json import dumps

    values = {key: digits(it) if type(it) is int else dumps(it) for key, it in fields.items()}
    return ", ".join(f'"{key}": {value}' for key, value in values.items())


def print_lines(lines: Iterable[str]) -> None:
    """Write many lines, a thousand at a time."""
    remaining = iter(lines)
    while block := list(islice(remaining, 1000)):
        sys.stdout.write("\n".join(block) + "\n")


def print_json(fields: dict[str, object]) -> None:
    print("{" + json_members(fields) + "}")


def print_json_ladders(
    fields: dict[str, object], ladders: Iterable[list[str]], ending: Callable[[], dict[str, object]]
) -> None:
    """Write an object a ladder at a time, since there may be more than memory holds."""
    from json import dumps

    sys.stdout.write("{" + json_members(fields) + ', "ladders": [')
    for place, ladder in enumerate(ladders):
        sys.stdout.write((", " if place else "") + dumps(ladder))
    sys.stdout.write(f"], {json_members(ending())}}}\n")
