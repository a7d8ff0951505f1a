"""From an answer in any form to the words of its ladder."""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from typing import Any

from wordladder._base import limits
from wordladder._base.characters import normalised
from wordladder._base.letters import CODE_POINTS
from wordladder._base.spelling import Spelling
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
from wordladder._puzzles.marking.no_ladder import denies_a_ladder
from wordladder._puzzles.marking.rules import Rules

_COLOUR = re.compile(r"\x1b\[[0-9;]*+m")  # as in a ladder that solve printed


class AnswerReader:
    def __init__(self, graph: WordGraph, begin: str, end: str) -> None:
        self._spelling, self._begin = graph.spelling, begin
        self._known = partial(known_spelling, graph, ends=(begin, end))
        spaced = graph.letters == "spaced"
        fold = str.lower if spaced else _folder(graph.spelling)
        length = len if graph.letters == CODE_POINTS else graph.spelling.length
        self._rules = Rules(fold(begin), fold(end), fold, length, step_test(graph), spaced)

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
        if not extract:
            words = self._words_in(text)
            is_denied = denies_a_ladder(text) and self._find_answer(text) is None
            return None if is_denied and words != [self._begin] else words
        found = self._find_answer(text)
        if found == [] and tagged_part(reply) != reply:  # the tags may hold only a remark
            found = self._find_answer(reply)
        return found and list(map(self._spelled, found))

    def _find_answer(self, text: str) -> list[str] | None:
        from wordladder._puzzles.marking.extraction import answer_in

        return answer_in(text, self._rules)

    def _read_words(self, words: Any) -> list[str] | None:
        """An empty list says that there is no ladder."""
        checked = self._spelling.words(words, "answer", limits.RUNGS)
        return list(map(self._spelled, checked)) or None

    def _words_in(self, text: str) -> list[str]:
        if self._rules.spaced:
            return read_spaced_answer(text)
        return list(map(self._spelled, read_answer(text, self._known)))

    def _spelled(self, token: str) -> str:
        if self._spelling.letters == "spaced":
            return self._spelling.normal(token)
        if self._spelling.normalises:
            return self._rules.fold(token)
        return self._known(token) or self._rules.fold(token)


@cache
def _folder(spelling: Spelling) -> Callable[[str], str]:
    """Replies use the same few words again and again."""
    return lru_cache(maxsize=4096)(spelling._replace(normalises=True).normal)


def known_spelling(graph: WordGraph, token: str, ends: tuple[str, str]) -> str | None:
    """Return the listed word or end that ``token`` stands for, in whatever case it is typed."""
    for form in (token, normalised(token), token.upper(), token.capitalize()):
        if form in ends:
            return form
        if form in graph:
            return graph.spelling.word(form, "answer")
    return None
