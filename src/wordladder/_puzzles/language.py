"""Judges what language a user's own list is in."""

from functools import cache
from itertools import islice
from math import sqrt

from wordladder._base.sources import CHECKING_LEVEL
from wordladder._dictionaries.unsuitable import listed_in, listed_languages
from wordladder._graph import WordGraph
from wordladder._graph.lookups import shortest_first

_MOST_READ, _SAMPLE = 100_000, 300  # words
_MOST_BASES = 5  # A, C, G, T and N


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


def is_surely_in(language: str, graph: WordGraph) -> bool:
    """Any long list has a few of another language's unsuitable words, but not a third of them."""
    listed = [word for word in listed_in(language) if graph.spelling.length(word) in graph.lengths]
    return language == "en" or 3 * sum(word in graph for word in listed) > len(listed)


def could_be_a_language(graph: WordGraph) -> bool:
    """Genes, numbers and phonemes have no unsuitable words."""
    letters = set("".join(_sample(graph)))
    return graph.letters != "spaced" and sum(map(str.isalpha, letters)) > _MOST_BASES


def _sample(graph: WordGraph) -> list[str]:
    words = list(islice(shortest_first(graph), _MOST_READ))
    return words[:: 1 + len(words) // _SAMPLE]


def _english_share(graph: WordGraph) -> float:
    sample = _sample(graph)
    return sum(word in _english() for word in sample) / max(1, len(sample))


def _overlap(graph: WordGraph, listed: frozenset[str]) -> float:
    """It is scaled as cosine similarity is, so that a long list does not win by chance."""
    return sum(word in graph or word.upper() in graph for word in listed) / sqrt(len(listed))


@cache
def _english() -> WordGraph:
    return WordGraph.english(CHECKING_LEVEL)
