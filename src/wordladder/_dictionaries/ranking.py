"""Gives a dictionary's words other frequencies, and keeps the commonest."""

from collections.abc import Iterable, Mapping
from sys import float_info

import wordladder._core.editing as editing
from wordladder._base.checks import checked_amount, checked_count
from wordladder._base.spelling import Spelling
from wordladder._base.wording import TOP
from wordladder._core.engine import Engine
from wordladder._errors import WordListError


def summed(counts: Iterable[tuple[str, float]], spelling: Spelling, name: str) -> dict[str, float]:
    """Spell the words as a dictionary does. As in a file, the counts of The and the add up."""
    totals: dict[str, float] = {}
    for key, count in counts:
        word = spelling.word(key, f"a key of {name}")
        total = totals.get(word, 0) + checked_amount(count, "frequency", key)
        totals[word] = min(total, float_info.max)
    return totals


def ranked(engine: Engine, counts: Engine | Mapping[str, float]) -> Engine:
    if not isinstance(counts, Engine):
        return editing.with_counts(engine, counts.items())
    same_words = counts.spelling == engine.spelling or not engine.spelling.normalises
    if same_words and engine.alphabet is None and counts.alphabet is None:
        return editing.with_counts_of(engine, counts)
    return editing.with_counts(engine, counts.frequencies())


def commonest(engine: Engine, top: int | None) -> Engine:
    """Ties go to sorted order. With None, every word is kept."""
    if top is None:
        return engine
    if not engine.weighted:
        raise WordListError(f"{TOP} needs a count for each word, and the list has none")
    kept = editing.commonest(engine, min(checked_count(top, "top", least=1), 2**32))
    return kept.with_rules(kept.moves, engine.source._replace(whole=False))
