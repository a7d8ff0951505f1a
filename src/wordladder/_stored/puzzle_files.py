"""Reads puzzle files of every format. docs/formats.md describes them."""

import json
import warnings
from collections.abc import Iterator
from typing import Any

from wordladder._base.checks import FilePath
from wordladder._base.messages import shown
from wordladder._errors import WordLadderWarning, WordListError
from wordladder._files.json_text import check_depth, whole_number
from wordladder._files.records import Record, RecordReader
from wordladder._files.source import name_of
from wordladder._puzzles.puzzle import Puzzle

FORMAT = 2
_KNOWN_FORMATS = range(1, FORMAT + 1)


def read_puzzles(path: FilePath) -> list[Puzzle]:
    """Read a JSON Lines or CSV file of puzzles. A malformed row is skipped with a warning."""
    puzzles = []
    for record in puzzle_records(path):
        try:
            puzzles.append(_puzzle_from(record))
        except ValueError as error:
            message = f"{name_of(path)}, line {record.line}: skipped, as {error}"
            warnings.warn(message, WordLadderWarning, stacklevel=2)
    return puzzles


def puzzle_records(path: FilePath) -> Iterator[Record]:
    """Yield a puzzle file's records. Each has a fault, or else its two words."""
    reader, record = RecordReader(path), None
    for record in reader:
        fields = record.fields
        if any(record.surplus) and list(fields)[-1] == "answer":  # commas, typed without quotes
            fields["answer"] = ",".join([fields["answer"], *record.surplus])
        elif any(record.surplus):
            record = record._replace(fault="it has more cells than the header")
        yield record._replace(fault=record.fault or _fault(fields))
    if record is None and not reader.header_line:
        raise WordListError(f"{name_of(path)}: the file holds no puzzles")


def _fault(fields: dict[str, Any]) -> str:
    if fields.get("format", "") not in ("", *_KNOWN_FORMATS, *map(str, _KNOWN_FORMATS)):
        return f"its format, {shown(fields['format'])}, is newer than this release; upgrade"
    for key in ("begin", "end"):
        if not isinstance(fields.get(key), str) or not fields[key]:
            return f"it has no word under {key!r}"
    return ""


def _puzzle_from(record: Record) -> Puzzle:
    if record.fault:
        raise ValueError(record.fault)
    fields = record.fields
    numbers = (fields.get(key, "") for key in ("steps", "count"))
    steps, count = (it if type(it) is int else whole_number(str(it)) for it in numbers)
    ladder, dictionary = fields.get("ladder"), fields.get("dictionary")
    if not (isinstance(ladder, list) and ladder and all(isinstance(it, str) for it in ladder)):
        raise ValueError("it has no ladder")
    if not isinstance(dictionary, str):
        raise ValueError("it has no dictionary fingerprint")
    meanings = fields.get("meanings") if str(fields.get("format")) == "2" else None
    if meanings and isinstance(meanings, str):
        check_depth(meanings)
        meanings = json.loads(meanings)
    # Other programs may have put something else under these names, and then it is ignored.
    extras = (
        it if isinstance(it, list) and list(map(type, it)) == [str] * len(ladder) else None
        for it in (fields.get("clues"), meanings)
    )
    return Puzzle(fields["begin"], fields["end"], steps, count, ladder, dictionary, *extras)
