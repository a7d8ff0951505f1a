"""Judges an answer. Any legal ladder passes, not only the reference."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from wordladder._base.messages import shown
from wordladder._base.older_pickles import allow_older_pickles
from wordladder._graph import WordGraph
from wordladder._puzzles.arguments import allowed_for
from wordladder._puzzles.marking.faults import first_fault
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
