"""What is asked for, when puzzles are to be set."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from wordladder._base.checks import bounded, checked_collection, checked_count
from wordladder._base.messages import counted, shown
from wordladder._base.puzzle import Puzzle
from wordladder._base.spelling import Spelling
from wordladder._errors import WordLadderError
from wordladder._puzzles.setting.difficulty import DIFFICULTIES
from wordladder._puzzles.setting.draft import Draft
from wordladder._puzzles.setting.meanings import checked_meanings
from wordladder._puzzles.vocabulary import Vocabulary

USUAL_LENGTH, USUAL_STEPS = 4, range(3, 7)

_WIDEST_RANGE = 1000
_RELATED_LENGTHS, _RELATED_STEPS = range(3, 6), range(3, 9)  # all that there are


class Excluded:
    """Every pair of words that lies within one of some ladders."""

    def __init__(self, ladders: Iterable[Sequence[str]]) -> None:
        self._holders: dict[str, set[int]] = {}
        for number, ladder in enumerate(ladders):
            for word in ladder:
                self._holders.setdefault(word, set()).add(number)

    def __bool__(self) -> bool:
        return bool(self._holders)

    def has(self, begin: str, end: str) -> bool:
        return not self._holders.get(begin, set()).isdisjoint(self._holders.get(end, ()))


class Request(NamedTuple):
    """Its values have been checked, and its words are spelled as the dictionary spells them."""

    spelling: Spelling
    lengths: range
    steps: range  # of the target
    related: bool
    unique: bool
    begin: str | None
    end: str | None
    excluded: Excluded
    difficulty: str | None
    feature: frozenset[str]
    meanings: Mapping[str, str] | None
    unsuitable: frozenset[str]  # without the words that the request itself names

    def accepts(self, draft: Draft, grade: Callable[[Draft], str] | None = None) -> bool:
        """Whether the puzzle is of the kind asked for. Without ``grade``, any difficulty is."""
        ladder = draft.ladder
        if draft.target not in self.steps or not self.accepts_ends(ladder[0], ladder[-1]):
            return False
        if not self.unsuitable.isdisjoint(ladder) or not self.has_clues_for(ladder):
            return False
        if self.unique and (draft.rivals > 1 or draft.par < draft.target):
            return False
        if self.feature and self.feature.isdisjoint(ladder[1:-1]):
            return False
        return self.difficulty is None or grade is None or grade(draft) == self.difficulty

    def accepts_ends(self, begin: str, end: str) -> bool:
        """The part of ``accepts`` that can be told before a search."""
        # An end is printed, so a child would never write it.
        if not self.feature.isdisjoint({begin, end} - {self.begin, self.end}):
            return False
        return (
            self.begin in (None, begin)
            and self.end in (None, end)
            and self.spelling.length(begin) in self.lengths
            and not self.excluded.has(begin, end)
        )

    def has_clues_for(self, ladder: list[str]) -> bool:
        return self.meanings is None or all(word in self.meanings for word in ladder[1:-1])

    def names(self, word: str) -> bool:
        return word in (self.begin, self.end) or word in self.feature

    def worth(self, word: str) -> int | None:
        """Return 1 for a featured word, None for one that may not be a middle rung, or else 0."""
        if word in self.unsuitable or (self.meanings is not None and word not in self.meanings):
            return None
        return 1 if word in self.feature else 0

    def in_words(self) -> str:
        details = {
            " with related ends": self.related,
            " with one shortest ladder": self.unique,
            f" from {shown(self.begin)}": self.begin,
            f" to {shown(self.end)}": self.end,
            f", graded {self.difficulty}": self.difficulty,
            ", with a featured word": self.feature,
            ", with a clue for each rung": self.meanings is not None,
            " besides those excluded": self.excluded,
        }
        letters, steps = range_in_words(self.lengths, "letter"), range_in_words(self.steps, "step")
        return f"of {letters} and {steps}" + "".join(it for it in details if details[it])


def checked_request(
    vocabulary: Vocabulary,
    length: int | range | None = None,
    steps: int | range | None = None,
    *,
    related: bool = False,
    unique: bool = False,
    begin: str | None = None,
    end: str | None = None,
    exclude: Iterable[Puzzle | Sequence[str]] = (),
    difficulty: str | None = None,
    feature: Iterable[str] = (),
    meanings: Any = None,
) -> Request:
    spelling = vocabulary.tiers[-1].spelling
    if length is None and (fixed := begin if end is None else end) is not None:
        length = spelling.length(spelling.word(fixed, "an end"))
    featured = frozenset(spelling.words(feature, "feature"))
    if length is None and featured and not related:
        sizes = [spelling.length(it) for it in featured if it in vocabulary.allowed]
        length = (
            range(min(sizes), min(max(sizes) + 1, min(sizes) + _WIDEST_RANGE)) if sizes else None
        )
    if length is None:
        length = _RELATED_LENGTHS if related else USUAL_LENGTH
    if steps is None:
        steps = _RELATED_STEPS if related else USUAL_STEPS
    if difficulty is not None and difficulty not in DIFFICULTIES:
        raise WordLadderError(f"{shown(difficulty)} is no difficulty; choose easy, medium or hard")
    lengths = _checked_range(length, "length")
    begin = _checked_end(begin, "begin", lengths, spelling)
    end = _checked_end(end, "end", lengths, spelling)
    return Request(
        spelling=spelling,
        lengths=lengths,
        steps=_checked_range(steps, "steps"),
        related=bool(related),
        unique=bool(unique),
        begin=begin,
        end=end,
        excluded=Excluded(_excluded_ladders(exclude, spelling)),
        difficulty=difficulty,
        feature=featured,
        meanings=checked_meanings(meanings, vocabulary),
        unsuitable=vocabulary.unsuitable - {begin, end} - featured,
    )


def _checked_end(word: str | None, name: str, lengths: range, spelling: Spelling) -> str | None:
    if word is None:
        return None
    word = spelling.word(word, name)
    if spelling.length(word) not in lengths:
        letters = range_in_words(lengths, "letter")
        raise WordLadderError(f"{name} is {shown(word)}, which does not have {letters}")
    return word


def _excluded_ladders(
    exclude: Iterable[Puzzle | Sequence[str]], spelling: Spelling
) -> Iterator[Sequence[str]]:
    for place, item in bounded(checked_collection(exclude, "exclude", "pairs"), "exclude"):
        words = [item.begin, *item.ladder, item.end] if isinstance(item, Puzzle) else item
        if isinstance(words, list | tuple) and len(words) > 2:
            yield spelling.words(words, f"exclude[{place}]")
        else:
            yield spelling.pair(words, place, "exclude")


def _checked_range(numbers: int | range, name: str) -> range:
    if not isinstance(numbers, range):
        only = checked_count(numbers, name, least=1)
        return range(only, only + 1)
    if not numbers or numbers[_WIDEST_RANGE:] or min(numbers) < 1:
        raise WordLadderError(
            f"{name} is {shown(numbers)}; it must hold from 1 to {_WIDEST_RANGE:,} numbers, "
            "each 1 or more"
        )
    return numbers if numbers.step > 0 else numbers[::-1]


def range_in_words(numbers: range, noun: str) -> str:
    most = counted(numbers[-1], noun)
    return f"{numbers[0]:,} to {most}" if len(numbers) > 1 else most
