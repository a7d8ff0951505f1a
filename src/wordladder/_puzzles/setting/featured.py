"""Puzzles whose ladders hold given words: as many of those as they can."""

from collections.abc import Iterator
from itertools import chain, islice, permutations

from wordladder._base import limits
from wordladder._base.messages import shown
from wordladder._graph import engine_of
from wordladder._puzzles.puzzle import Draft
from wordladder._puzzles.setting.best_ladder import best_ladder
from wordladder._puzzles.setting.sieve import Sieve, in_turn
from wordladder._queries.analysis import layers_around
from wordladder._queries.reasons import absence

_MOST_PAIRED = 60  # words; of more, ladders through two at once are not looked for
_TRIES_FOR_A_PAIR = 300
_FIRST_CHOICES = 4  # ladders through each word or pair, where there are fewer puzzles than words


def featured(sieves: list[Sieve], count: int) -> tuple[list[Draft], list[str]]:
    """Return up to ``count`` puzzles, and a reason for each word that no ladder can hold."""
    words = sieves[0].request.feature
    streams = {word: _holding(sieves, word, word, turn) for turn, word in enumerate(words)}
    choices = _FIRST_CHOICES if count < len(words) else 1
    waiting = {word: list(islice(stream, choices)) for word, stream in streams.items()}
    usable = [word for word in words if waiting[word]]
    reasons = [_why_not(sieves[-1], word) for word in words if not waiting[word]]
    pool = [draft for drafts in waiting.values() for draft in drafts]
    if count < len(usable) <= _MOST_PAIRED:
        for turn, pair in enumerate(permutations(usable, 2)):
            pool += islice(_holding(sieves[:1], *pair, turn), choices)
    pool = [pool[place] for place in sieves[0].dice.shuffled(len(pool))]
    chosen: dict[frozenset[str], Draft] = {}
    while len(chosen) < count and (more := _cover(usable, pool, streams, chosen)):
        chosen |= {draft.ends: draft for draft in more}
    return list(chosen.values())[:count], reasons


def _cover(
    words: list[str],
    pool: list[Draft],
    streams: dict[str, Iterator[Draft]],
    chosen: dict[frozenset[str], Draft],
) -> list[Draft]:
    """Return new puzzles that hold each word once more, those that add the most first."""
    unused, found = set(words), {}

    def take(draft: Draft, least: int) -> bool:
        new = unused.intersection(draft.ladder)
        if len(new) < least or draft.ends in chosen or draft.ends in found:
            return False
        found[draft.ends] = draft
        unused.difference_update(new)
        return True

    most = max((len(unused.intersection(draft.ladder)) for draft in pool), default=0)
    for least in range(most, 0, -1):
        pool[:] = [draft for draft in pool if not take(draft, least)]
    for word in words:
        while word in unused and (draft := next(streams[word], None)):
            take(draft, 1)
    return list(found.values())


def _holding(sieves: list[Sieve], first: str, second: str, turn: int) -> Iterator[Draft]:
    """Yield puzzles through one word and then the other, with steps that start by ``turn``."""
    steps = list(sieves[0].request.steps)
    steps = steps[turn % len(steps) :] + steps[: turn % len(steps)]
    return chain.from_iterable(
        in_turn(sieve.wanted(_drafts(sieve, first, second, par)) for par in steps)
        for sieve in sieves
    )


def _drafts(sieve: Sieve, first: str, second: str, par: int) -> Iterator[Draft]:
    between = sieve.words.distance(first, second) if first in sieve.words else None
    if between is None or between > par:
        return iter(())
    spare = par - between
    splits = sieve.dice.shuffled(spare + 1)
    return in_turn(
        _split_at(sieve, first, second, it, spare - it, par) for it in islice(splits, 50)
    )


def _split_at(
    sieve: Sieve, first: str, second: str, before: int, after: int, par: int
) -> Iterator[Draft]:
    """Yield puzzles with so many steps before the first word, and so many after the second."""
    begins = _ends(sieve, first, before, sieve.request.begin)
    ends = _ends(sieve, second, after, sieve.request.end)
    patience = limits.DROPPED_PUZZLES if first == second else _TRIES_FOR_A_PAIR

    def worth(word: str) -> int | None:
        value = sieve.worth(word)
        return value and value * (par if word in (first, second) else 1)

    tries = 0
    for place in sieve.dice.shuffled(len(begins) * len(ends)):
        begin, end = begins[place // len(ends)], ends[place % len(ends)]
        if (tries := tries + 1) > patience:
            return
        if sieve.allowed.distance(begin, end) != par:
            continue
        rivals = sieve.allowed.ladders(begin, end).count
        ladder = best_ladder(sieve.words, begin, end, worth) or []
        if first in ladder and second in ladder and not (sieve.request.unique and rivals > 1):
            tries = 0
            yield Draft(ladder, par, rivals)


def _ends(sieve: Sieve, word: str, steps: int, fixed: str | None) -> list[str]:
    engine = engine_of(sieve.words)
    layers = layers_around(engine, word, steps)
    near = [word] if steps == 0 else layers.at(steps) if layers.depth == steps else []
    length = sieve.request.length
    return [it for it in near if engine.spelling.length(it) == length and fixed in (None, it)]


def _why_not(sieve: Sieve, word: str) -> str:
    engine, length = engine_of(sieve.allowed), sieve.request.length
    if "insert-delete" not in engine.moves and engine.spelling.length(word) != length:
        return f"{shown(word)} does not have {length} letters"
    if word not in sieve.allowed:
        return f"{shown(word)} {absence(engine, word)}"
    if not sieve.words.neighbors(word):
        return f"{shown(word)} has no neighbours among the puzzles' words"
    return f"{shown(word)} is on no shortest ladder of that kind"
