"""Reads a table's rows as records, whose fields are named for their roles.

A record is a line of JSON, a row under a header, or a bare row. A bad one costs only itself.
"""

import csv
import json
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from wordladder._base import limits
from wordladder._base.messages import listed
from wordladder._files.cells import LINE_BREAK, NO_VALUE
from wordladder._files.fields import fields_in
from wordladder._files.headers import LATEST_HEADER, roles_of
from wordladder._files.json_text import check_depth, opens_json, whole_number
from wordladder._files.rows import DELIMITERS, Cells, Cursor, check_quotes, csv_fault, is_filler
from wordladder._files.text import OPTION, Text

_ARROW = r"(?<![-=])[-=]++>|→|(?<=\s)[-–—>](?=\s)"
_JSON_DOCUMENT = re.compile(
    r"""(?x) [\[{] (?: .* [\[{,] )?  # a line that leaves a bracket open
    | \[ \s* [\[{] .*  # an array of records
    | \{ \s* "[^"]*" \s* : \s* \[ \s* \{ [^\[\]]* \] \s* \}  # one in a wrapper"""
)
_COMMENT = re.compile(r"\s*+(?:(?:#|//)(?: |$)|#[a-z ]+:|```\w*+\s*+$)")  # or a Markdown fence
_ONE_QUOTED_CELL = re.compile(r'(?:^|(?<=\t))"([^"]*+)"(?=\t*+$)')
_ROWS_BELOW = 10  # that a header is compared with
NUMBERED_TITLE = re.compile(r"[^\W\d]++ #?[0-9]++[\s:.,;|]*+")


class Record(NamedTuple):
    line: int
    fields: dict[str, Any]  # by role
    cells: Sequence[str] = ()  # those that no heading names
    fault: str = ""
    delimiter: str | None = None  # of its cells, which are then escaped as cells.py does
    text: str = ""  # the row without its quotes, unless it is JSON
    blanks: int = 0  # the empty rows and comments just above it


class Table:
    """A row is the header if ``is_header(cells, above, below)`` holds, given the rows around it.

    ``spaced`` says that words have spaces in them, and ``wait`` that a header is worth a wait.
    """

    def __init__(
        self,
        text: Text,
        is_header: Callable[[Cells, list[Cells], list[Cells]], bool],
        *,
        spaced: bool = False,
        wait: bool = True,
    ) -> None:
        self._text, self._is_header, self._spaced, self._wait = text, is_header, spaced, wait
        self.header: list[str] = []  # the roles
        self.headings: Cells = []  # as they are written
        self._delimiter: str | None = None
        self._blanks = 0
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
        numbers, lines = self._first_lines()
        split = {it: [self._split(line, it) for line in lines] for it in (*DELIMITERS, None)}
        for place, line in enumerate(lines[:LATEST_HEADER]):
            for delimiter in [*(it for it in DELIMITERS if it in line), None]:
                rows = split[delimiter]
                if self._is_header(rows[place], rows[:place], rows[place + 1 :]):
                    self.headings, self._delimiter = rows[place], delimiter
                    self.header = roles_of(self.headings)
                    self._cursor.skip(numbers[place])
                    self._note_titles(rows[:place])
                    return

    def _first_lines(self) -> tuple[list[int], list[str]]:
        """Return the numbers and unquoted text of those that hold anything, up to any of JSON."""
        ahead = enumerate(self._cursor.lines_ahead(wait=self._wait), 1)
        filled = ((at, it.strip("\n ")) for at, it in ahead if not _is_blank(it))
        numbers: list[int] = []
        lines: list[str] = []
        for number, line in islice(filled, LATEST_HEADER + _ROWS_BELOW):
            if len(lines) < LATEST_HEADER and _opens_a_document(line):
                kind = "array" if line.lstrip().startswith("[") else "document"
                raise self._text.error(f"this is a JSON {kind}; write one object a line instead")
            if line.lstrip().startswith("{") and opens_json(line):
                break
            numbers.append(number)
            lines.append(line[:10_000].replace('"', ""))
        return numbers, lines

    def _note_titles(self, titles: list[Cells]) -> None:
        filled = ([it.strip() for it in cells if it.strip()] for cells in titles)
        if doubtful := [" ".join(it) for it in filled if self._could_be_a_row(it)]:
            self._text.note(f"took {listed(doubtful)} for a title, as the header is below it")

    def _could_be_a_row(self, cells: Cells) -> bool:
        """A title such as "Week 3" could not, and nor could "Our puzzles" above columns."""
        words = " ".join(cells).split()
        if any(NO_VALUE in it or NUMBERED_TITLE.fullmatch(it) for it in (*cells, " ".join(cells))):
            return False
        if len(words) == 1:
            return "end" not in self.header and "clue" not in self.header
        return len(cells) > 1 or len(set(map(len, words))) == 1 or "→" in words or "->" in words

    def _take_record(self) -> Record | None:
        number, line = self._cursor.line, self._cursor.peek()
        size, record = 1, None
        try:
            if _is_blank(line):
                pass
            elif self._delimiter and self._delimiter in line:
                cells, size = self._cursor.row(self._delimiter)
                record = self._text_record(number, cells, self._delimiter)
            elif re.match(r'\s*+(?:\{|\[\s*+["\[{])', line):
                record = _json_record(number, line)
            elif delimiter := next((it for it in DELIMITERS if it in line.strip()), None):
                cells, lines = self._cursor.row(delimiter)
                if lines > 1:
                    check_quotes(cells, delimiter)
                size = lines
                record = self._text_record(number, cells, delimiter)
            else:
                line = _ONE_QUOTED_CELL.sub(r"\1", line)
                cells = [line] if len(self.header) == 1 else self._split(line, None)
                record = self._text_record(number, cells, None, line)
        except (csv.Error, ValueError) as error:
            fault = f"broken CSV: {csv_fault(error)}" if type(error) is csv.Error else str(error)
            record = None if line.lstrip()[0] in "#/" else Record(number, {}, fault=fault)
        self._cursor.skip(size)
        self._blanks = 0 if record else self._blanks + 1
        return record

    def _split(self, line: str, delimiter: str | None) -> list[str]:
        return line.split(delimiter) if delimiter else split_words(line, spaced=self._spaced)

    def _text_record(
        self, number: int, cells: Cells, delimiter: str | None, line: str = ""
    ) -> Record | None:
        text = delimiter.join(cells) if delimiter else line
        _check_decoded(text)
        if self._text.workbook:
            cells = [it.replace(LINE_BREAK, "\n") for it in cells]
        if not any(map(str.strip, cells)):
            return None
        fields, loose = fields_in(self.header, cells, delimiter)
        if self.header and _is_filled_down(fields, loose):
            return None
        return Record(number, fields, loose, "", delimiter, text, self._blanks)


def _is_filled_down(fields: dict[str, Any], loose: Cells) -> bool:
    """Whether a row has nothing but formulas without a value, beside the table's own columns."""
    if any(map(fields.get, ("begin", "end", "ladder", "rung", "word"))):
        return False
    return all(NO_VALUE in it for it in filter(None, [*fields.values(), *map(str.strip, loose)]))


def _is_blank(line: str) -> bool:
    return is_filler(line) or _COMMENT.match(line) is not None


def _opens_a_document(line: str) -> bool:
    return opens_json(line) and _JSON_DOCUMENT.fullmatch(line.strip()) is not None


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
