"""Reads a column of dates, which a spreadsheet may have saved in its own country's order."""

import datetime
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise

from wordladder._base.messages import shown
from wordladder._formats.table.rows import Cell, Error, text_of

Dates = list[datetime.date | None]

_CLEAR = ("%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d.%m.%y", "%d-%b-%Y", "%d-%b-%y")
_SPELLED = ("%d %B %Y", "%d %b %Y", "%B %d, %Y", "%b %d, %Y")
_DAY_FIRST = ("%d/%m/%Y", "%d/%m/%y", "%d-%m-%Y", "%d-%m-%y")
_MONTH_FIRST = ("%m/%d/%Y", "%m/%d/%y", "%m-%d-%Y", "%m-%d-%y")
_FEWEST_IN_A_RUN = 3


def dates_in(
    cells: list[Cell], agreement: Callable[[Dates], int] = lambda dates: 0
) -> list[datetime.date | Error | None]:
    """Return None for an empty cell. ``agreement`` counts the rows that bear a reading out.

    >>> [str(date) for date in dates_in(["1/4/27", "", "1/13/27"])]
    ['2027-01-04', 'None', '2027-01-13']
    """
    texts = list(map(text_of, cells))
    readings = [[_date(text, order) for text in texts] for order in (_DAY_FIRST, _MONTH_FIRST)]

    def merit(dates: Dates) -> tuple[int, int, bool]:
        return -dates.count(None), agreement(dates), _is_a_run(dates)

    other, best = sorted(readings, key=merit)
    is_tied = merit(best) == merit(other)
    dates: list[datetime.date | Error | None] = []
    for cell, text, date, rival in zip(cells, texts, best, other, strict=True):
        fault = "cannot be read" if text and not date else ""
        fault = "may have its day or its month first" if is_tied and date != rival else fault
        if isinstance(cell, Error):
            dates.append(cell)
        elif fault:
            dates.append(Error(f"the date {shown(text)} {fault}; write dates as 2027-01-31"))
        else:
            dates.append(date)
    return dates


def _date(cell: str, order: tuple[str, ...]) -> datetime.date | None:
    day = re.sub(r"[ T]0?0:00(?::00)?$", "", cell[:50])
    for form in (*_CLEAR, *order, *_SPELLED) if day else ():
        with suppress(ValueError):
            return datetime.datetime.strptime(day, form).date()
    return None


def _is_a_run(dates: Dates) -> bool:
    days = sorted(filter(None, dates))
    return len(days) >= _FEWEST_IN_A_RUN and all((b - a).days == 1 for a, b in pairwise(days))
