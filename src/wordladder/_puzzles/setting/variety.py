"""Puts off the puzzles that would make a set dull, for as long as there are others."""

from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from wordladder._puzzles.setting.draft import Draft

NEARBY = 12  # puzzles, which is more than a sheet holds

_LOOKAHEAD = 40  # puzzles that are looked through for a better one
_IRREGULAR = {"men", "feet", "mice", "lice", "geese", "teeth", "women"}

T = TypeVar("T")


class Recent:
    """The latest puzzles, with each of which a new one should share at most one word.

    It should not be an end of one and a rung of the other, which would give the rung away.
    """

    def __init__(self) -> None:
        self.count = 0  # of all the puzzles so far
        self._ladders: deque[tuple[set[str], frozenset[str]]] = deque(maxlen=NEARBY)

    def add(self, draft: Draft) -> None:
        self._ladders.appendleft((set(draft.ladder), draft.ends))
        self.count += 1

    def clear_at(self, draft: Draft) -> int:
        """Return the count before which the draft overlaps one of them. It may be the present."""
        words = set(draft.ladder)
        for age, (ladder, ends) in enumerate(self._ladders):
            shared = words & ladder
            if shared and (len(shared) > 1 or shared & ends != shared & draft.ends):
                return self.count + NEARBY - age
        return self.count


def spread_out(drafts: Iterator[Draft], recent: Recent) -> Iterator[Draft]:
    """``recent`` may be shared with other streams."""
    waiting: list[_Waiting] = []
    while True:
        chosen = _first_clear(waiting, recent)
        for draft in islice(drafts, 0 if chosen else _LOOKAHEAD - len(waiting)):
            waiting.append(_Waiting(draft))
            if chosen := _first_clear(waiting[-1:], recent):
                break
        if not waiting:
            return
        waiting.remove(chosen := chosen or waiting[0])
        recent.add(chosen.draft)
        yield chosen.draft


@dataclass(eq=False, slots=True)
class _Waiting:
    draft: Draft
    clear_at: int = 0  # it is not compared again until it could pass


def _first_clear(waiting: list[_Waiting], recent: Recent) -> _Waiting | None:
    for it in waiting:
        if it.clear_at <= recent.count:
            it.clear_at = recent.clear_at(it.draft)
            if it.clear_at == recent.count:
                return it
    return None


def put_off(items: Iterable[T], is_dull: Callable[[T], bool]) -> Iterator[T]:
    dull: deque[T] = deque()
    run = 0
    for item in items:
        if is_dull(item):
            dull.append(item)
            run += 1
            if run > _LOOKAHEAD:
                yield dull.popleft()
        else:
            run = 0
            yield item
    yield from dull


def looks_plural(word: str, words: Container[str]) -> bool:
    """These are the rules of English."""
    if not word.endswith("s") or word.endswith("ss"):
        return word in _IRREGULAR
    stems = (word[:-1], word.removesuffix("es"), word.removesuffix("ies") + "y")
    return any(it != word and it in words for it in stems)
