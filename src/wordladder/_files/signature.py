"""Tells a saved graph from a word list."""

import os
import sys
from contextlib import suppress

from wordladder._base.checks import FilePath

# Like PNG's, it shows if the file has been through anything that changes text.
SAVED_GRAPH = b"\x89WLG\r\n\x1a\n"


def is_saved_graph(path: FilePath) -> bool:
    with suppress(OSError, AttributeError):
        if path == "-":
            return bool(sys.stdin.buffer.peek(4).startswith(SAVED_GRAPH[:4]))  # type: ignore[union-attr]
        if os.path.isfile(path):  # looking into a pipe would use up its start
            with open(path, "rb") as file:
                return file.read(4) == SAVED_GRAPH[:4]
    return False
