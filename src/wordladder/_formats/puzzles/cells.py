"""Finds the words in a ladder's cell, however they are parted."""

import re

from wordladder._base.changes import is_any_move
from wordladder._base.messages import shown
from wordladder._base.spelling import Spelling
from wordladder._errors import WordListError
from wordladder._formats.table.escapes import words_of
from wordladder._formats.table.lines import unquoted
from wordladder._formats.table.rows import Cell, needed, text_of
from wordladder._formats.table.table import Table

ARROW = re.compile(r"(?<![-=])[-=]++>|→|(?<!\S)>(?!\S)")

_BETWEEN_WORDS = re.compile(rf'{ARROW.pattern}|(?<!\S)[-–—](?!\S)|[,;|\t\n\[\]"]')
_TYPED = re.compile(r"\s(?:[-=]*>|[-–—])\s|, |→")
_FULL_STOP = re.compile(r"(?<=[^\W\d]{2})[.:]$")


class Words:
    """It asks no dictionary, so that every command finds the same words."""

    def __init__(self, table: Table, spelling: Spelling, moves: tuple[str, ...]) -> None:
        self._table, self.spelling, self.spaced = table, spelling, spelling.letters == "spaced"
        self._any_lengths = "insert-delete" in moves

    def of_ladder(self, cell: Cell, *, stored: bool = False) -> list[str]:
        """The words of a ``stored`` ladder may have any signs in them, but no spaces."""
        if isinstance(cell, list) and not any(isinstance(it, list | dict | None) for it in cell):
            return [word if type(word) is str else text_of(word) for word in cell]
        if not isinstance(needed(cell), str | None):
            raise WordListError(f"the ladder is {shown(cell)}; it must be words")
        if stored and not self.spelling.normalises and not _TYPED.search(cell or ""):
            return words_of(cell or "")
        words = self.split(cell or "")
        return words[0].split("-") if len(words) == 1 and words[0][0] != "-" else words

    def split(self, text: str) -> list[str]:
        if text.isalnum():
            return [text]
        parts = filter(None, map(str.strip, _BETWEEN_WORDS.split(text)))
        words = parts if self.spaced else (word for part in parts for word in part.split())
        if self.spelling.normalises:
            words = (word.strip("*") or word for word in words)  # in Markdown's bold
        return [unquoted(self._table.unescaped(_FULL_STOP.sub("", word))) for word in words]

    def is_step(self, before: str, after: str) -> bool:
        split, normal = self.spelling.split, self.spelling.normal
        return is_any_move(split(normal(before.lower())), split(normal(after.lower())))

    def climbs(self, words: list[str]) -> bool:
        """Whether they are meant for a ladder, though one may be mistyped."""
        return len(words) > 2 and 2 * sum(map(self.is_step, words, words[1:])) >= len(words) - 1

    def is_a_pair(self, words: list[str]) -> bool:
        lengths = set(map(self.spelling.length, words))
        return len(words) == 2 and (self._any_lengths or len(lengths) == 1)

    def with_ends(self, ends: list[str], ladder: list[str]) -> list[str]:
        """A solution may leave out either end."""
        if ladder and self.is_step(ends[0], ladder[0]):
            ladder = [ends[0], *ladder]
        return [*ladder, ends[1]] if ladder and self.is_step(ladder[-1], ends[1]) else ladder
