"""A glossary: a word, a colon or a dash or the like, then its definition or its count."""

import re

from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import EVERY_COLUMN, Document
from wordladder._wordlists.headwords import ARTICLE, has_article
from wordladder._wordlists.table import read_table
from wordladder._wordlists.word_column import note_first_words

_ENTRY = re.compile(
    rf"""(?x) ( (?-x:{ARTICLE})? [^\s,;|:]++ (?: \ ?\([^()]*+\) )? ) (?: \s*+ : | \s++ [-–—]+ \s
    | \ ++ (?= [\[/] | (?: n | v[it]? | adj | adv | prep | pron | conj ) \. )  # sounds, or a tag
    | (?<= [a-z] ) \ ++ (?= [\u3040-\u9fff\uac00-\ud7af] )  # a translation
    | \ {{2,}}+ (?= [^\d\n]*? [a-z],?\ [a-z] \D*+ $ )  # a phrase in an aligned column
    ) (.*)"""
)
# It is skipped whole, where a split at spaces would take its first word for an entry.
_PHRASE = re.compile(r"((?:[^\W\d]++ ){1,3}[^\W\d]++)(?: ?: | [-–—]+ )(.*)")
# "Animals: cat, dog, pig" may be a list and not a definition, as it has none of the little words.
_LABELLED_LIST = re.compile(
    r"(?!.* (?:an?|the|of|to|in|or|not|for|with) )[A-Z]\w++: [a-z]++(?:,? [a-z]++){2,}+\s*+"
)


def _entry_in(line: str) -> re.Match[str] | None:
    return _ENTRY.match(line) or _PHRASE.match(line)


def recognises(document: Document) -> bool:
    def is_entry(line: str) -> bool:
        entry = _entry_in(document.tidy(line))
        # Kept as typed, a code such as 12:30 is one word.
        return entry is not None and (not document.verbatim or len(entry[0].split()) > 1)

    first, *others = document.sample
    if not others and has_article(" ".join(first.split()[:2])):
        return False  # a single line that starts "a word" may as well be several words
    return document.most_lines(is_entry)


def read(document: Document, collector: Collector) -> None:
    def cells(line: str) -> list[str]:
        entry = _entry_in(line)
        return [entry[1], entry[2].strip()] if entry else [line]

    rows = ((number, cells(document.tidy(line))) for number, line in document.lines())
    if document.column == EVERY_COLUMN:
        rows = ((number, re.split(r"[\s,;]+", " ".join(row))) for number, row in rows)
    elif document.column is None:
        document.column = 1
        if document.most_lines(_LABELLED_LIST.fullmatch):
            note_first_words(document)
    read_table(document, collector, rows)
