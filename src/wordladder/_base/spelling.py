"""Checks the words of a question, and spells them as a dictionary does."""

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any, NamedTuple

from wordladder._base.characters import normalised, without_accents, without_yo
from wordladder._base.checks import bounded, checked_collection, checked_word
from wordladder._base.letters import CODE_POINTS, split
from wordladder._base.messages import shown
from wordladder._errors import WordLadderError


class Question(NamedTuple):
    """Its words have been checked, and are spelled as the dictionary spells them.

    ``avoid`` may lack words whose length keeps them off any ladder between the two.
    """

    begin: str
    end: str
    avoid: Set[str] = frozenset()
    unlisted_end: bool = False


class Spelling(NamedTuple):
    normalises: bool = False  # words are put in NFC and lower case
    turkish: bool = False  # the small form of I is ı
    letters: str = CODE_POINTS
    accents: str = "keep"  # or "ignore", if it normalises
    folds_yo: bool = False  # Russian ё is е. It goes with "ignore", but not in older stored graphs.

    def normal(self, word: str) -> str:
        if self.letters == "spaced":
            return " ".join(word.split())
        if not self.normalises:
            return word
        word = normalised(word, turkish=self.turkish)
        word = word if self.accents == "keep" else without_accents(word)
        return without_yo(word) if self.folds_yo else word

    def with_accents(self, accents: str) -> "Spelling":
        return self._replace(accents=accents, folds_yo=accents == "ignore")

    def split(self, word: str) -> Sequence[str]:
        """Return the word's letters. Words sort as these do."""
        return split(word, self.letters)

    def length(self, word: str) -> int:
        return len(split(word, self.letters))

    def join(self, letters: Iterable[str]) -> str:
        return (" " if self.letters == "spaced" else "").join(letters)

    @property
    def ladder_gap(self) -> str:
        """What separates the words of a ladder on one line."""
        return " -> " if self.letters == "spaced" else " "

    @property
    def list_gap(self) -> str:
        return ", " if self.letters == "spaced" else " "

    def word(self, word: object, where: str) -> str:
        """``where`` names the argument, for an error."""
        word = checked_word(word, where)
        if self.normalises or self.letters == "spaced":
            return self.normal(word) or checked_word("", where)
        return word

    def words(self, words: Iterable[str], where: str, most: int = 0) -> list[str]:
        if type(words) is tuple and not words:  # the default, which is worth sparing the checks
            return []
        given = bounded(checked_collection(words, where), where, most)
        return [self.word(word, f"{where}[{place}]") for place, word in given]

    def pair(self, pair: Any, position: int, name: str = "pairs") -> tuple[str, str]:
        where = f"{name}[{position}]"
        if hasattr(pair, "keys") and "begin" in pair and "end" in pair:
            pair = pair["begin"], pair["end"]
        # A set has no first word, and a two-letter string would pass for two words.
        if isinstance(pair, str | bytes | Set | Mapping) or not hasattr(pair, "__iter__"):
            raise TypeError(f"{where} is {shown(pair)}; each pair must be (begin, end)")
        try:
            begin, end = pair
        except ValueError:
            raise WordLadderError(f"{where} is {shown(pair)}; it must have two words") from None
        return self.word(begin, where + "[0]"), self.word(end, where + "[1]")
