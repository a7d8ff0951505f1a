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
from wordladder._puzzles.output.sheets import Wording, html_sheet, moves_in, worksheet
from wordladder._puzzles.puzzle import Puzzle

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
