"""What a player can do next."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordladder._graph import WordGraph
from wordladder._puzzles.vocabulary import graph_or_english
from wordladder._queries.ladders import second_words


@dataclass(frozen=True, slots=True)
class Hint:
    """The steps left, and every next word that is on a shortest ladder, sorted."""

    __module__ = "wordladder"

    steps: int
    words: list[str]


def hint(
    word: str, end: str, *, avoid: Iterable[str] = (), graph: WordGraph | None = None
) -> Hint | None:
    """Return the way on from ``word``, or None if there is none. ``avoid`` takes the words used.

    >>> hint("cot", "dog", graph=WordGraph(["cat", "cot", "cog", "dot", "dog"]))
    Hint(steps=2, words=['cog', 'dot'])
    """
    ladders = graph_or_english(graph).ladders(word, end, avoid=avoid)
    return None if ladders.steps is None else Hint(ladders.steps, second_words(ladders))
