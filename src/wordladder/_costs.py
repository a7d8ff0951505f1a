"""The names of the costs, and what a search for the cheapest ladder returns."""

from typing import Literal, NamedTuple

Cost = Literal["alphabetic", "rarity"]


class CheapestLadder(NamedTuple):
    """A ladder and its total cost."""

    words: list[str]
    cost: float


CheapestLadder.__module__ = "wordladder"
