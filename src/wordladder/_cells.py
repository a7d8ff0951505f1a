"""Words as CSV and TSV cells: exact, safe to print, and never a spreadsheet formula."""

from __future__ import annotations

import re
from collections.abc import Iterable

from wordladder._text import printable

_GUARDED = ("=", "+", "-", "@", "'", '"')
_ESCAPE = re.compile(r"\\(?:x[0-9a-f]{2}|u[0-9a-f]{4}|U00(?:0[0-9a-f]|10)[0-9a-f]{4}|[\\ntr])")


def cell_of(words: Iterable[str]) -> str:
    """Return the words with spaces between them.

    >>> print(cell_of(["=1+1", "ice cream"]))
    '=1+1 ice\\x20cream
    """
    text = " ".join(printable(it.replace("\\", "\\\\")).replace(" ", "\\x20") for it in words)
    return "'" + text if text.startswith(_GUARDED) else text


def words_of(cell: str) -> list[str]:
    """Undo ``cell_of``."""
    if cell.startswith("'") and cell[1:].startswith(_GUARDED):
        cell = cell[1:]
    return [
        _ESCAPE.sub(lambda it: it[0].encode().decode("unicode_escape"), word)
        for word in cell.split()
    ]
