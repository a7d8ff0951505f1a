"""Draws the puzzles that a request accepts from the words of one length in one dictionary."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import islice
from typing import TypeVar

from wordladder._base import limits
from wordladder._base.dice import Dice
from wordladder._graph import WordGraph
from wordladder._graph.lookups import subgraph_size, words_of_length
from wordladder._puzzles.setting.best_ladder import best_ladder
from wordladder._puzzles.setting.difficulty import SAMPLE, grader
from wordladder._puzzles.setting.draft import Draft
from wordladder._puzzles.setting.fair_pairs import FairPairs
from wordladder._puzzles.setting.request import Request
from wordladder._puzzles.setting.variety import looks_plural, put_off
from wordladder._puzzles.vocabulary import Vocabulary

_LARGEST_MEASURED = 300_000  # words; beyond this a diameter can take hours
_DIAMETER_COST = 500  # it takes at worst the work of reaching words ** 2 / this many words

T = TypeVar("T")


class Sieve:
    def __init__(
        self, words: WordGraph, length: int, vocabulary: Vocabulary, request: Request, dice: Dice
    ) -> None:
        self.allowed, self.request, self.dice = vocabulary.allowed, request, dice
        missing = [word for word in request.feature if word in self.allowed and word not in words]
        self.words = words.changed(add=missing) if missing else words
        self.length = length
        self.one_length = None if "insert-delete" in words.moves else length
        self.fixed_word = request.begin or request.end
        self._size = subgraph_size(self.words, length)
        self.is_measurable = self.fixed_word is None and self._size <= _LARGEST_MEASURED
        self.gave_up = False
        self.deepest = 0  # the longest distance that the latest drawing saw
        allowed, is_english = self.allowed, vocabulary.is_english
        self._is_english = is_english
        self.is_plural = cache(
            lambda word: is_english and looks_plural(word, allowed) and not request.names(word)
        )
        self._graders: dict[int, Callable[[Draft], str]] = {}

    def drawn(self, steps: int) -> Iterator[Draft]:
        """Yield puzzles of so many steps, which advice may ask for though the request does not."""
        request = self.request._replace(steps=range(steps, steps + 1))
        firsts = [self.fixed_word] if self.fixed_word else self.first_words
        last = request.end if request.begin else None
        supply = self._supply(firsts, steps, request.unique, self.dice, last)
        # Most pairs have a plural, so those are put off before their ladders are found.
        drafts: Iterator[Draft] = map(supply.draft, self._plurals_last(supply))
        # Puzzles with only their end fixed are found from that end, and turned round.
        if request.end and not request.begin:
            drafts = (it._replace(ladder=it.ladder[::-1]) for it in drafts)
        yield from self._accepted(drafts, request)
        self.gave_up, self.deepest = self.gave_up or supply.gave_up, supply.deepest

    def _plurals_last(self, supply: FairPairs) -> Iterator[tuple[str, str]]:
        if not self._is_english:
            return iter(supply)
        return put_off(supply, lambda ends: any(map(self.is_plural, ends)))

    def _accepted(self, drafts: Iterable[Draft], request: Request) -> Iterator[Draft]:
        # Clues and grades take a search for each draft. The other tests are worth any number.
        is_costly = request.meanings is not None or request.difficulty is not None
        rejected = 0
        for draft in map(self._with_fit_rungs, drafts):
            if request.accepts(draft, self.grade):
                rejected = 0
                yield draft
                continue
            rejected += 1
            if is_costly and rejected > limits.DROPPED_PUZZLES:
                self.gave_up = True
                return

    def _with_fit_rungs(self, draft: Draft) -> Draft:
        """Where a rung is unsuitable or has no clue, another shortest ladder may serve."""
        ladder, worth = draft.ladder, self.request.worth
        if None not in map(worth, ladder[1:-1]):
            return draft
        fit = best_ladder(self.words, ladder[0], ladder[-1], worth)
        return draft._replace(ladder=fit) if fit else draft

    def grade(self, draft: Draft) -> str:
        steps = draft.target
        if steps not in self._graders:
            # Its dice are its own, so that the thirds are the same for every seed.
            supply = self._supply(self.first_words, steps, False, Dice("difficulty"), None)
            sample = map(supply.draft, islice(supply, SAMPLE))
            self._graders[steps] = grader(self.words, sample)
        return self._graders[steps](draft)

    def _supply(
        self, firsts: Sequence[str], steps: int, unique: bool, dice: Dice, last: str | None
    ) -> FairPairs:
        dictionaries = self.words, self.allowed
        return FairPairs(
            *dictionaries, firsts, steps, unique, dice, last=last, is_too_long=self._is_too_long
        )

    @cached_property
    def first_words(self) -> Sequence[str]:
        return words_of_length(self.words, self.length)

    @cached_property
    def diameter(self) -> int:
        return self.words.diameter(length=self.one_length)

    def _is_too_long(self, steps: int, work: int) -> bool:
        is_worth_measuring = self.is_measurable and work * _DIAMETER_COST > self._size**2
        return is_worth_measuring and steps > self.diameter


def in_turn(streams: Iterable[Iterator[T]]) -> Iterator[T]:
    """Take one from each stream, round and round, until all have run out."""
    live = list(streams)
    while live:
        for stream in live[:]:
            if draft := next(stream, None):
                yield draft
            else:
                live.remove(stream)
