"""The names that tables give their columns."""

import re

from wordladder._base.messages import shown
from wordladder._files.rows import heading_key
from wordladder._wordlists.document import Document

Cells = list[str]

# In order of preference.
WORD_HEADINGS = (
    *("word", "words", "wordlist", "spelling", "ortho", "headword", "term", "token", "entry"),
    *("lemma", "sequence", "wort", "mot", "palabra", "parola", "palavra", "słowo", "слово"),
)
COUNT_HEADING = re.compile(
    r"fr[eé][qck]|count|occurr|weight|zipf|häufig|anzahl|częst|частот|^(n|f|total|hits|score)$"
)
OTHER_HEADING = re.compile(
    r"\w*freq(uency|count)?|count|"
    r"id|no\.?|nr|#|index|rank|length|len|pos|part.of.speech|tags?|type|class|category|level|"
    r"definitions?|meanings?|gloss|description|notes?|comments?|clue|hint|example|translation"
)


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
