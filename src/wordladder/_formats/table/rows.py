"""What every container gives: rows of typed cells, with their places."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from wordladder._base.messages import digits
from wordladder._errors import WordListError

SAMPLE = 300  # the first rows, by which a file's layout is decided
WIDEST = 200  # cells of a row that are looked at for that
LATEST_HEADER = 10  # titles may put the header this far down

# Text without its padding, a number, a date, a truth value or an Error. JSON's may be None, a list
# or an object too.
Cell = Any
# Takes the easy rows of a text or of a list of JSON's items, between two places, and says where it
# stopped. For a text it also says how many lines it took.
Scan = Callable[[Any, int, int], tuple[int, int]]


class Error:
    """A cell with no value. It costs nothing unless it is needed."""

    def __init__(self, cause: str) -> None:
        self.cause = cause


class Row(NamedTuple):
    line: int
    cells: Sequence[Cell]
    text: str = ""  # its line without any numbering, or its cells between tabs; none in JSON
    blanks: int = 0  # the empty rows and comments just above it
    headings: tuple[str, ...] = ()  # a record's keys, or the header above it
    fault: str = ""  # why it has no cells
    is_title: bool = False

    @property
    def texts(self) -> list[str]:
        return [cell if type(cell) is str else text_of(cell) for cell in self.cells]


class Container:
    """A text, a workbook or JSON."""

    separator: str
    scan: Scan | None = None
    header: Sequence[str] = ()  # which may come again, and must not be given to ``scan``

    def rows(self) -> Iterator[Row | None]:
        """Yield None too where it may have to wait, and after ``scan`` has taken some text."""
        raise NotImplementedError


def text_of(cell: Cell) -> str:
    """Return what a cell looks like. A list looks like its first item, and an error like a gap."""
    if isinstance(cell, str):
        return cell.strip()
    if isinstance(cell, list):
        return text_of(cell[0]) if cell else ""
    if cell is None or isinstance(cell, dict):
        return ""
    if isinstance(cell, Error):
        return "#N/A"
    if isinstance(cell, int):
        return str(cell).lower() if isinstance(cell, bool) else digits(cell)
    return str(cell).removesuffix(" 00:00:00")


def needed(cell: Cell) -> Cell:
    if isinstance(cell, Error):
        raise WordListError(cell.cause)
    return cell


def cell_at(cells: Sequence[Cell], place: int) -> Cell:
    return cells[place] if place < len(cells) else ""
