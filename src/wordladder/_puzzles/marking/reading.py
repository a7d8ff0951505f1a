"""From an answer in any form to the words of its ladder."""

import re
from collections.abc import Mapping
from functools import cache, partial
from typing import Any

from wordladder._base import limits
from wordladder._base.characters import normalised
from wordladder._graph import WordGraph
from wordladder._graph.lookups import step_test
from wordladder._puzzles.marking.answers import (
    answer_in_json,
    joined_up,
    read_answer,
    read_spaced_answer,
    reply_in_chat,
    tagged_part,
    without_thoughts,
)
from wordladder._puzzles.marking.clauses import Rules
from wordladder._puzzles.marking.extraction import holds_whole_attempt, last_attempt
from wordladder._puzzles.marking.no_ladder import denies_a_ladder

_COLOUR = re.compile(r"\x1b\[[0-9;]*+m")  # as in a ladder that solve printed


class AnswerReader:
    def __init__(self, graph: WordGraph, begin: str, end: str, *, solvable: bool) -> None:
        self._spelling, self._solvable = graph.spelling, solvable
        self._known = partial(known_spelling, graph, ends=(begin, end))
        spell, spaced = cache(self._spelled), graph.letters == "spaced"
        self._rules = Rules(begin, end, spell, graph.spelling.length, step_test(graph), spaced)

    def read(self, answer: Any, extract: bool) -> list[str] | None:
        """Return the words as the dictionary spells them, or None if it says there is no ladder."""
        answer = reply_in_chat(answer)
        if isinstance(answer, str):
            return self._read_text(without_thoughts(_COLOUR.sub("", answer)), extract)
        if isinstance(answer, Mapping):
            return self._read_part(answer_in_json(answer), "", extract)
        if answer is None and extract:
            return []
        return self._read_words(answer)

    def _read_text(self, reply: str, extract: bool) -> list[str] | None:
        return self._read_part(answer_in_json(tagged_part(reply)), reply, extract)

    def _read_part(self, part: Any, reply: str, extract: bool) -> list[str] | None:
        """``part`` is what the reply marks as its answer, by tags or by a key."""
        if isinstance(part, list):
            # A model's mistake is a verdict, not an error.
            return self._read_words([str(it) or "?" for it in part])
        rules = self._rules
        text = joined_up(part, 0 if rules.spaced else rules.length(rules.begin))
        words = self._attempt_in(text, reply) if extract else self._words_in(text)
        has_attempt = partial(holds_whole_attempt, rules=rules)
        if words != [rules.begin] and denies_a_ladder(text, has_attempt, solvable=self._solvable):
            return None
        return words

    def _read_words(self, words: Any) -> list[str] | None:
        """An empty list says that there is no ladder."""
        checked = self._spelling.words(words, "answer", limits.RUNGS)
        return list(map(self._spelled, checked)) or None

    def _attempt_in(self, text: str, reply: str) -> list[str]:
        words = last_attempt(text, self._rules)
        if not words and tagged_part(reply) != reply:  # the tags may hold only a remark
            return last_attempt(reply, self._rules)
        return words

    def _words_in(self, text: str) -> list[str]:
        if self._rules.spaced:
            return read_spaced_answer(text)
        return list(map(self._spelled, read_answer(text, self._known)))

    def _spelled(self, token: str) -> str:
        if self._spelling.letters == "spaced":
            return self._spelling.normal(token)
        return self._known(token) or self._spelling._replace(normalises=True).normal(token)


def known_spelling(graph: WordGraph, token: str, ends: tuple[str, str]) -> str | None:
    """Return the listed word or end that ``token`` stands for, in whatever case it is typed."""
    for form in (token, normalised(token), token.upper(), token.capitalize()):
        if form in ends:
            return form
        if form in graph:
            return graph.spelling.word(form, "answer")
    return None
