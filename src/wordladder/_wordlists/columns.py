"""Decides which row of a table is its header, and which columns hold the words and the counts."""

import re
from itertools import pairwise, zip_longest
from typing import NamedTuple

from wordladder._base.messages import shown
from wordladder._files.rows import LATEST_HEADER, heading_key
from wordladder._wordlists.document import Document
from wordladder._wordlists.numbers import looks_numeric, stands_for_a_number

Cells = list[str]

OPTION = "column= (--column)"
EVERY_COLUMN = "all"

# In order of preference.
WORD_HEADINGS = (
    *("word", "words", "wordlist", "spelling", "ortho", "headword", "term", "token", "entry"),
    *("lemma", "sequence", "wort", "mot", "palabra", "parola", "palavra", "słowo", "слово"),
)
_COUNT_HEADING = re.compile(
    r"fr[eé][qck]|count|occurr|weight|zipf|häufig|anzahl|częst|частот|^(n|f|total|hits|score)$"
)
_OTHER_HEADING = re.compile(
    r"\w*freq(uency|count)?|count|"
    r"id|no\.?|nr|#|index|rank|length|len|pos|part.of.speech|tags?|type|class|category|level|"
    r"definitions?|meanings?|gloss|description|notes?|comments?|clue|hint|example|translation"
)
_PARTS_OF_SPEECH = {"n", "v", "noun", "verb", "adj", "adjective", "adv", "adverb", "prep", "pron"}


class Plan(NamedTuple):
    first_row: int
    words: int | None  # None for every cell
    counts: int | None


def plan_table(document: Document, rows: list[Cells], *, headed: bool = False) -> Plan:
    """Judge a table by its first rows. ``headed`` says that the very first is a header."""
    place = 0 if headed else _find_header(document, rows)
    header = [] if place is None else [heading_key(cell) for cell in rows[place]]
    first_row = 0 if place is None else place + 1
    columns = _columns(rows[first_row:], len(header))
    words = _word_column(document, header, rows[first_row:], columns)
    if place is not None and not headed:
        lost = [cell for row in rows[:place] for cell in row if cell]
        if words is not None and _heading(header, words).isalpha():
            named = header[words] in (*WORD_HEADINGS, heading_key(str(document.column)))
            lost += [] if named else [rows[place][words]]
        if lost:
            document.note(f"took {shown(lost[0])} for a title or heading, not a word")
    counts = None if words is None else _count_column(document, header, columns, words)
    return Plan(first_row, words, counts)


def _heading(header: Cells, place: int) -> str:
    return header[place] if place < len(header) else ""


def _columns(rows: list[Cells], width: int = 0) -> list[Cells]:
    columns = [[cell for cell in cells if cell] for cells in zip_longest(*rows, fillvalue="")]
    return columns + [[] for _ in range(width - len(columns))]


def is_wordy(cells: Cells) -> bool:
    words = sum(len(cell.split()) == 1 and not looks_numeric(cell) for cell in cells)
    return 2 * words > len(cells)


def _is_numeric(cells: Cells) -> bool:
    numbers = sum(map(looks_numeric, cells))
    return numbers > 0 and 2 * sum(map(stands_for_a_number, cells)) > len(cells)


def _find_header(document: Document, rows: list[Cells]) -> int | None:
    candidates = [[heading_key(cell) for cell in row] for row in rows[:LATEST_HEADER]]
    if isinstance(document.column, str) and document.column != EVERY_COLUMN:
        for place, keys in enumerate(candidates):
            if heading_key(document.column) in keys:
                return place
    for place, keys in enumerate(candidates):
        if _has_known_headings(keys, _columns(rows[place + 1 :])):
            return place
    for place, keys in enumerate(candidates):
        filled = [key for key in keys if key]
        if len(filled) > 1 and _heads(keys, _columns(rows[place + 1 :]), document):
            return place
        # Titles may stand above a header, but rows of words and counts may not.
        if len(filled) > 1 and any(map(str.isalpha, filled)) and any(map(looks_numeric, filled)):
            break
    return None


def _has_known_headings(keys: Cells, columns: list[Cells]) -> bool:
    others = [key for key in keys if key and key not in WORD_HEADINGS]
    known = [key for key in others if _OTHER_HEADING.fullmatch(key)]
    if not known or not set(keys) & set(WORD_HEADINGS) or any(map(looks_numeric, keys)):
        return False
    # Above nothing but words, the row may be words too, unless every one of them is a heading.
    return bool(columns) and (known == others or not all(map(is_wordy, filter(None, columns))))


def _heads(keys: Cells, columns: list[Cells], document: Document) -> bool:
    pairs = [(key, cells) for key, cells in zip(keys, columns, strict=False) if key and cells]
    numeric = [key for key, cells in pairs if _is_numeric(cells)]
    if numeric:
        return not any(map(stands_for_a_number, numeric))
    return not document.verbatim and bool(pairs) and all(re.search(r"\d", key) for key, _ in pairs)


def _word_column(
    document: Document, header: Cells, body: list[Cells], columns: list[Cells]
) -> int | None:
    if document.column is not None:
        return _chosen_column(document, header, len(columns))
    named = [header.index(heading) for heading in WORD_HEADINGS if heading in header]
    if named:
        return named[0] if header.count(header[named[0]]) == 1 else None
    filled = [place for place, cells in enumerate(columns) if cells]
    wordy = [place for place in filled if is_wordy(columns[place])]
    untagged = [place for place in wordy if not _holds_tags(columns[place])]
    uncounted = [at for at in filled if not _COUNT_HEADING.search(_heading(header, at))]
    candidates = untagged or wordy or uncounted
    if len(candidates) <= 1:
        return candidates[0] if candidates else 0
    if candidates == filled and _is_grid(body, [columns[place] for place in filled], wordy):
        cells = [cell.lower() for row in body for cell in row if cell]
        if len(body) > 1 and not header and cells != sorted(cells):
            document.note(f"read every cell as a word; to read one column, name it with {OPTION}")
        return None
    if not wordy and not document.verbatim:
        return 0
    choices = (f"{shown(header[at]) if at < len(header) else at + 1}" for at in candidates[:5])
    raise document.error(
        f"more than one column could hold the words ({', '.join(choices)}); choose one with "
        f"{OPTION}, or pass {EVERY_COLUMN!r} there to read every cell"
    )


def _holds_tags(cells: Cells) -> bool:
    different = {cell.lower().rstrip(".") for cell in cells}
    return len(cells) > 1 and (
        different <= _PARTS_OF_SPEECH or 2 * len(different) <= len(cells) - 1
    )


def _is_grid(body: list[Cells], columns: list[Cells], wordy: list[int]) -> bool:
    """Whether a table is only a way of laying out words, with no meaning to its columns."""
    cells = [cell for row in body for cell in row if cell]
    if not wordy:
        return len({len(cell) for cell in cells}) == 1
    return (
        len(body) == 1
        or len(columns) > 2
        or cells == sorted(cells)
        or all(len({len(cell) for cell in column}) == 1 for column in columns)
    )


def _chosen_column(document: Document, header: Cells, width: int) -> int | None:
    wanted = document.column
    if isinstance(wanted, str):
        if heading_key(wanted) in header:
            return header.index(heading_key(wanted))
        if wanted == EVERY_COLUMN:
            return None
        wanted = int(wanted) if re.fullmatch("[0-9]{1,9}", wanted) else 0
    if wanted and wanted <= width:
        return wanted - 1
    names = f"one of {', '.join(map(shown, header[:20]))}, or " if header else ""
    raise document.error(
        f"there is no column {shown(document.column)}; "
        f"{OPTION} takes {names}a number from 1 to {width}"
    )


def _count_column(
    document: Document, header: Cells, columns: list[Cells], words: int
) -> int | None:
    others = [place for place in range(len(columns)) if place != words]
    numeric = [place for place in others if _is_numeric(columns[place])]
    if document.quantity in header and header.index(document.quantity) != words:
        return header.index(document.quantity)
    if header:
        for place in sorted(others, key=lambda at: "freq" not in _heading(header, at)):
            named = _COUNT_HEADING.search(_heading(header, place))
            if named and (place in numeric or all(map(stands_for_a_number, columns[place]))):
                return place
        unknown = [header[at] for at in numeric if _heading(header, at)]
        unknown = [heading for heading in unknown if not _OTHER_HEADING.fullmatch(heading)]
        if unknown:
            document.note(f"ignored the column {shown(unknown[0])}; head it 'count' to use it")
        return None
    numeric = [at for at in numeric if at > words or not _is_numbering(columns[at])]
    if len(numeric) > 1:
        document.note(f"took column {numeric[0] + 1} for the counts; a header would settle it")
    return numeric[0] if numeric else None


def _is_numbering(cells: Cells) -> bool:
    numbers = [int(cell) for cell in cells if re.fullmatch("[0-9]{1,9}", cell)]
    rises = [b - a for a, b in pairwise(numbers)]
    return bool(numbers) and (set(rises) == {1} or (numbers[0] <= 1 and min(rises, default=1) > 0))
