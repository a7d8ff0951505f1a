"""What is asked for, when puzzles are to be set."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from wordladder._base.checks import bounded, checked_collection, checked_count
from wordladder._base.messages import counted, shown
from wordladder._errors import WordLadderError
from wordladder._puzzles.puzzle import Puzzle
from wordladder._puzzles.setting.difficulty import DIFFICULTIES
from wordladder._puzzles.setting.meanings import checked_meanings
from wordladder._puzzles.vocabulary import USUAL_LENGTH, USUAL_STEPS, Vocabulary

_WIDEST_RANGE = 1000


class Request(NamedTuple):
    """Its values have been checked, and its words are spelled as the dictionary spells them."""

    length: int
    steps: range
    unique: bool
    begin: str | None
    end: str | None
    excluded: set[frozenset[str]]
    difficulty: str | None
    feature: list[str]
    meanings: Mapping[str, str] | None

    def in_words(self) -> str:
        steps = counted(self.steps[-1], "step")
        steps = f"{self.steps[0]:,} to {steps}" if len(self.steps) > 1 else steps
        kind = f"of {counted(self.length, 'letter')} and {steps}"
        kind += " with one shortest ladder" * self.unique
        kind += f" from {shown(self.begin)}" * bool(self.begin)
        kind += f" to {shown(self.end)}" * bool(self.end)
        kind += f", graded {self.difficulty}" * bool(self.difficulty)
        kind += ", with a featured word" * bool(self.feature)
        kind += ", with a clue for each rung" * (self.meanings is not None)
        return kind + " besides those excluded" * bool(self.excluded)


def checked_request(
    vocabulary: Vocabulary,
    length: int | None,
    steps: int | range | None,
    *,
    unique: bool = False,
    begin: str | None = None,
    end: str | None = None,
    exclude: Iterable[Puzzle | Sequence[str]] = (),
    difficulty: str | None = None,
    feature: Iterable[str] = (),
    meanings: Any = None,
) -> Request:
    spelling = vocabulary.familiar[-1].spelling
    if length is None:
        fixed = begin if end is None else end
        length = USUAL_LENGTH if fixed is None else spelling.length(spelling.word(fixed, "an end"))
    length = checked_count(length, "length", least=1)
    if difficulty is not None and difficulty not in DIFFICULTIES:
        raise WordLadderError(f"{shown(difficulty)} is no difficulty; choose easy, medium or hard")

    def checked_end(word: str | None, name: str) -> str | None:
        if word is not None and spelling.length(word := spelling.word(word, name)) != length:
            raise WordLadderError(f"{name} is {shown(word)}, which does not have {length} letters")
        return word

    given = bounded(checked_collection(exclude, "exclude", "pairs"), "exclude")
    pairs = ((at, (it.begin, it.end) if isinstance(it, Puzzle) else it) for at, it in given)
    return Request(
        length,
        _checked_steps(USUAL_STEPS if steps is None else steps),
        bool(unique),
        checked_end(begin, "begin"),
        checked_end(end, "end"),
        {frozenset(spelling.pair(it, at, "exclude")) for at, it in pairs},
        difficulty,
        sorted(set(spelling.words(feature, "feature"))),
        checked_meanings(meanings, vocabulary),
    )


def _checked_steps(steps: int | range) -> range:
    if not isinstance(steps, range):
        only = checked_count(steps, "steps", least=1)
        return range(only, only + 1)
    if not steps or steps[_WIDEST_RANGE:] or min(steps) < 1:
        raise WordLadderError(
            f"steps is {shown(steps)}; it must hold from 1 to {_WIDEST_RANGE:,} numbers, "
            "each 1 or more"
        )
    return steps if steps.step > 0 else steps[::-1]
