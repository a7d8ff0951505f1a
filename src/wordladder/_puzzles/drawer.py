"""Draws the puzzles that fit an order from one dictionary, and says why there are no more."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from itertools import islice

from wordladder._base import limits
from wordladder._base.dice import Dice
from wordladder._base.messages import counted
from wordladder._graph import WordGraph, engine_of
from wordladder._puzzles.choosing import best_ladder
from wordladder._puzzles.dictionaries import shared_words, unsuitable_words
from wordladder._puzzles.hardness import SAMPLE, grader
from wordladder._puzzles.order import Order
from wordladder._puzzles.puzzle import Draft
from wordladder._puzzles.supply import Supply
from wordladder._queries.reasons import not_listed

_LARGEST_MEASURED = 300_000  # words; beyond this a diameter can take hours
_DIAMETER_COST = 500  # it takes at worst the work of reaching words ** 2 / this many words
_OWN_LADDERS = "make_puzzle (generate --from) sets any two words, whatever their par"


class Drawer:
    def __init__(self, setter: WordGraph, checker: WordGraph, order: Order, dice: Dice) -> None:
        self.checker, self.order, self.dice = checker, order, dice
        if missing := [word for word in order.feature if word in checker and word not in setter]:
            setter = setter.changed(add=missing)
        self.words = shared_words(setter, checker, order.length)
        self.gave_up = False
        self._engine, self._featured = engine_of(self.words), set(order.feature)
        # Puzzles with only their end fixed are found from that end, and turned round.
        self._origin = order.begin or order.end
        self._firsts = [self._origin] if self._origin else self._all_firsts
        self._unsuitable = unsuitable_words(setter) - {order.begin, order.end, *order.feature}
        self._size = self._engine.subgraph(order.length).lexicon.count
        self._one_length = None if "insert-delete" in setter.moves else order.length
        self._measurable = self._origin is None and self._size <= _LARGEST_MEASURED
        self._deepest = 0
        self._grader = cache(self._new_grader)

    def drawn(self, steps: int) -> Iterator[Draft]:
        order = self.order
        last = order.end if order.begin else None
        supply = self._supply(self._firsts, steps, order.unique, self.dice, last)
        turned = bool(order.end and not order.begin)
        yield from self.wanted(Draft(it[::-1] if turned else it, steps, n) for it, n in supply)
        self.gave_up, self._deepest = self.gave_up or supply.gave_up, supply.deepest

    def wanted(self, drafts: Iterable[Draft]) -> Iterator[Draft]:
        # A puzzle is dropped only after it is drawn, so that a seed's others stay as they are.
        order, dropped = self.order, 0
        for draft in drafts:
            ladder = draft.ladder
            if order.meanings is not None and None in map(self.worth, ladder[1:-1]):
                ladder = best_ladder(self.words, ladder[0], ladder[-1], self.worth) or []
            if ladder and (draft.ends in order.excluded or not self._unsuitable.isdisjoint(ladder)):
                continue
            if ladder and (
                not order.difficulty or self._grader(draft.par)(draft) == order.difficulty
            ):
                dropped = 0
                yield draft._replace(ladder=ladder)
            elif (dropped := dropped + 1) > limits.DROPPED_PUZZLES:
                self.gave_up = True
                return

    def worth(self, word: str) -> int | None:
        """Return 1 for a featured word, None for one that may not be a middle rung, or else 0."""
        meanings = self.order.meanings
        if word in self._unsuitable or (meanings is not None and word not in meanings):
            return None
        return int(word in self._featured)

    def shortage(self, count: int) -> str | None:
        """Return the most puzzles that there can be, if counting pairs shows that to be too few."""
        if self._origin or count <= len(self._firsts):
            return None
        histogram = self.words.distance_histogram(length=self._one_length)
        most = sum(histogram.get(steps, 0) for steps in self.order.steps)
        if not 0 < most < count:
            return None
        order = self.order
        sieves = order.unique, order.excluded, order.difficulty, order.feature, self._unsuitable
        exact = self.words is self.checker and order.meanings is None and not any(sieves)
        bound = "only" if exact else "at most"
        return f"{bound} {counted(most, 'puzzle')}"

    def advice(self) -> str:
        """Say what to ask for, when there is no puzzle at all."""
        begin, end, steps = self.order.begin, self.order.end, self.order.steps[0]
        if begin and begin not in self.words:
            return not_listed(self._engine, begin)
        if begin and end:
            if (par := self.checker.distance(begin, end)) is None:
                return "no ladder joins them"
            if par not in self.order.steps:
                return f"their par is {par}; {_OWN_LADDERS}"
            return (
                f"its ladder needs rarer words, or it is barred by another option; {_OWN_LADDERS}"
            )
        if self.order.meanings is not None:
            return "try fewer steps or your own clues; the embedded ones are for 3 to 5 letters"
        ceiling = self._diameter if self._measurable else self._deepest
        certain = self._measurable or self._origin
        for fewer in range(min(steps - 1, ceiling), 0, -1):
            if any(self.drawn(fewer)):
                which = "longest" if certain and steps > ceiling else "nearest found"
                return f"the {which} has {counted(fewer, 'step')}"
            if self.gave_up:
                return f"try fewer than {counted(fewer, 'step')}"
        return "try another length or a larger dictionary"

    def _supply(
        self, firsts: list[str], steps: int, unique: bool, dice: Dice, last: str | None
    ) -> Supply:
        dictionaries = self.words, self.checker
        return Supply(
            *dictionaries, firsts, steps, unique, dice, last=last, is_too_long=self._is_too_long
        )

    def _new_grader(self, steps: int) -> Callable[[Draft], str]:
        # Its dice are its own, so that the thirds are the same for every seed.
        supply = self._supply(self._all_firsts, steps, False, Dice("difficulty"), None)
        return grader(self.words, (Draft(it, steps, n) for it, n in islice(supply, SAMPLE)))

    @cached_property
    def _all_firsts(self) -> list[str]:
        return list(self._engine.of_length(self.order.length))

    @cached_property
    def _diameter(self) -> int:
        return self.words.diameter(length=self._one_length)

    def _is_too_long(self, steps: int, work: int) -> bool:
        return self._measurable and work * _DIAMETER_COST > self._size**2 and steps > self._diameter


def in_turn(streams: Iterable[Iterator[Draft]]) -> Iterator[Draft]:
    """Take one from each stream, round and round, until all have run out."""
    live = list(streams)
    while live:
        for stream in live[:]:
            if draft := next(stream, None):
                yield draft
            else:
                live.remove(stream)
