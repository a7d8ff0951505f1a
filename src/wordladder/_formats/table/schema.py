"""Gives each cell of a row to the field that its heading names."""

import re
from functools import lru_cache
from typing import NamedTuple

from wordladder._base.messages import shown
from wordladder._errors import WordListError
from wordladder._formats.table.headings import heading_key, roles_of
from wordladder._formats.table.rows import Cell, Error, Row, text_of

_LONGEST_PHRASE = 200  # cells


class Schema(NamedTuple):
    """What a kind of file holds."""

    fields: tuple[tuple[str, str], ...]  # a heading or a role, and its field; the best come first
    runs_on: tuple[str, ...] = ()  # fields that go on into the cells that have no heading
    gathers: tuple[str, ...] = ()  # fields that are a list of cells, from any number of columns


@lru_cache(maxsize=64)
def field_names(headings: tuple[str, ...], schema: Schema) -> tuple[str, ...]:
    """Return each column's field, or "". Of two headings for one field, the better has it."""
    fields, keys = dict(schema.fields), list(map(heading_key, headings))
    names = [
        key if key in fields and role not in ("begin", "end") else role
        for key, role in zip(keys, roles_of(headings), strict=True)
    ]
    best: dict[str, str] = {}
    for name, field in schema.fields:
        if name in names:
            best.setdefault(field, name if name in keys else keys[names.index(name)])
    return tuple(
        field if (field := fields.get(name, "")) in schema.gathers or best.get(field) == key else ""
        for name, key in zip(names, keys, strict=True)
    )


def fields_of(row: Row, schema: Schema, separator: str) -> tuple[dict[str, Cell], list[int]]:
    """Return the cells by their fields, and the places of the other filled cells."""
    names, loose = field_names(row.headings, schema), []
    fields: dict[str, Cell] = {}
    for place in range(len(row.cells)):
        name = names[place] if place < len(names) else ""
        if name in schema.runs_on and row.text and place + 1 < len(row.cells):
            row = _run_on(row, place, separator)
        cell = row.cells[place]
        if name in schema.gathers:
            fields.setdefault(name, []).extend([cell] if text_of(cell) else [])
        elif not name:
            loose += [place] if cell not in ("", None) else []
        elif not fields.get(name):
            fields[name] = cell
        elif cell:
            heading = shown(row.headings[place])
            raise WordListError(
                f"the row has two cells under {heading}; give each a row of its own"
            )
    return fields, loose


def _run_on(row: Row, start: int, separator: str) -> Row:
    """A ladder may have a word in each cell, under no headings or under numbered ones."""
    first, stop = text_of(row.cells[start]), start + 1
    numbered = f"(?:{re.escape(heading_key(row.headings[start]))})?[ ._]?[0-9]*"
    for key in map(heading_key, row.headings[stop:]):
        if key and (" " in first or not re.fullmatch(numbered, key)):
            break
        stop += 1
    else:
        stop = len(row.cells)
    cells = [cell for cell in row.cells[start:stop] if cell != ""]
    if len(cells) < 2 or (len(cells) == 2 and len(first.split()) > 2):
        return with_phrase(row, start, separator)  # what is beside a whole one is a remark on it
    errors = [cell for cell in cells if isinstance(cell, Error)]
    gap = " " if separator == " " else ", "
    return _merged(row, start, stop, errors[0] if errors else gap.join(map(text_of, cells)))


def with_phrase(row: Row, start: int, separator: str) -> Row:
    """Join a cell to those after it that only a space, or a comma and a space, parts from it.

    Under a header it takes only as many as the row has too many.
    """
    spare = len(row.cells) - len(row.headings) if separator in (",", ";", " ") else 0
    if spare <= 0:
        return row
    gap = f"{separator.strip()} "
    texts = row.texts[start : start + 1 + min(spare, _LONGEST_PHRASE)]
    size = 1
    while size < len(texts) and texts[size] and gap.join(texts[size - 1 : size + 1]) in row.text:
        size += 1
    return _merged(row, start, start + size, gap.join(texts[:size])) if size > 1 else row


def _merged(row: Row, start: int, stop: int, cell: Cell) -> Row:
    emptied = [""] * len(row.cells[start + 1 : stop])
    return row._replace(cells=[*row.cells[:start], cell, *emptied, *row.cells[stop:]])
