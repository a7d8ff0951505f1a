"""Splits a reply's plain text into words, and says what stands between them."""

import re
from bisect import bisect_left
from functools import lru_cache
from itertools import accumulate

from wordladder._puzzles.marking.answers import is_plain_letter
from wordladder._puzzles.marking.markup import BULLETED, NUMBERED
from wordladder._puzzles.marking.rules import Rules

Attempt = list[int]  # the places of its words

# A gap is of the first of these kinds that it has a mark of. The first three start a line.
NEW_LINE, ARROW, STOP, COLON, COMMA, BAR, SPACE = "\n", "→", ".", ":", ",", "|", " "
LINE_STARTS = NUMBERED + BULLETED + NEW_LINE
_MARKS = {ARROW: "→", STOP: ".!?。", COLON: ":：", COMMA: ",;，、", BAR: "|/-–—=#"}

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_SPACED_LETTER = rf"[^\s→,;:|\"\[\]{NUMBERED}{BULLETED}.]++"


class Tokens:
    """``gaps[place]`` is the kind of gap before that word. A last one follows them all."""

    def __init__(self, text: str, rules: Rules) -> None:
        self.text, self.rules = f"\n{text}\n", rules
        marks = filter(_is_a_mark, {*_NOT_ASCII.findall(text)})
        pattern = _word_pattern("".join(sorted(marks)), rules.spaced, rules.begin.isdigit())
        parts = pattern.split(self.text)
        self.written, self._between = parts[1::2], parts[::2]
        self.words = list(map(rules.fold, self.written))
        self.gaps = "".join(map(_kind_of, self._between))
        self._offsets = list(accumulate(map(len, parts)))

    def start(self, place: int) -> int:
        return self._offsets[2 * place]

    def stop(self, place: int) -> int:
        return self._offsets[2 * place + 1]

    def between(self, start: int, stop: int) -> range:
        """Return the places of the words in that part of the text."""
        first, last = (bisect_left(self._offsets, offset) for offset in (start + 1, stop + 1))
        return range(first // 2, last // 2)

    def is_stressed(self, place: int) -> bool:
        return self.written[place].isupper() or self._between[place].endswith(tuple("\"“‘'"))

    def excess(self, place: int) -> int:
        """Return by how many letters the word's length differs from the first word's."""
        return abs(self.rules.length(self.words[place]) - self.rules.length(self.rules.begin))

    def at(self, places: list[int]) -> list[str]:
        return [self.words[place] for place in places]


def _is_a_mark(character: str) -> bool:
    return not character.isalnum() and is_plain_letter(character)


@lru_cache(maxsize=64)
def _word_pattern(marks: str, spaced: bool, has_digits: bool) -> re.Pattern[str]:
    if spaced:
        return re.compile(f"({_SPACED_LETTER}(?: {_SPACED_LETTER})*+)")
    no_count = "" if has_digits else r"(?![0-9]++(?!\w))"
    return re.compile(rf"({no_count}[\w{marks}]++(?:['’][\w{marks}]++)*+)")


@lru_cache(maxsize=1024)
def _kind_of(gap: str) -> str:
    if NEW_LINE in gap:
        last_line = gap.rpartition(NEW_LINE)[2]
        return next((marker for marker in (NUMBERED, BULLETED) if marker in last_line), NEW_LINE)
    return next((kind for kind, marks in _MARKS.items() if not set(marks).isdisjoint(gap)), SPACE)
