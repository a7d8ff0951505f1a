"""What a letter is, and how the core comes to see any letter as one code point."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import Literal, get_args

from wordladder._base.messages import shown
from wordladder._errors import WordLadderError

Letters = Literal["code-points", "graphemes", "spaced"]

BLANK = "_"  # in a puzzle: any word, or within a word any letter
CODE_POINTS = "code-points"

_ROW_OF_FLAGS = "[\U0001f1e6-\U0001f1ff]{64}(?=[\U0001f1e6-\U0001f1ff])"


def checked_letters(letters: str) -> str:
    if not isinstance(letters, str) or letters not in get_args(Letters):
        choices = ", ".join(get_args(Letters))
        raise WordLadderError(f"{shown(letters)} is not a kind of letter; choose one of {choices}")
    return letters


def split(word: str, letters: str) -> Sequence[str]:
    """
    >>> split("K AE1 T", "spaced"), split("काम", "graphemes")
    (['K', 'AE1', 'T'], ['का', 'म'])
    """
    if letters == CODE_POINTS:
        return word
    if letters == "spaced":
        return word.split()
    if len(word) <= 64:
        return _grapheme_finder()(word)
    # For each flag, regex counts back through all the flags before it, so long rows are cut up.
    cuts = [0, *(row.end() for row in re.finditer(_ROW_OF_FLAGS, word)), len(word)]
    return [it for start, end in pairwise(cuts) for it in _grapheme_finder()(word[start:end])]


@cache
def _grapheme_finder() -> Callable[[str], list[str]]:
    import regex

    finder: Callable[[str], list[str]] = regex.compile(r"\X").findall
    return finder


def grapheme_rules() -> str:
    """Name the rules by which words are split into graphemes, which change with Unicode."""
    import regex

    return f"regex {regex.__version__}"


class Alphabet:
    """A dictionary's letters in sorted order. Each one's place is its code point."""

    def __init__(self, letters: str, sorted_letters: list[str]) -> None:
        self.sorted_letters, self._letters = sorted_letters, letters
        self._codes = {letter: chr(place) for place, letter in enumerate(sorted_letters)}
        self._gap = " " if letters == "spaced" else ""
        self._spellings = [letter + self._gap for letter in sorted_letters]

    def knows(self, word: str) -> bool:
        return all(letter in self._codes for letter in split(word, self._letters))

    def coded(self, word: str) -> str:
        """Letters that the dictionary lacks all get one code, which is in none of its words."""
        code_of, other = self._codes.get, chr(len(self._codes))
        return "".join([code_of(letter, other) for letter in split(word, self._letters)])

    def spelled(self, codes: str) -> str:
        return codes.translate(self._spellings).removesuffix(self._gap)

    def coded_alike(self, a: str, b: str) -> tuple[str, str]:
        """Return two words in a code of their own, in which unknown letters differ too."""
        letters = {*split(a, self._letters), *split(b, self._letters)}
        own = Alphabet(self._letters, list(letters)[:0x10FFFF])
        return own.coded(a), own.coded(b)
