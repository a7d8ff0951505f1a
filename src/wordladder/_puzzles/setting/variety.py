"""Puts off the puzzles that would make a set dull, for as long as there are others."""

from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator
from itertools import islice

from wordladder._puzzles.puzzle import Draft

NEARBY = 12  # puzzles, which is more than a sheet holds

_LOOKAHEAD = 40  # puzzles that are looked through for a better one
_IRREGULAR = {"men", "feet", "mice", "lice", "geese", "teeth", "women"}


def overlaps(draft: Draft, ladders: Iterable[set[str]]) -> bool:
    return any(len(it.intersection(draft.ladder)) > 1 for it in ladders)


def spread_out(drafts: Iterator[Draft], recent: deque[set[str]]) -> Iterator[Draft]:
    """``recent`` holds the words of the latest puzzles, and may be shared with other streams."""
    waiting: list[Draft] = []
    while True:
        fresh = next((it for it in waiting if not overlaps(it, recent)), None)
        for draft in islice(drafts, 0 if fresh else _LOOKAHEAD - len(waiting)):
            waiting.append(draft)
            if not overlaps(draft, recent):
                fresh = draft
                break
        if not waiting:
            return
        waiting.remove(chosen := fresh or waiting[0])
        recent.append(set(chosen.ladder))
        yield chosen


def plurals_last(drafts: Iterable[Draft], is_plural: Callable[[str], bool]) -> Iterator[Draft]:
    plurals: deque[Draft] = deque()
    run = 0
    for draft in drafts:
        if any(map(is_plural, draft.ends)):
            plurals.append(draft)
            run += 1
            if run > _LOOKAHEAD:
                yield plurals.popleft()
        else:
            run = 0
            yield draft
    yield from plurals


def looks_plural(word: str, words: Container[str]) -> bool:
    """These are the rules of English."""
    if not word.endswith("s") or word.endswith("ss"):
        return word in _IRREGULAR
    stems = (word[:-1], word.removesuffix("es"), word.removesuffix("ies") + "y")
    return any(it != word and it in words for it in stems)
