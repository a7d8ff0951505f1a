"""Reads a JSON Lines or CSV file of puzzles a row at a time; a bad row costs only itself."""

from __future__ import annotations

import csv
import json
import os
import re
from collections import deque
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain, dropwhile, islice
from typing import Any

from wordladder import _limits
from wordladder._cells import words_of
from wordladder._errors import WordListError
from wordladder._text import shown
from wordladder._wordlists.layouts.json_data import is_too_deep
from wordladder._wordlists.lines import UNDECODABLE, line_batches
from wordladder._wordlists.source import name_of

FORMAT = 1

Fields = dict[str, Any]
Row = tuple[int, Fields | str]  # a line number, and its fields or what is wrong with it

_LATEST_HEADER = 10
_IGNORED = re.compile(r"\s*($|#|//)")


def read_rows(path: str | os.PathLike[str]) -> Iterator[Row]:
    lines = dropwhile(lambda line: not line[1].strip(), enumerate(_lines(path), 1))
    head = list(islice(lines, _LATEST_HEADER))
    if not head:
        raise WordListError(f"{name_of(path)}: the file holds no puzzles")
    if re.fullmatch(r"\s*\[\s*(\{.*)?", head[0][1]):
        raise WordListError(f"{name_of(path)} is a JSON array; write one object a line instead")
    rows: Iterator[Row]
    if any(text.lstrip().startswith("{") for _, text in head):
        filled = (line for line in chain(head, lines) if not _IGNORED.match(line[1]))
        rows = ((number, json_fields(text)) for number, text in filled)
    else:
        place, delimiter, header = _find_header(name_of(path), [text for _, text in head])
        rows = _csv_rows(chain(head[place:], lines), delimiter, header)
    for number, fields in rows:
        yield number, fields if isinstance(fields, str) else _fault(fields) or fields


def _lines(path: str | os.PathLike[str]) -> Iterator[str]:
    for batch, size in line_batches(path):
        if size > _limits.FILE_BYTES:
            raise WordListError(
                f"{name_of(path)} is larger than {_limits.FILE_BYTES:,} bytes, which is the limit"
            )
        yield from batch


def json_fields(line: str) -> Fields | str:
    """Return the object on a line, or what is wrong with it."""
    if "\ufffd" in line:
        return UNDECODABLE
    if is_too_deep(line):
        return f"the JSON is nested more than {_limits.JSON_DEPTH} deep"
    try:
        fields = json.loads(line, parse_int=whole_number)
    except ValueError as error:
        return f"broken JSON ({getattr(error, 'msg', error)})"
    if isinstance(fields, list) and len(fields) == 2:
        return {"begin": fields[0], "end": fields[1]}
    return fields if isinstance(fields, dict) else "the line is not a JSON object"


def whole_number(text: str) -> int:
    """Like ``int``, for a count of ladders that is longer than ``int`` accepts."""
    if not re.fullmatch(r"-?[0-9]{1,200000}", text):
        raise ValueError(f"{shown(text)} is not a whole number")
    return int(Decimal(text))


def _fault(fields: Fields) -> str | None:
    if fields.get("format", "") not in (FORMAT, str(FORMAT), ""):
        return f"its format, {shown(fields['format'])}, is newer than this release; upgrade"
    for key in ("begin", "end"):
        if not isinstance(fields.get(key), str) or not fields[key]:
            return f"it has no word under {key!r}"
    return None


def _csv_rows(lines: Iterator[tuple[int, str]], delimiter: str, header: list[str]) -> Iterator[Row]:
    # A stray quote swallows the lines after it; they are put back, and read as rows of their own.
    taken: list[tuple[int, str]] = []
    put_back: deque[tuple[int, str]] = deque()

    def feed() -> Iterator[str]:
        while line := put_back.popleft() if put_back else next(lines, None):
            taken.append(line)
            yield line[1] + "\n"

    while True:
        taken.clear()
        reader = csv.reader(feed(), delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells = [cell.strip() for cell in next(reader, ())]
        except csv.Error as error:
            put_back.extendleft(reversed(taken[1:]))
            yield taken[0][0], f"broken CSV ({error})"
            continue
        if not taken:
            return
        if any(cells) and not cells[0].startswith("# "):
            yield taken[0][0], _csv_fields(header, cells)


def _csv_fields(header: list[str], cells: list[str]) -> Fields | str:
    if any("\ufffd" in cell for cell in cells):
        return UNDECODABLE
    if any(cells[len(header) :]):
        if header[-1] != "answer":
            return "it has more cells than the header"
        # An answer with commas, typed without quotes.
        cells[len(header) - 1] = ",".join(cells[len(header) - 1 :])
    fields: Fields = dict(zip(header, cells, strict=False))
    for key in ("begin", "end"):
        fields[key] = " ".join(words_of(fields.get(key, "")))
    fields["ladder"] = words_of(fields.get("ladder", ""))
    return fields


def _find_header(name: str, lines: list[str]) -> tuple[int, str, list[str]]:
    for place, line in enumerate(lines):
        for delimiter in ",\t;|":
            header = [cell.strip().strip('"').strip().lower() for cell in line.split(delimiter)]
            if "begin" in header and "end" in header:
                return place + 1, delimiter, header
    raise WordListError(
        f"{name}: expected JSON Lines, or CSV with a header that names 'begin' and 'end'"
    )
