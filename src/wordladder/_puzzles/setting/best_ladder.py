"""Chooses among the shortest ladders, where some words are wanted and others barred."""

from collections.abc import Callable
from math import inf

from wordladder._graph import WordGraph


def best_ladder(
    words: WordGraph, begin: str, end: str, worth: Callable[[str], int | None]
) -> list[str] | None:
    """Return the shortest ladder whose words are worth most, and then a familiar one.

    ``worth`` is asked about the words between the ends, and None bars one.
    """
    best = {begin: ((0, inf), [begin])}
    for before, after in words.ladders(begin, end).edges():
        value = 0 if after == end else worth(after)
        if before in best and value is not None:
            (total, rarest), ladder = best[before]
            rank = total + value, min(rarest, inf if after == end else words.frequency(after) or 0)
            if after not in best or rank > best[after][0]:
                best[after] = rank, [*ladder, after]
    return best[end][1] if end in best else None
