"""Reads pairs of words from lines of text, CSV, TSV or JSON."""

from __future__ import annotations

import csv
import re

from wordladder._errors import WordLadderError
from wordladder._puzzles.rows import json_fields
from wordladder._text import counted
from wordladder._wordlists.lines import UNDECODABLE

_HEADERS = (
    *(("begin", "end"), ("start", "end"), ("source", "target"), ("from", "to")),
    *(("word1", "word2"), ("start", "target"), ("start", "goal")),
)
_SPACE_OR_ARROW = re.compile(r"\s*(?:->|=>|→)\s*|\s+")


class PairReader:
    def __init__(self) -> None:
        self._columns: tuple[int, int] | None = None
        self._found_any = False
        self.header: str | None = None

    def pair_on(self, line: str) -> tuple[str, str] | None:
        """Return a line's two words, or None for a blank line, a comment or the header."""
        line = line.strip(" \xa0\ufeff")
        if not line.strip("\t,;| ") or line.startswith(("# ", "sep=")) or line == "#":
            return None
        pair = self._json_pair(line) if line.startswith(("{", "[")) else self._text_pair(line)
        self._found_any |= pair is not None
        return pair

    def _json_pair(self, line: str) -> tuple[str, str]:
        fields = json_fields(line)
        if isinstance(fields, str):
            raise WordLadderError(fields)
        begin, end = fields.get("begin"), fields.get("end")
        if not (isinstance(begin, str) and isinstance(end, str) and begin and end):
            raise WordLadderError("expected a word under 'begin' and one under 'end'")
        return begin, end

    def _text_pair(self, line: str) -> tuple[str, str] | None:
        if "\ufffd" in line:
            raise WordLadderError(UNDECODABLE)
        cells = _cells(line)
        if not self._found_any and self.header is None:
            names = [cell.lower() for cell in cells]
            for first, second in _HEADERS:
                if first in names and second in names:
                    self._columns, self.header = (names.index(first), names.index(second)), line
                    return None
        if self._columns:
            cells = [cells[place] for place in self._columns if place < len(cells)]
        words = [cell for cell in cells if cell]
        if len(words) != 2:
            if line.startswith("#"):
                return None
            raise WordLadderError(f"expected two words, found {counted(len(words), 'word')}")
        return words[0], words[1]


def _cells(line: str) -> list[str]:
    delimiter = next((it for it in "\t;|," if it in line.strip()), None)
    if delimiter is None:
        return _SPACE_OR_ARROW.split(line.strip())
    if '"' not in line:
        return [cell.strip() for cell in line.split(delimiter)]
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error as error:
        raise WordLadderError(f"broken CSV ({error})") from None
    return [cell.strip() for cell in cells]
