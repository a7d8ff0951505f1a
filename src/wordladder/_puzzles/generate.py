"""Checks a request for puzzles, and meets it or says what is possible instead."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice

from wordladder._base.checks import bounded, checked_collection, checked_count
from wordladder._base.dice import Dice
from wordladder._base.messages import counted, shown
from wordladder._errors import GaveUpError, WordLadderError
from wordladder._graph import WordGraph, engine_of
from wordladder._puzzles.clues import clues_for
from wordladder._puzzles.dictionaries import (
    SETTING_LEVEL,
    graph_or_english,
    shared_words,
    unsuitable_words,
)
from wordladder._puzzles.puzzle import Puzzle
from wordladder._puzzles.supply import Supply
from wordladder._queries.reasons import not_listed

_LARGEST_MEASURED = 300_000  # words; beyond this a diameter can take hours
_DIAMETER_COST = 500  # it takes at worst the work of reaching words ** 2 / this many words


def generate_puzzles(
    length: int,
    steps: int,
    count: int = 1,
    *,
    unique: bool = False,
    begin: str | None = None,
    seed: int | str | None = None,
    graph: WordGraph | None = None,
    allowed: WordGraph | None = None,
    end: str | None = None,
    exclude: Iterable[Puzzle | Sequence[str]] = (),
    reveal: bool = False,
) -> list[Puzzle]:
    """Return ``count`` different puzzles of ``length``-letter words whose par is ``steps``.

    The ends and the reference ladder come from ``graph``, and par holds against ``allowed``. They
    default to the common and the large English; if only one is given, it serves as both.
    ``unique`` asks for puzzles with one shortest ladder, and ``reveal`` for clues that leave one.
    ``begin`` and ``end`` fix a word, and ``exclude`` bars puzzles or pairs, either way round.
    A seed gives the same puzzles everywhere.

    >>> graph = WordGraph(["cat", "cot", "dot", "dog"])
    >>> generate_puzzles(3, 3, begin="cat", graph=graph)[0].ladder
    ['cat', 'cot', 'dot', 'dog']
    """
    length, steps = checked_count(length, "length", least=1), checked_count(steps, "steps", least=1)
    count, dice = checked_count(count, "count"), Dice(seed)
    setter = graph_or_english(allowed if graph is None else graph, SETTING_LEVEL)
    checker = graph_or_english(graph if allowed is None else allowed)
    if (setter.moves, setter.letters) != (checker.moves, checker.letters):
        what = "moves" if setter.moves != checker.moves else "letters"
        raise WordLadderError(f"graph and allowed have different {what}; give both the same")
    if length not in engine_of(setter).lengths:
        raise WordLadderError(f"the dictionary has no words of {counted(length, 'letter')}")
    request = _Request(setter, checker, length, unique, dice, begin, end, exclude)
    found, mark = request.met(steps, count), checker.fingerprint
    return [
        Puzzle(it[0], it[-1], steps, rivals, it, mark, clues_for(it, checker) if reveal else None)
        for it, rivals in found
    ]


class _Request:
    def __init__(
        self,
        setter: WordGraph,
        checker: WordGraph,
        length: int,
        unique: bool,
        dice: Dice,
        begin: str | None,
        end: str | None,
        exclude: Iterable[Puzzle | Sequence[str]],
    ) -> None:
        self._words, self._checker = shared_words(setter, checker, length), checker
        engine = engine_of(self._words)
        self._length, self._unique, self._dice = length, unique, dice
        self._begin, self._end = self._checked(begin, "begin"), self._checked(end, "end")
        if self._end is not None and self._end not in self._words:
            raise WordLadderError(f"no puzzle can end there: {not_listed(engine, self._end)}")
        # Puzzles with only their end fixed are found from that end, and turned round.
        self._origin = self._begin or self._end
        self._firsts = [self._origin] if self._origin else list(engine.of_length(length))
        self._unsuitable = unsuitable_words(setter) - {self._begin, self._end}
        given = bounded(checked_collection(exclude, "exclude", "pairs"), "exclude")
        pairs = ((at, (it.begin, it.end) if isinstance(it, Puzzle) else it) for at, it in given)
        self._excluded = {frozenset(engine.spelling.pair(it, at, "exclude")) for at, it in pairs}
        self._size = engine.subgraph(length).lexicon.count
        self._one_length = None if "insert-delete" in setter.moves else length
        self._measurable = self._origin is None and self._size <= _LARGEST_MEASURED

    def met(self, steps: int, count: int) -> list[tuple[list[str], int]]:
        """Return each puzzle's ladder and number of ladders, or raise, saying what is possible."""
        kind = f"of {counted(self._length, 'letter')} and {counted(steps, 'step')}"
        kind += " with one shortest ladder" * self._unique
        kind += f" from {shown(self._begin)}" * bool(self._begin)
        kind += f" to {shown(self._end)}" * bool(self._end)
        kind += " besides those excluded" * bool(self._excluded)
        if self._origin is None and count > len(self._firsts):
            # Counting the pairs is far quicker than running out of them.
            most = self._words.distance_histogram(length=self._one_length).get(steps, 0)
            if 0 < most < count:
                sifted = self._unique or self._excluded or self._unsuitable
                bound = "at most" if sifted or self._words is not self._checker else "only"
                raise WordLadderError(f"there can be {bound} {counted(most, 'puzzle')} {kind}")
        supply = self._supply(steps)
        found = list(islice(self._wanted(supply), min(count, 2**62)))
        if len(found) == count:
            return found
        if supply.gave_up:
            raise GaveUpError(
                f"gave up after finding {counted(len(found), 'puzzle')} {kind}; more may exist, "
                "but they are rare, so ask for fewer or for other steps"
            )
        if found:
            raise WordLadderError(f"there can be only {counted(len(found), 'puzzle')} {kind}")
        raise WordLadderError(f"there is no puzzle {kind}; {self._advice(steps, supply.deepest)}")

    def _checked(self, word: str | None, name: str) -> str | None:
        spelling = engine_of(self._words).spelling
        if word is not None and spelling.length(word := spelling.word(word, name)) != self._length:
            raise WordLadderError(
                f"{name} is {shown(word)}, which does not have {self._length} letters"
            )
        return word

    def _supply(self, steps: int) -> Supply:
        last = self._end if self._begin else None
        return Supply(
            self._words,
            self._checker,
            self._firsts,
            steps,
            self._unique,
            self._dice,
            last=last,
            is_too_long=self._is_too_long,
        )

    def _wanted(self, supply: Supply) -> Iterator[tuple[list[str], int]]:
        # A puzzle is dropped only after it is drawn, so that a seed's others stay as they are.
        for ladder, rivals in supply:
            ends = frozenset((ladder[0], ladder[-1]))
            if self._unsuitable.isdisjoint(ladder) and ends not in self._excluded:
                yield ladder[::-1] if self._end and not self._begin else ladder, rivals

    @cached_property
    def _diameter(self) -> int:
        return self._words.diameter(length=self._one_length)

    def _is_too_long(self, steps: int, work: int) -> bool:
        return self._measurable and work * _DIAMETER_COST > self._size**2 and steps > self._diameter

    def _advice(self, steps: int, deepest: int) -> str:
        if self._begin and self._begin not in self._words:
            return not_listed(engine_of(self._words), self._begin)
        if self._begin and self._end:
            par = self._checker.distance(self._begin, self._end)
            if par == steps:
                return "its ladder needs rarer words, or it is barred by another option"
            return "no ladder joins them" if par is None else f"their par is {par}"
        ceiling = self._diameter if self._measurable else deepest
        certain = self._measurable or self._origin
        for fewer in range(min(steps - 1, ceiling), 0, -1):
            supply = self._supply(fewer)
            if any(self._wanted(supply)):
                which = "longest" if certain and steps > ceiling else "nearest found"
                return f"the {which} has {counted(fewer, 'step')}"
            if supply.gave_up:
                return f"try fewer than {counted(fewer, 'step')}"
        return "try another length or a larger dictionary"
