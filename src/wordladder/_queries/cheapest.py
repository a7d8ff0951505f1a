"""Cheapest ladders, and the three ways to price a step."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from copy import copy
from itertools import pairwise
from math import inf

from wordladder._base.messages import shown
from wordladder._base.spelling import Question
from wordladder._core.engine import Engine
from wordladder._core.ladders import dijkstra
from wordladder._core.ladders.query import Query
from wordladder._core.words.sifting import Prices
from wordladder._errors import WordLadderError
from wordladder._queries.results import CheapestLadder

_CHOICES = 'use "alphabetic", "rarity" or a mapping of word to cost'


def cheapest(
    engine: Engine, question: Question, cost: str | Mapping[str, float]
) -> CheapestLadder | None:
    query = engine.query(question)
    if isinstance(cost, Mapping):
        length, words = engine.only_length(question.begin), engine.subgraph_of(question.begin)
        prices = Prices(cost, _default_of(cost), engine.spelling, length, words.lexicon)
        return _by_prices(query, prices)
    if not isinstance(cost, str):
        raise TypeError(f"cost is {shown(cost)}; {_CHOICES}")
    if cost == "alphabetic":
        return _by_alphabet(engine, query)
    if cost == "rarity":
        return _by_rarity(engine, query)
    raise WordLadderError(f"{shown(cost)} is not a cost; {_CHOICES}")


def _by_alphabet(engine: Engine, query: Query | None) -> CheapestLadder | None:
    if engine.alphabet is not None:
        raise WordLadderError(
            "the alphabetic cost measures how far a code point moves, so it has no meaning where "
            f"letters are {engine.spelling.letters}; use another cost"
        )
    if engine.moves != ("change",):
        raise WordLadderError(
            "the alphabetic cost measures changed letters, so it cannot be combined with "
            "insert-delete or anagram moves; use the change move alone, or another cost"
        )
    words = query and dijkstra.cheapest_ladder(query)
    if not words:
        return None
    letters = (pair for step in pairwise(words) for pair in zip(*step, strict=True))
    return CheapestLadder(words, sum(abs(ord(old) - ord(new)) for old, new in letters))


def _by_rarity(engine: Engine, query: Query | None) -> CheapestLadder | None:
    if not engine.weighted:
        raise WordLadderError(
            "the rarity cost needs frequencies, and this dictionary has none; "
            "use a mapping or a file with a count for each word"
        )
    ranges = [subgraph.lexicon.frequency_range() for subgraph in engine.subgraphs()]
    rarest = min((low for low, _ in ranges), default=inf)
    commonest = max((high for _, high in ranges), default=0)
    words = query and dijkstra.cheapest_ladder(query, None, (rarest, commonest))
    if not words:
        return None
    frequencies = map(engine.subgraph_of(words[0]).lexicon.frequency, words[1:])
    return CheapestLadder(words, sum(dijkstra.rarity(it, rarest, commonest) for it in frequencies))


def _default_of(cost: Mapping[str, float]) -> Callable[[str], float] | None:
    """A defaultdict or Counter prices the other words itself. Asking may add to it."""
    if type(cost) is defaultdict:
        return defaultdict[str, float](cost.default_factory).__getitem__
    if type(cost) is Counter:
        return cost.__getitem__
    return copy(cost).__getitem__ if hasattr(cost, "__missing__") else None


def _by_prices(query: Query | None, prices: Prices) -> CheapestLadder | None:
    words = query and dijkstra.cheapest_ladder(query, prices)
    if not words or (len(words) > 1 and prices.of(words[-1]) == inf):
        return None
    return CheapestLadder(words, sum(map(prices.of, words[1:])))
