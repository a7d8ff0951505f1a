"""Takes a layout's entries, normalises them, and keeps count of what it skips."""

import sys
from collections import defaultdict
from heapq import nsmallest
from math import fsum
from unicodedata import normalize

from wordladder._base import limits
from wordladder._base.characters import is_capitalised, is_letter, is_word, normalised
from wordladder._base.messages import counted, shown
from wordladder._core.words.builder import Builder, LetterFilter
from wordladder._errors import WordLadderError
from wordladder._files.rows import unquoted
from wordladder._wordlists.document import Document

_BATCH = 10_000


class Collector:
    """A layout uses ``add_counted``, or else the other two; never both."""

    def __init__(self, document: Document, *, names: bool, top: int | None) -> None:
        self._document, self._names, self._top = document, names, top
        self._intake = Builder()
        self._waiting: list[str] = []
        self._counts: dict[tuple[str, str], float] = {}
        self._skipped = self._dropped_names = 0
        self._example = ""
        self._finished = LetterFilter(_needs_no_care if document.verbatim else _is_small_letter)

    def add(self, entry: str) -> None:
        if word := self.word_for(entry):
            self._waiting.append(word)
            if len(self._waiting) == _BATCH:
                self._flush()

    def add_counted(self, entry: str, frequency: float) -> None:
        if word := self.word_for(entry):
            key = word, normalize("NFC", entry)
            self._counts[key] = max(frequency, self._counts.get(key, 0))

    def add_lines(self, text: str) -> None:
        """Add an entry for each line. Only the odd lines become Python objects."""
        if self._document.verbatim:
            rest = self._take_finished(text)
        else:
            rest = self._take_finished(normalize("NFC", text))
            if self._names:
                typed, rest = rest, self._take_finished(normalised(rest))
                if rest and not self._example:  # an example is shown as it was typed
                    odd = set(rest.split("\n"))
                    rest = "\n".join(line for line in typed.split("\n") if normalised(line) in odd)
        for line in rest.split("\n"):
            if not self._document.is_comment(line):
                self.add(self._document.tidy(line))

    def skip(self, entry: str) -> None:
        self._skipped += 1
        self._example = self._example or entry

    def word_for(self, entry: str) -> str | None:
        word = entry = entry.strip()
        if not self._document.verbatim:
            entry = unquoted(entry)
            word = normalised(entry)
            if word and not is_word(word):
                self.skip(entry)
                return None
        if len(word) > limits.WORD_LETTERS:
            raise self._document.error(
                f"the word {shown(word)} has {len(word):,} letters; "
                f"the limit is {limits.WORD_LETTERS:,}"
            )
        if not self._names and is_capitalised(entry):
            self._dropped_names += 1
            return None
        return word

    def frequencies(self) -> dict[str, float]:
        """Return each word's count: the sum over its spellings, a repeated one counting once."""
        spellings = defaultdict(list)
        for (word, _), count in self._counts.items():
            spellings[word].append(count / 2**32)  # scaled exactly, so that no sum overflows
        return {word: min(fsum(it) * 2**32, sys.float_info.max) for word, it in spellings.items()}

    def finish(self) -> Builder:
        self._flush()
        self._report()
        if not self._counts:
            if self._top is not None:
                raise self._document.error(
                    "top= (--top) needs a count for each word, and the file has none"
                )
            return self._intake
        entries = list(self.frequencies().items())
        if self._top is not None:
            entries = nsmallest(self._top, entries, key=lambda entry: (-entry[1], entry[0]))
        builder = Builder(weighted=True)
        builder.add_frequencies(entries)
        return builder

    def _report(self) -> None:
        skipped = f"{counted(self._skipped, 'entry', 'entries')}, such as {shown(self._example)}"
        advice = "verbatim=True (--verbatim) keeps entries as typed"
        if self._intake.count or self._counts:
            if self._skipped:
                why = "" if self._document.verbatim else f", for not being all letters; {advice}"
                self._document.note(f"skipped {skipped}{why}")
        elif self._dropped_names:
            raise self._document.error(
                "every word is capitalised, so names=False (--no-names) leaves none"
            )
        elif self._skipped and not self._document.verbatim:
            raise self._document.error(
                f"every entry was skipped for not being all letters ({skipped}); {advice}"
            )
        else:
            raise self._document.error("the file holds no words")

    def _take_finished(self, text: str) -> str:
        try:
            return self._intake.add_lines(text, self._finished)
        except WordLadderError as error:
            raise self._document.error(str(error)) from None

    def _flush(self) -> None:
        try:
            self._intake.add_words(self._waiting)
        except WordLadderError as error:
            raise self._document.error(str(error)) from None
        self._waiting.clear()


def _is_small_letter(character: str) -> bool:
    return is_letter(character) and character.lower() == character


def _needs_no_care(character: str) -> bool:
    return not character.isspace() and character not in "#/"
