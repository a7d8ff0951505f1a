"""Reads a teacher's clues: a table, a glossary, a flash-card export or JSON."""

import html
import re
from collections.abc import Container, Iterator
from itertools import chain

from wordladder._base.messages import counted, listed, shown
from wordladder._errors import WordListError
from wordladder._formats.table.columns import Texts, holds_headwords, holds_tags, holds_words
from wordladder._formats.table.dialect import GLOSSARY, MAP, SPACES
from wordladder._formats.table.headings import roles_of
from wordladder._formats.table.headwords import headword
from wordladder._formats.table.lines import unquoted
from wordladder._formats.table.rows import cell_at
from wordladder._formats.table.schema import Schema, field_names, with_phrase
from wordladder._formats.table.table import Table
from wordladder._formats.words.document import Document

_SCHEMA = Schema(
    (("word", "word"), ("answer", "word"), ("clue", "clue"), ("translation", "clue")),
)
_ADVICE = "give each line a word, a colon and its clue, or head two columns 'word' and 'clue'"
_HTML = re.compile(r"</?(?:b|i|u|br|div|span|p)\b[^<>]*+>|&nbsp;")
# What a glossary puts between a word and its meaning: its sounds, and its part of speech.
_PREAMBLE = re.compile(
    r"^(?:(?:\[[^]]*+\]|/[^/]*+/|\((?:noun|verb|adj\w*|adv\w*|[nv]\.?)\)"
    r"|(?:n|v[it]?|adj|adv|prep|pron|conj)\.)\s*+)*+"
)


def read_clues(document: Document, words: Container[str]) -> dict[str, str]:
    """``words`` is the dictionary."""
    document.check_size()
    table = Table(document, document.spelling)
    clues: dict[str, str] = {}
    unused = []
    for entry, written in _entries(table, words):
        word, clue = _word_of(entry, words), _PREAMBLE.sub("", _plain(written)).lstrip(":-–— ")
        if not (word and clue and clues.setdefault(word, clue) == clue):
            unused += [word or clue] if word or clue else []
    table.finish()
    if not any(word in words for word in clues):
        found = f"; {shown(next(iter(clues)))} was taken for a word" if clues else ""
        raise document.error(f"there is no clue for any word of the dictionary{found}; {_ADVICE}")
    if unlisted := [word for word in clues if word not in words]:
        rows = counted(len(unlisted), "row")
        document.note(f"no listed word matches {rows}, such as {shown(unlisted[0])}")
    if unused:
        document.note(
            f"skipped {counted(len(unused), 'row')} with no word, no clue or a word's second clue: "
            + listed(unused, 5)
        )
    document.warn()
    return clues


def _entries(table: Table, words: Container[str]) -> Iterator[tuple[str, str]]:
    word, clue = _places(table, words) if table.head else (0, 1)
    # A first row with capitals may be a clue after all. If it is a header, that does no harm.
    first = [table.header] if table.header and not any(roles_of(table.headings)) else []
    for row in chain(first, table.rows()):
        if len(row.cells) > 2 or max(word, clue) > 1:
            row = with_phrase(row, clue, table.separator)
            table.leave_others(row, (word, clue))
        try:
            entry, cell = table.word_in(cell_at(row.cells, word)), cell_at(row.cells, clue)
            yield entry, table.text_in(cell) if entry or isinstance(cell, str) else ""
        except WordListError as error:
            table.text.fault(row.line, str(error))


def _places(table: Table, words: Container[str]) -> tuple[int, int]:
    """Return the columns of the words and of the clues. A heading beats any guess."""
    columns, fields = table.columns, field_names(table.headings, _SCHEMA)
    if "word" in fields:
        word = fields.index("word")
    elif table.separator in (GLOSSARY, MAP, SPACES) and holds_headwords(columns[0]):
        return 0, 1
    else:
        # The words have the most different ones of the dictionary, where tags have only a few.
        # A clue such as "a rope" has a headword too, so a later column must do clearly better.
        known = [sum(_word_of(cell, words) in words for cell in set(cells)) for cells in columns]
        word = next((at for at, count in enumerate(known) if 2 * count > max(known)), 0)
    if "clue" in fields:
        return word, fields.index("clue")
    others = [*range(word + 1, len(columns)), *range(word)]
    others = [at for at in others if _are_clues(columns[at])]
    half = len(columns[word]) / 2
    phrases = [at for at in others if sum(" " in cell for cell in columns[at]) >= half]
    return word, next(iter(phrases or others), word + 1)


def _are_clues(cells: Texts) -> bool:
    texts = [_PREAMBLE.sub("", cell) for cell in cells]
    lettered = [text for text in texts if re.search(r"[^\W\d]", text)]
    return 2 * len(lettered) > len(texts) and not (holds_tags(texts) and holds_words(texts))


def _plain(text: str) -> str:
    """Flash cards are written in HTML."""
    if _HTML.search(text):
        text = html.unescape(re.sub(r"<[^<>]*+>", " ", text))
    return " ".join(text.split())


def _word_of(entry: str, words: Container[str]) -> str:
    if entry.isalpha():
        return entry
    entry = unquoted(_plain(entry).strip("*"))
    return entry if not entry or entry in words else headword(entry) or entry
