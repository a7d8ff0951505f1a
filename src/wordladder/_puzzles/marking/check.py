"""Judges an answer. Any legal ladder passes, not only the reference."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from wordladder._base import limits
from wordladder._base.changes import changed_places
from wordladder._base.characters import normalised
from wordladder._base.messages import counted, shown
from wordladder._graph import WordGraph
from wordladder._graph.lookups import step_test
from wordladder._graph.reports import absence
from wordladder._puzzles.arguments import allowed_for
from wordladder._puzzles.marking.answers import (
    answer_in_json,
    joined_up,
    read_answer,
    read_spaced_answer,
    reply_in_chat,
    tagged_part,
    without_thoughts,
)
from wordladder._puzzles.marking.extraction import Rules, holds_whole_attempt, last_attempt
from wordladder._puzzles.marking.no_ladder import denies_a_ladder
from wordladder._puzzles.marking.told_steps import with_told_ladder
from wordladder._puzzles.vocabulary import Vocabulary

_COLOUR = re.compile(r"\x1b\[[0-9;]*+m")  # as in a ladder that solve printed


@dataclass(frozen=True, slots=True)
class Verdict:
    """``steps`` is None if no ladder is given, ``par`` if none exists, ``problem`` if valid.

    A verdict is true if it is valid.
    """

    __module__ = "wordladder"

    valid: bool
    optimal: bool
    steps: int | None
    par: int | None
    problem: str | None

    def __bool__(self) -> bool:
        return self.valid

    @property
    def score(self) -> float:
        """Par over steps for a valid answer, else 0."""
        if not self.valid:
            return 0.0
        return self.par / self.steps if self.par and self.steps else 1.0


def check_answer(
    begin: str,
    end: str,
    answer: str | Iterable[str] | Sequence[Mapping[str, Any]] | Mapping[str, Any] | None,
    *,
    graph: WordGraph | Vocabulary | None = None,
    extract: bool = False,
) -> Verdict:
    """Check an answer, given as text or as words, against ``graph`` or the large English.

    With ``extract``, the answer is a whole reply, and its last attempt at a ladder is checked.
    Of a chat's list of messages, the assistant's last is the answer.

    >>> check_answer("lake", "bike", "LAKE -> LIKE -> BIKE.").valid
    True
    >>> check_answer("pig", "hen", "pig,pen,hen").problem
    "step 1, 'pig' to 'pen', changes 2 letters"
    """
    dictionary = allowed_for(graph)
    rules = dictionary.spelling
    begin, end = rules.word(begin, "begin"), rules.word(end, "end")
    known = partial(known_spelling, dictionary, ends=(begin, end))

    def spell(token: str) -> str:
        if rules.letters == "spaced":
            return rules.normal(token)
        return known(token) or rules._replace(normalises=True).normal(token)

    spaced, par = rules.letters == "spaced", dictionary.distance(begin, end)
    shape = Rules(begin, end, cache(spell), rules.length, step_test(dictionary), spaced)
    answer = reply_in_chat(answer)
    reply = without_thoughts(_COLOUR.sub("", answer)) if isinstance(answer, str) else ""
    given = answer_in_json(tagged_part(reply) if isinstance(answer, str) else answer)
    if isinstance(given, list) and isinstance(answer, str | Mapping):
        given = [str(it) or "?" for it in given]  # a model's mistake is a verdict, not an error
    if isinstance(given, str) or (extract and given is None):
        text = joined_up(given or "", 0 if spaced else rules.length(begin))
        if extract:
            words = last_attempt(with_told_ladder(text, shape), shape)
            if not words and tagged_part(reply) != reply:
                words = last_attempt(reply, shape)
        elif spaced:
            words = read_spaced_answer(text)
        else:
            words = list(map(spell, read_answer(text, known)))
        has_attempt = partial(holds_whole_attempt, rules=shape)
        denies = words != [begin] and denies_a_ladder(text, has_attempt, solvable=par is not None)
    else:
        words = list(map(spell, rules.words(given, "answer", limits.RUNGS)))  # type: ignore[arg-type]
        denies = not words
    if denies:
        mistake = (
            None if par is None else "the answer says that there is no ladder, but there is one"
        )
        return Verdict(par is None, par is None, None, par, mistake)
    problem = first_fault(dictionary, begin, end, words)
    steps = len(words) - 1 if words else None
    return Verdict(problem is None, problem is None and steps == par, steps, par, problem)


def known_spelling(graph: WordGraph, token: str, ends: tuple[str, str]) -> str | None:
    """Return the listed word or end that ``token`` stands for, in whatever case it is typed."""
    for form in (token, normalised(token), token.upper(), token.capitalize()):
        if form in ends:
            return form
        if form in graph:
            return graph.spelling.word(form, "answer")
    return None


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
