"""Judges what language a user's own list is in."""

from functools import cache
from itertools import islice
from math import sqrt

from wordladder._base.sources import CHECKING_LEVEL
from wordladder._dictionaries.unsuitable import listed_in, listed_languages
from wordladder._graph import WordGraph
from wordladder._graph.lookups import shortest_first

_MOST_READ, _SAMPLE = 100_000, 300  # words


def likeliest_language(graph: WordGraph) -> str | None:
    """Return "en" if most of the words are English, or else whose unsuitable words it holds.

    Those words are all that we know of other languages without the extra. They are also what most
    needs the answer, since "bite" is harmless in English and not in French.
    """
    share = _english_share(graph)
    if share >= 1 / 2:
        return "en"
    # Any language's short words hold some English ones by chance.
    codes = [code for code in listed_languages() if code != "en" or share >= 1 / 4]
    overlaps = {code: _overlap(graph, listed_in(code)) for code in codes}
    return max(codes, key=overlaps.__getitem__) if any(overlaps.values()) else None


def _english_share(graph: WordGraph) -> float:
    words = list(islice(shortest_first(graph), _MOST_READ))
    sample = words[:: 1 + len(words) // _SAMPLE]
    return sum(word in _english() for word in sample) / max(1, len(sample))


def _overlap(graph: WordGraph, listed: frozenset[str]) -> float:
    """It is scaled as cosine similarity is, so that a long list does not win by chance."""
    return sum(word in graph or word.upper() in graph for word in listed) / sqrt(len(listed))


@cache
def _english() -> WordGraph:
    return WordGraph.english(CHECKING_LEVEL)
