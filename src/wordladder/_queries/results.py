"""What a search for the cheapest ladder returns."""

from typing import NamedTuple


class CheapestLadder(NamedTuple):
    """A ladder and its total cost."""

    words: list[str]
    cost: float


CheapestLadder.__module__ = "wordladder"
