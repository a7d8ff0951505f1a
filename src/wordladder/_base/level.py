"""One level of a breadth-first search."""

from typing import NamedTuple


class Level(NamedTuple):
    size: int
    parents: dict[str, list[str]]  # of its words, sorted; some words may have been left out
