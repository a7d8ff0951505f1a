"""Answers to one question about a plain list of words."""

from __future__ import annotations

from wordladder._checks import MOVE_BITS, checked_collection, checked_count, checked_word
from wordladder._core.engine import Engine
from wordladder._core.intake import Intake
from wordladder._ladders import Ladders

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


def ladder_length(begin: str, end: str, words: Iterable[str], *, unlisted_end: bool = False) -> int:
    """Return the number of words in a shortest ladder, or 0 if there is none.

    Every word after ``begin`` must be in ``words``, except ``end`` if ``unlisted_end`` is true.

    >>> ladder_length("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    5
    """
    begin, end = checked_word(begin, "begin"), checked_word(end, "end")
    steps = _engine_for(words, len(begin)).distance(begin, end, frozenset(), unlisted_end)
    return 0 if steps is None else steps + 1


def find_ladders(
    begin: str,
    end: str,
    words: Iterable[str],
    *,
    limit: int | None = None,
    unlisted_end: bool = False,
) -> list[list[str]]:
    """Return every shortest ladder in sorted order, or only the first ``limit``.

    Raises ``TooManyLaddersError`` rather than build a list that is too large for memory.

    >>> find_ladders("cat", "dog", ["cot", "cog", "dot", "dog"])
    [['cat', 'cot', 'cog', 'dog'], ['cat', 'cot', 'dot', 'dog']]
    """
    begin, end = checked_word(begin, "begin"), checked_word(end, "end")
    if limit is not None:
        limit = checked_count(limit, "limit")
    ladders = Ladders(_engine_for(words, len(begin)), begin, end, frozenset(), unlisted_end)
    wanted = ladders._checked_size(ladders.count if limit is None else min(limit, ladders.count))
    return [ladder for _, ladder in zip(range(wanted), ladders, strict=False)]


def _engine_for(words: Iterable[str], length: int) -> Engine:
    intake = Intake()
    intake.add_words(checked_collection(words, "words"), length)
    return Engine(intake, MOVE_BITS["change"])
