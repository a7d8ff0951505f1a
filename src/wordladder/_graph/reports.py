"""The reasons, figures and rows that are printed about a graph."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from wordladder._graph.word_graph import WordGraph, engine_of
from wordladder._queries import reasons

if TYPE_CHECKING:
    from wordladder._base.row_styles import RowStyle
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
