"""Puzzles that have given words between their ends: as many of those as they can."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, islice, permutations, product

from wordladder._base import limits
from wordladder._graph.lookups import layers_around
from wordladder._puzzles.setting.best_ladder import best_ladder
from wordladder._puzzles.setting.draft import Draft
from wordladder._puzzles.setting.sieve import Sieve, in_turn
from wordladder._puzzles.setting.variety import NEARBY, Recent

_MOST_PAIRED = 60  # words; of more, ladders through two at once are not looked for
_QUICK_TRIES = 40  # for each place that a word could have in a ladder
_FIRST_CHOICES = 2  # ladders through each word
_PARS_FOR_A_PAIR = 2

# _ends_around, remembering its answers.
FindEnds = Callable[[Sieve, str, int, str | None], list[str]]


def featured(sieves: list[Sieve], count: int) -> tuple[list[Draft], list[str]]:
    """Return up to ``count`` puzzles, and the words that no ladder can hold.

    Nothing but where it stops depends on ``count``, so asking for more keeps the earlier puzzles.
    """
    find_ends = cache(_ends_around)
    words = sorted(sieves[0].request.feature)
    most_familiar = list({it.length: it for it in reversed(sieves)}.values())
    # A thorough search is slow where there are no such ladders, so it comes last.
    streams: dict[str, Iterator[Draft]] = {
        word: chain(
            _holding(sieves, (word, word), rotation, find_ends, _QUICK_TRIES),
            _holding(sieves, (word, word), rotation, find_ends, limits.DROPPED_PUZZLES),
        )
        for rotation, word in enumerate(words)
    }
    waiting = {word: list(islice(stream, _FIRST_CHOICES)) for word, stream in streams.items()}
    usable = [word for word in words if waiting[word]]
    pool = [draft for drafts in waiting.values() for draft in drafts]
    if len(usable) <= _MOST_PAIRED:
        for rotation, pair in enumerate(permutations(usable, 2)):
            pool += islice(_holding(most_familiar, pair, rotation, find_ends, _QUICK_TRIES), 1)
    pool = [pool[place] for place in sieves[0].dice.shuffled(len(pool))]
    chosen: dict[frozenset[str], Draft] = {}
    while len(chosen) < count and (more := _cover(usable, pool, streams, chosen)):
        chosen |= {draft.ends: draft for draft in more}
    return list(chosen.values())[:count], [word for word in words if not waiting[word]]


def can_hold(sieves: list[Sieve], word: str) -> bool:
    """Whether a quick search finds a puzzle for the word."""
    return any(_holding(sieves, (word, word), 0, _ends_around, _QUICK_TRIES))


def _cover(
    words: list[str],
    pool: list[Draft],
    streams: dict[str, Iterator[Draft]],
    chosen: dict[frozenset[str], Draft],
) -> list[Draft]:
    """Return new puzzles that hold each word once more, those that add the most first."""
    unused, found = set(words), {}
    recent = Recent()
    for latest in list(chosen.values())[-NEARBY:]:
        recent.add(latest)

    def take(draft: Draft, least: int, varied: bool = False) -> bool:
        new = unused.intersection(draft.ladder[1:-1])
        if len(new) < least or draft.ends in chosen or draft.ends in found:
            return False
        if varied and recent.clear_at(draft) > recent.count:
            return False
        recent.add(draft)
        found[draft.ends] = draft
        unused.difference_update(new)
        return True

    most = max((len(unused.intersection(draft.ladder[1:-1])) for draft in pool), default=0)
    for least, varied in product(range(most, 0, -1), (True, False)):
        pool[:] = [draft for draft in pool if not take(draft, least, varied)]
    for word in words:
        while word in unused and (draft := next(streams[word], None)):
            take(draft, 1)
    return list(found.values())


def _holding(
    sieves: list[Sieve], words: tuple[str, str], rotation: int, find_ends: FindEnds, max_tries: int
) -> Iterator[Draft]:
    """Yield puzzles through one word and then the other.

    The request's steps are rotated, so that each word's first puzzle has a different number.
    """
    steps = deque(sieves[0].request.steps)
    steps.rotate(-rotation)
    # Two words are tried with only a few numbers of steps, as there are very many pairs.
    most = None if words[0] == words[1] else _PARS_FOR_A_PAIR
    for sieve in sieves:
        if sieve.one_length not in (None, sieve.words.spelling.length(words[0])):
            continue
        between = sieve.words.distance(*words) if words[0] in sieve.words else None
        if between is not None and between == sieve.allowed.distance(*words):
            pars = [par for par in steps if par >= between + 2][:most]
            streams = (_drafts(sieve, words, it, it - between, find_ends, max_tries) for it in pars)
            yield from in_turn(sieve.wanted(drafts, sieve.request) for drafts in streams)


def _drafts(
    sieve: Sieve, words: tuple[str, str], par: int, spare: int, find_ends: FindEnds, max_tries: int
) -> Iterator[Draft]:
    """``spare`` steps are shared out, with at least one before the words and one after."""

    def starting(before: int) -> Iterator[Draft]:
        begins = find_ends(sieve, words[0], before, sieve.request.begin)
        ends = find_ends(sieve, words[1], spare - before, sieve.request.end)
        return _between(sieve, words, par, begins, ends, max_tries)

    return in_turn(starting(it + 1) for it in islice(sieve.dice.shuffled(spare - 1), 50))


def _between(
    sieve: Sieve,
    words: tuple[str, str],
    par: int,
    begins: list[str],
    ends: list[str],
    max_tries: int,
) -> Iterator[Draft]:
    """Yield puzzles that join one of ``begins`` to one of ``ends``, through both words."""

    def worth(word: str) -> int | None:
        # Each of the two outweighs all the other featured words that a ladder could hold.
        value = sieve.request.worth(word)
        return par if value and word in words else value

    tries = 0
    for place in sieve.dice.shuffled(len(begins) * len(ends)):
        begin, end = begins[place // len(ends)], ends[place % len(ends)]
        if (tries := tries + 1) > max_tries:
            return
        if sieve.allowed.distance(begin, end) != par:
            continue
        ladder = best_ladder(sieve.words, begin, end, worth) or []
        draft = Draft(ladder, par, sieve.allowed.ladders(begin, end).count)
        if all(word in ladder for word in words) and sieve.request.accepts(draft):
            tries = 0
            yield draft


def _ends_around(sieve: Sieve, word: str, steps: int, fixed: str | None) -> list[str]:
    """Return the words that are so many steps from ``word``, with no shortcut."""
    layers = layers_around(sieve.words, word, steps)
    near = layers.at(steps) if layers.depth == steps else []
    length_of = sieve.words.spelling.length
    near = [it for it in near if length_of(it) == sieve.length and fixed in (None, it)]
    near = [it for it in near if it == fixed or it not in sieve.request.feature]
    distances = sieve.allowed.distances([(word, it) for it in near], workers=1)
    return [it for it, distance in zip(near, distances, strict=True) if distance == steps]
