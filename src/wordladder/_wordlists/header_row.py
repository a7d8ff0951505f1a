"""Decides which row of a table of words is its header, and which rows are titles.

No row is lost. One above the header is read like the others if it looks like them, and is
otherwise named in a note.
"""

import re
from collections.abc import Callable

from wordladder._files.cells import NO_VALUE
from wordladder._files.headers import LATEST_HEADER, role_of
from wordladder._files.rows import Cells, heading_key
from wordladder._wordlists.document import EVERY_COLUMN, Document
from wordladder._wordlists.headings import SOUND_HEADING, columns_of, is_other_heading, is_wordy
from wordladder._wordlists.numbers import is_numeric, looks_numeric, stands_for_a_number

_COMPARED = 30  # rows that show what data looks like


def header_row(document: Document, rows: list[Cells]) -> int | None:
    """Return its place. Each finder looks at all the first rows before the next has its turn."""
    finders = (_row_that_an_option_names, _row_of_known_headings, _row_that_stands_out)
    return next((it for find in finders if (it := find(document, rows)) is not None), None)


def title_rows(rows: list[Cells], header: int | None) -> list[int]:
    if header is not None:
        return [at for at in range(header) if not _looks_like(rows[at], rows[header + 1 :])]
    titles: list[int] = []
    while len(titles) < LATEST_HEADER and _is_a_lone_heading(rows, len(titles)):
        titles.append(len(titles))
    return titles


def _row_that_an_option_names(document: Document, rows: list[Cells]) -> int | None:
    names = [it for it in (document.column, document.count_column) if isinstance(it, str)]
    wanted = {heading_key(it) for it in names if not it.isdigit()} - {EVERY_COLUMN, "none", ""}
    return _first(rows, lambda at: not wanted.isdisjoint(map(heading_key, rows[at])))


def _row_of_known_headings(document: Document, rows: list[Cells]) -> int | None:
    def is_header(place: int) -> bool:
        keys, below = list(map(heading_key, rows[place])), rows[place + 1 :]
        if document.spaced and place == 0 and any(map(SOUND_HEADING.fullmatch, keys)):
            return True
        # Among other entries, "word, meaning" is an entry too.
        is_an_entry = _has_data_above(rows, place) and _looks_like(
            rows[place], below or rows[:place]
        )
        return _are_known_headings(keys, below) and not is_an_entry

    return _first(rows, is_header)


def _are_known_headings(keys: Cells, below: list[Cells]) -> bool:
    others = [key for key in keys if key and role_of(key) != "word"]
    known = [key for key in others if is_other_heading(key)]
    names_words = any(role_of(key) == "word" for key in keys)
    if not others and keys[:1] == [""] and below:  # as pandas leaves its numbering unheaded
        return names_words and is_numeric(columns_of(below)[0])
    if not (names_words and known and below) or any(map(looks_numeric, keys)):
        return False
    # Above nothing but words, the row may be words too, unless every one of them is a heading.
    return known == others or not all(map(is_wordy, filter(None, columns_of(below))))


def _row_that_stands_out(document: Document, rows: list[Cells]) -> int | None:
    for place, row in enumerate(rows[:LATEST_HEADER]):
        below = rows[place + 1 :]
        if _is_wide(row) and _stands_out(document, row, columns_of(below)):
            return place
        if _looks_like(row, below) or _is_a_word_and_a_number(row):
            break  # only titles stand above a header
    return None


def _stands_out(document: Document, row: Cells, columns: list[Cells]) -> bool:
    """As words do above numbers, "Week 1" does above words, and capitals do above small letters."""
    pairs = [it for it in zip(row, columns, strict=False) if heading_key(it[0]) and it[1]]
    above_numbers = [cell for cell, column in pairs if is_numeric(column)]
    if above_numbers:
        return not any(map(stands_for_a_number, above_numbers))
    if document.verbatim or not pairs:
        return False
    if all(re.search(r"\d", cell) for cell, _ in pairs):
        return True
    return len(pairs) > 1 and all(_has_the_only_capital(*it) for it in pairs)


def _has_the_only_capital(cell: str, column: Cells) -> bool:
    return cell[0].isupper() and len(column) > 1 and not any(it[0].isupper() for it in column)


def _is_a_lone_heading(rows: list[Cells], place: int) -> bool:
    """A cell alone in its row, such as "Animals" above several columns."""
    below = rows[place + 1 :]
    if not below or _is_wide(rows[place]) or not all(map(_is_wide, below[1:-1] or below)):
        return False
    cell = "".join(rows[place])
    if not cell[:1].isupper():
        return False
    return role_of(cell) == "word" or not any(it[:1].isupper() for row in below for it in row)


def _has_data_above(rows: list[Cells], place: int) -> bool:
    return any(_looks_like(row, rows[place + 1 :] or [rows[place]]) for row in rows[:place])


def _looks_like(row: Cells, others: list[Cells]) -> bool:
    return _is_wide(row) and _shape(row) in map(_shape, others[:_COMPARED])


def _shape(row: Cells) -> dict[int, object]:
    return {place: _kind(cell) for place, cell in enumerate(row) if cell}


def _kind(cell: str) -> object:
    if looks_numeric(cell) or NO_VALUE in cell:
        return "number"
    return cell[0].isupper(), any(map(str.isdigit, cell))


def _is_wide(row: Cells) -> bool:
    return sum(map(bool, row)) > 1


def _is_a_word_and_a_number(row: Cells) -> bool:
    return any(map(str.isalpha, row)) and any(map(looks_numeric, row))


def _first(rows: list[Cells], test: Callable[[int], bool]) -> int | None:
    return next(filter(test, range(min(len(rows), LATEST_HEADER))), None)
