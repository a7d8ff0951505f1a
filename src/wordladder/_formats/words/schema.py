"""Decides which columns of a table hold the words and their counts, and names the others."""

import re
from collections.abc import Callable
from typing import NamedTuple

from wordladder._base.messages import listed, shown
from wordladder._base.wording import COLUMN, COUNT_COLUMN, Worded
from wordladder._formats.table.columns import (
    Texts,
    holds_headwords,
    holds_numbers,
    holds_tags,
    holds_words,
    is_numbering,
    mean_length,
    rises,
    stands_for_a_number,
)
from wordladder._formats.table.dialect import GLOSSARY, MAP, SPACES
from wordladder._formats.table.headings import WORD_HEADINGS, heading_key, roles_of
from wordladder._formats.table.json_shapes import EVERY_COLUMN
from wordladder._formats.table.rows import Error, cell_at
from wordladder._formats.table.table import Table, column_name
from wordladder._formats.words.document import Document

_EXACT_COUNT = re.compile(r"(word.?)?(freq(uenc(y|ies))?|counts?|occurrences?)")
_COUNT = re.compile(
    r"fr[eé][qck]|count|occurr|weight|zipf|häufig|anzahl|częst|частот|^(n|f|total|hits|score)$"
)
# Ranks, lengths, and contextual diversity, which counts documents.
_NO_COUNT = re.compile(r"ran[kg]|length|\blen\b|letter|syllab|\bchar|index|order|band|^cd")
_BESIDE_WORDS = ("clue", "sounds", "numbering", "measure", "remark")  # as any dictionary has
_PROSE = {"a", "an", "the", "of", "to", "in", "or", "with", "for", "not"}


class Column(NamedTuple):
    place: int
    name: str  # for messages
    key: str  # its heading
    role: str
    cells: Texts


def columns_in(table: Table) -> list[Column]:
    headings, roles = table.headings, list(roles_of(table.headings))
    roles += [""] * (len(table.columns) + 1)
    if table.numbering is not None and not roles[table.numbering]:
        roles[table.numbering] = "numbering"
    return [
        Column(at, column_name(headings, at), heading_key(cell_at(headings, at)), roles[at], cells)
        for at, cells in enumerate(table.columns or [[]])
    ]


def word_columns(document: Document, table: Table, columns: list[Column]) -> list[Column] | None:
    """Return None if every cell is a word."""
    if (wanted := document.column) is not None:
        chosen = _chosen(document, wanted, columns, COLUMN, EVERY_COLUMN)
        return chosen and [chosen]
    filled = [column for column in columns if column.cells]
    sounds = [it for it in filled if 2 * sum(" " in cell for cell in it.cells) > len(it.cells)]
    if document.spaced and len(sounds) == 1:
        return sounds
    if named := _headed_as_words(columns):
        if filled and not any(column.cells for column in named):
            advice = f"choose another with {COLUMN}"
            raise document.error(f"{named[0].name} is empty", advice=advice)
        return named
    if table.separator in (GLOSSARY, MAP) or len(filled) <= 1:
        return (filled or columns)[:1]
    filled = _preferring(filled, lambda column: column.role not in ("clue", "numbering"))
    wordy = (document.spaced and sounds) or _wordy(document, filled)
    candidates = _preferring(wordy, lambda column: not holds_tags(column.cells))
    candidates = candidates or _preferring(filled, lambda column: not _COUNT.search(column.key))
    rows = [list(filter(None, row.texts)) for row in table.head]
    if not table.headings and wordy and _is_annotated(rows := list(filter(None, rows))):
        if table.separator == SPACES or len(candidates) > 1:
            document.note(
                "read only the first word of each line, as the rest look like notes on it",
                f"to read every word, pass {EVERY_COLUMN!r} as {COLUMN}",
            )
        return filled[:1]
    if table.separator == SPACES and len(wordy) == len(columns) and not table.headings:
        _note_spaces(document, rows)
        return None
    if len(candidates) == 1:
        return candidates
    if candidates == filled and _is_a_grid(rows, wordy):
        cells = [cell.lower() for row in rows for cell in row]
        is_by_week = any(map(str.isdigit, "".join(table.headings)))
        if len(rows) > 1 and not (is_by_week or table.is_json) and cells != sorted(cells):
            advice = document.advice(f"to read one column, name it with {COLUMN}")
            document.note("read every cell as a word", advice)
        return None
    if not wordy and not document.verbatim:  # phrases, which will be counted as skipped
        return _preferring(candidates, lambda column: not holds_numbers(column.cells))[:1]
    choices = listed(column.key or column.place + 1 for column in candidates)
    raise document.error(
        f"more than one column could hold the words ({choices})",
        advice=f"choose one with {COLUMN}, or pass {EVERY_COLUMN!r} there for every cell",
    )


def _chosen(
    document: Document, wanted: str | int, columns: list[Column], option: Worded, special: str
) -> Column | None:
    """Return the column that an option names, or None for its special value."""
    if unnamed := re.fullmatch("(?i)unnamed: ([0-9]{1,9})", str(wanted)):  # pandas counts from 0
        wanted = int(unnamed[1]) + 1
    for column in columns:
        if isinstance(wanted, str) and column.key == heading_key(wanted) != "":
            return column
    if wanted == special:
        return None
    if re.fullmatch("[0-9]{1,9}", str(wanted)) and 0 < int(wanted) <= len(columns):
        return columns[int(wanted) - 1]
    keys = [column.key for column in columns if column.key]
    names = f"one of {listed(keys, 20)}, or " if keys else ""
    raise document.error(
        f"there is no column {shown(wanted)}; {option} takes {names}a number from 1 to "
        f"{len(columns)}"
    )


def _preferring(columns: list[Column], test: Callable[[Column], bool]) -> list[Column]:
    """Return those that pass, or all of them if none does."""
    return list(filter(test, columns)) or columns


def _headed_as_words(columns: list[Column]) -> list[Column]:
    keys = [column.key for column in columns if column.role == "word"]
    best = next((key for key in (*WORD_HEADINGS, *keys) if key in keys), None)
    return [column for column in columns if column.key == best]


def _wordy(document: Document, columns: list[Column]) -> list[Column]:
    """Return the columns that could hold the words."""
    wordy = [it for it in columns if holds_words(it.cells) and not _is_all_numbers(it)]
    if document.verbatim:
        return wordy
    # "The rose" is an entry too, but after a column of words it is what one means.
    words = [it for it in wordy if holds_headwords(it.cells) and not holds_tags(it.cells)]
    entries = [it for it in columns if it in wordy or not words or it.place < words[0].place]
    return [it for it in entries if holds_headwords(it.cells) and not _is_all_numbers(it)] or wordy


def _is_all_numbers(column: Column) -> bool:
    """Such as one of errors, or of costs that are all inf."""
    return len(column.cells) > 1 and set(map(str.lower, column.cells)) <= {"#n/a", "inf", "∞"}


def _is_annotated(rows: list[list[str]]) -> bool:
    """Whether each row is a word and then things of another kind, such as phonemes or tags."""
    firsts, later = [cells[0] for cells in rows], [cell for cells in rows for cell in cells[1:]]
    if len(rows) < 2 or not (holds_words(firsts) and holds_words(later)):
        return False
    cased = "".join(firsts).islower() and "".join(later).isupper()
    brief = mean_length(later) < min(2.6, mean_length(firsts) - 1)
    tagged = holds_tags(later) and not holds_tags(firsts) and not {*firsts} & {*later}
    return cased or (brief and len(later) > 2 * len(rows)) or tagged


def _note_spaces(document: Document, rows: list[list[str]]) -> None:
    """Spaces part the words of a list, but also those of a phrase or a definition."""
    later = [cell for cells in rows for cell in cells[1:]]
    prosy = sum(not _PROSE.isdisjoint(cells[1:]) for cells in rows)
    is_ragged = len({len(cells) for cells in rows[:-1]}) > 1
    is_repetitive = 4 * len(set(later)) < 3 * len(later) and len(rows) > 2
    if 3 * prosy >= len(rows) and (is_ragged or is_repetitive):
        raise document.error(
            "the lines could be several words or a word and its definition",
            advice=f"pass 1 as {COLUMN} for each first word, or {EVERY_COLUMN!r} for all",
        )
    words = [cell for cells in rows for cell in cells]
    is_in_twos = len(rows) > 2 and all(len(cells) == 2 for cells in rows)
    is_jumbled = words != sorted(words) and len(set(map(len, words))) > 1
    if any(len(cells) == 1 for cells in rows[:-1]) or (is_in_twos and is_jumbled):
        document.note("most lines have spaces, so each was read as several words, not as a phrase")


def _is_a_grid(rows: list[list[str]], wordy: list[Column]) -> bool:
    """Whether a table is only a way of laying out words, with no meaning to its columns."""
    cells = [cell for row in rows for cell in row]
    if not wordy:
        # Codes are all alike, where a column of scores has points or signs of its own.
        return len({re.sub(r"\w", "0", cell) for cell in cells}) == 1
    are_even = all(len(set(map(len, column.cells))) == 1 for column in wordy)
    return len(rows) == 1 or len(wordy) > 2 or cells == sorted(cells) or are_even


def count_column(
    document: Document, table: Table, columns: list[Column], words: Column
) -> Column | None:
    if (wanted := document.count_column) is not None:
        chosen = _chosen(document, wanted, columns, COUNT_COLUMN, "none")
        if chosen == words:
            raise document.error(f"{COUNT_COLUMN} names the column of the words; choose another")
        return chosen
    others = [column for column in columns if column != words and column.role != "numbering"]
    if table.separator == MAP:
        return next((column for column in others if holds_numbers(column.cells)), None)
    if table.headings:
        likely = [it for it in others if _COUNT.search(it.key) and not _NO_COUNT.search(it.key)]
        likely = [
            it
            for it in likely
            if holds_numbers(it.cells) or all(map(stands_for_a_number, it.cells))
        ]
        likely.sort(key=lambda it: (not _EXACT_COUNT.fullmatch(it.key), "freq" not in it.key))
    else:
        likely = [it for it in others if holds_numbers(it.cells) and not _is_no_count(it, words)]
        # Beside words of one length, a lone column of fours may as well be their counts.
        if len(likely) > 1 or len(set(map(len, words.cells))) > 1:
            likely = [column for column in likely if not _holds_lengths(column, words)]
        likely.sort(key=lambda column: rises(column.cells))
    advice = f"name a column, or 'none', with {COUNT_COLUMN}"
    if len(likely) > 1 or (likely and not likely[0].key and rises(likely[0].cells)):
        doubt = "another could be meant" if len(likely) > 1 else "its numbers merely rise"
        document.note(f"took {likely[0].name} for the counts, though {doubt}", advice)
    return likely[0] if likely else None


def _is_no_count(column: Column, words: Column) -> bool:
    """Such as years, ranks before the words, or a numbering that starts again."""
    cells = column.cells
    if column.place < words.place and cells[0] in ("0", "1") and rises(cells):
        return True
    are_years = len(cells) > 1 and all(re.fullmatch("(1[4-9]|20)[0-9]{2}", it) for it in cells)
    return are_years or (len(cells) > 4 and cells.count("1") > 1 and is_numbering(cells))


def _holds_lengths(column: Column, words: Column) -> bool:
    return list(column.cells) == [str(len(word)) for word in words.cells]


def note_heading(document: Document, table: Table, words: Column) -> None:
    """Name a heading that could have been one of the words."""
    is_known = words.role in ("word", "sounds") or words.key == heading_key(str(document.column))
    if table.header and words.key.isalpha() and not is_known:
        document.note(f"took {shown(table.headings[words.place])} for a title or heading")


def leave_column(document: Document, table: Table, column: Column, words: Column) -> None:
    """Name a column that is not read, unless an option or the layout says what it is."""
    first = cell_at(table.aligned(table.head[0]).cells, column.place)
    is_beside_sounds = document.spaced and column.role == "word"
    if column.role in _BESIDE_WORDS or is_beside_sounds or _holds_lengths(column, words):
        return
    if isinstance(first, Error):
        table.leave(f"{column.name}, whose {first.cause.partition(';')[0]}")
    elif holds_numbers(column.cells) or _COUNT.search(column.key):
        if document.count_column is None:
            table.leave(column.name, document.advice(f"for counts, name one with {COUNT_COLUMN}"))
    elif table.separator == MAP and isinstance(first, str) and holds_words(column.cells):
        document.note("read the object's keys as the words, and not its values")
    elif document.column is None:
        are_notes = not holds_words(column.cells) or holds_tags(column.cells)
        if column.key or not (are_notes or table.separator in (SPACES, GLOSSARY, MAP)):
            table.leave(column.name, document.advice(f"for words, name one with {COLUMN}"))
