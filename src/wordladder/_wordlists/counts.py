"""Decides which column of a table holds the counts."""

import re
from itertools import pairwise
from typing import NamedTuple

from wordladder._base.messages import shown
from wordladder._files.cells import NO_VALUE, fault_in
from wordladder._files.rows import Cells
from wordladder._wordlists.document import COUNT_OPTION, Document
from wordladder._wordlists.headings import COUNT_HEADING, cell_at, chosen_column, is_other_heading
from wordladder._wordlists.numbers import is_numeric, stands_for_a_number

_EXACT = re.compile(r"(word.?)?(freq(uenc(y|ies))?|counts?|occurrences?)")
# Ranks, lengths, and contextual diversity, which counts documents.
_NO_COUNT = re.compile(r"ran[kg]|length|\blen\b|letter|syllab|\bchar|index|order|band|^cd")
_ITEM_NUMBER = re.compile(r"\(?([0-9]{1,9})([.,)]?)")


class _Column(NamedTuple):
    place: int
    heading: str
    cells: Cells

    @property
    def name(self) -> str:
        return f"the column {shown(self.heading)}" if self.heading else f"column {self.place + 1}"


def count_column(document: Document, header: Cells, columns: list[Cells], words: int) -> int | None:
    if (wanted := document.count_column) is not None:
        place = chosen_column(document, wanted, header, len(columns), COUNT_OPTION, "none")
        if place == words:
            raise document.error(f"{COUNT_OPTION} names the column of the words; choose another")
        return place
    every = [_Column(at, cell_at(header, at), cells) for at, cells in enumerate(columns)]
    others = [it for it in every if it.place != words]
    if not others:
        return None
    if header:
        likely, possible = _by_headings(document, others)
    else:
        likely, possible = _by_cells(document, others, every[words])
    _note_doubts(document, likely, possible)
    return likely[0].place if likely else None


def _by_headings(document: Document, columns: list[_Column]) -> tuple[list[_Column], list[_Column]]:
    """Return the likely columns, the likeliest first, and those that are worth a note."""
    named = [it for it in columns if it.heading == document.amounts.name]
    if named and document.amounts.required:
        return named[:1], []
    columns = [it for it in columns if it.heading and not _NO_COUNT.search(it.heading)]
    likely = [it for it in columns if _is_headed_as_counts(it) and _holds_counts(document, it)]
    likely.sort(key=lambda it: (not _EXACT.fullmatch(it.heading), "freq" not in it.heading))
    exact = [it for it in columns if _EXACT.fullmatch(it.heading)]
    unknown = [it for it in columns if is_numeric(it.cells) and not is_other_heading(it.heading)]
    return likely, exact + unknown


def _is_headed_as_counts(column: _Column) -> bool:
    is_a_number_sign = column.heading == "n" and _is_numbering(column.cells)
    return COUNT_HEADING.search(column.heading) is not None and not is_a_number_sign


def _holds_counts(document: Document, column: _Column) -> bool:
    are_all_numbers = all(map(stands_for_a_number, column.cells))
    return are_all_numbers or is_numeric(column.cells) or document.amounts.fill(column.cells)


def _by_cells(
    document: Document, columns: list[_Column], words: _Column
) -> tuple[list[_Column], list[_Column]]:
    """The same for a table with no header."""
    numeric = [it for it in columns if is_numeric(it.cells) or document.amounts.fill(it.cells)]
    likely = [it for it in numeric if not _is_something_else(document, it, words)]
    # Beside words of one length, a lone column of fours may as well be their counts.
    lengths = [str(len(word)) for word in words.cells]
    if len(likely) > 1 or len(set(lengths)) > 1:
        likely = [it for it in likely if it.cells != lengths]
    likely.sort(key=lambda it: _rises(it.cells))
    possible = [it for it in numeric if it.place > words.place or not _is_numbering(it.cells)]
    return likely, possible + [it for it in columns if it.cells and NO_VALUE in it.cells[0]]


def _is_something_else(document: Document, column: _Column, words: _Column) -> bool:
    if column.place < words.place:
        starts_low = column.cells[0] in ("0", "1") and min(_steps(column.cells), default=1) > 0
        if starts_low or _is_numbering(column.cells):
            return True
    if document.amounts.required:
        return False
    starts_again = len(column.cells) > 4 and column.cells.count("1") > 1
    return _are_years(column.cells) or (starts_again and _is_numbering(column.cells))


def _note_doubts(document: Document, likely: list[_Column], possible: list[_Column]) -> None:
    advice = f"name a column, or 'none', with {COUNT_OPTION}"
    if len(likely) > 1:
        document.note(
            f"took {likely[0].name} for the counts, though another could be meant", advice
        )
    elif (
        likely and not (likely[0].heading or document.amounts.required) and _rises(likely[0].cells)
    ):
        document.note(
            f"took {likely[0].name} for the counts, though its numbers merely rise", advice
        )
    elif possible and not likely:
        name, fault = possible[0].name, fault_in("".join(possible[0].cells[:1]))
        advice = f"if it has counts, name it with {COUNT_OPTION}"
        document.note(f"ignored {name}, whose {fault}" if fault else f"ignored {name}", advice)


def _steps(cells: Cells) -> list[int]:
    return [b - a for a, b in pairwise(int(it) for it in cells if re.fullmatch("[0-9]{1,9}", it))]


def _are_years(cells: Cells) -> bool:
    return len(cells) > 1 and all(re.fullmatch("(1[4-9]|20)[0-9]{2}", it) for it in cells)


def _rises(cells: Cells) -> bool:
    steps = _steps(cells)
    return len(steps) > 1 and min(steps) >= 0 and max(steps) > 0


def _is_numbering(cells: Cells) -> bool:
    """It is written 1. or 1), or else counts up, though it may start again or have a slip."""
    items = [found for it in cells if (found := _ITEM_NUMBER.fullmatch(it))]
    if 2 * sum(bool(it[2]) for it in items) > len(items):
        return True
    numbers = [int(it[1]) for it in items]
    if len(numbers) < 2:
        return False
    slips, due = 0, numbers[0] + 1
    for before, number in pairwise(numbers):
        follows = number in (due, before + 1) or (number == 1 and before > 1)
        slips += not follows
        due = number + 1 if follows else due + 1
    return 4 * slips <= len(numbers) and 1 in _steps(cells)
