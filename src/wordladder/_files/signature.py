"""Tells our own files by their content: a saved graph, a game's page, and one file by two names."""

import os
import re
import stat
import sys
from contextlib import suppress

from wordladder._base import limits
from wordladder._base.checks import FilePath

# Like PNG's, it shows if the file has been through anything that changes text.
SAVED_GRAPH = b"\x89WLG\r\n\x1a\n"
# The element that holds a game. Its owner may have moved it, or a minifier taken out its quotes.
GAME_DATA = re.compile(
    rb"""(<script\s[^<>]*?\bid=["']?data\b[^<>]*+>)(\s*+\{(?=[^<]*?"puzzles")[^<]*+)(</script>)"""
)

_GENERATOR = re.compile(rb"""<meta\s[^<>]*?content=["']wordladder game""")


def is_saved_graph(path: FilePath) -> bool:
    with suppress(OSError, AttributeError):
        if path == "-":
            return bool(sys.stdin.buffer.peek(4).startswith(SAVED_GRAPH[:4]))  # type: ignore[union-attr]
        if os.path.isfile(path):  # looking into a pipe would use up its start
            with open(path, "rb") as file:
                return file.read(4) == SAVED_GRAPH[:4]
    return False


def is_a_page(content: bytes) -> bool:
    """Whether it holds a game, even one that is damaged or has been saved as UTF-16."""
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        content = content.replace(b"\0", b"")
    return bool(_GENERATOR.search(content) or GAME_DATA.search(content))


def page_at(path: FilePath) -> bytes | None:
    """Return None if there is nothing there, or something else."""
    if not os.path.isfile(path) or os.path.getsize(path) > limits.FILE_BYTES:
        return None
    with open(path, "rb") as file:
        return content if is_a_page(content := file.read()) else None


def identity_of(path: FilePath | int) -> object:
    """Return what is the same for every name of a plain file, or None for anything else."""
    with suppress(OSError, ValueError):
        if stat.S_ISREG((status := os.stat(path)).st_mode):
            if status.st_ino:  # which some network and cloud drives give as 0 for every file
                return status.st_dev, status.st_ino
            return None if isinstance(path, int) else os.path.normcase(os.path.realpath(path))
    return None
