"""What a player can do next."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from wordladder._graph import WordGraph
from wordladder._puzzles.english import graph_or_english


@dataclass(frozen=True, slots=True)
class Hint:
    """The steps left, and every next word that is on a shortest ladder, sorted."""

    steps: int
    words: list[str]


def hint(
    word: str, end: str, *, avoid: Iterable[str] = (), graph: WordGraph | None = None
) -> Hint | None:
    """Return the way on from ``word``, or None if there is none. ``avoid`` takes the words used.

    >>> hint("cot", "dog", graph=WordGraph(["cat", "cot", "cog", "dot", "dog"]))
    Hint(steps=2, words=['cog', 'dot'])
    """
    paths = graph_or_english(graph).ladders(word, end, avoid=avoid)._paths
    return None if paths is None else Hint(paths.steps, paths.second_words())
