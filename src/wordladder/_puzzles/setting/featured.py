"""Puzzles that practise given words: each ladder holds as many as it can, between its ends."""

import heapq
from collections.abc import Iterator
from itertools import islice

from wordladder._puzzles.setting.draft import Draft
from wordladder._puzzles.setting.sieve import Sieve
from wordladder._puzzles.setting.weaving import Sheet, Weaver


def featured(sieves: list[Sieve], count: int) -> tuple[list[Draft], list[str]]:
    """Return up to ``count`` puzzles, and the words that no ladder can hold.

    Nothing but where it stops depends on ``count``, so asking for more keeps the earlier puzzles.
    """
    words, weavers = sorted(sieves[0].request.feature), _weavers(sieves)
    holders = {word: [it for it in weavers if it.can_hold(word)] for word in words}
    drafts = _drafts({word: its for word, its in holders.items() if its}, sieves[0])
    return list(islice(drafts, min(count, 2**62))), [word for word in words if not holders[word]]


def can_hold(sieves: list[Sieve], word: str) -> bool:
    return any(weaver.can_hold(word) for weaver in _weavers(sieves))


def _weavers(sieves: list[Sieve]) -> list[Weaver]:
    """Where letters can be added, the sieves of one length have the words of all."""
    return [Weaver(it) for it in sieves if it.one_length or it.length == sieves[0].length]


def _drafts(holders: dict[str, list[Weaver]], sieve: Sieve) -> Iterator[Draft]:
    """Use every word once, and then every word again, until no more puzzles fit the sheet."""
    sheet, words, size = Sheet(sieve.request), list(holders), -1
    while size < sheet.size:
        size = sheet.size
        yield from _cover(
            [words[place] for place in sieve.dice.shuffled(len(words))], holders, sheet
        )


def _cover(words: list[str], holders: dict[str, list[Weaver]], sheet: Sheet) -> Iterator[Draft]:
    """A greedy set cover. What a word's puzzle would add only falls, so it is reckoned lazily."""
    unused = set(words)
    heap = [(-len(words), place, word) for place, word in enumerate(words)]
    while heap:
        _, place, word = heapq.heappop(heap)
        if word not in unused:
            continue
        drafts = (weaver.best_from(word, unused, sheet) for weaver in holders[word])
        if draft := next(filter(None, drafts), None):
            new = unused.intersection(draft.ladder[1:-1])
            if heap and len(new) < min(-heap[0][0], len(unused), sheet.request.steps[-1] - 1):
                heapq.heappush(heap, (-len(new), place, word))
                continue
            unused -= new
            sheet.add(draft)
            yield draft
