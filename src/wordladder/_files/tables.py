"""Reads a table's rows as records, whose fields are named for their roles.

A record is a line of JSON, a row under a header, or a bare row. A bad one costs only itself.
"""

import csv
import json
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, product
from typing import Any, NamedTuple

from wordladder._base import limits
from wordladder._errors import WordListError
from wordladder._files.headers import LATEST_HEADER, find_header, roles_of
from wordladder._files.json_text import check_depth, whole_number
from wordladder._files.rows import DELIMITERS, Cursor, csv_fault, is_filler
from wordladder._files.text import OPTION, Text

_ARROW = r"(?<![-=])[-=]++>|→|(?<=\s)[-–—>](?=\s)"
_JSON_DOCUMENT = re.compile(
    r"""(?x) [\[{] (?: .* [\[{,] )?  # a line that leaves a bracket open
    | \[ \s* [\[{] .*  # an array of records
    | \{ \s* "[^"]*" \s* : \s* \[ \s* \{ [^\[\]]* \] \s* \}  # one in a wrapper"""
)
_COMMENT = re.compile(r"\s*+(?:(?:#|//)(?: |$)|#[a-z ]+:|```\w*+\s*+$)")  # or a Markdown fence


class Record(NamedTuple):
    line: int
    fields: dict[str, Any]  # by role
    cells: Sequence[str] = ()  # those that no heading names
    fault: str = ""
    delimiter: str | None = None  # of its cells, which are then escaped as cells.py does


class Table:
    """A row is the header if ``is_header(roles, titles)`` holds, given the cells of the rows above.

    ``spaced`` says that words have spaces in them, and ``wait`` that a header is worth a wait.
    """

    def __init__(
        self,
        text: Text,
        is_header: Callable[[list[str], list[list[str]]], object],
        *,
        spaced: bool = False,
        wait: bool = True,
    ) -> None:
        self.name, self._is_header, self._spaced, self._wait = text.name, is_header, spaced, wait
        self.header: list[str] = []
        self.header_line = ""
        self._delimiter: str | None = None
        self._cursor = Cursor(text.decoded(errors="replace", longest=limits.LINE_LETTERS))

    def __iter__(self) -> Iterator[Record]:
        return (it for block in self.blocks() for it in block if isinstance(it, Record))

    def blocks(self, bulk: re.Pattern[str] | None = None) -> Iterator[list[Record | str]]:
        """Yield the records that have arrived, before waiting for more.

        In a table of only two ends, a run of lines that ``bulk`` matches comes as one string.
        """
        cursor, started = self._cursor, False
        while cursor.more():
            if not started:
                self._find_header()
            records: list[Record | str] = []
            pattern = bulk if self.header in ([], ["begin", "end"]) else None
            while cursor.position < len(cursor.text):
                if pattern and (run := pattern.match(cursor.text, cursor.position)):
                    cursor.position, cursor.line = run.end(), cursor.line + run[0].count("\n")
                    records.append(run[0])
                elif record := self._take_record():
                    records.append(record)
            started = started or bool(self.header or records)
            yield records

    def _find_header(self) -> None:
        """Move past the header and any titles above it."""
        lines = enumerate(self._cursor.lines_ahead(wait=self._wait), 1)
        filled = ((at, it) for at, it in lines if not (is_filler(it) or _COMMENT.match(it)))
        above: list[tuple[int, str]] = []
        for place, line in islice(filled, LATEST_HEADER):
            if _JSON_DOCUMENT.fullmatch(line.strip()):
                kind = "array" if line.lstrip().startswith("[") else "document"
                raise WordListError(
                    f"{self.name} is a JSON {kind}; write one object a line instead"
                )
            if line.lstrip().startswith("{"):
                break
            above.append((place, line[:10_000]))
        tries = [
            (number, delimiter)
            for number, delimiter in product(range(len(above)), (*DELIMITERS, None))
            if delimiter is None or delimiter in above[number][1]
        ]

        def fits(at: int, roles: list[str]) -> object:
            number, delimiter = tries[at]
            return self._is_header(roles, [self._split(it, delimiter) for _, it in above[:number]])

        if found := find_header((self._split(above[at][1], it) for at, it in tries), fits):
            (number, self._delimiter), self.header = tries[found[0]], found[1]
            self.header_line = above[number][1].strip()
            self._cursor.skip(above[number][0])

    def _take_record(self) -> Record | None:
        number, line = self._cursor.line, self._cursor.peek()
        size, record = 1, None
        try:
            if is_filler(line) or _COMMENT.match(line):
                pass
            elif self._delimiter and self._delimiter in line:
                cells, size = self._cursor.row(self._delimiter)
                record = self._text_record(number, cells, self._delimiter)
            elif re.match(r'\s*+(?:\{|\[\s*+["\[{])', line):
                record = _json_record(number, line)
            elif delimiter := next((it for it in DELIMITERS if it in line.strip()), None):
                cells, _ = Cursor([line + "\n"]).row(delimiter)
                record = self._text_record(number, cells, delimiter)
            else:
                cells = [line] if len(self.header) == 1 else self._split(line, None)
                record = self._text_record(number, cells, None)
        except (csv.Error, ValueError) as error:
            fault = f"broken CSV: {csv_fault(error)}" if type(error) is csv.Error else str(error)
            record = None if line.lstrip()[0] in "#/" else Record(number, {}, fault=fault)
        self._cursor.skip(size)
        return record

    def _split(self, line: str, delimiter: str | None) -> list[str]:
        return line.split(delimiter) if delimiter else split_words(line, spaced=self._spaced)

    def _text_record(self, number: int, cells: list[str], delimiter: str | None) -> Record | None:
        _check_decoded("".join(cells))
        if not any(map(str.strip, cells)):
            return None
        fields: dict[str, Any] = {}
        for role, cell in zip(self.header, map(str.strip, cells), strict=False):
            if role == "rung":
                fields.setdefault(role, []).extend(filter(None, [cell]))
            else:
                fields[role] = fields.get(role) or cell
        return Record(number, fields, cells[len(self.header) :], delimiter=delimiter)


def split_words(text: str, *, spaced: bool) -> list[str]:
    """Split at arrows and, unless words have them, at spaces."""
    parts = (it.strip() for it in re.split(_ARROW, text))
    return [word for it in parts if it for word in ([it] if spaced else it.split())]


def fields_of(members: dict[str, Any]) -> dict[str, Any]:
    return dict(zip(roles_of(members), members.values(), strict=True))


def _check_decoded(text: str) -> None:
    if "\ufffd" in text:
        raise ValueError(f"the line has bytes that are not valid text; mend it, or pass {OPTION}")


def _json_record(number: int, line: str) -> Record:
    _check_decoded(line)
    check_depth(line)
    try:
        value = json.loads(line, parse_int=whole_number)
    except ValueError as error:
        raise ValueError(f"broken JSON ({getattr(error, 'msg', error)})") from None
    if isinstance(value, dict):
        return Record(number, fields_of(value))
    if not all(isinstance(it, str) for it in value):
        raise ValueError("the line is not a JSON object")
    return Record(number, {"ladder": value})
