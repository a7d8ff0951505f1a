"""Reads a teacher's clues: a table, a glossary, a flash-card export or JSON."""

import csv
import html
import re
from collections.abc import Iterator
from itertools import zip_longest
from statistics import mode

from wordladder._base.messages import counted, listed, shown
from wordladder._files.cells import NO_VALUE
from wordladder._files.headers import roles_of
from wordladder._files.json_text import opens_json
from wordladder._files.rows import DELIMITERS, Cells, Cursor, csv_fault, is_filler, unquoted
from wordladder._files.tables import NUMBERED_TITLE, Table
from wordladder._graph import WordGraph
from wordladder._puzzles.setting.clue_json import Clues, clues_in_json, word_and_clue
from wordladder._wordlists.document import Document
from wordladder._wordlists.headings import holds_headwords, holds_tags
from wordladder._wordlists.headwords import ARTICLE, headword

_BULLET = re.compile(r"^(?:[0-9]++[.)]|[-*•])\s")
_ARTICLE_AND_WORD = re.compile(rf"({ARTICLE}\S++)(?: {{2,}}| (?={ARTICLE}))(.+)")
_OPEN_CELL = re.compile(r'[\t,;]"(?:[^"]|"")*+$')
_SEPARATOR = re.compile(r"[\t:=,;|]|(?<=\s)[-–—](?=\s)")
# What a glossary puts between a word and its meaning: its sounds, and its part of speech.
_PREAMBLE = re.compile(
    r"^(?:(?:\[[^]]*+\]|/[^/]*+/|\((?:noun|verb|adj\w*|adv\w*|[nv]\.?)\)"
    r"|(?:n|v[it]?|adj|adv|prep|pron|conj)\.)\s*+)*+"
)


def read_clues(document: Document, graph: WordGraph) -> dict[str, str]:
    document.check_size()
    if document.sample and opens_json(document.sample[0]):
        pairs = list(clues_in_json(document))
    else:
        pairs = list(_under_a_header(document)) or list(_from_lines(document, graph))
    clues: dict[str, str] = {}
    unused = []
    for entry, written in pairs:
        document.check_values(entry, written if entry.strip() else "")
        word, clue = _word_of(entry, graph), _PREAMBLE.sub("", _plain(written)).lstrip(":-–— ")
        if NUMBERED_TITLE.fullmatch(word) and not clue:
            continue
        if word and clue and clues.setdefault(word, clue) == clue:
            continue
        unused += [it for it in (word, clue) if it and NO_VALUE not in it][:1]
    _report(document, graph, clues, unused)
    return clues


def _report(document: Document, graph: WordGraph, clues: dict[str, str], unused: list[str]) -> None:
    if not any(word in graph for word in clues):
        found = f"; {shown(next(iter(clues)))} was taken for a word" if clues else ""
        raise document.error(
            f"there is no clue for any word of the dictionary{found}; give each line a word, a "
            "colon and its clue, or head two columns 'word' and 'clue'"
        )
    if unlisted := [word for word in clues if word not in graph]:
        rows = counted(len(unlisted), "row")
        document.note(f"no listed word matches {rows}, such as {shown(unlisted[0])}")
    if unused:
        document.note(
            f"skipped {counted(len(unused), 'row')} with no word, no clue or a word's second clue: "
            + listed(unused, 5)
        )
    document.warn()


def _plain(text: str) -> str:
    """Flash cards are written in HTML."""
    if re.search(r"</?(?:b|i|u|br|div|span|p)\b[^<>]*+>|&nbsp;", text):
        text = html.unescape(re.sub(r"<[^<>]*+>", " ", text))
    return " ".join(text.split())


def _word_of(entry: str, graph: WordGraph) -> str:
    entry = unquoted(_plain(entry).strip("*"))
    return entry if not entry or entry in graph else headword(entry) or entry


def _under_a_header(document: Document) -> Clues:
    for record in (table := Table(document, _is_header)):
        if not table.header:
            return
        if record.fault:
            raise document.error(record.fault, record.line)
        fields = record.fields
        if record.cells:  # commas that were typed without quotes have cut up the last field
            *_, last = fields
            whole = (record.delimiter or " ").join([fields[last], *record.cells])
            fields = fields | {last: whole.rstrip(record.delimiter)}
        word, clue = word_and_clue(fields)
        yield word or "", clue or ""


def _is_header(cells: Cells, above: list[Cells], below: list[Cells]) -> bool:
    """Below other entries, "word, meaning" is an entry too."""
    if None in word_and_clue(dict.fromkeys(roles_of(cells), "")) or cells[0].endswith(":"):
        return False
    entries = [row for row in above if sum(bool(it.strip()) for it in row) > 1]
    return _look_of(below[0] if below else cells) not in map(_look_of, entries)


def _look_of(cells: Cells) -> tuple[bool, bool]:
    return "".join(cells).strip()[:1].isupper(), any(map(str.isdigit, "".join(cells)))


def _from_lines(document: Document, graph: WordGraph) -> Clues:
    separator, rows = _rows(document)
    columns = list(zip_longest(*(cells[:50] for cells in rows), fillvalue=""))
    if len(columns) > 1:
        place = _word_column(columns, graph, is_a_table=separator in DELIMITERS)
        if any(_are_words(cells, graph) for cells in columns[place + 2 : -1]):
            document.note("read one word and its clue from each row, and no others beside them")
        yield from zip_longest(columns[place], _clue_column(columns, place), fillvalue="")


def _rows(document: Document) -> tuple[str, list[Cells]]:
    """Return the separator that most of the lines have, and the lines split at it."""
    lines = [
        (number, _BULLET.sub("", line.strip(" ")))
        for number, line in _whole_lines(document)
        if not (is_filler(line) or line.startswith("```"))
    ]
    firsts = [_separator_in(line, document.spaced) for _, line in lines[:300]]
    separator = mode(reversed(firsts or [" "]))  # a tie goes against the title
    separator = "\t" if document.workbook and document.workbook.width > 1 else separator
    rows: list[list[str]] = []
    for number, line in lines:
        if separator in line:
            rows.append(_cells(document, number, line, separator))
        elif not rows:
            document.note(f"took {shown(line)} for a title, not a word and its clue")
        elif len(line.split()) == 1 and separator == " ":
            rows.append([line])
        elif not NUMBERED_TITLE.fullmatch(line):
            raise document.error("expected a word, a colon and its clue", number)
    return separator, rows


def _are_words(cells: tuple[str, ...], graph: WordGraph) -> bool:
    return 2 * sum(it.strip() in graph for it in set(cells)) > len(cells) and not holds_tags(
        [*cells]
    )


def _whole_lines(document: Document) -> Iterator[tuple[int, str]]:
    """A quoted cell may run over several lines."""
    lines = document.lines()
    for number, line in lines:
        parts = [line]
        is_open = _OPEN_CELL.search(line) is not None and line.count('"') % 2 == 1
        while is_open and (more := next(lines, None)):
            parts.append(more[1])
            is_open = more[1].count('"') % 2 == 0
        yield number, " ".join(parts)


def _word_column(columns: list[tuple[str, ...]], graph: WordGraph, *, is_a_table: bool) -> int:
    """It has the most different words of the dictionary. A part of speech has only a few."""
    if not is_a_table:  # in "cord: a rope", what follows the colon is no entry
        known = [sum(it.strip(" *") in graph for it in set(cells)) for cells in columns]
        return 0 if holds_headwords(list(columns[0])) else known.index(max(known))
    known = [sum(_word_of(it, graph) in graph for it in set(cells[:300])) for cells in columns]
    # A clue such as "a rope" has a headword too, so a later column must do clearly better.
    return next(at for at, words in enumerate(known) if 2 * words > max(known) or not max(known))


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
    if found and (spaced or is_column or _is_a_term(line[: found.start()], found[0])):
        return f" {found[0]} " if found[0] in "-–—" else found[0]
    return " "


def _is_a_term(text: str, mark: str) -> bool:
    """A comma may be within a clue, but a colon or a dash ends even "ice cream"."""
    size = len(text.split())
    return size <= 1 or headword(text) is not None or (size <= 3 and mark not in ",;")


def _cells(document: Document, number: int, line: str, separator: str) -> list[str]:
    if separator == " " and (found := _ARTICLE_AND_WORD.fullmatch(line)):
        return [found[1], found[2]]
    if separator not in DELIMITERS or (separator in ",;" and '"' not in line):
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
    lettered = [it for it in filled if re.search(r"[^\W\d]", it)]
    return 2 * len(lettered) > len(filled) and not holds_tags(filled)
