"""Writes puzzle files, as JSON Lines or CSV, in the newest format."""

import csv
import io
import json
from dataclasses import fields
from typing import Any

from wordladder._base.checks import FilePath
from wordladder._base.messages import digits
from wordladder._base.puzzle import Puzzle
from wordladder._files.saving import open_stream
from wordladder._formats.puzzles.rows import FORMAT
from wordladder._formats.table.escapes import cell_of


def _fields(puzzle: Puzzle) -> dict[str, Any]:
    values = {it.name: getattr(puzzle, it.name) for it in fields(puzzle)}
    values["date"] = puzzle.date and puzzle.date.isoformat()
    return {name: it for name, it in values.items() if it is not None} | {"format": FORMAT}


def json_line(puzzle: Puzzle) -> str:
    # json would refuse a count of more than 4,300 digits.
    members = (
        f'"{name}": {digits(it) if name == "count" else json.dumps(it)}'
        for name, it in _fields(puzzle).items()
    )
    return "{" + ", ".join(members) + "}\n"


def csv_text(puzzles: list[Puzzle]) -> str:
    rows = [{name: csv_cell(name, it) for name, it in _fields(each).items()} for each in puzzles]
    required: tuple[str, ...] = ("begin", "end", "steps", "count", "ladder", "dictionary")
    names = [it.name for it in fields(Puzzle)]
    names.sort(key="date".__ne__)
    columns = [it for it in names if it in required or any(it in row for row in rows)]
    text = io.StringIO()
    writer = csv.DictWriter(text, [*columns, "format"], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def csv_bytes(text: str, path: FilePath) -> bytes:
    """Without a byte order mark Excel reads a file as ANSI. A stream's reader expects none."""
    is_plain = text.isascii() or open_stream(path) is not None
    return text.encode("utf-8" if is_plain else "utf-8-sig")


def csv_cell(name: str, value: Any) -> str:
    if isinstance(value, int):
        return digits(value)
    if name == "meanings":  # a JSON array starts with a bracket, so it is never a formula
        return json.dumps(value, ensure_ascii=not "".join(value).isprintable())
    if isinstance(value, str):
        return cell_of([value], ", " if name == "caption" else " ")
    return cell_of(value)
