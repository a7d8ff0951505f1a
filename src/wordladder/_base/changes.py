"""Which letters a step changes, for showing it."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from unicodedata import bidirectional, category

from wordladder._base.letters import CODE_POINTS, split
from wordladder._base.spelling import Spelling


def changed_places(before: Sequence[str], after: Sequence[str]) -> list[int]:
    """Return the places in ``after`` that are new. A deletion leaves none.

    >>> changed_places("cold", "cord"), changed_places("cod", "cold"), changed_places("cold", "cod")
    ([2], [2], [])
    """
    differing = [at for at, (old, new) in enumerate(zip(before, after, strict=False)) if old != new]
    if len(before) == len(after):
        return differing
    inserted = differing[0] if differing else len(before)
    return [inserted] if len(after) > len(before) else []


def marked_letters(spelling: Spelling, word: str, *befores: str) -> list[tuple[str, bool]]:
    """Return the word's letters, each with whether a step from any of ``befores`` changes it.

    A letter is never separated from its combining marks, even where those count as letters.
    """
    letters = spelling.split(word)
    places = {at for before in befores for at in changed_places(spelling.split(before), letters)}
    if spelling.letters != CODE_POINTS or all(map(_stands_alone, word)):
        return [(letter, place in places) for place, letter in enumerate(letters)]
    bounds = pairwise(accumulate(map(len, split(word, "graphemes")), initial=0))
    return [(word[start:end], not places.isdisjoint(range(start, end))) for start, end in bounds]


def runs_right_to_left(word: str) -> bool:
    return any(bidirectional(character) in ("R", "AL") for character in word)


def _stands_alone(character: str) -> bool:
    return character < "\u0300" or category(character) in ("Ll", "Lu")


def is_any_move(before: Sequence[str], after: Sequence[str]) -> bool:
    """Whether some move joins two words, given as their letters. No dictionary is asked."""
    short, long = sorted((before, after), key=len)
    if len(short) == len(long):
        changes = sum(map(str.__ne__, short, long))
        return changes == 1 or (changes > 1 and sorted(short) == sorted(long))
    same = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    return short[same:] == long[same + 1 :]
