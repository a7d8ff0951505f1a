"""Chooses letters to reveal, so that only one ladder fits them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

from wordladder._base import limits
from wordladder._base.letters import BLANK
from wordladder._base.messages import shown
from wordladder._errors import GaveUpError
from wordladder._graph import WordGraph

_MOST_RIVALS = 20  # that vote on the next letter to show


def revealed_patterns(ladder: list[str], par: int, allowed: WordGraph) -> list[str]:
    """Return a pattern for each word. Hiding any one more letter would let in a second ladder."""
    rivals = (_ShortestRivals if len(ladder) == par + 1 else _Rivals)(ladder, allowed)
    while best := rivals.best_letters():
        rivals.shown.add(best[0])
    for letter in sorted(rivals.shown):
        rivals.shown.remove(letter)
        if rivals.best_letters():
            rivals.shown.add(letter)
    return [rivals.pattern(rung) for rung in range(len(ladder))]


class _Rivals:
    """The other ladders of as many steps, which are found one at a time."""

    def __init__(self, ladder: list[str], allowed: WordGraph) -> None:
        self._ladder, self._allowed, self._spelling = ladder, allowed, allowed.spelling
        self._letters = [self._spelling.split(word) for word in ladder]
        self.shown: set[tuple[int, int]] = set()  # a rung, and a place in its word

    def pattern(self, rung: int) -> str:
        if rung in (0, len(self._ladder) - 1):
            return self._ladder[rung]
        letters = enumerate(self._letters[rung])
        return self._spelling.join(it if (rung, at) in self.shown else BLANK for at, it in letters)

    def best_letters(self) -> list[tuple[int, int]]:
        """Return the hidden letters that would rule out a rival's word, the most useful first."""
        fitting = self._allowed.fill(map(self.pattern, range(len(self._ladder))))
        rivals = list(islice((it for it in fitting if it != self._ladder), _MOST_RIVALS))
        return self._voted((rung, word) for it in rivals for rung, word in enumerate(it))

    def _voted(self, words: Iterable[tuple[int, str]]) -> list[tuple[int, int]]:
        votes: Counter[tuple[int, int]] = Counter()
        for rung, word in words:
            letters = self._spelling.split(word)
            for at, letter in enumerate(self._letters[rung] if word != self._ladder[rung] else ()):
                if (rung, at) not in self.shown:
                    differs = at >= len(letters) or letters[at] != letter
                    votes[rung, at] += 1 if differs else 0
        return sorted(votes, key=lambda letter: (-votes[letter], letter))


class _ShortestRivals(_Rivals):
    """The other shortest ladders, held as their steps, since there may be very many."""

    def __init__(self, ladder: list[str], allowed: WordGraph) -> None:
        super().__init__(ladder, allowed)
        self._steps = allowed.ladders(ladder[0], ladder[-1]).edges()
        self._rungs = {ladder[0]: 0}
        for before, after in self._steps:
            self._rungs[after] = self._rungs[before] + 1
        self._others = {it: self._spelling.split(it) for it in self._rungs.keys() - set(ladder)}
        self._work, self._size = 0, len(self._steps) + sum(map(len, self._rungs))

    def best_letters(self) -> list[tuple[int, int]]:
        self._work += self._size
        if self._work > limits.CLUE_WORK:
            raise GaveUpError(
                f"gave up choosing letters to reveal from {shown(self._ladder[0])} to "
                f"{shown(self._ladder[-1])}, which have too many ladders; ask for fewer steps, or "
                "leave out reveal"
            )
        patterns = [self.pattern(rung) for rung in range(len(self._ladder))]
        fitting = {
            it
            for it, letters in self._others.items()
            if self._fits(it, letters, patterns[self._rungs[it]])
        }
        fitting.update(self._ladder)
        reached, reaching = {self._ladder[0]}, {self._ladder[-1]}
        for before, after in self._steps:
            if before in reached and after in fitting:
                reached.add(after)
        for before, after in reversed(self._steps):
            if after in reaching and before in reached:
                reaching.add(before)
        return self._voted((self._rungs[word], word) for word in reaching)

    def _fits(self, word: str, letters: Sequence[str], pattern: str) -> bool:
        wanted = self._spelling.split(pattern)
        if pattern != BLANK and (
            len(wanted) != len(letters)
            or any(a != b and a != BLANK for a, b in zip(wanted, letters, strict=True))
        ):
            return False
        return word == pattern or pattern not in self._allowed  # a listed word stands for itself
