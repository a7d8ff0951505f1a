"""Puzzles in files. docs/formats.md describes JSON Lines and CSV, which can be read back."""

import csv
import io
import json
import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from wordladder._base.checks import FilePath, checked_collection
from wordladder._base.messages import digits, shown
from wordladder._errors import WordLadderError, WordLadderWarning, WordListError
from wordladder._files.cells import cell_of
from wordladder._files.json_text import whole_number
from wordladder._files.records import Record, RecordReader
from wordladder._files.saving import save
from wordladder._files.source import name_of
from wordladder._puzzles.puzzle import Puzzle
from wordladder._puzzles.sheets import html_sheet, worksheet

FORMAT = 1


def _json_lines(puzzles: list[Puzzle]) -> str:
    return "".join(
        f'{{"begin": {json.dumps(it.begin)}, "end": {json.dumps(it.end)}, "steps": {it.steps}, '
        f'"count": {digits(it.count)}, "ladder": {json.dumps(it.ladder)}, '
        f'"dictionary": {json.dumps(it.dictionary)}'
        + (f', "clues": {json.dumps(it.clues)}}}\n' if it.clues else "}\n")
        for it in puzzles
    )


def _csv(puzzles: list[Puzzle]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    clued = any(it.clues for it in puzzles)
    writer.writerow(["begin", "end", "steps", "count", "ladder", "dictionary"] + ["clues"] * clued)
    for it in puzzles:
        ends = cell_of([it.begin]), cell_of([it.end])
        writer.writerow(
            [*ends, it.steps, digits(it.count), cell_of(it.ladder), cell_of([it.dictionary])]
            + [cell_of(it.clues or ())] * clued
        )
    return text.getvalue()


FORMATS: dict[str, Callable[[list[Puzzle]], str]] = {
    "jsonl": _json_lines,
    "csv": _csv,
    "worksheet": worksheet,
    "html": html_sheet,
}
_SUFFIXES = {".jsonl": "jsonl", ".csv": "csv", ".txt": "worksheet", ".html": "html", ".htm": "html"}


def format_for(path: FilePath, format: str | None) -> str:
    """Return the format that is named, or that the path's suffix implies."""
    chosen = format or _SUFFIXES.get(os.path.splitext(path)[1].lower())
    if chosen is None or chosen not in FORMATS:
        subject = shown(format) if format else f"the suffix of {name_of(path)}"
        raise WordLadderError(f"{subject} names no format; choose one of {', '.join(FORMATS)}")
    return chosen


def write_puzzles(puzzles: Iterable[Puzzle], path: FilePath, *, format: str | None = None) -> None:
    """Write ``"jsonl"``, ``"csv"``, a ``"worksheet"`` or ``"html"``; by default, by the suffix."""
    listed = list(checked_collection(puzzles, "puzzles", "puzzles"))
    for place, puzzle in enumerate(listed):
        if not isinstance(puzzle, Puzzle):
            raise TypeError(f"puzzles[{place}] is {shown(puzzle)}; it must be a Puzzle")
    save(path, FORMATS[format_for(path, format)](listed).encode())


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
    if fields.get("format", "") not in (FORMAT, str(FORMAT), ""):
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
    # Other programs may have put something else under that name, and then it is ignored.
    clues = fields.get("clues")
    fit = isinstance(clues, list) and [type(it) for it in clues] == [str] * len(ladder)
    return Puzzle(
        fields["begin"], fields["end"], steps, count, ladder, dictionary, clues if fit else None
    )
