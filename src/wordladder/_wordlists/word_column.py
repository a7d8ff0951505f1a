"""Decides which column of a table holds the words."""

import re
from collections.abc import Callable
from statistics import fmean

from wordladder._base.messages import listed
from wordladder._errors import WordListError
from wordladder._files.headers import WORD_HEADINGS, role_of
from wordladder._files.rows import Cells
from wordladder._wordlists.document import COLUMN_OPTION, EVERY_COLUMN, Document
from wordladder._wordlists.headings import (
    COUNT_HEADING,
    cell_at,
    chosen_column,
    holds_headwords,
    holds_tags,
    is_wordy,
)
from wordladder._wordlists.numbers import is_numeric


def word_column(
    document: Document, header: Cells, body: list[Cells], columns: list[Cells]
) -> int | None:
    """Return its place, or None if every cell is a word."""
    if (wanted := document.column) is not None:
        return chosen_column(document, wanted, header, len(columns), COLUMN_OPTION, EVERY_COLUMN)
    if document.spaced and len(sounds := _with_spaces(columns)) == 1:
        return sounds[0]
    if (named := _named(header)) is not None:
        return named if header.count(header[named]) == 1 else None
    filled = [at for at, cells in enumerate(columns) if cells]
    filled = _preferring(filled, lambda at: role_of(cell_at(header, at)) != "clue")
    if wordy := _wordy(document, columns, filled):
        candidates = _preferring(wordy, lambda at: not holds_tags(columns[at]))
    else:
        candidates = [at for at in filled if not COUNT_HEADING.search(cell_at(header, at))]
    if len(candidates) <= 1:
        return candidates[0] if candidates else 0
    if not header and is_annotated(body):
        note_first_words(document)
        return 0
    if candidates == filled and _is_grid(body, columns, wordy):
        _note_a_grid(document, header, body)
        return None
    if not wordy and not document.verbatim:  # phrases, which will be counted as skipped
        return _preferring(candidates, lambda at: not is_numeric(columns[at]))[0]
    raise _several_columns(document, header, candidates)


def _several_columns(document: Document, header: Cells, candidates: list[int]) -> WordListError:
    choices = listed(cell_at(header, at) or at + 1 for at in candidates)
    return document.error(
        f"more than one column could hold the words ({choices})",
        advice=f"choose one with {COLUMN_OPTION}, or pass {EVERY_COLUMN!r} there for every cell",
    )


def _preferring(places: list[int], test: Callable[[int], bool]) -> list[int]:
    """Return those that pass, or all of them if none does."""
    return list(filter(test, places)) or places


def _named(header: Cells) -> int | None:
    preferred = [header.index(heading) for heading in WORD_HEADINGS if heading in header]
    others = [at for at, heading in enumerate(header) if role_of(heading) == "word"]
    return next(iter(preferred + others), None)


def _with_spaces(columns: list[Cells]) -> list[int]:
    return [
        at for at, cells in enumerate(columns) if 2 * sum(" " in it for it in cells) > len(cells)
    ]


def _wordy(document: Document, columns: list[Cells], filled: list[int]) -> list[int]:
    """Return the columns that could hold the words."""
    if document.spaced and (sounds := _with_spaces(columns)):
        return sounds
    places = [
        at for at in filled if is_wordy(columns[at]) and not document.amounts.fill(columns[at])
    ]
    if document.verbatim:
        return places
    # "The rose" is an entry too, but after a column of words it is what one means.
    words = [at for at in places if holds_headwords(columns[at]) and not holds_tags(columns[at])]
    before = [at for at in filled if at not in places and (not words or at < words[0])]
    entries = [at for at in sorted(places + before) if holds_headwords(columns[at])]
    return [at for at in entries if not document.amounts.fill(columns[at])] or places


def _is_grid(body: list[Cells], columns: list[Cells], wordy: list[int]) -> bool:
    """Whether a table is only a way of laying out words, with no meaning to its columns."""
    cells = [cell for row in body for cell in row if cell]
    if not wordy:
        # Codes are all alike, where a column of scores has points or signs of its own.
        return len({re.sub(r"\w", "0", cell) for cell in cells}) == 1
    return (
        len(body) == 1
        or len(wordy) > 2
        or cells == sorted(cells)
        or all(len({len(cell) for cell in columns[at]}) == 1 for at in wordy)
    )


def _note_a_grid(document: Document, header: Cells, body: list[Cells]) -> None:
    cells = [cell.lower() for row in body for cell in row if cell]
    is_by_week = any(map(str.isdigit, "".join(header)))
    if len(body) > 1 and not is_by_week and cells != sorted(cells):
        advice = document.advice(f"to read one column, name it with {COLUMN_OPTION}")
        document.note("read every cell as a word", advice)


def is_annotated(rows: list[Cells]) -> bool:
    """Whether each row is a word and then things of another kind, such as phonemes or tags."""
    firsts, later = [cells[0] for cells in rows], [it for cells in rows for it in cells[1:] if it]
    if len(rows) < 2 or not later or not is_wordy(firsts):
        return False
    cased = "".join(firsts).islower() and "".join(later).isupper()
    brief = fmean(map(len, later)) < min(2.6, fmean(map(len, firsts)) - 1)
    tagged = holds_tags(later) and not holds_tags(firsts) and not {*firsts} & {*later}
    return cased or (brief and len(later) > 2 * len(rows)) or tagged


def note_first_words(document: Document) -> None:
    document.note(
        "read only the first word of each line, as the rest look like notes on it",
        f"to read every word, pass {EVERY_COLUMN!r} as {COLUMN_OPTION}",
    )
