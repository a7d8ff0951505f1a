"""Words in cells: exact, and never a formula."""

import re
from collections.abc import Iterable

from wordladder._base.messages import printable

GUARDED = ("=", "+", "-", "@", "'", '"')

_ESCAPE = re.compile(r"\\(?:x[0-9a-f]{2}|u[0-9a-f]{4}|U00(?:0[0-9a-f]|10)[0-9a-f]{4}|[\\ntr])")


def cell_of(words: Iterable[str], gap: str = " ") -> str:
    """Return the words with ``gap`` between them. If that is a space, their own are escaped.

    >>> print(cell_of(["=1+1", "ice cream"]))
    '=1+1 ice\\x20cream
    """
    text = gap.join(escaped(it, gap) for it in words)
    return "'" + text if text.startswith(GUARDED) else text


def escaped(word: str, gap: str) -> str:
    return printable(word.replace("\\", "\\\\")).replace(" ", "\\x20" if gap == " " else " ")


def word_of(cell: str) -> str:
    """Undo ``cell_of`` for one word."""
    return _unescaped(_unguarded(cell)) if "\\" in cell or "'" in cell else cell


def words_of(cell: str) -> list[str]:
    """Undo ``cell_of``."""
    return list(map(_unescaped, _unguarded(cell).split()))


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(GUARDED) else cell


def _unescaped(word: str) -> str:
    return _ESCAPE.sub(lambda it: it[0].encode().decode("unicode_escape"), word)
