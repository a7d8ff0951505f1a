"""Cells as text: words that are exact and never a formula, and what a workbook's cells lack."""

import re
from collections.abc import Iterable

from wordladder._base.messages import printable
from wordladder._errors import WordListError

GUARDED = ("=", "+", "-", "@", "'", '"')
LINE_BREAK = "\u2028"  # within a workbook's cell, whose row must stay one line
NO_VALUE = "\ufdd0"  # a noncharacter, which Unicode keeps for a program's own use

_FAULT = re.compile(f"{NO_VALUE}((?:[0-9a-f]{{2}})++){NO_VALUE}")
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
    return unescaped(_unguarded(cell)) if "\\" in cell or "'" in cell else cell


def words_of(cell: str) -> list[str]:
    """Undo ``cell_of``."""
    return list(map(unescaped, _unguarded(cell).split()))


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(GUARDED) else cell


def unescaped(word: str) -> str:
    return _ESCAPE.sub(lambda it: it[0].encode().decode("unicode_escape"), word)


def without_a_value(fault: str) -> str:
    """Return what stands for an error or an unworked formula, until somebody needs its value.

    The fault is in hexadecimal, so that no reader splits it or changes its case.
    """
    return f"{NO_VALUE}{fault.encode().hex()}{NO_VALUE}"


def fault_in(cell: str) -> str | None:
    found = _FAULT.search(cell) if NO_VALUE in cell else None
    return found and "cell " + bytes.fromhex(found[1]).decode(errors="replace")


def check_values(*cells: object) -> None:
    """Refuse cells that are needed, if one has no value."""
    for cell in cells:
        if isinstance(cell, str) and (fault := fault_in(cell)):
            raise WordListError(
                f"{printable(fault)}; mend it, or work out the formulas by opening and saving "
                "the workbook in a spreadsheet"
            )
