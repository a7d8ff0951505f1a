"""Reads a teacher's clues: a table, a glossary, a flash-card export or JSON."""

import csv
import html
import json
import re
from collections.abc import Iterator
from itertools import islice, pairwise, zip_longest
from statistics import mode
from typing import Any

from wordladder._base.messages import shown
from wordladder._files.json_text import check_depth
from wordladder._files.ladder_rows import with_loose_cells
from wordladder._files.rows import Cursor, csv_fault, is_filler, unquoted
from wordladder._files.tables import Table, fields_of
from wordladder._graph import WordGraph
from wordladder._wordlists.columns import holds_tags
from wordladder._wordlists.document import Document

Clues = Iterator[tuple[str, str]]

_BULLET = re.compile(r"^(?:[0-9]++[.)]|[-*•])\s")
_SEPARATOR = re.compile(r"[\t:=,;|]|(?<=\s)[-–—](?=\s)")
# What a glossary puts between a word and its meaning: its sounds, and its part of speech.
_PREAMBLE = re.compile(
    r"^(?:(?:\[[^]]*+\]|/[^/]*+/|\((?:noun|verb|adj\w*|adv\w*|[nv]\.?)\)"
    r"|(?:n|v[it]?|adj|adv|prep|pron|conj)\.)\s*+)*+"
)


def read_clues(document: Document, graph: WordGraph) -> dict[str, str]:
    document.check_size()
    if document.sample and document.sample[0].lstrip().startswith(("{", "[")):
        pairs = list(_from_json(document))
    else:
        pairs = list(_under_a_header(document)) or list(_from_lines(document, graph))
    clues: dict[str, str] = {}
    for word, clue in pairs:
        # Flash cards are written in HTML.
        if re.search(r"</?(?:b|i|u|br|div|span|p)\b[^<>]*+>|&nbsp;", word + clue):
            word, clue = (html.unescape(re.sub(r"<[^<>]*+>", " ", it)) for it in (word, clue))
        clue = _PREAMBLE.sub("", " ".join(clue.split())).lstrip(":-–— ")
        if (word := unquoted(word.strip(" *"))) and clue:
            clues.setdefault(word, clue)
    if not any(word in graph for word in clues):
        found = f"; {shown(next(iter(clues)))} was taken for a word" if clues else ""
        raise document.error(
            f"there is no clue for any word of the dictionary{found}; give each line a word, a "
            "colon and its clue, or head two columns 'word' and 'clue'"
        )
    document.warn()
    return clues


def _word_and_clue(fields: dict[str, Any]) -> tuple[Any, Any]:
    return fields.get("word", fields.get("answer")), fields.get("clue", fields.get("translation"))


def _under_a_header(document: Document) -> Clues:
    def is_header(roles: list[str], _: object) -> bool:
        return None not in _word_and_clue(dict.fromkeys(roles, ""))

    for record in (table := Table(document, is_header)):
        if not table.header:
            return
        if record.fault:
            raise document.error(record.fault, record.line)
        word, clue = _word_and_clue(with_loose_cells(record))
        yield word or "", clue or ""


def _from_lines(document: Document, graph: WordGraph) -> Clues:
    columns = list(zip_longest(*(cells[:50] for cells in _rows(document)), fillvalue=""))
    if len(columns) > 1:
        place = _word_column(columns, graph)
        yield from zip(columns[place], _clue_column(columns, place), strict=False)


def _rows(document: Document) -> list[list[str]]:
    """Split the lines at the separator that most of them have."""
    lines = [
        (number, _BULLET.sub("", line.strip(" ")))
        for number, line in document.lines()
        if not (is_filler(line) or line.startswith("```"))
    ]
    firsts = [_separator_in(line, document.spaced) for _, line in lines[:300]]
    separator = mode(reversed(firsts or [" "]))  # a tie goes against the title
    rows: list[list[str]] = []
    for number, line in lines:
        if separator in line:
            rows.append(_cells(document, number, line, separator))
        elif not rows:
            document.note(f"took {shown(line)} for a title, not a word and its clue")
        elif separator != " " or len(line.split()) > 1:
            raise document.error("expected a word, a colon and its clue", number)
    return rows


def _word_column(columns: list[tuple[str, ...]], graph: WordGraph) -> int:
    """It has the most different words of the dictionary. A part of speech has only a few."""
    listed = [sum(it.strip(" *") in graph for it in set(cells)) for cells in columns]
    return listed.index(max(listed))


def _clue_column(columns: list[tuple[str, ...]], words: int) -> tuple[str, ...]:
    """It is the next after the words that has phrases, or else any text."""
    others = [it for it in (*columns[words + 1 :], *columns[:words]) if _holds_clues(it)]
    phrases = [it for it in others if any(" " in cell.strip() for cell in it)]
    return next(iter(phrases or others), ())


def _separator_in(line: str, spaced: bool) -> str:
    """Return what follows the line's first word: a mark, or else a space."""
    if "\t" in line.strip():
        return "\t"
    found = _SEPARATOR.search(line)
    is_column = found and found[0] in ";|" and not line[found.end() :].startswith(" ")
    if found and (spaced or is_column or len(line[: found.start()].split()) <= 1):
        return f" {found[0]} " if found[0] in "-–—" else found[0]
    return " "


def _cells(document: Document, number: int, line: str, separator: str) -> list[str]:
    if separator not in "\t,;|" or (separator in ",;" and '"' not in line):
        # A comma that a space follows is part of a clue, unless it is the first.
        first, _, rest = line.partition(separator)
        parts = re.split(f"{separator}(?! )", rest) if separator in ",;" else [rest]
        return [first, *parts]
    try:
        return Cursor([line + "\n"]).row(separator)[0]
    except csv.Error as error:
        raise document.error(csv_fault(error), number) from None


def _holds_clues(cells: tuple[str, ...]) -> bool:
    filled = [_PREAMBLE.sub("", it.strip()) for it in cells if it.strip()]
    return any(re.search(r"[^\W\d]", it) for it in filled) and not holds_tags(filled)


def _from_json(document: Document) -> Clues:
    try:
        check_depth(text := document.text())
        is_lines = len(document.sample) > 1 and document.most_lines(re.compile(r"\{.*\}\s*$").match)
        values = map(json.loads, filter(str.strip, text.split("\n")) if is_lines else [text])
        yield from _clues_in(list(values), None)
    except ValueError as error:
        raise document.error(f"broken JSON ({error})") from None


def _clues_in(value: object, key: str | None) -> Clues:
    """``key`` is the one that the value stands under, which may be its word."""
    if isinstance(value, dict):
        word, clue = _word_and_clue(fields_of(value))
        clue = clue[0] if isinstance(clue, list) and clue else clue
        # "word" and "clue" are words too, so a record is one whose word is a single one.
        if isinstance(clue, str) and isinstance(word := word or key, str) and " " not in word:
            yield word, clue
            return
        for inner_key, inner in value.items():
            yield from _clues_in(inner, inner_key)
    elif isinstance(value, list) and all(isinstance(it, str) for it in value):
        yield from islice(pairwise([key, *value] if key else value), 1)
    elif isinstance(value, list):
        for item in value:
            yield from _clues_in(item, None)
    elif isinstance(value, str) and key:
        yield key, value
