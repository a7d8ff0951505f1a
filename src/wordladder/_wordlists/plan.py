"""Decides from a table's first rows how to read all of it."""

from statistics import mode
from typing import NamedTuple

from wordladder._base.messages import listed
from wordladder._files.headers import role_of
from wordladder._files.rows import Cells, heading_key
from wordladder._wordlists.counts import count_column
from wordladder._wordlists.document import Document
from wordladder._wordlists.header_row import header_row, title_rows
from wordladder._wordlists.headings import SOUND_HEADING, cell_at, columns_of
from wordladder._wordlists.word_column import word_column


class Plan(NamedTuple):
    header: Cells  # as it is written, or empty
    left_out: list[int]  # the places of the header and the titles
    width: int
    words: int | None  # None for every cell
    counts: int | None


def plan_table(document: Document, rows: list[Cells], *, headed: bool = False) -> Plan:
    """``headed`` says that the very first row is a header."""
    place = 0 if headed else header_row(document, rows)
    titles = title_rows(rows, place)
    written, left_out = ([], titles) if place is None else (rows[place], [*titles, place])
    header = list(map(heading_key, written))
    body = [cells for at, cells in enumerate(rows) if at not in left_out]
    columns = columns_of(body, len(header))
    words = word_column(document, header, body, columns)
    if not headed:
        is_misplaced = place is not None and place > len(titles)
        doubtful = written if is_misplaced else _doubtful_headings(document, written, words)
        _note_left_out(document, [*(rows[at] for at in titles), doubtful])
    counts = None if words is None else count_column(document, header, columns, words)
    width = len(header) or mode([len(cells) for cells in body] or [1])
    return Plan(written, left_out, max(width, (words or 0) + 1, (counts or 0) + 1), words, counts)


def _doubtful_headings(document: Document, header: Cells, words: int | None) -> Cells:
    """Return those that could have been words of the list."""

    def is_known(key: str) -> bool:
        is_named = key == heading_key(str(document.column))
        return is_named or role_of(key) == "word" or SOUND_HEADING.fullmatch(key) is not None

    headings = header if words is None else [cell_at(header, words)]
    return [it for it in headings if heading_key(it).isalpha() and not is_known(heading_key(it))]


def _note_left_out(document: Document, rows: list[Cells]) -> None:
    texts = [" ".join(filter(heading_key, cells)) for cells in rows]
    if any(texts):
        document.note(f"took {listed(filter(None, texts))} for a title or heading, not a word")
