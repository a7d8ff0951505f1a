"""Decides which row of a table is its header, and which column holds the words."""

import re
from itertools import zip_longest
from statistics import fmean, mode
from typing import NamedTuple

from wordladder._base.characters import is_word
from wordladder._base.messages import shown
from wordladder._files.headers import LATEST_HEADER, WORD_HEADINGS, find_header, role_of
from wordladder._files.rows import heading_key
from wordladder._wordlists.counts import count_column
from wordladder._wordlists.document import COLUMN_OPTION, EVERY_COLUMN, Document
from wordladder._wordlists.headings import (
    COUNT_HEADING,
    Cells,
    cell_at,
    chosen_column,
    is_other_heading,
)
from wordladder._wordlists.numbers import is_numeric, looks_numeric, stands_for_a_number

FIRST_ONLY = "read only the first word of each line, as the rest look like notes on it"
FIRST_ONLY_ADVICE = f"to read every word, pass {EVERY_COLUMN!r} as {COLUMN_OPTION}"

_SOUND_HEADING = re.compile(r"phon(es?|emes?|etic|ology)?|sounds|pronunciation|ipa|transcription")
_PARTS_OF_SPEECH = {"n", "v", "noun", "verb", "adj", "adjective", "adv", "adverb", "prep", "pron"}


class Plan(NamedTuple):
    first_row: int
    width: int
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
        if words is not None and cell_at(header, words).isalpha():
            named = role_of(header[words]) == "word"
            named = named or header[words] == heading_key(str(document.column))
            named = named or _SOUND_HEADING.fullmatch(header[words]) is not None
            lost += [] if named else [rows[place][words]]
        if lost:
            more = f", and so the {place - 1} rows below it" if place > 2 else ""
            document.note(f"took {shown(lost[0])} for a title or heading, not a word{more}")
    counts = None if words is None else count_column(document, header, columns, words)
    width = len(header) or mode([len(cells) for cells in rows] or [1])
    return Plan(first_row, max(width, (words or 0) + 1, (counts or 0) + 1), words, counts)


def _columns(rows: list[Cells], width: int = 0) -> list[Cells]:
    columns = [[cell for cell in cells if cell] for cells in zip_longest(*rows, fillvalue="")]
    return columns + [[] for _ in range(width - len(columns))]


def is_wordy(cells: Cells) -> bool:
    words = sum(len(cell.split()) == 1 and not looks_numeric(cell) for cell in cells)
    return 2 * words > len(cells)


def _find_header(document: Document, rows: list[Cells]) -> int | None:
    candidates = [[heading_key(cell) for cell in row] for row in rows[:LATEST_HEADER]]
    wanted = {heading_key(it) for it in (document.column, document.count_column) if type(it) is str}
    wanted = {it for it in wanted - {EVERY_COLUMN, "none"} if not it.isdigit()}

    def has_roles(place: int, roles: list[str]) -> bool:
        keys = candidates[place]
        sounds = document.spaced and place == 0 and any(map(_SOUND_HEADING.fullmatch, keys))
        return sounds or (
            "word" in roles and _has_known_headings(keys, _columns(rows[place + 1 :]))
        )

    named = find_header(candidates, lambda place, _: wanted.intersection(candidates[place]))
    if found := named or find_header(candidates, has_roles):
        return found[0]
    for place, keys in enumerate(candidates):
        filled = [key for key in keys if key]
        if len(filled) > 1 and _heads(keys, _columns(rows[place + 1 :]), document):
            return place
        # Titles may stand above a header, but rows of words and counts may not.
        if len(filled) > 1 and any(map(str.isalpha, filled)) and any(map(looks_numeric, filled)):
            break
    return None


def _has_known_headings(keys: Cells, columns: list[Cells]) -> bool:
    others = [key for key in keys if key and role_of(key) != "word"]
    known = [key for key in others if is_other_heading(key)]
    if not known or any(map(looks_numeric, keys)):
        return False
    # Above nothing but words, the row may be words too, unless every one of them is a heading.
    return bool(columns) and (known == others or not all(map(is_wordy, filter(None, columns))))


def _heads(keys: Cells, columns: list[Cells], document: Document) -> bool:
    pairs = [(key, cells) for key, cells in zip(keys, columns, strict=False) if key and cells]
    numeric = [key for key, cells in pairs if is_numeric(cells)]
    if numeric:
        return not any(map(stands_for_a_number, numeric))
    return not document.verbatim and bool(pairs) and all(re.search(r"\d", key) for key, _ in pairs)


def _word_column(
    document: Document, header: Cells, body: list[Cells], columns: list[Cells]
) -> int | None:
    if document.column is not None:
        return chosen_column(
            document, document.column, header, len(columns), COLUMN_OPTION, EVERY_COLUMN
        )
    with_spaces = [
        at for at, cells in enumerate(columns) if 2 * sum(" " in it for it in cells) > len(cells)
    ]
    if document.spaced and len(with_spaces) == 1:
        return with_spaces[0]
    named = [header.index(heading) for heading in WORD_HEADINGS if heading in header]
    named = named or [at for at, heading in enumerate(header) if role_of(heading) == "word"]
    if named:
        return named[0] if header.count(header[named[0]]) == 1 else None
    filled = [at for at, cells in enumerate(columns) if cells]
    filled = [at for at in filled if role_of(cell_at(header, at)) != "clue"] or filled
    wordy = (document.spaced and with_spaces) or [at for at in filled if is_wordy(columns[at])]
    wordy = [at for at in wordy if not document.amounts.fill(columns[at])]
    lettered = [at for at in wordy if 2 * sum(map(is_word, columns[at])) > len(columns[at])]
    wordy = wordy if document.verbatim else lettered or wordy  # the others are ids or the like
    untagged = [place for place in wordy if not holds_tags(columns[place])]
    uncounted = [at for at in filled if not COUNT_HEADING.search(cell_at(header, at))]
    candidates = untagged or wordy or uncounted
    if len(candidates) <= 1:
        return candidates[0] if candidates else 0
    if not header and is_annotated(body):
        document.note(FIRST_ONLY, FIRST_ONLY_ADVICE)
        return 0
    if candidates == filled and _is_grid(body, [columns[place] for place in filled], wordy):
        cells = [cell.lower() for row in body for cell in row if cell]
        if len(body) > 1 and not header and cells != sorted(cells):
            document.note(
                "read every cell as a word", f"to read one column, name it with {COLUMN_OPTION}"
            )
        return None
    if not wordy and not document.verbatim:
        return 0
    choices = (f"{shown(header[at]) if at < len(header) else at + 1}" for at in candidates[:5])
    raise document.error(
        f"more than one column could hold the words ({', '.join(choices)})",
        advice=f"choose one with {COLUMN_OPTION}, or pass {EVERY_COLUMN!r} there for every cell",
    )


def holds_tags(cells: Cells) -> bool:
    different = {cell.lower().rstrip(".") for cell in cells}
    return len(cells) > 1 and (
        different <= _PARTS_OF_SPEECH or 2 * len(different) <= len(cells) - 1
    )


def _is_grid(body: list[Cells], columns: list[Cells], wordy: list[int]) -> bool:
    """Whether a table is only a way of laying out words, with no meaning to its columns."""
    cells = [cell for row in body for cell in row if cell]
    if not wordy:
        # Codes are all alike, where a column of scores has points or signs of its own.
        return len({re.sub(r"\w", "0", cell) for cell in cells}) == 1
    return (
        len(body) == 1
        or len(columns) > 2
        or cells == sorted(cells)
        or all(len({len(cell) for cell in column}) == 1 for column in columns)
    )


def is_annotated(rows: list[Cells]) -> bool:
    """Whether each row is a word and then things of another kind, such as phonemes or tags."""
    firsts, later = [cells[0] for cells in rows], [it for cells in rows for it in cells[1:] if it]
    if len(rows) < 2 or not later or not is_wordy(firsts):
        return False
    cased = "".join(firsts).islower() and "".join(later).isupper()
    brief = fmean(map(len, later)) < min(2.6, fmean(map(len, firsts)) - 1)
    tagged = holds_tags(later) and not holds_tags(firsts) and not {*firsts} & {*later}
    return cased or (brief and len(later) > 2 * len(rows)) or tagged
