"""Puzzles in files. docs/formats.md describes JSON Lines and CSV, which can be read back."""

import csv
import io
import json
import os
from collections.abc import Iterable

from wordladder._base.checks import FilePath, bounded, checked_collection
from wordladder._base.messages import digits, shown
from wordladder._errors import WordLadderError
from wordladder._files.cells import cell_of
from wordladder._files.saving import save
from wordladder._files.source import name_of
from wordladder._puzzles.output.phrases import checked_language, checked_text
from wordladder._puzzles.puzzle import Puzzle
from wordladder._stored.puzzle_files import FORMAT

FORMATS = ("jsonl", "csv", "worksheet", "html")


def _json_lines(puzzles: list[Puzzle]) -> str:
    return "".join(
        f'{{"begin": {json.dumps(it.begin)}, "end": {json.dumps(it.end)}, "steps": {it.steps}, '
        f'"count": {digits(it.count)}, "ladder": {json.dumps(it.ladder)}, '
        f'"dictionary": {json.dumps(it.dictionary)}'
        + (f', "clues": {json.dumps(it.clues)}' if it.clues else "")
        + (f', "meanings": {json.dumps(it.meanings)}' if it.meanings else "")
        + f', "format": {FORMAT}}}\n'
        for it in puzzles
    )


def _csv(puzzles: list[Puzzle]) -> str:
    text = io.StringIO()
    columns = ["begin", "end", "steps", "count", "ladder", "dictionary"]
    columns += ["clues"] * any(it.clues for it in puzzles)
    columns += ["meanings"] * any(it.meanings for it in puzzles)
    columns.append("format")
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
        writer.writerow(cells | {"steps": it.steps, "format": FORMAT})
    return text.getvalue()


def puzzle_text(
    puzzles: Iterable[Puzzle],
    format: str,
    title: str | None = None,
    instructions: str | None = None,
    language: str | None = None,
) -> str:
    listed = checked_puzzles(puzzles)
    wording = checked_text(title, "title"), checked_text(instructions, "instructions")
    language = checked_language(language)
    if format in ("jsonl", "csv"):
        return _json_lines(listed) if format == "jsonl" else _csv(listed)
    from wordladder._puzzles.output.sheets import sheet

    return sheet(listed, format, language, *wording)


_SUFFIXES = {".jsonl": "jsonl", ".csv": "csv", ".txt": "worksheet", ".html": "html", ".htm": "html"}


def format_for(path: FilePath, format: str | None) -> str:
    """Return the format that is named, or that the path's suffix implies."""
    usual = "worksheet" if os.fsdecode(path) in ("-", "/dev/stdout") else None
    chosen = format or _SUFFIXES.get(os.path.splitext(path)[1].lower(), usual)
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
    overwrite: bool = False,
) -> None:
    """Write ``"jsonl"``, ``"csv"``, a ``"worksheet"`` or ``"html"``; by default, by the suffix.

    The last two are sheets, which may have their own ``title``, ``instructions`` and ``language``.
    A file that holds something else is replaced only if ``overwrite`` is true.
    """
    text = puzzle_text(puzzles, format_for(path, format), title, instructions, language)
    save(path, text.encode(), overwrite=overwrite)


def checked_puzzles(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    listed = []
    for place, puzzle in bounded(checked_collection(puzzles, "puzzles", "puzzles"), "puzzles"):
        if not isinstance(puzzle, Puzzle):
            raise TypeError(f"puzzles[{place}] is {shown(puzzle)}; it must be a Puzzle")
        if puzzle.meanings and len(puzzle.meanings) != len(puzzle.ladder):
            raise WordLadderError(f"puzzles[{place}] needs a meaning for each word of its ladder")
        listed.append(puzzle)
    return listed
