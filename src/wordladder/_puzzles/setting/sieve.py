"""Draws the puzzles that fit a request from one dictionary, and says why there are no more."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, partial
from itertools import islice

from wordladder._base import limits
from wordladder._base.dice import Dice
from wordladder._base.messages import counted
from wordladder._graph import WordGraph
from wordladder._graph.lookups import subgraph_size, words_of_length
from wordladder._graph.reports import not_listed
from wordladder._puzzles.puzzle import Draft
from wordladder._puzzles.setting.best_ladder import best_ladder
from wordladder._puzzles.setting.difficulty import SAMPLE, grader
from wordladder._puzzles.setting.fair_pairs import FairPairs
from wordladder._puzzles.setting.request import Request
from wordladder._puzzles.setting.variety import looks_plural, plurals_last
from wordladder._puzzles.vocabulary import Vocabulary

_LARGEST_MEASURED = 300_000  # words; beyond this a diameter can take hours
_DIAMETER_COST = 500  # it takes at worst the work of reaching words ** 2 / this many words
_OWN_LADDERS = "make_puzzle (generate --from) sets any two words, whatever their par"


class Sieve:
    def __init__(
        self, words: WordGraph, length: int, vocabulary: Vocabulary, request: Request, dice: Dice
    ) -> None:
        self.allowed, self.request, self.dice = vocabulary.allowed, request, dice
        missing = [word for word in request.feature if word in self.allowed and word not in words]
        self.words = words.changed(add=missing) if missing else words
        self.length, self.gave_up, self._is_english = length, False, vocabulary.is_english
        # Puzzles with only their end fixed are found from that end, and turned round.
        self._origin = request.begin or request.end
        self._firsts = [self._origin] if self._origin else self._all_firsts
        self._unsuitable = vocabulary.unsuitable - {request.begin, request.end, *request.feature}
        self.worth = partial(request.worth, self._unsuitable)
        self._size = subgraph_size(self.words, length)
        self._one_length = None if "insert-delete" in words.moves else length
        self._measurable = self._origin is None and self._size <= _LARGEST_MEASURED
        self._deepest = 0
        self._grader = cache(self._new_grader)

    def drawn(self, steps: int) -> Iterator[Draft]:
        request = self.request
        last = request.end if request.begin else None
        supply = self._supply(self._firsts, steps, request.unique, self.dice, last)
        turned = bool(request.end and not request.begin)
        yield from self.wanted(Draft(it[::-1] if turned else it, steps, n) for it, n in supply)
        self.gave_up, self._deepest = self.gave_up or supply.gave_up, supply.deepest

    def wanted(self, drafts: Iterable[Draft]) -> Iterator[Draft]:
        fitting = self._fitting(drafts)
        return plurals_last(fitting, self._is_plural) if self._is_english else fitting

    def _is_plural(self, word: str) -> bool:
        request = self.request
        is_chosen = word in (request.begin, request.end) or word in request.feature
        return not is_chosen and looks_plural(word, self.allowed)

    def _fitting(self, drafts: Iterable[Draft]) -> Iterator[Draft]:
        request, dropped = self.request, 0
        for draft in drafts:
            ladder = draft.ladder
            if request.meanings is not None and None in map(self.worth, ladder[1:-1]):
                ladder = best_ladder(self.words, ladder[0], ladder[-1], self.worth) or []
            if ladder and (
                request.excluded.has(ladder[0], ladder[-1])
                or not self._unsuitable.isdisjoint(ladder)
            ):
                continue
            if ladder and (
                not request.difficulty or self._grader(draft.par)(draft) == request.difficulty
            ):
                dropped = 0
                yield draft._replace(ladder=ladder)
            elif (dropped := dropped + 1) > limits.DROPPED_PUZZLES:
                self.gave_up = True
                return

    def shortage(self, count: int) -> str | None:
        """Return the most puzzles that there can be, if counting pairs shows that to be too few."""
        if self._origin or count <= len(self._firsts):
            return None
        histogram = self.words.distance_histogram(length=self._one_length)
        most = sum(histogram.get(steps, 0) for steps in self.request.steps)
        if not 0 < most < count:
            return None
        request = self.request
        sieves = (
            request.unique,
            request.excluded,
            request.difficulty,
            request.feature,
            any(word in self.words for word in self._unsuitable),
        )
        exact = self.words is self.allowed and request.meanings is None and not any(sieves)
        bound = "only" if exact else "at most"
        return f"{bound} {counted(most, 'puzzle')}"

    def advice(self) -> str:
        """Say what to ask for, when there is no puzzle at all."""
        begin, end, steps = self.request.begin, self.request.end, self.request.steps[0]
        if begin and begin not in self.words:
            return not_listed(self.words, begin)
        if begin and end:
            if (par := self.allowed.distance(begin, end)) is None:
                return "no ladder joins them"
            if par not in self.request.steps:
                return f"their par is {par}; {_OWN_LADDERS}"
            return (
                f"its ladder needs rarer words, or it is barred by another option; {_OWN_LADDERS}"
            )
        if self.request.meanings is not None:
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
    ) -> FairPairs:
        dictionaries = self.words, self.allowed
        return FairPairs(
            *dictionaries, firsts, steps, unique, dice, last=last, is_too_long=self._is_too_long
        )

    def _new_grader(self, steps: int) -> Callable[[Draft], str]:
        # Its dice are its own, so that the thirds are the same for every seed.
        supply = self._supply(self._all_firsts, steps, False, Dice("difficulty"), None)
        return grader(self.words, (Draft(it, steps, n) for it, n in islice(supply, SAMPLE)))

    @cached_property
    def _all_firsts(self) -> list[str]:
        return list(words_of_length(self.words, self.length))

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
