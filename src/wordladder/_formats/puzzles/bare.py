"""Reads a puzzle that is written across a row with no headings: two ends, a ladder or a caption."""

import re

from wordladder._errors import WordListError
from wordladder._formats.puzzles.cells import ARROW, Words
from wordladder._formats.puzzles.rows import PuzzleRow, ends_in
from wordladder._formats.table.columns import DATE
from wordladder._formats.table.dialect import DELIMITERS, MAP
from wordladder._formats.table.headings import role_of
from wordladder._formats.table.lines import is_section_title
from wordladder._formats.table.rows import Row
from wordladder._formats.table.table import Table, column_name

_TITLED = re.compile(r"(?:[0-9]++[,;\t]\s*+)?([^:]++):[ \t]++(.++)")
_TWO_ENDS = re.compile(r"(?i)(?:from )?(\w++) ?(?:to |[-=]?>|→) ?(\w++)(?: \(.*\))?")
_PLAIN_PAIR = re.compile(r"([^\W\d_]++)(?:[\s,;|→]|->)++([^\W\d_]++)")
_NUMBER = re.compile(r"#?\(?[0-9][-0-9/.:)]*+")
_REMARK = re.compile(r" (\([^() ]*+ [^()]*+\))$")  # such as "(4 steps)"
_LETTERS = re.compile(r"[^\W\d_]{2,}")


def bare_row(table: Table, words: Words, row: Row, uses: tuple[str, ...]) -> PuzzleRow:
    if table.is_json:
        label, words_cell = str(row.cells[0]), row.cells[-1]
        if table.separator != MAP or not isinstance(words_cell, list):
            return _of_words(row, words.of_ladder(list(row.cells)))
        if not (DATE.fullmatch(label) and "date" in uses):
            table.leave("the keys")
        return _of_words(row, words.of_ladder(words_cell))._replace(
            date=label if DATE.fullmatch(label) else None
        )
    pair = not words.spaced and bool not in map(type, row.cells) and _PLAIN_PAIR.fullmatch(row.text)
    if pair:  # the usual row needs none of what follows
        return PuzzleRow(row.line, [*pair.groups()], [])
    cells = {at: text for at, cell in enumerate(row.cells) if (text := table.text_in(cell))}
    if '"' in row.text and any(text[0] == '"' and text.count('"') == 1 for text in cells.values()):
        raise WordListError("a quote is not closed")
    if not words.spaced:
        in_columns = list(cells.values()) if table.separator in DELIMITERS else []
        if found := _titled(words, row) or _captioned(words, row, in_columns):
            return found
    if remark := _REMARK.search(row.text):
        cells = {0: row.text[: remark.start()]}
        if not row.is_title:
            table.leave("the remarks in brackets")
    tokens = [(at, token) for at, text in cells.items() for token in words.split(text)]
    # Numbers beside words are a numbering, a date or par. Among codes they may be words too.
    found_words = [token for _, token in tokens if not _NUMBER.fullmatch(token)]
    if len(tokens) == 1 and DATE.fullmatch(tokens[0][1]):
        return PuzzleRow(row.line, [], [], date=tokens[0][1])
    if not found_words or (len(tokens) == 2 and not words.spelling.normalises):
        return _of_words(row, [token for _, token in tokens])
    date = next((token for _, token in tokens if DATE.fullmatch(token)), None)
    for at, token in tokens if not row.is_title else ():
        is_used = "date" in uses if token == date else (at, token) == tokens[0]
        if _NUMBER.fullmatch(token) and not is_used:
            table.leave(column_name(row.headings, at))
    return _of_words(row, found_words)._replace(date=date)


def _of_words(row: Row, words: list[str]) -> PuzzleRow:
    if not words:
        raise WordListError("expected two words or a ladder, found none")
    parts = re.split("[-/]", words[0]) if len(words) == 1 else []  # as in cold-warm
    if len(parts) > 1 and all(part.isalpha() and len(part) == len(parts[0]) > 2 for part in parts):
        words = parts
    if words[1:-1] == ["to"] and len(words[0]) > 2:
        words = words[::2]
    return PuzzleRow(row.line, [], words) if len(words) > 2 else PuzzleRow(row.line, words, [])


def is_a_solution(row: Row) -> bool:
    """Such as "Solution: cord, card", which goes with the two ends above it."""
    label, colon, _ = row.text[:40].partition(":")
    return bool(colon) and role_of(label) in ("ladder", "answer")


def _titled(words: Words, row: Row) -> PuzzleRow | None:
    """Read "Cold to Warm: cold → cord → card → ward → warm"."""
    if not (found := ":" in row.text and _TITLED.fullmatch(row.text)):
        return None
    title, ladder = found[1].strip(" *"), words.of_ladder(found[2])
    if is_a_solution(row):
        return _of_words(row, ladder)
    if len(ladder) != 2 and not words.climbs(ladder):
        return None
    if ends := _TWO_ENDS.fullmatch(title):
        return PuzzleRow(row.line, [*ends.groups()], words.with_ends([*ends.groups()], ladder))
    if title.islower() and words.is_step(title, ladder[0]):  # no title, but the first word
        return _of_words(row, [title, *ladder])
    if DATE.fullmatch(title):
        return _of_words(row, ladder)._replace(date=title)
    is_a_number = title.isdigit() or is_section_title(title.capitalize())
    return _of_words(row, ladder)._replace(caption=None if is_a_number else title)


def _captioned(words: Words, row: Row, cells: list[str]) -> PuzzleRow | None:
    """Read a row that is a caption, or that has one in a cell after its words."""
    *before, last = cells or [""]
    is_prose = len({*map(len, last.split())}) > 1 and not ARROW.search(last)  # and so not a ladder
    if len(before) > 1 and is_prose and all(map(_LETTERS.fullmatch, before)):
        return _of_words(row, before)._replace(caption=last)
    ends, every = ends_in(row.text), _LETTERS.findall(row.text)
    # A ladder may have its ends in capitals too.
    if len(ends) != 2 or every[1:-1] in ([], ["to"]) or words.climbs(every):
        return None
    return PuzzleRow(row.line, ends, [], row.text.replace("\t", " "))
