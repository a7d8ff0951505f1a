"""The rows of JSON Lines, or of a JSON document of any usual shape."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

from wordladder._errors import WordListError
from wordladder._files.json_text import check_depth, whole_number
from wordladder._files.text import Text
from wordladder._formats.table.dialect import ITEMS, MAP
from wordladder._formats.table.json_shapes import Block, Shapes, flattened, is_record
from wordladder._formats.table.lines import filled
from wordladder._formats.table.rows import SAMPLE, Container, Row
from wordladder._formats.table.text_rows import Cursor, bad_bytes

_PIECE = 2**17  # characters. Pieces are parsed sooner than the whole, and in far less memory.
_CUTS = {"{": re.compile(r',(?=\s*+"[^"]*+"\s*+:)'), "[": re.compile(r',(?=\s*+[\[{"])')}
_RECORD_CUT = re.compile(r"(?<=[\]}]),(?=\s*+[\[{])")


class BrokenJson(WordListError):
    """It may be a list in some programming language."""


def json_rows(
    text: Text, cursor: Cursor, lines: list[str], shapes: Shapes, *, wait: bool
) -> "ItemRows":
    """Without ``wait``, more lines may yet come."""
    lines = filled(lines)
    whole = sum(line.endswith(("]", "}")) and line.startswith(("[", "{")) for line in lines)
    is_lines = 2 * whole >= len(lines) and not lines[0].endswith(("[", "{", ",", ":"))
    if is_lines and len(lines) == 1:
        is_lines = _is_one_row(cursor, wait=wait)
    if is_lines:
        return ItemRows(_lines(cursor))
    text.check_size()
    while cursor.more() and not filled([cursor.peek()[:100]]):
        cursor.skip()
    first, document = cursor.line, cursor.rest().rstrip().removesuffix("```").strip()
    text.place = "record {}".format
    pieces = _pieces(text, document, first)
    return ItemRows(block for piece in pieces for block in shapes.blocks(piece))


def _is_one_row(cursor: Cursor, *, wait: bool) -> bool:
    """A file's only line may be a whole table."""
    value = _value_in(filled(cursor.text.split("\n"))[0]) if len(cursor.text) < _PIECE else None
    is_a_list = isinstance(value, list) and all(type(word) is str for word in value)
    return is_record(value) if isinstance(value, dict) else is_a_list and not wait


class ItemRows(Container):
    """Makes a row of each record, list or value in the blocks, and of each member of a map."""

    def __init__(self, blocks: Iterable[Block]) -> None:
        self._blocks = iter(blocks)
        self._first = next(self._blocks, [])
        self.separator = MAP if isinstance(self._first, dict) else ITEMS

    def rows(self) -> Iterator[Row | None]:
        done = 0
        for block in chain([self._first], self._blocks):
            items, place = list(block.items()) if isinstance(block, dict) else block, 0
            while place < len(items):
                if self.scan and (place := self.scan(items, place, len(items))[0]) == len(items):
                    break
                item, place = items[place], place + 1
                if item not in ([], {}):
                    yield _row(done + place, item)
            done += len(items)
            yield None


def _row(line: int, item: Any) -> Row:
    if isinstance(item, ValueError):
        return Row(line, (), fault=str(item))
    if isinstance(item, dict):
        record = flattened(item)
        return Row(line, list(record.values()), headings=tuple(record))
    return Row(line, item if isinstance(item, list | tuple) else [item])


def _lines(cursor: Cursor) -> Iterator[Block]:
    while cursor.more():
        lines = cursor.text[cursor.position : -1].split("\n")
        cursor.position = len(cursor.text)
        values = _value_in(f"[{','.join(lines)}]")  # far quicker than a line at a time
        is_sound = isinstance(values, list) and len(values) == len(lines)
        yield values if is_sound else [_value_in(it) if filled([it]) else [] for it in lines]


def _value_in(line: str) -> Any:
    """Return what a line holds, or else the error."""
    try:
        check_depth(line)
        return ValueError(bad_bytes()) if "\ufffd" in line else _parsed(line)
    except json.JSONDecodeError as error:
        return ValueError(f"broken JSON ({error.msg})")
    except ValueError as error:
        return error


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError:
        raise
    except ValueError:  # a number with more digits than int takes
        return json.loads(text, parse_int=whole_number)


def _pieces(text: Text, document: str, first_line: int) -> Iterator[Any]:
    """Yield a long array or object as several, cut between its members."""
    opening, closing, start = document[0], document[-1], 1
    cut = _RECORD_CUT if re.match(r"\[\s*+[\[{]", document) else _CUTS.get(opening)
    try:
        check_depth(document)
        # A cut within a string or a member breaks the piece, and the rest is then read whole.
        with suppress(json.JSONDecodeError):
            while cut and (end := cut.search(document, start + _PIECE, len(document) - _PIECE)):
                piece = _parsed(opening + document[start : end.start()] + closing)
                if isinstance(piece, dict) and len(piece) < SAMPLE:
                    break
                yield piece
                start = end.end()
        yield _parsed(opening + document[start:])
    except json.JSONDecodeError as error:
        found = json.JSONDecodeError(error.msg, document, error.pos + start - 1)
        raise BrokenJson(
            f"{text.name}, line {first_line + found.lineno - 1}: broken JSON at column "
            f"{found.colno} ({found.msg}); mend it or fetch it again"
        ) from None
    except ValueError as error:
        raise text.error(f"{error}, which is the limit") from None
