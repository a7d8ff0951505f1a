"""Reads puzzle files of every format. docs/formats.md describes them."""

import json
import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from wordladder._base.checks import FilePath, checked_moves
from wordladder._base.messages import shown
from wordladder._errors import WordLadderWarning, WordListError
from wordladder._files.cells import word_of, words_of
from wordladder._files.dates import DateError, Dates, dates_in
from wordladder._files.json_text import check_depth, whole_number
from wordladder._files.ladder_rows import ladder_table, words_in
from wordladder._files.tables import Record
from wordladder._files.text import Text
from wordladder._puzzles.puzzle import Puzzle
from wordladder._stored.game_days import with_days_as_rows

FORMAT = 4
_KNOWN_FORMATS = range(1, FORMAT + 1)


def read_puzzles(path: FilePath, *, encoding: str | None = None) -> list[Puzzle]:
    """Read JSON Lines, CSV or the days of a game's page. A bad row is skipped with a warning."""
    text = with_days_as_rows(Text(path, encoding))
    records, puzzles = list(puzzle_records(text)), []
    cells = [date_cell(it) if format_of(it.fields) >= 4 else "" for it in records]
    for record, date in zip(records, dates_of(cells, records, text), strict=True):
        try:
            puzzles.append(replace(_puzzle_from(record), date=date))
        except (TypeError, ValueError) as error:
            message = f"{text.name}, {text.place(record.line)}: skipped, as {error}"
            warnings.warn(message, WordLadderWarning, stacklevel=2)
    return puzzles


def date_cell(record: Record) -> str:
    return str(record.fields.get("date") or "").strip()


def dates_of(
    cells: list[str],
    records: list[Record],
    text: Text,
    agreement: Callable[[Dates], int] = lambda dates: 0,
) -> Dates:
    try:
        return dates_in(cells, agreement)
    except DateError as error:
        raise text.error(str(error), records[error.place].line) from None


def puzzle_records(text: Text) -> Iterator[Record]:
    """Yield a puzzle file's records. Each has a fault, or else its two words."""
    text.check_size()
    table, record = ladder_table(text, spaced=False), None
    for record in table:
        if not (table.header or record.fields or record.fault):
            raise WordListError(
                f"{text.name}: expected JSON Lines, or CSV with a header that names "
                "'begin' and 'end'"
            )
        try:
            yield record._replace(fields=_checked_fields(record))
        except WordListError as error:
            yield record._replace(fault=str(error))
    if record is None and not table.header:
        raise WordListError(f"{text.name}: the file holds no puzzles")
    text.warn()


def _checked_fields(record: Record) -> dict[str, Any]:
    fields = record.fields
    if fields.get("format", "") not in ("", *_KNOWN_FORMATS, *map(str, _KNOWN_FORMATS)):
        raise WordListError(
            f"its format, {shown(fields['format'])}, is newer than this release; upgrade"
        )
    if record.delimiter:
        fields |= {key: words_of(fields[key]) for key in ("ladder", "clues") if key in fields}
    # A ladder says where it begins and ends only if the row does not.
    named: dict[str, Any] = {key: fields[key] for key in ("begin", "end") if key in fields}
    words = words_in(record._replace(fields=named or fields), spaced=False)
    if len(words) < 2:
        raise WordListError("it has no word under 'end'")
    return fields | {"begin": words[0], "end": words[-1]}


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
    clues = _one_each(fields.get("clues"), len(ladder))
    meanings = stored_meanings(fields, len(ladder))
    ends, later = (fields["begin"], fields["end"]), later_fields(record)
    return Puzzle(*ends, steps, count, ladder, dictionary, clues, meanings, **later)


def stored_meanings(fields: dict[str, Any], rungs: int) -> list[str] | None:
    meanings = fields.get("meanings") if format_of(fields) >= 2 else None
    if meanings and isinstance(meanings, str):
        check_depth(meanings)
        meanings = json.loads(meanings)
    return _one_each(meanings, rungs)


def _one_each(texts: object, rungs: int) -> list[str] | None:
    # Other programs may have put something else under our names, and then it is ignored.
    return texts if isinstance(texts, list) and list(map(type, texts)) == [str] * rungs else None


def format_of(fields: dict[str, Any]) -> int:
    return int(it) if (it := str(fields.get("format"))) in map(str, _KNOWN_FORMATS) else 1


def later_fields(record: Record) -> dict[str, Any]:
    """Return those that came with formats 3 and 4. Before then, their names meant nothing to us."""
    fields = record.fields if format_of(record.fields) >= 3 else {}
    found: dict[str, Any] = {
        name: word_of(it) if record.delimiter else it
        for name in ("caption", "language")
        if isinstance(it := fields.get(name), str) and it
    }
    if moves := fields.get("moves"):
        found["moves"] = checked_moves(moves.split() if isinstance(moves, str) else moves)
    for name in ("featured", "shorter") if format_of(fields) >= 4 else ():
        words = words_of(it) if isinstance(it := fields.get(name), str) else it
        if isinstance(words, list) and set(map(type, words)) == {str}:
            found[name] = words
    return found
