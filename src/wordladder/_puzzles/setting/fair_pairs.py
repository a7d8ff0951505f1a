"""The stream of fair puzzles for one request: those that no allowed word gives a shortcut."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from math import gcd

from wordladder._base import limits
from wordladder._base.dice import Dice
from wordladder._graph import WordGraph
from wordladder._graph.lookups import (
    distance_function,
    layers_around,
    subgraph_size,
    words_of_length,
)
from wordladder._puzzles.setting.draft import Draft

_FIRST_BATCH = 8
_DRAWS_PER_HIT = 4  # times those that a hit should take, so that few words are given up on

Pair = tuple[str, str]


class FairPairs:
    """Yields each puzzle's two ends, taking the first words in turn.

    ``words`` sets the puzzles; it is part of ``allowed``, which decides par. ``last`` fixes the
    end, and ``unique`` leaves out pairs with several ladders. ``is_too_long(steps, work)`` says
    whether no two words are that far apart. That is slow to find out, so it is told how much work
    has been fruitless so far.
    """

    def __init__(
        self,
        words: WordGraph,
        allowed: WordGraph,
        firsts: Sequence[str],
        steps: int,
        unique: bool,
        dice: Dice,
        *,
        last: str | None,
        is_too_long: Callable[[int, int], bool],
    ) -> None:
        self._words, self._allowed = words, allowed
        self._firsts, self._steps, self._unique, self._dice = firsts, steps, unique, dice
        self._last, self._is_too_long = last, is_too_long
        self._used: set[Pair] = set()
        self._hopeless: set[str] = set()
        self._fruitless_work = 0
        self._draws = 0  # for each first word; the latest search around one says how many pay
        self.deepest = 0  # the longest distance seen

    @property
    def gave_up(self) -> bool:
        return self._fruitless_work > limits.PUZZLE_WORK

    def __iter__(self) -> Iterator[Pair]:
        order = self._dice.shuffled(len(self._firsts))
        fresh = (self._puzzles_from(self._firsts[place]) for place in order)
        waiting: deque[Iterator[Pair]] = deque()
        while not self.gave_up:
            source = next(fresh, None) or (waiting.popleft() if waiting else None)
            if source is None or (
                self.deepest < self._steps and self._is_too_long(self._steps, self._fruitless_work)
            ):
                return
            if puzzle := next(source, None):
                self._fruitless_work = 0
                waiting.append(source)
                yield puzzle

    def draft(self, pair: Pair) -> Draft:
        begin, end = pair
        start = self._allowed.spelling.normal(begin)
        ladders = self._allowed.ladders(start, end)
        count = ladders.count
        # Our words have one of these ladders, so an only one needs no second search.
        if self._words is not self._allowed and (count > 1 or start != begin):
            return Draft(self._words.ladder(begin, end) or [], self._steps, count)
        return Draft(ladders.most_familiar() or [], self._steps, count)

    def _puzzles_from(self, begin: str) -> Iterator[Pair]:
        allowed, steps = self._allowed, self._steps
        search_work = subgraph_size(allowed, allowed.spelling.length(begin)) // 20 + 100
        two_lists, par_of = self._words is not allowed, distance_function(allowed)
        for end in self._ends_for(begin):
            if self._fruitless_work > limits.PUZZLE_WORK:
                return
            self._fruitless_work += search_work
            if (end, begin) in self._used or (begin, end) in self._used:
                continue
            if two_lists and par_of(begin, end) != steps:
                continue
            if not (self._unique and allowed.ladders(begin, end).count > 1):
                self._used.add((begin, end))
                yield begin, end

    def _ends_for(self, begin: str) -> Iterator[str]:
        if self._last is not None:
            self.deepest = self._words.distance(begin, self._last) or 0
            if self.deepest == self._steps:
                yield self._last
            return
        alike = words_of_length(self._words, self._words.spelling.length(begin))
        for _ in range(self._draws):
            end = alike[self._dice.below(len(alike))]
            if self._words.distance(begin, end) == self._steps:
                yield end
        # Keeping every first word's ends would take too much memory, so they are found again for
        # each larger batch, and visited by a stride that meets them all once.
        taken, size, stride, offset = 0, 1, 0, 0
        while taken < size and begin not in self._hopeless:
            layers = layers_around(self._words, begin, self._steps)
            self._fruitless_work += layers.total
            self.deepest = max(self.deepest, layers.depth)
            if layers.depth < self._steps:
                # No word this near to begin can be far enough from any other.
                if begin in self._words:
                    for steps in range(1, min(layers.depth + 1, self._steps - layers.depth)):
                        self._hopeless.update(layers.at(steps))
                return
            if not (size := layers.size(self._steps)):
                return
            self._draws = _draws_that_pay(len(alike), size, layers.total)
            while not taken and (not stride or gcd(stride, size) > 1):
                offset, stride = divmod(self._dice.below(size * size), size)
                stride += 1
            turns = range(taken, min(size, 4 * taken + _FIRST_BATCH))
            ends = layers.at(self._steps, [(offset + stride * turn) % size for turn in turns])
            taken = turns.stop
            del layers
            yield from ends


def _draws_that_pay(words: int, hits: int, reached: int) -> int:
    """Where many of the words are hits, drawing them is quicker than searching for all."""
    draws, work_of_a_draw = words // hits, 500 + words // 200
    return _DRAWS_PER_HIT * draws if draws * work_of_a_draw < reached else 0
