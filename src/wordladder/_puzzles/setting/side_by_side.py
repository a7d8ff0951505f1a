"""Finds ladders that run down neighbouring columns, and puts them one below another."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

from wordladder._files.tables import Record
from wordladder._graph import WordGraph
from wordladder._graph.lookups import step_test

_APART = 2  # blank lines, which end a ladder whatever word comes next


def ladder_columns(records: list[Record], graph: WordGraph) -> list[int]:
    """Return the places of the columns that hold ladders, unless the rows are ladders too."""
    rows = [[graph.spelling.normal(it.strip()) for it in _cells_of(record)] for record in records]
    if any(_climbs(list(filter(str.isalpha, row)), graph) for row in rows):
        return []
    columns = enumerate(zip_longest(*rows, fillvalue=""))
    return [place for place, cells in columns if _climbs(list(filter(None, cells)), graph)]


def stacked(records: list[Record], columns: list[int]) -> Iterator[Record]:
    """Each ladder keeps the cells on its right, such as its clues, up to the next ladder."""
    for start, stop in pairwise([*columns, None]):
        blanks = _APART
        for record in records:
            cells = _cells_of(record)[start:stop]
            if record.fault or any(map(str.strip, cells)):
                text = (record.delimiter or " ").join(cells)
                yield record._replace(cells=cells, text=text, blanks=blanks + record.blanks)
                blanks = 0
            else:
                blanks += 1


def _cells_of(record: Record) -> Sequence[str]:
    """Tabs around a row's only word have not split it, but they tell its column."""
    return record.text.split("\t") if "\t" in record.text else record.cells


def _climbs(words: list[str], graph: WordGraph) -> bool:
    """Most must, as a title or a slip may be among them. Cat, bat, hat only rhyme."""
    is_step = step_test(graph)
    listed = [it for it in words if it in graph]
    climbs = [
        is_step(first, second) and is_step(second, third) and not is_step(first, third)
        for first, second, third in zip(listed, listed[1:], listed[2:], strict=False)
    ]
    return any(climbs) and 3 * sum(climbs) >= len(climbs)
