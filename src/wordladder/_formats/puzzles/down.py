"""Reads ladders that run down the page, a rung on each line, or down several columns."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

from wordladder._base.messages import shown
from wordladder._errors import WordListError
from wordladder._formats.puzzles.cells import ARROW, Words
from wordladder._formats.puzzles.headed import fields_under
from wordladder._formats.puzzles.rows import PuzzleRow
from wordladder._formats.table.columns import DATE
from wordladder._formats.table.dialect import DELIMITERS
from wordladder._formats.table.lines import unquoted
from wordladder._formats.table.rows import WIDEST, Row, text_of
from wordladder._formats.table.schema import with_phrase
from wordladder._formats.table.table import Table

_SAMPLE = 40  # rows, by which the layout is judged
_APART = 2  # blank lines, which end a ladder whatever word comes next
_PADDING = " \t,;|:=-–—→↓>*"


class Rung(NamedTuple):
    row: Row
    word: str
    clue: str
    places: list[int]  # of the cells that it accounts for


class Down:
    """``across`` reads a row as a puzzle of its own."""

    def __init__(self, table: Table, words: Words, across: Callable[[Row], PuzzleRow]) -> None:
        self._table, self._words, self._across = table, words, across
        marks = "\t,;|:" if words.spaced else r"\s,;|:=(*"
        self._word_and_rest = re.compile(f"([^{marks}]*)(.*)", re.DOTALL)

    def ladder_columns(self) -> list[int]:
        """Return the places of the columns that hold ladders, unless the rows are ladders too."""
        rows = [row.texts[:WIDEST] for row in self._table.head[:_SAMPLE]]
        columns = enumerate(zip_longest(*rows, fillvalue=""))
        places = [at for at, cells in columns if self._winds([*filter(str.isalpha, cells)])]
        are_ladders = places and any(self._winds([*filter(str.isalpha, row)]) for row in rows)
        return [] if are_ladders else places

    def _winds(self, words: list[str]) -> bool:
        """A third must climb, as a title or a slip may be among them. Cat, bat, hat only rhyme."""
        is_step = self._words.is_step
        steps = enumerate(pairwise(map(is_step, words, words[1:])))
        climbs = [all(both) and not is_step(words[at], words[at + 2]) for at, both in steps]
        return any(climbs) and 3 * sum(climbs) >= len(climbs)

    def stacked(self, rows: list[Row], columns: list[int]) -> Iterator[Row]:
        """Each ladder keeps the cells on its right, such as its clues, up to the next ladder."""
        for row in rows:
            self._table.leave_others(row, range(columns[0], len(row.cells)))
        for start, stop in pairwise([*columns, None]):
            blanks = _APART
            for row in rows:
                cells = row.cells[start:stop]
                if (text := "\t".join(map(text_of, cells)).strip()) or row.fault:
                    yield Row(row.line, cells, text, blanks + row.blanks, (), *row[-2:])
                blanks = 0 if text else blanks + 1

    def fits(self, end: str | None) -> bool:
        """Judge a file by its first rows. With ``end``, a word alone may be a puzzle's first."""
        rungs = list(filter(None, map(self._rung, self._table.head[:_SAMPLE])))
        words = [rung.word for rung in rungs]
        if len(rungs) < 2 or (end is not None and self._words.spelling.normal(end) not in words):
            return False
        steps = sum(map(self._words.is_step, words, words[1:]))
        climbs = 3 * steps >= len(rungs) or not any(rung.clue for rung in rungs)
        return climbs and 2 * sum(map(self._is_a_puzzle, rungs)) < len(rungs)

    def puzzles(self, rows: list[Row]) -> Iterator[tuple[Row, PuzzleRow]]:
        """Yield each with its first row. Titles are among them."""
        for block in self._blocks(rows):
            is_a_ladder = self._words.climbs([rung.word for rung in block])
            if len(block) == 1 or (not is_a_ladder and all(map(self._is_a_puzzle, block))):
                yield from ((rung.row, self._across(rung.row)) for rung in block)
                continue
            if self._has_a_title(block):
                title = block.pop(0).row._replace(is_title=True)
                yield title, self._across(title)
            for rung in block:
                self._table.leave_others(rung.row, rung.places)
            first = next((rung.row for rung in block if rung.row.fault), block[0].row)
            ladder = [rung.word for rung in block]
            clues = {rung.word: rung.clue for rung in block[1:-1] if rung.clue}
            yield first, PuzzleRow(first.line, [], ladder, clues=clues, fault=first.fault)

    def _blocks(self, rows: list[Row]) -> Iterator[list[Rung]]:
        spacing = min(row.blanks for row in rows[1:_SAMPLE])  # within a ladder
        block: list[Rung] = []
        for row in rows:
            rung = self._rung(row)
            may_be_stray = block and row.blanks == spacing + 1
            if may_be_stray and rung and self._words.is_step(block[-1].word, rung.word):
                self._table.text.note(
                    f"{shown(rung.word)} is a step from {shown(block[-1].word)}, so its ladder "
                    "goes on past the blank line; to start another there, leave one more line blank"
                )
            elif block and (row.blanks > spacing or row.is_title or block[-1].row.is_title):
                yield block
                block = []
            block += [rung] if rung else []
        yield from filter(None, [block])

    def _rung(self, row: Row) -> Rung | None:
        """A line with no word, such as an arrow, is none."""
        texts, names, table = row.texts, fields_under(row.headings), self._table
        places = [at for at, text in enumerate(texts) if text.strip(_PADDING)]
        if len(places) > 1 and (texts[places[0]].isdigit() or DATE.fullmatch(texts[places[0]])):
            del places[0]
        if not places:
            return Rung(row, "", "", []) if row.fault else None
        if "begin" in names:
            places = [
                names.index(name) for name in ("begin", "clue") if name in names[: len(texts)]
            ]
        elif table.separator in DELIMITERS and not self._words.spaced:
            places[:2] = sorted(places[:2], key=lambda at: " " in texts[at])  # a clue may be first
        try:
            entry = table.word_in(row.cells[places[0]] if places else "")
            word, clue = self._word_and_rest.findall(entry.lstrip(_PADDING))[0]
            if not clue.strip(_PADDING) and len(places) > 1:
                clue = table.text_in(with_phrase(row, places[1], table.separator).cells[places[1]])
        except WordListError as error:
            return Rung(row._replace(fault=str(error)), "", "", [])
        clue = " ".join(clue.strip(_PADDING).split())
        used = [
            at for at, text in enumerate(texts) if at in places[:2] or text.strip(_PADDING) in clue
        ]
        clue = clue[1:-1] if re.fullmatch(r"\([^()]*\)", clue) else unquoted(clue)
        return Rung(
            row, self._words.spelling.normal(unquoted(word.strip().rstrip("."))), clue, used
        )

    def _is_a_puzzle(self, rung: Rung) -> bool:
        """Whether what would be its clue is the other end, or the rest of a ladder."""
        if rung.row.text.isalpha() or "clue" in fields_under(rung.row.headings):
            return False
        puzzle = self._across(rung.row._replace(is_title=True))
        is_a_day = puzzle.date and not (puzzle.ends or puzzle.ladder)
        if (
            is_a_day
            or (puzzle.caption and puzzle.ends)
            or ARROW.search(rung.row.text.strip(_PADDING))
        ):
            return True
        is_cased = rung.clue[:1].isupper() and rung.word in rung.row.text  # only the clue is
        return not is_cased and (
            self._words.is_a_pair(puzzle.ends) or self._words.climbs(puzzle.ladder)
        )

    def _has_a_title(self, block: list[Rung]) -> bool:
        """A mistyped first rung looks like the others, and must be refused instead."""
        first, second = block[:2]
        if first.row.text.endswith(":") or (self._is_a_puzzle(first) and not second.clue):
            return True
        if len(block) == 2 or first.row.fault or self._words.is_step(first.word, second.word):
            return False
        lengths = {self._words.spelling.length(rung.word) for rung in (first, second)}
        is_cased = first.row.text.istitle() and not second.row.text.istitle()
        return is_cased or bool(first.clue) != bool(second.clue) or len(lengths) > 1
