"""Makes a ladder through featured words, which need not be a shortest one.

night → light → right              a chain: featured words, joined as directly as they can be
might → ... → sight → sighs        and padded out to two ends that are not featured
"""

from collections.abc import Iterator, Set
from functools import cache
from itertools import islice, pairwise, product

from wordladder._base import limits
from wordladder._puzzles.setting.draft import Draft
from wordladder._puzzles.setting.request import Request
from wordladder._puzzles.setting.sieve import Sieve, in_turn

_MOST_CHAINS = 100  # from one word
_MOST_REACHED = 2000  # words, in the search for the next featured one
_MOST_TURNS = 300  # in the search for an end, beyond its steps
_ENOUGH_WALKS, _ENDS_OF_A_WALK = 6, 2
_CHOICES = 40  # ladders that are compared, for the best ends


class Sheet:
    """The puzzles so far. None may print a word that another hides, or take another's step."""

    def __init__(self, request: Request) -> None:
        self.request, self.size = request, 0
        self.printed: set[str] = set()
        self.hidden: set[str] = set()
        self.pairs: set[frozenset[str]] = set()  # the steps, and each puzzle's two ends

    def add(self, draft: Draft) -> None:
        free = {self.request.begin, self.request.end}  # as every puzzle has them
        steps = (step for step in pairwise(draft.ladder) if free.isdisjoint(step))
        self.pairs.update(map(frozenset, steps), [draft.ends])
        self.printed |= draft.ends
        self.hidden.update(draft.ladder[1:-1])
        self.size += 1

    def allows(self, ladder: list[str]) -> bool:
        """Whether they can be rungs, one after another."""
        is_new = self.pairs.isdisjoint(map(frozenset, pairwise(ladder)))
        return is_new and self.printed.isdisjoint(ladder[1:])


class Weaver:
    def __init__(self, sieve: Sieve) -> None:
        self._sieve, self._request = sieve, sieve.request
        self._neighbors = cache(sieve.words.neighbors)
        self._hops = cache(self._find_hops)
        self._longest_chain = self._request.steps[-1] - 1  # words

    def can_hold(self, word: str) -> bool:
        sieve = self._sieve
        if sieve.one_length not in (None, sieve.words.spelling.length(word)):
            return False
        sheet = Sheet(self._request)
        chains = self._chains(word, self._request.feature, sheet)
        return any(self._padded(chain, sheet, choices=1) for chain in chains)

    def best_from(self, word: str, unused: Set[str], sheet: Sheet) -> Draft | None:
        """Return a puzzle that holds the word, and after it as many unused ones as it can."""
        chains = list(self._chains(word, unused, sheet))
        chains.sort(key=lambda chain: (-sum(rung in unused for rung in chain), len(chain)))
        return next(filter(None, (self._padded(chain, sheet, _CHOICES) for chain in chains)), None)

    def _chains(self, word: str, unused: Set[str], sheet: Sheet) -> Iterator[list[str]]:
        """Depth first, and to the nearest unused word first, so that a long chain comes soon."""
        is_fit = word in self._sieve.words and self._can_be_a_rung(word)
        stack = [[word]] if is_fit and word not in sheet.printed else []
        for _ in range(_MOST_CHAINS):
            if not stack:
                return
            yield (chain := stack.pop())
            room = self._longest_chain - len(chain)
            hops = (hop for hop in self._hops(chain[-1]) if len(hop) <= room and hop[-1] in unused)
            fitting = (
                it for it in hops if {*it}.isdisjoint(chain) and sheet.allows([chain[-1], *it])
            )
            stack += [chain + hop for hop in islice(fitting, _MOST_CHAINS)][::-1]

    def _find_hops(self, word: str) -> list[list[str]]:
        """Return a shortest way to each featured word that can come next, nearest first."""
        seen, queue = {word}, [[word]]
        hops: list[list[str]] = []
        for way in queue:
            if len(way) >= self._longest_chain or len(seen) > _MOST_REACHED:
                break
            for rung in self._neighbors(way[-1]):
                if rung not in seen and self._can_be_a_rung(rung):
                    seen.add(rung)
                    (hops if rung in self._request.feature else queue).append([*way, rung])
        return [hop[1:] for hop in hops]

    def _can_be_a_rung(self, word: str) -> bool:
        request = self._request
        return request.worth(word) is not None and word not in (request.begin, request.end)

    def _padded(self, chain: list[str], sheet: Sheet, choices: int) -> Draft | None:
        """The best ends are no plurals, are far apart for their steps, and are new to the sheet."""
        sieve, request = self._sieve, self._request
        usual_steps = request.steps[sheet.size % len(request.steps)]

        def dullness(ladder: list[str]) -> tuple[int, ...]:
            ends, steps = (ladder[0], ladder[-1]), len(ladder) - 1
            detour = steps - (sieve.allowed.distance(*ends) or 0)
            old = sum(word in sheet.printed or word in sheet.hidden for word in ladder)
            return sum(map(sieve.is_plural, ends)), detour, old, abs(steps - usual_steps)

        spares = [steps + 1 - len(chain) for steps in request.steps if steps > len(chain)]
        splits = ((before, spare - before) for spare in spares for before in range(1, spare))
        streams = (self._ladders(chain, *split, sheet) for split in islice(splits, _CHOICES))
        ladders = islice(in_turn(streams), limits.DROPPED_PUZZLES)
        while batch := list(islice(ladders, choices)):
            for ladder in sorted(batch, key=dullness):
                shortest = sieve.allowed.ladders(ladder[0], ladder[-1])
                draft = Draft(ladder, shortest.steps or 0, shortest.count)
                if request.accepts(draft, sieve.grade):
                    return draft
        return None

    def _ladders(
        self, chain: list[str], before: int, after: int, sheet: Sheet
    ) -> Iterator[list[str]]:
        """Yield the chain with so many steps before it, and so many after."""
        request = self._request
        if not (heads := list(self._walks(chain[::-1], before, request.begin, sheet))):
            return
        tails = list(self._walks(chain, after, request.end, sheet))
        # Going down the diagonals tries every head and tail before it repeats one.
        for shift, place in product(range(len(tails)), range(len(heads))):
            head, tail = heads[place], tails[(place + shift) % len(tails)]
            is_new = frozenset((head[-1], tail[-1])) not in sheet.pairs
            if is_new and {*head}.isdisjoint(tail) and request.accepts_ends(head[-1], tail[-1]):
                yield [*reversed(head), *chain, *tail]

    def _walks(
        self, chain: list[str], steps: int, fixed: str | None, sheet: Sheet
    ) -> Iterator[list[str]]:
        """Yield a few random ways on from the chain, that stop at a word which can be an end."""
        request, words, found = self._request, self._sieve.words, 0
        stack: list[list[str]] = [[]]
        for _ in range(_MOST_TURNS + steps):
            if not stack or found >= _ENOUGH_WALKS:
                return
            walk = stack.pop()
            last, left = (walk or chain)[-1], steps - len(walk) - 1
            near = [
                word for word in self._neighbors(last) if word not in walk and word not in chain
            ]
            near = [word for word in near if frozenset((last, word)) not in sheet.pairs]
            if left:
                near = [it for it in near if self._can_be_a_rung(it) and it not in sheet.printed]
                near = [it for it in near if not fixed or (words.distance(it, fixed) or 0) <= left]
            elif fixed:
                near = [word for word in near if word == fixed]
            else:
                barred = request.feature, request.unsuitable, sheet.hidden
                near = [word for word in near if not any(word in some for some in barred)]
            walks = [[*walk, near[place]] for place in self._sieve.dice.shuffled(len(near))]
            if left:
                stack += walks
            else:
                found += min(len(walks), _ENDS_OF_A_WALK)
                yield from walks[: _ENDS_OF_A_WALK if walk else None]
