"""Takes a layout's entries, normalises them, and keeps count of what it skips."""

import re
from collections import defaultdict
from collections.abc import Callable

from wordladder._base import limits
from wordladder._base.characters import is_capitalised, is_letter, is_picture_word, is_word
from wordladder._base.messages import counted, listed, shown
from wordladder._base.wording import LETTERS, NO_NAMES, VERBATIM
from wordladder._core.words.builder import Builder
from wordladder._core.words.scanner import Scanner
from wordladder._formats.table.headwords import has_article, headword
from wordladder._formats.table.lines import unquoted
from wordladder._formats.words.document import Document

_JOINERS = dict.fromkeys(map(ord, "'’-"))
_ENOUGH_SKIPPED = 50
_NOT_PLAIN = "#/\"'\\,;|"
_NO_CODE = re.compile(r"""\s|.[=<>{}\[\]()"`/,;|]""")
_INNER_CAPITAL = re.compile("[a-z][A-Z]")
# What programs write for a missing value. Among small letters the last two are only words.
_GAPS = ("NA", "None", "NaN", "NULL", "nan", "null")

Entry = tuple[str, float, str]  # the arguments of add


class Collector:
    def __init__(self, document: Document, *, names: bool = True) -> None:
        self._document, self._names = document, names
        self.builder = Builder()
        self.scanner = Scanner(self.builder, self._fold)
        self.scanner.drops_names = not names
        self._skipped = self._dropped_names = 0
        self._example = ""
        self._with_articles: list[Entry] = []
        self._gaps: tuple[str, ...] = ()
        self._held: dict[str, list[Entry]] = defaultdict(list)  # entries that may be gaps
        self._as_typed: dict[str, str] | None = None  # each word, where its case may matter
        self.longest_wanted = limits.WORD_LETTERS  # a reader need not make longer words
        self.unsuitable: set[str] = set()  # words that the list itself says not to suggest
        self._graphemes = document.spelling.letters == "graphemes"

    def expect(self, entries: list[str]) -> None:
        """Judge a list by its first entries, before any is added."""
        spaced = sum(" " in entry for entry in entries)
        if self._document.spaced and self._document.options and 10 * spaced < len(entries) > 1:
            raise self._document.error(
                f"entries such as {shown(entries[0])} have no spaces, so each would be one letter; "
                f"put spaces between the letters, or leave out {LETTERS}"
            )
        if not self._document.verbatim:
            is_lower = 2 * sum(map(str.islower, entries)) > len(entries)
            self._gaps, self.scanner.stops_at_gaps = _GAPS[:-2] if is_lower else _GAPS, True
            if 10 * sum(map(bool, map(_INNER_CAPITAL.search, entries))) >= len(entries) > 1:
                self._as_typed = {}

    def _check_case(self, entry: str, other: str) -> None:
        is_usual = all(
            word.islower() or word.isupper() or word.istitle() for word in (entry, other)
        )
        if entry != other and not is_usual:
            advice = self._document.advice(f"pass {VERBATIM} to keep them apart, or ")
            raise self._document.error(
                f"{shown(other)} and {shown(entry)} differ only in case, which may tell sounds "
                f"apart; {advice}write the list in one case"
            )

    def _settle_gaps(self) -> None:
        """One None may be the word, but several are a program's gaps."""
        self._gaps = ()
        for first, *others in self._held.values():
            if not others:
                self.add(*first)
        if gaps := [gap for gap, entries in self._held.items() if len(entries) > 1]:
            self._document.note(f"took the repeated {listed(gaps)} for a missing value, not a word")

    def add(self, entry: str, count: float = 0, source: str = "") -> None:
        """``source`` tells rows apart. Counts from different sources are added up."""
        word = entry = entry.strip()
        if entry in self._gaps:
            return self._held[entry].append((entry, count, source))
        if not self._document.verbatim:
            entry = unquoted(entry)
            word = self._document.spelling.normal(entry)
            if word and not (is_word(word) or (self._graphemes and is_picture_word(word))):
                return self._add_headword(entry, count, source)
        if len(word) > limits.WORD_LETTERS:
            raise self._document.error(
                f"the word {shown(word)} has {len(word):,} letters; "
                f"the limit is {limits.WORD_LETTERS:,}"
            )
        if self._as_typed is not None:
            self._check_case(entry, self._as_typed.setdefault(word, entry))
        if not self._names and is_capitalised(entry):
            self._dropped_names += 1
        elif word:
            self.builder.add(word, count, source)
            if is_capitalised(entry):
                self.scanner.capitals.note(len(word))
        return None

    def names(self) -> Callable[[], str]:
        """Capitals say nothing where they are kept as typed, or where most entries have one."""
        capitals = self.scanner.capitals
        say_nothing = self._document.verbatim or 2 * capitals.count > self.builder.count
        return str if say_nothing else capitals.names_on_demand()

    def _add_headword(self, entry: str, count: float, source: str) -> None:
        bare = entry.strip("*")  # a word in bold, or one that its list marks
        if "\n" in entry and self._document.workbook:
            for line in entry.split("\n"):
                self.add(line, count, source)
        elif has_article(bare):
            self._with_articles.append((bare, count, source))
        elif (word := headword(bare)) and word != entry:
            self.add(word, count, source)
        else:
            self.skip(entry)

    def _settle_articles(self) -> None:
        """An article marks a noun only where that is the list's habit.

        Among many other phrases, "a priori" is one too. A capital may start a title or a name.
        """
        entries = self._with_articles
        capitalised = sum(is_capitalised(entry) for entry, _, _ in entries)
        takes_capitals = capitalised > 1 and 10 * capitalised >= self.builder.count
        is_habit, taken = self._has_few_phrases(), []
        for entry, count, source in entries:
            if is_habit and (takes_capitals or not is_capitalised(entry)):
                self.add(headword(entry) or "", count, source)
                taken.append(entry)
            else:
                self.skip(entry)
        if taken:
            self._document.note(
                f"took the article off {counted(len(taken), 'entry', 'entries')}, "
                f"such as {shown(taken[0])}"
            )

    def _has_few_phrases(self) -> bool:
        return self._skipped + self.scanner.skipped <= 10 * len(self._with_articles)

    def add_all(self, entries: list[str]) -> None:
        """Add many entries, most of them in the core."""
        text = self._document.composed("\n".join([*entries, ""]))
        if text.count("\n") != len(entries):
            text = ""
            for entry in entries:
                self.add(entry)
        start = 0
        while (start := self.scanner.scan_plain(text, start, True)) < len(text):
            end = text.index("\n", start)
            self.add(text[start:end])
            start = end + 1

    def skip(self, entry: str) -> None:
        self._skipped += 1
        # Nobody misses a possessive or a hyphenated word, so any other makes a better example.
        if not self._example or (_is_joined(self._example) and not _is_joined(entry)):
            self._example = entry
        # The core would skip l'eau with cold's, so it waits until this is no list of articles.
        if self._skipped > _ENOUGH_SKIPPED and not self._has_few_phrases():
            self.scanner.skips = not self._document.verbatim

    def finish(self) -> Builder:
        self._settle_gaps()
        self._settle_articles()
        self._skipped += self.scanner.skipped
        skipped = f"{counted(self._skipped, 'entry', 'entries')}, such as {shown(self._example)}"
        advice = self._document.advice(f"; {VERBATIM} keeps entries as typed")
        if _NO_CODE.search(self._example):
            advice = ""
        if self.builder.count:
            if self._skipped:
                why = "" if self._document.verbatim else f", for not being all letters{advice}"
                self._document.note(f"skipped {skipped}{why}")
            return self.builder
        if self._dropped_names or self.scanner.dropped_names:
            cause = f"every word is capitalised, so {NO_NAMES} leaves none"
        elif self._skipped and not self._document.verbatim:
            cause = f"every entry was skipped for not being all letters ({skipped})"
            cause += advice or "; save the words alone as text, one a line"
        else:
            cause = "the file holds no words"
        raise self._document.error(cause)

    def _fold(self, character: str) -> str | None:
        if self._as_typed is not None:
            return None
        if self._document.spaced and (character == " " or character in ".):-*•"):
            return " " if character == " " else None  # the others may be a line's number or bullet
        if self._document.verbatim:
            return None if character.isspace() or character in _NOT_PLAIN else character
        if self._document.spelling.accents == "ignore" and "\u0300" <= character <= "\u036f":
            return None  # whether a mark goes depends on its letter
        letter = self._document.spelling.normal(character)
        # The small form of a capital sigma depends on its place in the word.
        return letter if len(letter) == 1 and is_letter(letter) and character != "Σ" else None


def _is_joined(entry: str) -> bool:
    return is_word(entry.translate(_JOINERS))
