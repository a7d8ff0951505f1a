"""The reasons, figures and rows that are printed about a graph."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from wordladder._graph.word_graph import WordGraph, engine_of
from wordladder._queries import reasons

if TYPE_CHECKING:
    from wordladder._base.row_styles import RowStyle
    from wordladder._export.search import Search
    from wordladder._queries.stats import Stats


def absence(graph: WordGraph, word: str) -> str:
    """Return how a sentence about an unlisted word goes on."""
    return reasons.absence(engine_of(graph), word)


def not_listed(graph: WordGraph, word: str) -> str:
    """Say that a word is not listed, and what may have been meant."""
    return reasons.not_listed(engine_of(graph), word)


def why_nothing_fits(graph: WordGraph, rungs: Iterable[str], avoid: Iterable[str]) -> str:
    from wordladder._queries.unfilled import why_unfilled

    return why_unfilled(engine_of(graph), rungs, avoid)


def search_outline(
    graph: WordGraph, begin: str, end: str, *, avoid: Iterable[str], unlisted_end: bool
) -> "Search":
    from wordladder._queries.levels import outline

    engine = engine_of(graph)
    return outline(engine, engine.question(begin, end, avoid, unlisted_end))


def ladders_or_reasons(
    graph: WordGraph, words: list[str], workers: int | None
) -> list[list[str] | str]:
    """Return ``ladder`` for each two words in turn, or else why there is none."""
    from wordladder._queries.bulk import ladders_or_reasons

    return ladders_or_reasons(engine_of(graph), words, workers)


def stats_of(graph: WordGraph, length: int | None) -> "list[Stats]":
    from wordladder._queries.stats import stats

    return stats(engine_of(graph), length)


def rows_of(
    graph: WordGraph,
    style: "RowStyle",
    *,
    words: list[str] | None = None,
    length: int | None = None,
    within: int = 1,
) -> Iterator[str]:
    """Yield blocks of rows, for the given words or else for all in sorted order."""
    from wordladder._core.analysis.rows import RowWriter

    writer = RowWriter(engine_of(graph), style, min(within, 2**31))
    return writer.every_word(length) if words is None else writer.given_words(words)


def edge_rows_of(graph: WordGraph, style: "RowStyle", length: int | None) -> Iterator[str]:
    """Yield blocks of rows, one for each of ``graph.edges(length=length)``."""
    from wordladder._core.analysis.rows import RowWriter
    from wordladder._queries.analysis import checked_length

    engine = engine_of(graph)
    return RowWriter(engine, style, 1).every_edge(checked_length(engine, length))
