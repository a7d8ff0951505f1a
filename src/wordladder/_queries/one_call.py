"""Answers to one question about a plain list of words."""

from collections.abc import Iterable
from itertools import islice

from wordladder._base.checks import checked_count, checked_word
from wordladder._base.machine import uncollected
from wordladder._base.spelling import Question, Spelling
from wordladder._core.engine import builder_of, distance_among, new_engine
from wordladder._core.ladders.few_words import ladders_among_few
from wordladder._queries.ladders import Ladders, checked_size

_AS_GIVEN = Spelling()


def ladder_length(begin: str, end: str, words: Iterable[str], *, unlisted_end: bool = False) -> int:
    """Return the number of words in a shortest ladder, or 0 if there is none.

    Every word after ``begin`` must be in ``words``, except ``end`` if ``unlisted_end`` is true.

    >>> ladder_length("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    5
    """
    steps = distance_among(words, begin, end, unlisted_end, _AS_GIVEN)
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
    if limit is not None:
        limit = checked_count(limit, "limit")
    if (found := ladders_among_few(begin, end, words, unlisted_end)) is not None:
        return found if limit is None else found[:limit]
    begin, end = checked_word(begin, "begin"), checked_word(end, "end")
    engine = new_engine(builder_of(words, len(begin)), ("change",), _AS_GIVEN)
    ladders = Ladders(engine, Question(begin, end, unlisted_end=unlisted_end))
    wanted = checked_size(ladders, ladders.count if limit is None else min(limit, ladders.count))
    return uncollected(list, islice(ladders, wanted))
