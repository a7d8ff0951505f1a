"""The schema of puzzles: reads a row whose headings say what its cells are."""

import re
from functools import lru_cache

from wordladder._base.checks import checked_moves
from wordladder._base.messages import shown
from wordladder._errors import WordListError
from wordladder._formats.puzzles.cells import Words
from wordladder._formats.puzzles.exports import FIGURES, MARKS
from wordladder._formats.puzzles.rows import FORMAT, Origin, PuzzleRow
from wordladder._formats.table.columns import DATE
from wordladder._formats.table.escapes import words_of
from wordladder._formats.table.headings import heading_key, roles_of
from wordladder._formats.table.rows import Cell, Error, Row, cell_at, text_of
from wordladder._formats.table.schema import Schema, field_names, fields_of
from wordladder._formats.table.table import Table, column_name

OPTIONAL = ("caption", "date", "meanings", "answer")  # fields that only some commands use

_STORED = ("format", "dictionary", "language", "moves", "steps", "count", "featured", "shorter")
_NOT_STORED = Origin()
_SCHEMA = Schema(
    (
        *((name, name) for name in ("begin", "end", "ladder", "rung", *OPTIONAL, *_STORED)),
        *((name, name) for name in (*FIGURES, MARKS)),
        *(("word", "begin"), ("clues", "clue"), ("clue", "clue")),
    ),
    runs_on=("ladder", "answer"),
    gathers=("rung",),
)


def fields_under(headings: tuple[str, ...]) -> tuple[str, ...]:
    return field_names(headings, _SCHEMA)


@lru_cache(maxsize=64)
def name_puzzles(headings: tuple[str, ...]) -> bool:
    """A column of words gives first words, but "Word Game" may be a title or a pair."""
    is_a_pair = roles_of(headings) == ("word", "") and len(headings[0]) == len(headings[1])
    has_words = not {"begin", "ladder", "rung"}.isdisjoint(fields_under(headings))
    return (has_words and not is_a_pair) or are_days(headings)


def are_days(headings: tuple[str, ...]) -> bool:
    """Whether the rows name days, and say nothing of their words."""
    fields = set(fields_under(headings))
    return "date" in fields and fields <= {"date", "caption", "meanings", *FIGURES, MARKS, ""}


def headed_row(table: Table, words: Words, row: Row, uses: tuple[str, ...]) -> PuzzleRow:
    """``uses`` are the optional fields that are wanted. With "ladder", an answer serves as one."""
    fields, loose = fields_of(row, _SCHEMA, table.separator)
    origin = _origin(fields, words)
    is_ours = origin.dictionary is not None or origin.marks is not None
    begin, end = table.word_in(fields.get("begin")), table.word_in(fields.get("end"))
    ends = [begin, end] if begin and end else [begin] if begin else []
    if "rung" in fields:
        ladder = list(filter(None, [begin, *map(table.word_in, fields["rung"]), end]))
    else:
        cell = fields.get("ladder") or (fields.get("answer") if "ladder" in uses else None)
        ladder = words.of_ladder(cell, stored=is_ours) if cell else []
    # Under our own names a ladder is whole, so other ends show that one of them was changed.
    if ladder and end and not {"begin", "ladder"} <= set(map(heading_key, row.headings)):
        ladder = words.with_ends([begin, end], ladder)
    if (end and not (begin or ladder)) or not (ladder or ends or fields.get("date")):
        if all(cell == "" or isinstance(cell, Error) for cell in row.cells):
            return PuzzleRow(row.line, [], [])  # formulas that were filled down too far
        raise WordListError("expected a word under 'begin' and one under 'end'")
    names = fields_under(row.headings)
    for place in loose if not (ladder or fields.get("answer")) else ():
        goes_on = not heading_key(cell_at(row.headings, place)) and words.is_step(begin, end)
        if place >= len(row.headings) or (goes_on and words.is_step(end, row.texts[place])):
            raise WordListError("the row has more cells than the header")
    if loose or len(fields) > len(ends):
        _settle_doubts(row, fields, loose)
        for name in (*OPTIONAL, *_STORED[3:], *FIGURES, "clue") if not is_ours else ():
            is_unused = name not in uses and name in names and fields.get(name)
            loose += [names.index(name)] if is_unused else []
        if origin.marks is None and fields.get(MARKS):
            loose.append(names.index(MARKS))
    for place in loose:
        table.leave_cell(row, place)
    caption = fields.get("caption")
    if caption is not None and not isinstance(caption, Error):
        caption = table.word_in(caption) if {"format", MARKS} & {*fields} else text_of(caption)
    if not (ladder or ends or caption or are_days(row.headings)):
        caption = None  # the whole row was emptied
    # Format 1 had no meanings, so these are some other program's.
    meanings = None if origin.dictionary and origin.format < 2 else fields.get("meanings")
    answer = "" if fields.get("answer", "") is None else fields.get("answer")
    date = fields.get("date")
    return PuzzleRow(row.line, ends, ladder, caption, date, meanings, None, answer, origin)


def _settle_doubts(row: Row, fields: dict[str, Cell], loose: list[int]) -> None:
    """Some cells' headings leave their fields in doubt."""
    names = fields_under(row.headings)
    if "|" in text_of(fields.get("clue")) and not fields.get("meanings"):
        fields["meanings"], fields["clue"] = fields["clue"], None
    day = text_of(fields.get("date"))
    is_no_date = day and re.fullmatch(r"\D*+[0-9]{0,4}", day)  # such as Monday, or Day 3
    if is_no_date and heading_key(cell_at(row.headings, names.index("date"))) != "date":
        fields["date"] = None
        loose.append(names.index("date"))
    for place in loose:
        if not fields.get("date") and DATE.fullmatch(text_of(row.cells[place])):
            fields["date"] = Error(
                f"{column_name(row.headings, place)} holds dates; head it 'date' if they are the "
                "puzzles' days, or else remove it"
            )


def _origin(fields: dict[str, Cell], words: Words) -> Origin:
    if MARKS in fields and "dictionary" not in fields:  # in a puzzle file it is another program's
        cells = (fields.get(name) for name in FIGURES)
        figures = tuple(" ".join(_stored_list(cell) or [text_of(cell)]) for cell in cells)
        has_words = not fields.keys().isdisjoint(("begin", "end", "ladder"))
        return Origin(marks=text_of(fields[MARKS]), figures=figures, has_words=has_words)
    if "format" not in fields and "dictionary" not in fields:
        return _NOT_STORED
    number, mark = text_of(fields.get("format")), fields.get("dictionary")
    if number.isdecimal() and not 0 < float(number) <= FORMAT:
        raise WordListError(f"its format, {number[:20]}, is newer than this release; upgrade")
    version = int(number) if number.isdecimal() else 1
    language, moves = (fields.get(name) if version >= 3 else None for name in ("language", "moves"))
    if moves and not isinstance(moves, str | list):
        raise WordListError(f"its moves are {shown(moves)}; they must be names, such as 'change'")
    later = fields if version >= 4 else {}
    return Origin(
        version,
        mark if isinstance(mark, str) else None,
        language if isinstance(language, str) and language else None,
        checked_moves(words.of_ladder(moves, stored=True)) if moves else None,
        fields.get("steps"),
        fields.get("count"),
        _stored_list(fields.get("clue")),
        _stored_list(later.get("featured")),
        _stored_list(later.get("shorter")),
    )


def _stored_list(cell: Cell) -> list[str] | None:
    """Other programs may have put something else under our names, and then it is ignored."""
    words = words_of(cell) if isinstance(cell, str) else cell
    return words if isinstance(words, list) and {*map(type, words)} == {str} else None
