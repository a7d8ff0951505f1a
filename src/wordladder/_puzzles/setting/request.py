"""What is asked for, when puzzles are to be set."""

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from wordladder._base.checks import bounded, checked_collection, checked_count
from wordladder._base.messages import counted, shown
from wordladder._errors import WordLadderError
from wordladder._puzzles.puzzle import Puzzle
from wordladder._puzzles.setting.difficulty import DIFFICULTIES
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

    lengths: range
    steps: range
    related: bool
    unique: bool
    begin: str | None
    end: str | None
    excluded: Excluded
    difficulty: str | None
    feature: frozenset[str]
    meanings: Mapping[str, str] | None

    def worth(self, unsuitable: Container[str], word: str) -> int | None:
        """Return 1 for a featured word, None for one that may not be a middle rung, or else 0."""
        if word in unsuitable or (self.meanings is not None and word not in self.meanings):
            return None
        return int(word in self.feature)

    def in_words(self) -> str:
        kind = (
            f"of {range_in_words(self.lengths, 'letter')} and {range_in_words(self.steps, 'step')}"
        )
        kind += " with related ends" * self.related
        kind += " with one shortest ladder" * self.unique
        kind += f" from {shown(self.begin)}" * bool(self.begin)
        kind += f" to {shown(self.end)}" * bool(self.end)
        kind += f", graded {self.difficulty}" * bool(self.difficulty)
        kind += ", with a featured word" * bool(self.feature)
        kind += ", with a clue for each rung" * (self.meanings is not None)
        return kind + " besides those excluded" * bool(self.excluded)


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
    usual = (_RELATED_LENGTHS, _RELATED_STEPS) if related else (USUAL_LENGTH, USUAL_STEPS)
    if length is None:
        fixed = begin if end is None else end
        length = usual[0] if fixed is None else spelling.length(spelling.word(fixed, "an end"))
    lengths = _checked_range(length, "length")
    if difficulty is not None and difficulty not in DIFFICULTIES:
        raise WordLadderError(f"{shown(difficulty)} is no difficulty; choose easy, medium or hard")

    def checked_end(word: str | None, name: str) -> str | None:
        if word is not None and spelling.length(word := spelling.word(word, name)) not in lengths:
            letters = range_in_words(lengths, "letter")
            raise WordLadderError(f"{name} is {shown(word)}, which does not have {letters}")
        return word

    def words_of(place: int, item: Puzzle | Sequence[str]) -> Sequence[str]:
        item = [item.begin, *item.ladder, item.end] if isinstance(item, Puzzle) else item
        if isinstance(item, list | tuple) and len(item) > 2:
            return spelling.words(item, f"exclude[{place}]")
        return spelling.pair(item, place, "exclude")

    given = bounded(checked_collection(exclude, "exclude", "pairs"), "exclude")
    return Request(
        lengths,
        _checked_range(usual[1] if steps is None else steps, "steps"),
        bool(related),
        bool(unique),
        checked_end(begin, "begin"),
        checked_end(end, "end"),
        Excluded(words_of(*it) for it in given),
        difficulty,
        frozenset(spelling.words(feature, "feature")),
        checked_meanings(meanings, vocabulary),
    )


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
    return f"{numbers[0]:,} to " * (len(numbers) > 1) + counted(numbers[-1], noun)
