"""Splits plain text into clauses, and each clause into words with what stands between them."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from wordladder._base.characters import is_letter
from wordladder._puzzles.marking.markup import BULLETED, NUMBERED

ARROW, COMMA, BAR, SPACE, COLON, EDGE = "→", ",", "|", " ", ":", ""  # what stands between words
_GAPS = (("→", ARROW), (":", COLON), (",;，、", COMMA), ("|/-–—=#", BAR))

CONNECTORS = {"to", "into", "then", "and", "becomes", "finally"}
# A word that one of these follows ends its phrase, as a rung does: "get CORD by changing L".
_AFTER_A_RUNG = {*CONNECTORS, "by", "which", "with", "via", "so", "as", "using", "after", "before"}
_SENTENCE = re.compile(r"[^.!?]++[.!?]*+")
_SPACED_WORD = re.compile(rf"[^\s→,;:|\"\[\]{NUMBERED}{BULLETED}.]++(?: [^\s→,;:|\"\[\].]++)*+")


class Rules(NamedTuple):
    begin: str
    end: str
    spell: Callable[[str], str]  # a token as the dictionary would spell it
    length: Callable[[str], int]
    is_step: Callable[[str, str], bool]
    spaced: bool


class Token(NamedTuple):
    word: str
    is_stressed: bool  # by capitals or quotes
    before: str
    after: str
    next_word: str

    @property
    def ends_a_phrase(self) -> bool:
        return self.after != SPACE or self.next_word in _AFTER_A_RUNG


class Clause(NamedTuple):
    text: str
    tokens: list[Token]
    line: int
    paragraph: int
    marker: str  # of the item that it starts, if any
    is_whole_line: bool


def clauses_of(text: str, rules: Rules) -> Iterator[Clause]:
    paragraph = 0
    for number, line in enumerate(text.splitlines()):
        paragraph += not line.strip()
        marker = next((it for it in (NUMBERED, BULLETED) if line.startswith(it)), "")
        sentences = _SENTENCE.findall(line)
        for sentence in sentences:
            tokens = _tokens(sentence, rules)
            yield Clause(sentence, tokens, number, paragraph, marker, len(sentences) == 1)
            marker = ""


def _tokens(text: str, rules: Rules) -> list[Token]:
    if rules.spaced:
        found = _SPACED_WORD.finditer(text)
    else:
        kinds = "".join("x" if is_letter(it) or it.isdigit() else it for it in text)
        found = re.finditer("x++(?:['’]x++)*+", kinds)
    spans = [it.span() for it in found if not _is_a_count(text[it.start() : it.end()], rules)]
    words = [rules.spell(text[start:stop]) for start, stop in spans]
    stresses = [_is_stressed(text, start, stop) for start, stop in spans]
    gaps = [EDGE, *(_gap(text[left[1] : right[0]]) for left, right in pairwise(spans)), EDGE]
    if spans and ":" in text[spans[-1][1] :]:
        gaps[-1] = COLON
    parts = zip(words, stresses, gaps, gaps[1:], [*words[1:], ""], strict=False)
    return [Token(*it) for it in parts]


def _is_stressed(text: str, start: int, stop: int) -> bool:
    return text[start:stop].isupper() or (start > 0 and text[start - 1] in "\"“‘'")


def _is_a_count(token: str, rules: Rules) -> bool:
    return token.isdigit() and not (rules.begin.isdigit() and len(token) >= len(rules.begin) - 1)


def _gap(text: str) -> str:
    return next((kind for marks, kind in _GAPS if any(it in text for it in marks)), SPACE)
