"""Shares a sheet's puzzles among pages, with boxes as large as fill them. Sizes are millimetres.

The figures here are those of the style in templates/sheet.html.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from textwrap import wrap
from typing import NamedTuple

GAP = 6  # between puzzles

_WIDTH, _HEIGHT = 180, 242  # above a page's number, on both A4 and Letter
_LINE, _LETTER = 4.7, 2.1  # of text, allowing for a wide typeface
_TITLE_LINE, _TITLE_LETTERS, _NAME_LINE = 8, 44, 15
_CLUE_WIDTH, _CLUE_MARGIN = 42, 3
_LEAST_BOX, _MOST_BOX = 10, 24  # a child needs the first, unless the ladder cannot fit a page
_MOST_COLUMNS = 5


class Shape(NamedTuple):
    """What decides the room that a puzzle needs."""

    heading: str
    letters: int  # in its longest word
    clues: list[str]  # one for each row, though it may be empty


class Layout(NamedTuple):
    columns: int
    boxes: list[float]  # the size of each puzzle's
    pages: list[list[int]]  # the places of their puzzles


def layout_of(shapes: list[Shape], title: str, task: list[str]) -> Layout:
    """Take the fewest pages, then pages that are evenly filled, and then the largest boxes."""
    top = len(_lines(title, _TITLE_LETTERS)) * _TITLE_LINE + _NAME_LINE
    top_height = top + sum(_height(line, _WIDTH) for line in task)
    options = product(range(1, _MOST_COLUMNS + 1), range(_LEAST_BOX, _MOST_BOX + 1))
    fitting = [
        (columns, box)
        for columns, box in options
        if columns <= len(shapes) and all(_width(it, box) <= _column(columns) for it in shapes)
    ]
    layouts = (_layout(shapes, *it, top_height) for it in fitting or [(1, _LEAST_BOX)])
    return min(layouts, key=lambda it: (len(it.pages), _unevenness(it), -sum(it.boxes)))


def _unevenness(layout: Layout) -> bool:
    """Whether the last page has only half as many puzzles as another, or fewer."""
    most = max(map(len, layout.pages))
    return most > 2 and 2 * len(layout.pages[-1]) <= most


def key_pages(entries: list[str]) -> list[list[int]]:
    heights = (_height(it, _WIDTH - 20) + 2 for it in entries)
    return list(_pages(heights, used=_TITLE_LINE + 5))


def _layout(shapes: list[Shape], columns: int, box: float, top: float) -> Layout:
    width = _column(columns)
    boxes = [_fitted(it, box, width, _HEIGHT - top) for it in shapes]
    heights = [_puzzle_height(it, size, width) for it, size in zip(shapes, boxes, strict=True)]

    def height_of(places: Sequence[int]) -> float:
        rows = (places[at : at + columns] for at in range(0, len(places), columns))
        return sum(max(heights[place] for place in row) + GAP for row in rows)

    rows = [range(at, min(at + columns, len(shapes))) for at in range(0, len(shapes), columns)]
    filled = list(_pages(map(height_of, rows), used=top - GAP))
    # As many pages may hold the same share each. The first, with the heading, takes no extra one.
    cuts = (len(shapes) * page // len(filled) for page in range(len(filled) + 1))
    shares = [list(range(start, stop)) for start, stop in pairwise(cuts)]
    if height_of(shares[0]) + top - GAP <= _HEIGHT >= max(map(height_of, shares)):
        return Layout(columns, boxes, shares)
    return Layout(columns, boxes, [[at for row in page for at in rows[row]] for page in filled])


def _pages(heights: Iterable[float], used: float) -> Iterator[list[int]]:
    page: list[int] = []
    for place, height in enumerate(heights):
        if page and used + height > _HEIGHT:
            yield page
            page, used = [], 0
        page.append(place)
        used += height
    yield page


def _column(columns: int) -> float:
    return (_WIDTH - GAP * (columns - 1)) / columns


def _width(shape: Shape, box: float) -> float:
    return shape.letters * box + (_CLUE_WIDTH + _CLUE_MARGIN if any(shape.clues) else 0)


def _fitted(shape: Shape, box: float, width: float, height: float) -> float:
    across = (width - _width(shape, 0)) / max(1, shape.letters)
    down = max(_LINE, height - _height(shape.heading, width) - 2) / len(shape.clues)
    return round(min(box, across, down), 2)


def _puzzle_height(shape: Shape, box: float, width: float) -> float:
    beside = width - shape.letters * box - _CLUE_MARGIN
    rows = (max(box, _height(it, beside) + 0.6) if it else box for it in shape.clues)
    return _height(shape.heading, width) + 1 + sum(rows)


def _height(text: str, width: float) -> float:
    return len(_lines(text, int(width / _LETTER))) * _LINE


@lru_cache(maxsize=1000)
def _lines(text: str, letters: int) -> list[str]:
    return wrap(text[:2000], letters) or [""]
