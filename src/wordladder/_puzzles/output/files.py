"""Writes puzzles in the format that is asked for."""

import os
from collections.abc import Iterable

from wordladder._base.checks import FilePath, bounded, checked_collection, checked_text
from wordladder._base.messages import shown
from wordladder._base.puzzle import Puzzle
from wordladder._errors import WordLadderError
from wordladder._files.saving import save
from wordladder._files.source import name_of
from wordladder._formats.puzzles.writer import csv_bytes, csv_text, json_line
from wordladder._puzzles.output.phrases import checked_language
from wordladder._puzzles.output.sheets import sheet_of
from wordladder._puzzles.output.worksheet import worksheet

FORMATS = ("jsonl", "csv", "worksheet", "html")


def puzzle_text(
    puzzles: Iterable[Puzzle],
    format: str,
    title: str | None = None,
    instructions: str | None = None,
    language: str | None = None,
) -> str:
    listed = checked_puzzles(puzzles)
    wording = checked_text(title, "title"), checked_text(instructions, "instructions")
    language = checked_language(language if language or not listed else listed[0].language)
    if format in ("jsonl", "csv"):
        return "".join(map(json_line, listed)) if format == "jsonl" else csv_text(listed)
    sheet = sheet_of(listed, language, *wording)
    if format == "worksheet":
        return worksheet(sheet)
    from wordladder._puzzles.output.printed_page import printed_page

    return printed_page(sheet)


_SUFFIXES = {".jsonl": "jsonl", ".csv": "csv", ".txt": "worksheet", ".html": "html", ".htm": "html"}


def format_for(path: FilePath, format: str | None) -> str:
    """Return the format that is named, or that the path's suffix implies."""
    if "pdf" in (format, os.path.splitext(os.fsdecode(path))[1].lower()[1:]):
        raise WordLadderError(
            "for a PDF, write the sheet to a file such as sheet.html, open that in a browser, and "
            "print it, choosing Save as PDF"
        )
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
    format = format_for(path, format)
    text = puzzle_text(puzzles, format, title, instructions, language)
    save(path, csv_bytes(text, path) if format == "csv" else text.encode(), overwrite=overwrite)


def listed_puzzles(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    listed = []
    for place, puzzle in bounded(checked_collection(puzzles, "puzzles", "puzzles"), "puzzles"):
        if not isinstance(puzzle, Puzzle):
            raise TypeError(f"puzzles[{place}] is {shown(puzzle)}; it must be a Puzzle")
        listed.append(puzzle)
    return listed


def checked_puzzles(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    listed = listed_puzzles(puzzles)
    for place, puzzle in enumerate(listed):
        if puzzle.meanings and len(puzzle.meanings) != len(puzzle.ladder):
            raise WordLadderError(f"puzzles[{place}] needs a meaning for each word of its ladder")
    return listed
