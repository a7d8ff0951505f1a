"""Cheapest ladders, and the three ways to price a step."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from itertools import pairwise
from math import inf
from typing import NamedTuple

from wordladder._checks import MOVE_BITS, checked_amount
from wordladder._core import weighted
from wordladder._core.engine import Engine
from wordladder._core.route import Route
from wordladder._errors import WordLadderError
from wordladder._text import shown

_CHOICES = 'use "alphabetic", "rarity" or a mapping of word to cost'


class CheapestLadder(NamedTuple):
    """A ladder and its total cost."""

    words: list[str]
    cost: float


def cheapest(
    engine: Engine,
    begin: str,
    end: str,
    avoid: frozenset[str],
    unlisted_end: bool,
    cost: str | Mapping[str, float],
    clean: Callable[[object, str], str],
) -> CheapestLadder | None:
    route = engine.route(begin, end, avoid, unlisted_end)
    if isinstance(cost, Mapping):
        if hasattr(cost, "__missing__"):  # a defaultdict or Counter prices every word itself
            lexicon = engine.region(len(begin)).lexicon
            words = (word for length in engine.lengths for word in lexicon.of_length(length))
            cost = {word: cost[word] for word in (*words, end)} | dict(cost)
        return _by_prices(route, _checked_prices(cost, clean))
    if not isinstance(cost, str):
        raise TypeError(f"cost is {shown(cost)}; {_CHOICES}")
    if cost == "alphabetic":
        return _by_alphabet(engine, route)
    if cost == "rarity":
        return _by_rarity(engine, route)
    raise WordLadderError(f"{shown(cost)} is not a cost; {_CHOICES}")


def _by_alphabet(engine: Engine, route: Route | None) -> CheapestLadder | None:
    if engine.moves != MOVE_BITS["change"]:
        raise WordLadderError(
            "the alphabetic cost measures changed letters, so it cannot be combined with "
            "insert-delete or anagram moves; use the change move alone, or another cost"
        )
    words = route and weighted.by_alphabet(route)
    if not words:
        return None
    letters = (pair for step in pairwise(words) for pair in zip(*step, strict=True))
    return CheapestLadder(words, sum(abs(ord(old) - ord(new)) for old, new in letters))


def _by_rarity(engine: Engine, route: Route | None) -> CheapestLadder | None:
    if not engine.weighted:
        raise WordLadderError(
            "the rarity cost needs frequencies, and this dictionary has none; "
            "use a mapping or a file with a count for each word"
        )
    ranges = [region.lexicon.frequency_range() for region in engine.regions()]
    rarest = min((low for low, _ in ranges), default=inf)
    commonest = max((high for _, high in ranges), default=0)
    words = route and weighted.by_rarity(route, rarest, commonest)
    if not words:
        return None
    frequencies = map(engine.region(len(words[0])).lexicon.frequency, words[1:])
    return CheapestLadder(words, sum(weighted.rarity(it, rarest, commonest) for it in frequencies))


def _by_prices(route: Route | None, prices: dict[str, float]) -> CheapestLadder | None:
    words = route and weighted.by_prices(route, prices)
    if not words or (len(words) > 1 and prices.get(words[-1]) == inf):
        return None
    return CheapestLadder(words, sum(prices.get(word, 1) for word in words[1:]))


def _checked_prices(
    cost: Mapping[str, float], clean: Callable[[object, str], str]
) -> dict[str, float]:
    prices: dict[str, float] = {}
    for key, value in cost.items():
        word = clean(key, "a key of cost")
        amount = checked_amount(value, "cost", word, infinite=True)
        # Whole numbers stay whole. Of two spellings of one word, the dearer counts.
        prices[word] = max(value if isinstance(value, int) else amount, prices.get(word, -1))
    return prices
