"""Judges an answer. Any legal ladder passes, not only the reference."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from wordladder._base.changes import changed_places
from wordladder._base.messages import counted, shown
from wordladder._base.older_pickles import allow_older_pickles
from wordladder._graph import WordGraph
from wordladder._graph.lookups import step_test
from wordladder._graph.reports import absence
from wordladder._puzzles.arguments import allowed_for
from wordladder._puzzles.marking.reading import AnswerReader
from wordladder._puzzles.vocabulary import Vocabulary


@dataclass(frozen=True, slots=True)
class Verdict:
    """``steps`` is None if no ladder is given, ``par`` if none exists, ``problem`` if valid.

    ``ladder`` has the words that were judged, and does not count when verdicts are compared.
    A verdict is true if it is valid.
    """

    __module__ = "wordladder"

    valid: bool
    optimal: bool
    steps: int | None
    par: int | None
    problem: str | None
    ladder: tuple[str, ...] = field(default=(), compare=False)

    def __bool__(self) -> bool:
        return self.valid

    @property
    def score(self) -> float:
        """Par over steps for a valid answer, else 0."""
        if not self.valid:
            return 0.0
        return self.par / self.steps if self.par and self.steps else 1.0


allow_older_pickles(Verdict)


def check_answer(
    begin: str,
    end: str,
    answer: str | Iterable[str] | Sequence[Mapping[str, Any]] | Mapping[str, Any] | None,
    *,
    graph: WordGraph | Vocabulary | None = None,
    extract: bool = False,
) -> Verdict:
    """Check an answer, given as text or as words, against the allowed words.

    Those are a vocabulary's, or all of a graph's, and by default the large English.
    With ``extract``, the answer is a whole reply, and the ladder that it ends with, or
    marks as its answer, is checked.
    Of a chat's list of messages, the assistant's last is the answer.

    >>> check_answer("lake", "bike", "LAKE -> LIKE -> BIKE.").valid
    True
    >>> check_answer("pig", "hen", "pig,pen,hen").problem
    "step 1, 'pig' to 'pen', changes 2 letters"
    """
    allowed = allowed_for(graph)
    begin, end = allowed.spelling.word(begin, "begin"), allowed.spelling.word(end, "end")
    par = allowed.distance(begin, end)
    words = AnswerReader(allowed, begin, end).read(answer, extract)
    if words is None and par is None:
        return Verdict(True, True, None, None, None)
    if words is None:
        problem = "the answer says that there is no ladder, but there is one"
        return Verdict(False, False, None, par, problem)
    fault = first_fault(allowed, begin, end, words)
    if extract and not words:
        fault = f"the reply offers no ladder from {shown(begin)} to {shown(end)}"
    steps = len(words) - 1 if words else None
    return Verdict(fault is None, fault is None and steps == par, steps, par, fault, tuple(words))


def step_fault(graph: WordGraph, before: str, word: str, used: Iterable[str]) -> str | None:
    """Return what is wrong with going on to ``word``, as the end of a sentence, or None."""
    if word in used:
        return f"repeats {shown(word)}"
    if not step_test(graph)(before, word):
        old, new = map(graph.spelling.split, (before, word))
        if len(old) != len(new):
            return f"changes the length from {len(old):,} to {counted(len(new), 'letter')}"
        changes = f"changes {counted(len(changed_places(old, new)), 'letter')}"
        return changes if graph.moves == ("change",) else f"{changes}, which no move allows"
    return None if word in graph else f"uses {shown(word)}, which {absence(graph, word)}"


def first_fault(graph: WordGraph, begin: str, end: str, words: list[str]) -> str | None:
    if not words:
        return "the answer has no words"
    if words[0] != begin:
        return f"the first word is {shown(words[0])}, not {shown(begin)}"
    used = {begin}
    for step, word in enumerate(words[1:], 1):
        if fault := step_fault(graph, words[step - 1], word, used):
            return f"step {step}, {shown(words[step - 1])} to {shown(word)}, {fault}"
        used.add(word)
    if words[-1] != end:
        return f"the last word is {shown(words[-1])}, not {shown(end)}"
    return None
