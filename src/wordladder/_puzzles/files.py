"""Puzzles in files. docs/formats.md describes JSON Lines and CSV, which can be read back."""

import csv
import io
import json
import os
import warnings
from collections.abc import Iterable, Iterator
from typing import Any

from wordladder._base.checks import FilePath, bounded, checked_collection
from wordladder._base.messages import digits, shown
from wordladder._errors import WordLadderError, WordLadderWarning, WordListError
from wordladder._files.cells import cell_of
from wordladder._files.json_text import check_depth, whole_number
from wordladder._files.records import Record, RecordReader
from wordladder._files.saving import save
from wordladder._files.source import name_of
from wordladder._puzzles.phrases import checked_language, checked_text
from wordladder._puzzles.puzzle import Puzzle
from wordladder._puzzles.sheets import Wording, html_sheet, moves_in, worksheet

_KNOWN_FORMATS = (1, 2)
FORMATS = ("jsonl", "csv", "worksheet", "html")


def _format_of(puzzle: Puzzle) -> int:
    """The older format is written where it will do, so that older releases can read it."""
    return 2 if puzzle.meanings or len(puzzle.ladder) > puzzle.steps + 1 else 1


def _json_lines(puzzles: list[Puzzle]) -> str:
    return "".join(
        f'{{"begin": {json.dumps(it.begin)}, "end": {json.dumps(it.end)}, "steps": {it.steps}, '
        f'"count": {digits(it.count)}, "ladder": {json.dumps(it.ladder)}, '
        f'"dictionary": {json.dumps(it.dictionary)}'
        + (f', "clues": {json.dumps(it.clues)}' if it.clues else "")
        + (f', "meanings": {json.dumps(it.meanings)}' if it.meanings else "")
        + (', "format": 2}\n' if _format_of(it) == 2 else "}\n")
        for it in puzzles
    )


def _csv(puzzles: list[Puzzle]) -> str:
    text = io.StringIO()
    columns = ["begin", "end", "steps", "count", "ladder", "dictionary"]
    columns += ["clues"] * any(it.clues for it in puzzles)
    columns += ["meanings"] * any(it.meanings for it in puzzles)
    columns += ["format"] * any(_format_of(it) == 2 for it in puzzles)
    writer = csv.DictWriter(text, columns, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    for it in puzzles:
        words = {"begin": [it.begin], "end": [it.end], "ladder": it.ladder, "clues": it.clues or ()}
        cells = {key: cell_of(value) for key, value in words.items()}
        cells |= {"count": digits(it.count), "dictionary": cell_of([it.dictionary])}
        # A JSON array starts with a bracket, so no spreadsheet takes it for a formula.
        meanings = json.dumps(
            it.meanings, ensure_ascii=not "".join(it.meanings or ()).isprintable()
        )
        cells |= {"meanings": meanings if it.meanings else ""}
        writer.writerow(cells | {"steps": it.steps, "format": _format_of(it)})
    return text.getvalue()


def puzzle_text(puzzles: list[Puzzle], format: str, wording: Wording | None) -> str:
    if format in ("jsonl", "csv"):
        return _json_lines(puzzles) if format == "jsonl" else _csv(puzzles)
    return (html_sheet if format == "html" else worksheet)(puzzles, wording)


_SUFFIXES = {".jsonl": "jsonl", ".csv": "csv", ".txt": "worksheet", ".html": "html", ".htm": "html"}


def format_for(path: FilePath, format: str | None) -> str:
    """Return the format that is named, or that the path's suffix implies."""
    chosen = format or _SUFFIXES.get(os.path.splitext(path)[1].lower())
    if chosen is None or chosen not in FORMATS:
        subject = shown(format) if format else f"the suffix of {name_of(path)}"
        raise WordLadderError(f"{subject} names no format; choose one of {', '.join(FORMATS)}")
    return chosen


def write_puzzles(
    puzzles: Iterable[Puzzle],
    path: FilePath,
    *,
    format: str | None = None,
    title: str | None = None,
    instructions: str | None = None,
    language: str | None = None,
) -> None:
    """Write ``"jsonl"``, ``"csv"``, a ``"worksheet"`` or ``"html"``; by default, by the suffix.

    The last two are sheets, which may have their own ``title``, ``instructions`` and ``language``.
    """
    listed, wording = checked_puzzles(puzzles), None
    own_words = checked_text(title, "title"), checked_text(instructions, "instructions")
    if (*own_words, language) != (None, None, None) or 2 in map(_format_of, listed):
        wording = Wording(checked_language(language), moves_in(listed), *own_words)
    save(path, puzzle_text(listed, format_for(path, format), wording).encode())


def checked_puzzles(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    listed = []
    for place, puzzle in bounded(checked_collection(puzzles, "puzzles", "puzzles"), "puzzles"):
        if not isinstance(puzzle, Puzzle):
            raise TypeError(f"puzzles[{place}] is {shown(puzzle)}; it must be a Puzzle")
        if puzzle.meanings and len(puzzle.meanings) != len(puzzle.ladder):
            raise WordLadderError(f"puzzles[{place}] needs a meaning for each word of its ladder")
        listed.append(puzzle)
    return listed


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
