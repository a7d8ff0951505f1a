"""Reads a column of dates, which a spreadsheet may have saved in its own country's order."""

import datetime
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise

from wordladder._base.messages import shown
from wordladder._errors import WordListError

Dates = list[datetime.date | None]

_CLEAR = ("%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d.%m.%y", "%d-%b-%Y", "%d-%b-%y")
_SPELLED = ("%d %B %Y", "%d %b %Y", "%B %d, %Y", "%b %d, %Y")
_DAY_FIRST = ("%d/%m/%Y", "%d/%m/%y", "%d-%m-%Y", "%d-%m-%y")
_MONTH_FIRST = ("%m/%d/%Y", "%m/%d/%y", "%m-%d-%Y", "%m-%d-%y")
_FEWEST_IN_A_RUN = 3


class DateError(WordListError):
    def __init__(self, place: int, cell: str, fault: str) -> None:
        super().__init__(f"the date {shown(cell)} {fault}; write dates as 2027-01-31")
        self.place = place


def dates_in(cells: list[str], agreement: Callable[[Dates], int] = lambda dates: 0) -> Dates:
    """Return None for an empty cell. ``agreement`` counts the rows that bear a reading out.

    >>> [str(it) for it in dates_in(["1/4/27", "", "1/13/27"])]
    ['2027-01-04', 'None', '2027-01-13']
    """
    readings = [[_date(it, order) for it in cells] for order in (_DAY_FIRST, _MONTH_FIRST)]
    best, other = sorted(readings, key=lambda it: it.count(None))
    for place, (cell, date) in enumerate(zip(cells, best, strict=True)):
        if cell and date is None:
            raise DateError(place, cell, "cannot be read")
    if best == other or other.count(None) > best.count(None):
        return best
    for merit in (agreement, _is_a_run):
        if merit(best) != merit(other):
            return max(best, other, key=merit)
    place = next(at for at, date in enumerate(best) if date != other[at])
    raise DateError(place, cells[place], "may have its day or its month first")


def _date(cell: str, order: tuple[str, ...]) -> datetime.date | None:
    day = re.sub(r"[ T]0?0:00(?::00)?$", "", cell[:50])
    for form in (*_CLEAR, *order, *_SPELLED) if day else ():
        with suppress(ValueError):
            return datetime.datetime.strptime(day, form).date()
    return None


def _is_a_run(dates: Dates) -> int:
    days = sorted(filter(None, dates))
    return len(days) >= _FEWEST_IN_A_RUN and all((b - a).days == 1 for a, b in pairwise(days))
