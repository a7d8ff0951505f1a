"""The columns of a word list that a user names, and those that may hold counts."""

import re

from wordladder._base.messages import shown
from wordladder._files.headers import role_of
from wordladder._files.rows import heading_key
from wordladder._wordlists.document import Document

Cells = list[str]

COUNT_HEADING = re.compile(
    r"fr[eé][qck]|count|occurr|weight|zipf|häufig|anzahl|częst|частот|^(n|f|total|hits|score)$"
)


def is_other_heading(heading: str) -> bool:
    """Whether it is known to head something other than the words."""
    return role_of(heading) in ("clue", "count", "other")


def cell_at(cells: Cells, place: int) -> str:
    return cells[place] if place < len(cells) else ""


def chosen_column(
    document: Document, wanted: str | int, header: Cells, width: int, option: str, special: str
) -> int | None:
    """Return the place of the column that an option names, or None for its special value."""
    if isinstance(wanted, str) and heading_key(wanted) in header:
        return header.index(heading_key(wanted))
    if wanted == special:
        return None
    if re.fullmatch("[0-9]{1,9}", str(wanted)) and 0 < int(wanted) <= width:
        return int(wanted) - 1
    names = f"one of {', '.join(map(shown, header[:20]))}, or " if header else ""
    raise document.error(
        f"there is no column {shown(wanted)}; {option} takes {names}a number from 1 to {width}"
    )
