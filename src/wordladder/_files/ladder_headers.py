"""Decides whether a row heads a table of pairs or ladders, or is one of them.

Headings are words too: "source target" is a pair, and a ladder may start from "path".
"""

import re

from wordladder._files.headers import role_of, roles_of
from wordladder._files.rows import Cells

_BESIDE = (
    *("day", "date", "par", "steps", "clue", "caption"),
    *("theme", "title", "puzzle", "number", "begin"),
)
_NUMBER = re.compile(r"[-*•]|#?\(?[0-9][-0-9/.:)]*+(?: [0-9:]++)?")


def is_ladder_header(
    cells: Cells, above: list[Cells], below: list[Cells], *, spaced: bool, starts: bool
) -> bool:
    roles = roles_of(cells)
    names_both_ends = {"begin", "end"} <= set(roles)
    if not (names_both_ends or _names_a_ladder(roles, starts, is_first=not above)):
        return False
    if _is_a_ladder(cells) or {"to", "into"} & set(roles):  # as in "source to target"
        return False
    could_be_a_pair = len(_words(cells)) == 2 and _is_even(_words(cells))
    if could_be_a_pair and names_both_ends and any(map(_is_a_ladder, below)):
        return False  # it would have no heading for the rungs
    usual = {_shape(row, spaced) for row in below or [cells]} - {None}
    if _has_data_above(above, usual, spaced):
        return False
    # A pair of headings for the ends is too common to be taken for a puzzle.
    is_like_the_rest = (
        (bool(below) or could_be_a_pair)
        and _is_even(_words(cells))
        and _shape(cells, spaced) in usual
    )
    return names_both_ends or roles.count("rung") > 1 or not is_like_the_rest


def is_row_number(cell: str) -> bool:
    """Or a date, or a bullet."""
    return _NUMBER.fullmatch(cell) is not None


def is_one_edit(before: str, after: str) -> bool:
    """Whether a letter is changed, added or taken away, in any case."""
    short, long = sorted((before.lower(), after.lower()), key=len)
    if len(short) == len(long):
        return sum(map(str.__ne__, short, long)) == 1
    same = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    return short[same:] == long[same + 1 :]


def _names_a_ladder(roles: list[str], starts: bool, *, is_first: bool) -> bool:
    if roles.count("rung") > 1:
        return True
    main = {"ladder", "begin", "word"} if starts else {"ladder"}
    if len(roles) == 1:
        return roles[0] in main - {"word"} and is_first
    known = {it for it in roles if it in _BESIDE or role_of(it) == "other"}
    return bool(main & set(roles) and known - main)


def _is_a_ladder(cells: Cells) -> bool:
    words = _words(cells)
    return (
        len(words) > 2 and all(map(str.isalpha, words)) and all(map(is_one_edit, words, words[1:]))
    )


def _has_data_above(above: list[Cells], usual: set[object], spaced: bool) -> bool:
    """A title of two words has capitals that the rows lack, and there is seldom more than one."""
    rows = [_words(row) for row in above if _shape(row, spaced) and len(_words(row)) > 1]
    is_typed_plainly = any(len(words) == 2 and "".join(words).islower() for words in rows)
    is_usual = any(_shape(row, spaced) in usual for row in above if len(_words(row)) > 1)
    return is_typed_plainly or is_usual or sum(map(_is_even, rows)) > 1


def _shape(cells: Cells, spaced: bool) -> object:
    """Return what a row of words shares with its like, or None if it is something else."""
    words = _words(cells)
    if not words or (not spaced and any(" " in word for word in words)):
        return None
    cases = [(word.islower(), word.isupper()) for word in (words[0], words[-1])]
    is_numbered = len(words) < sum(bool(cell.strip()) and cell.strip() != "to" for cell in cells)
    if len(words) == 1:
        return *cases, is_numbered, "alone", len(words[0])
    return *cases, is_numbered, _is_even(words)


def _words(cells: Cells) -> Cells:
    filled = [cell.strip() for cell in cells if cell.strip()]
    words = [it for it in filled if not is_row_number(it)] or filled
    return words[::2] if words[1:-1] == ["to"] else words


def _is_even(words: Cells) -> bool:
    return len(set(map(len, words))) == 1
