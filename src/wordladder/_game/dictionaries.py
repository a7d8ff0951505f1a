"""Describes a game's dictionaries for its page, and makes them again from that."""

from collections.abc import Collection, Iterator
from itertools import product
from typing import Any

from wordladder._base import limits
from wordladder._base.sources import FAMILIAR_TOP, LEVELS
from wordladder._errors import MissingExtraError
from wordladder._graph import WordGraph
from wordladder._graph.recipe import Recipe
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import Dictionary, source_option


def word_options(vocabulary: Vocabulary, blocked: Collection[str]) -> dict[str, Any]:
    """Return the part of a new game's options that records what decides its words."""
    found = (_described(it, blocked) for it in (*vocabulary.tiers, vocabulary.allowed))
    return source_option(vocabulary.source) | {
        "dictionaries": [it and it.entry() for it in found],
        "offensive": vocabulary.offensive,
        "fingerprint": vocabulary.allowed.fingerprint,
    }


def _described(graph: WordGraph, blocked: Collection[str]) -> Dictionary | None:
    """Return exactly how to make the words again, or None if they are in effect a user's own."""
    for likely in _likely_dictionaries(graph):
        plain = likely._replace(offensive=graph.source.offensive)
        if (words := loaded(plain, Recipe().like(graph))) is None:
            return None
        added = lacking(words, graph)
        removed = [it for it in lacking(graph, words) if it not in blocked]
        if len(added) + len(removed) <= limits.GAME_CHANGES:
            return plain._replace(added=added, removed=removed)
    return None


def _likely_dictionaries(graph: WordGraph) -> Iterator[Dictionary]:
    source = graph.source
    if source.level:
        for plurals, country in product((True, False), (None, "american", "british")):
            yield Dictionary(source.level, None, country, plurals)
        yield Dictionary(source.level, len(graph))
    elif source.language and source.whole:
        yield Dictionary(source.language)
    elif source.language:
        yield from (Dictionary(source.language, top) for top in (FAMILIAR_TOP, len(graph)))


def loaded(dictionary: Dictionary | None, rules: Recipe) -> WordGraph | None:
    """Return None for a user's own list, and for a language that is not installed."""
    if dictionary is None:
        return None
    source = {"level" if dictionary.source in LEVELS else "language": dictionary.source}
    options = {it: getattr(dictionary, it) for it in ("top", "country", "plurals", "offensive")}
    try:
        graph = rules.of(**source, **options).load()
    except MissingExtraError:
        return None
    return changed(graph, dictionary.added, dictionary.removed)


def lacking(graph: WordGraph, other: WordGraph) -> list[str]:
    """Return the other's words that ``graph`` lacks."""
    return [] if graph.fingerprint == other.fingerprint else [it for it in other if it not in graph]


def changed(graph: WordGraph, add: Collection[str], remove: Collection[str]) -> WordGraph:
    """Return the very same graph if nothing would change, since it may know its fingerprint."""
    new, gone = [it for it in add if it not in graph], [it for it in remove if it in graph]
    return graph.changed(add=new, remove=gone) if new or gone else graph
