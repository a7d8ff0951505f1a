"""Decides which column of a table holds the counts."""

import re
from itertools import pairwise

from wordladder._base.messages import shown
from wordladder._wordlists.document import COUNT_OPTION, Document
from wordladder._wordlists.headings import (
    COUNT_HEADING,
    Cells,
    cell_at,
    chosen_column,
    is_other_heading,
)
from wordladder._wordlists.numbers import is_numeric, stands_for_a_number

_EXACT = re.compile(r"(word.?)?(freq(uenc(y|ies))?|counts?|occurrences?)")
# Ranks, lengths, and contextual diversity, which counts documents.
_NO_COUNT = re.compile(r"ran[kg]|length|\blen\b|letter|syllab|\bchar|index|order|band|^cd")


def count_column(document: Document, header: Cells, columns: list[Cells], words: int) -> int | None:
    if (wanted := document.count_column) is not None:
        place = chosen_column(document, wanted, header, len(columns), COUNT_OPTION, "none")
        if place == words:
            raise document.error(f"{COUNT_OPTION} names the column of the words; choose another")
        return place
    if not columns:
        return None
    others = [place for place in range(len(columns)) if place != words]
    amounts = document.amounts
    if amounts.required and amounts.name in header and header.index(amounts.name) != words:
        return header.index(amounts.name)
    numeric = [at for at in others if is_numeric(columns[at]) or amounts.fill(columns[at])]
    if header:
        named = [at for at in others if COUNT_HEADING.search(cell_at(header, at))]
        named = [at for at in named if not _NO_COUNT.search(header[at])]
        fit = [at for at in named if at in numeric or all(map(stands_for_a_number, columns[at]))]
        fit.sort(key=lambda at: (not _EXACT.fullmatch(header[at]), "freq" not in header[at]))
        unsure = [at for at in named if _EXACT.fullmatch(header[at])] + [
            at
            for at in numeric
            if cell_at(header, at)
            and not (is_other_heading(header[at]) or _NO_COUNT.search(header[at]))
        ]
    else:
        rising = [at for at in numeric if _rises(columns[at])]
        fit = [at for at in numeric if not (at < words and _is_numbering(columns[at]))]
        fit = [at for at in fit if amounts.required or not _are_years(columns[at])]
        lengths = [str(len(word)) for word in columns[words]]
        if len(fit) > 1 or len(set(lengths)) > 1:
            fit = [at for at in fit if columns[at] != lengths]
        fit.sort(key=lambda at: at in rising)
        unsure = [at for at in numeric if at > words or set(_steps(columns[at])) - {1}]

    def name(place: int) -> str:
        return f"the column {shown(header[place])}" if header else f"column {place + 1}"

    if len(fit) > 1 or (fit and not header and fit[0] in rising and not amounts.required):
        doubt = "though another could be meant" if fit[1:] else "though its numbers merely rise"
        advice = f"name a column, or 'none', with {COUNT_OPTION}"
        document.note(f"took {name(fit[0])} for the counts, {doubt}", advice)
    elif unsure and not fit:
        document.note(
            f"ignored {name(unsure[0])}", f"if it has counts, name it with {COUNT_OPTION}"
        )
    return fit[0] if fit else None


def _steps(cells: Cells) -> list[int]:
    return [b - a for a, b in pairwise(int(it) for it in cells if re.fullmatch("[0-9]{1,9}", it))]


def _are_years(cells: Cells) -> bool:
    return len(cells) > 1 and all(re.fullmatch("(1[4-9]|20)[0-9]{2}", it) for it in cells)


def _rises(cells: Cells) -> bool:
    return len(_steps(cells)) > 1 and min(_steps(cells)) > 0


def _is_numbering(cells: Cells) -> bool:
    steps = _steps(cells)
    return set(steps) == {1} or (cells[0] in ("0", "1") and min(steps, default=1) > 0)
