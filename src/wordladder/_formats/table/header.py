"""Decides which row is a table's header, and which are titles. It is the same for every schema."""

import re
from collections.abc import Callable, Sequence

from wordladder._base.changes import is_any_move
from wordladder._formats.table.columns import (
    DATE,
    Texts,
    columns_of,
    holds_numbers,
    holds_words,
    is_number,
    stands_for_a_number,
)
from wordladder._formats.table.dialect import GLOSSARY, MAP, SPACES
from wordladder._formats.table.headings import heading_key, roles_of
from wordladder._formats.table.lines import are_counts, is_section_title
from wordladder._formats.table.rows import LATEST_HEADER, WIDEST, Row

_COMPARED = 30  # rows that show what data looks like


class Layout:
    """It is decided by the first rows. ``is_named`` says which headings an option has named."""

    def __init__(
        self, rows: list[Row], separator: str, is_named: Callable[[str], bool], *, verbatim: bool
    ) -> None:
        self._in_columns, self._verbatim = separator != SPACES, verbatim
        self._is_a_glossary = separator == GLOSSARY
        self._has_counts = not self._in_columns and are_counts([row.text for row in rows])
        self.header: Row | None = None
        self.headings = tuple(dict.fromkeys(key for row in rows for key in row.headings))
        others = [row for row in rows if not (row.fault or self._is_a_section(row))]
        texts = [row.texts[:WIDEST] for row in others[: LATEST_HEADER + _COMPARED]]
        place = None if self.headings or separator == MAP else self._header_in(texts, is_named)
        if len(others) == 1 and " " not in others[0].text and _is_wide(texts[0]):
            roles = roles_of(tuple(texts[0]))
            place = 0 if others[0].text and "word" in roles and all(roles) else place  # and no rows
        self.first_rows = []
        if place is not None:
            self.header, self.headings = others[place], tuple(others[place].texts)
            for row in rows[: rows.index(self.header)]:
                is_title = not (row.fault or _looks_like(row.texts, texts[place + 1 :]))
                self.first_rows.append(row._replace(headings=self.headings, is_title=is_title))
            rows, others = rows[len(self.first_rows) + 1 :], others[place + 1 :]
        # A title comes first, or after an empty row. The other rows show what is usual.
        usual = [row for row in others[1:_COMPARED] if not row.blanks] + others[-1:]
        self._cases = {_case_of(row.text) for row in usual}
        self._counted_widths = {len(row.cells) for row in usual if any(map(is_number, row.texts))}
        self._is_a_list = 2 * sum(_is_wide(row.texts) for row in usual) <= len(usual)
        self._keys = _keys_of(self.headings) if self.header else set()
        self._first_key = next(filter(None, map(heading_key, self.headings)), "")
        self._current, self._opens_a_section, self._skipped = self.headings, True, 0
        self.first_rows += filter(None, map(self.placed, rows))

    def _header_in(self, rows: list[list[str]], is_named: Callable[[str], bool]) -> int | None:
        """Return the place of a row that an option names, has known headings, or stands out."""
        places = range(min(len(rows), LATEST_HEADER))
        for place in places:
            if any(is_named(heading_key(cell)) for cell in rows[place]):
                return place
        for place in places:
            if _has_known_headings(rows[place], rows[:place], rows[place + 1 :], self._in_columns):
                return place
        by_case = self._in_columns and not self._verbatim  # between spaces, capitals make a title
        for place in () if self._is_a_glossary else places:
            row, below = rows[place], rows[place + 1 :]
            fits = self._in_columns or any(len(row) == len(other) for other in below[:1])
            if _is_wide(row) and fits and _stands_out(row, columns_of(below), by_case):
                return place
            is_counted = any(map(str.isalpha, row)) and any(map(is_number, row))
            if is_counted or (_looks_like(row, below) and _looks_like(row, below[1:] or below)):
                break  # only titles stand above a header
        return None

    @property
    def has_moved(self) -> bool:
        """Whether the header has come again with other columns."""
        return self._current != self.headings

    def placed(self, row: Row) -> Row | None:
        """Give a row the header above it, and say if it is a title. None is the header again."""
        line, cells, text, blanks, headings, fault, _ = row
        if not text:
            return row if headings or not self.header else row._replace(headings=self.headings)
        if len(self._keys) > 1 and self._first_key in text.lower():
            keys = _keys_of(row.texts)
            if len(keys) > 1 and (keys <= self._keys or keys >= self._keys):
                self._current, self._skipped = tuple(row.texts), blanks + 1
                return None
        opens, blanks, self._skipped = self._opens_a_section or blanks, blanks + self._skipped, 0
        is_title = self._is_a_section(row) or bool(opens and not fault and self._is_a_title(row))
        self._opens_a_section = is_title
        if not (self._current or is_title):
            return row
        return Row(line, cells, text, blanks, self._current, fault, is_title)

    def _is_a_section(self, row: Row) -> bool:
        return not self._has_counts and len(row.text) < 100 and is_section_title(row.text)

    def _is_a_title(self, row: Row) -> bool:
        """Whether a row that opens a section has capitals that the others lack, and no columns."""
        case, texts = _case_of(row.text), row.texts
        if case in self._cases or (self._in_columns and (self._is_a_list or _is_wide(texts))):
            return False
        if len(texts) in self._counted_widths and any(map(is_number, texts)):
            return is_section_title(row.text)
        return case == "mixed" or (case != "lower" and self._cases <= {"lower", "upper"})


def _keys_of(headings: Texts) -> set[str]:
    return set(filter(None, map(heading_key, headings)))


def _has_known_headings(
    row: Texts, above: Sequence[Texts], below: Sequence[Texts], in_columns: bool
) -> bool:
    """Headings are words too: "source target" may be a pair, and "word, meaning" an entry."""
    roles, filled = roles_of(tuple(row)), [cell for cell in row if heading_key(cell)]
    if not any(roles) or _is_a_ladder(filled):
        return False
    others = below or above
    if _looks_like(row, others) and any(_looks_like(other, [row, *others[:1]]) for other in above):
        return False  # it stands among its like
    if {"begin", "end"} <= set(roles):
        is_a_pair = len(filled) == 2 and len(filled[0]) == len(filled[1])
        is_a_phrase = ("to", "") in zip(row, roles, strict=True)  # as in "source to target"
        return not (is_a_phrase or (is_a_pair and any(map(_is_a_ladder, below))))
    if any(map(is_number, row)):
        return False
    columns = dict(zip(roles, columns_of(below, len(row)), strict=False))
    known = sum(map(bool, roles))
    dates = columns.get("date")
    if roles.count("rung") > 1 or (dates and not above and all(map(DATE.fullmatch, dates))):
        return True
    if ladders := len(filled) > 1 and columns.get("ladder"):
        whole = sum(not cell.isalnum() for cell in ladders)
        return whole == len(ladders) or (known > 1 and whole > 0)
    if not (below and ({"word", "begin"} & set(roles) or {"answer", "clue"} <= set(roles))):
        return False
    if len(filled) == 1:  # as pandas leaves its numbering unheaded
        return not heading_key(row[0]) and holds_numbers(columns_of(below)[0])
    under = [cells for cell, cells in zip(row, columns_of(below, len(row)), strict=False) if cell]
    has_blank_column = not all(under) and (len(below) > 1 or len(below[0]) >= len(row))
    # Above nothing but words, the row may be words too, unless every one of them is a heading.
    is_unlike = known > 1 and not all(map(holds_words, under))
    words = columns.get("word")
    is_cased = words and row[roles.index("word")].istitle() and "".join(words).islower()
    return is_unlike or (in_columns and bool(known == len(filled) or has_blank_column or is_cased))


def _stands_out(row: Texts, columns: list[list[str]], by_case: bool) -> bool:
    """As words do above numbers, "Week 1" does above words, and capitals do above small letters."""
    pairs = [pair for pair in zip(row, columns, strict=False) if heading_key(pair[0]) and pair[1]]
    if above_numbers := [cell for cell, column in pairs if holds_numbers(column)]:
        is_a_typo = any(cell[0].isdigit() or stands_for_a_number(cell) for cell in above_numbers)
        return not (is_a_typo or _is_a_ladder(row))
    if not (by_case and pairs):
        return False
    if all(re.search(r"\d", cell) for cell, _ in pairs):
        return not any(re.search(r"\d", column[0]) for _, column in pairs)
    return len(pairs) > 1 and all(
        cell[0].isupper() and len(column) > 1 and not any(below[0].isupper() for below in column)
        for cell, column in pairs
    )


def _case_of(text: str) -> str:
    if text == text.lower():
        return "lower"
    return "upper" if text.isupper() else "title" if text.istitle() else "mixed"


def _looks_like(row: Texts, others: Sequence[Texts]) -> bool:
    return _is_wide(row) and _shape(row) in map(_shape, filter(_is_wide, others[:_COMPARED]))


def _shape(row: Texts) -> tuple[object, ...]:
    """Ladders differ in length, so only the first and last cells count."""
    filled = list(filter(None, row))
    return _kind(filled[0]), _kind(filled[-1])


def _kind(cell: str) -> object:
    if is_number(cell) or cell == "#N/A":
        return "number"
    return cell[0].isupper(), any(map(str.isdigit, cell))


def _is_wide(row: Texts) -> bool:
    return len(row) - row.count("") > 1


def _is_a_ladder(row: Texts) -> bool:
    words = [cell.lower() for cell in row if cell]
    return (
        len(words) > 2 and all(map(str.isalpha, words)) and all(map(is_any_move, words, words[1:]))
    )
