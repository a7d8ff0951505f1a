"""The columns of a word list: what their cells hold, and which of them a user names."""

import re
from itertools import zip_longest

from wordladder._base.messages import listed, shown
from wordladder._files.headers import role_of
from wordladder._files.rows import Cells, heading_key, is_unnamed
from wordladder._wordlists.document import Document
from wordladder._wordlists.headwords import ARTICLES, headword
from wordladder._wordlists.numbers import looks_numeric

COUNT_HEADING = re.compile(
    r"fr[eé][qck]|count|occurr|weight|zipf|häufig|anzahl|częst|частот|^(n|f|total|hits|score)$"
)
SOUND_HEADING = re.compile(r"phon(es?|emes?|etic|ology)?|sounds|pronunciation|ipa|transcription")
PARTS_OF_SPEECH = {"n", "v", "noun", "verb", "adj", "adjective", "adv", "adverb", "prep", "pron"}


def is_other_heading(heading: str) -> bool:
    """Whether it is known to head something other than the words."""
    return role_of(heading) in ("clue", "count", "other")


def cell_at(cells: Cells, place: int) -> str:
    return cells[place] if place < len(cells) else ""


def columns_of(rows: list[Cells], width: int = 0) -> list[Cells]:
    """Return the filled cells of each column, and at least ``width`` columns."""
    columns = [[cell for cell in cells if cell] for cells in zip_longest(*rows, fillvalue="")]
    return columns + [[] for _ in range(width - len(columns))]


def is_wordy(cells: Cells) -> bool:
    words = sum(len(cell.split()) == 1 and not looks_numeric(cell) for cell in cells)
    return 2 * words > len(cells)


def holds_headwords(cells: Cells) -> bool:
    """Whether most are words, perhaps with an article or a label."""
    return 2 * sum(headword(cell) is not None for cell in cells) > len(cells)


def holds_tags(cells: Cells) -> bool:
    different = {cell.lower().rstrip(".") for cell in cells}
    are_known = different <= PARTS_OF_SPEECH or different <= set(ARTICLES)
    return len(cells) > 1 and (are_known or 2 * len(different) <= len(cells) - 1)


def chosen_column(
    document: Document, wanted: str | int, header: Cells, width: int, option: str, special: str
) -> int | None:
    """Return the place of the column that an option names, or None for its special value."""
    if isinstance(wanted, str) and is_unnamed(wanted):  # pandas counts from 0
        wanted = int(re.findall("[0-9]{1,9}", wanted)[0]) + 1
    if isinstance(wanted, str) and heading_key(wanted) in header:
        return header.index(heading_key(wanted))
    if wanted == special:
        return None
    if re.fullmatch("[0-9]{1,9}", str(wanted)) and 0 < int(wanted) <= width:
        return int(wanted) - 1
    names = f"one of {listed(filter(None, header), 20)}, or " if any(header) else ""
    raise document.error(
        f"there is no column {shown(wanted)}; {option} takes {names}a number from 1 to {width}"
    )
