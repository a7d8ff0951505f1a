"""The puzzles of a file. Every command that reads pairs, ladders or answers gets these rows."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from wordladder._base.checks import MOVES
from wordladder._base.messages import shown
from wordladder._base.spelling import Spelling
from wordladder._errors import WordLadderError, WordListError
from wordladder._files.signature import is_a_page
from wordladder._files.text import Text
from wordladder._formats.puzzles.bare import bare_row, is_a_solution
from wordladder._formats.puzzles.cells import ARROW, Words
from wordladder._formats.puzzles.down import Down
from wordladder._formats.puzzles.headed import are_days, fields_under, headed_row, name_puzzles
from wordladder._formats.puzzles.rows import PuzzleRow
from wordladder._formats.table.dialect import DELIMITERS, MAP, SPACES
from wordladder._formats.table.headings import roles_of
from wordladder._formats.table.rows import Row, Scan
from wordladder._formats.table.table import Table

Read = tuple[Row, PuzzleRow]

_BLOCK = 2**17  # rows
_MARKUP = re.compile(rb"(?:\xef\xbb\xbf)?\s*+<[!?a-zA-Z]")
_ARROWS = ("→", "->", "=>")
_WORDED = re.compile(f" to |{ARROW.pattern}")  # as in "cold to warm"


class PuzzleFile:
    """``uses`` are the optional fields that are wanted, and ``end`` is every puzzle's last word.

    With ``as_pairs``, two words in a row are a pair where they could also be something else, and
    the layout is decided by the lines that have arrived.
    """

    def __init__(
        self,
        text: Text,
        spelling: Spelling,
        moves: tuple[str, ...] = MOVES[:1],
        *,
        uses: tuple[str, ...] = (),
        end: str | None = None,
        as_pairs: bool = False,
    ) -> None:
        days = None
        if _MARKUP.match(text.start) and is_a_page(page := text.content()):
            from wordladder._stored.game_days import days_in

            days, text.place = days_in(page, text.name), "day {}".format
        self.table = Table(text, spelling, wait=not (as_pairs and text.is_live), items=days)
        self.is_headed = name_puzzles(self.table.headings)
        self._words = Words(self.table, spelling, moves)
        self._fields = fields_under(self.table.headings)
        self._uses, self._end, self._as_pairs = uses, end, as_pairs
        self._is_first, self._has_titles = True, False

    def rows(self) -> Iterator[PuzzleRow]:
        """Yield every puzzle, and then note what was left out."""
        yield from self._joined(filter(None, self._reads(None)))
        self.table.finish()

    def blocks(self, take: Callable[[str], object]) -> Iterator[Iterable[PuzzleRow]]:
        """Yield the puzzles a few at a time. Between those, ``take`` gets runs of plain pairs."""
        gap = self.table.separator
        # A line such as "Week 1" may be a title.
        pairs = re.compile(
            rf"(?:\w{{1,999}}+(?!(?<=\D) [0-9]++\n){re.escape(gap)}\w{{1,999}}+\n)++"
        )

        def scan(text: str, start: int, stop: int) -> tuple[int, int]:
            if not (run := pairs.match(text, start, stop)):
                return start, 0
            take(run[0].replace(gap, " "))
            return run.end(), run[0].count("\n")

        is_plain = gap in (*DELIMITERS, SPACES) and self._fields in ((), ("begin", "end"))
        is_plain = is_plain and all(len(row.cells) == 2 for row in self.table.head)
        is_plain = is_plain and not self.table.text.workbook
        if is_plain or self.table.text.is_live:
            for block in _between_gaps(self._reads(scan if is_plain else None)):
                yield self._joined(block)
        else:
            rows = self._joined(filter(None, self._reads(None)))
            yield from iter(lambda: list(islice(rows, _BLOCK)), [])
        self.table.finish()

    def _reads(self, scan: Scan | None) -> Iterator[Read | None]:
        table, down = self.table, Down(self.table, self._words, self._across)
        is_across = not {"end", "ladder"}.isdisjoint(self._fields) or self._fields.count("rung") > 1
        is_across = is_across or table.separator == MAP or are_days(table.headings)
        columns = [] if is_across or table.is_json else self._checked(down.ladder_columns())
        is_down = len(columns) > 1 or (not is_across and down.fits(self._end))
        if table.header and not (self.is_headed or is_down):
            title = table.header._replace(is_title=True)  # its headings mean nothing here
            yield title, self._across(title)
        elif table.header and (not self.is_headed or self._could_be_a_pair(table.headings)):
            table.leave_title(table.header)
        if is_down:
            table.text.check_size()
            rows = list(filter(None, table.all_rows()))
            yield from down.puzzles(list(down.stacked(rows, columns)) if columns[1:] else rows)
        else:
            yield from (row and (row, self._across(row)) for row in table.all_rows(scan))

    def _could_be_a_pair(self, headings: tuple[str, ...]) -> bool:
        words = [heading.lower() for heading in headings if heading]
        is_usual = "begin" in words or "start" in words or not "".join(words).isalpha()
        return self._words.is_a_pair(words) and not is_usual and "end" in self._fields

    def _checked(self, columns: list[int]) -> list[int]:
        """Refuse two columns of ladders whose rows are all pairs too."""
        rows = ([*filter(str.isalpha, row.texts)] for row in self.table.head)
        are_neighbors = len(columns) == 2 and columns[1] == columns[0] + 1
        if self.table.header or not (are_neighbors and all(map(self._words.is_a_pair, rows))):
            return columns
        if self._as_pairs:
            return []
        raise self.table.text.error(
            "the rows could be pairs, or the columns could be two ladders; put the header "
            "'begin' and 'end' above pairs, or 'Ladder 1' and 'Ladder 2' above ladders"
        )

    def _across(self, row: Row) -> PuzzleRow:
        """Under a header, a line with no separator in it is still read by its words."""
        is_typed = (
            len(row.cells) == 1 < len(row.headings) and row.text and not are_days(row.headings)
        )
        try:
            if row.fault:
                raise WordListError(row.fault)
            is_record = row.headings and self.table.is_json and not self.table.header
            if is_record or (name_puzzles(row.headings) and not (row.is_title or is_typed)):
                return headed_row(self.table, self._words, row, self._uses)
            return bare_row(self.table, self._words, row, self._uses)
        except WordLadderError as error:
            return PuzzleRow(row.line, [], [], fault=str(error))

    def _joined(self, reads: Iterable[Read]) -> Iterator[PuzzleRow]:
        """Make one puzzle of the lines that it takes, and leave out the titles."""
        held: Read | None = None
        for read in chain(reads, [None]):
            if held and read and not self.is_headed and (puzzle := self._with_next(held, read)):
                held = read[0]._replace(is_title=False), puzzle
                continue
            if held and (puzzle := self._unless_a_title(*held, read and read[0])):
                yield puzzle
            held = read

    def _with_next(self, above: Read, below: Read) -> PuzzleRow | None:
        (upper, first), (lower, second) = above, below
        words, more = first.ladder or first.ends, second.ladder or second.ends
        if not (words and more):
            return None
        # An arrow at the end of a line, or at the start of the next, joins the two.
        is_wrapped = upper.text.endswith(_ARROWS) or lower.text.startswith(_ARROWS)
        if is_wrapped and self._words.is_step(words[-1], more[0]):
            return first._replace(ends=[], ladder=words + more)
        # Two ends may head their own ladder.
        if len(words) == 2 and is_a_solution(lower):
            return first._replace(ends=words, ladder=self._words.with_ends(words, more))
        has_its_ends = len(more) > 2 and [*map(str.lower, words)] == [
            more[0].lower(),
            more[-1].lower(),
        ]
        if has_its_ends and (
            first.caption or upper.text.endswith(":") or _WORDED.search(upper.text)
        ):
            return second._replace(caption=second.caption or first.caption, date=first.date)
        return None

    def _unless_a_title(self, row: Row, puzzle: PuzzleRow, below: Row | None) -> PuzzleRow | None:
        """What looks like a title may spell a puzzle, and a first row that spells none is one."""
        is_first, self._is_first = self._is_first, False
        words, is_apart = puzzle.ladder or puzzle.ends, below is not None and below.blanks > 0
        if not row.is_title:
            if not (is_first and below and words and not self.is_headed):
                return puzzle if words or puzzle.fault or puzzle.date else None
            is_a_heading = roles_of(tuple(words)) in (("ladder",), ("begin",))
            if not (is_a_heading or (is_apart and not (self._end and len(words) == 1))):
                return puzzle
        is_a_pair = self._words.is_a_pair(words) and not self.is_headed
        is_worded = is_a_pair and (puzzle.caption or _WORDED.search(row.text) or not row.is_title)
        if self._words.climbs(words) or is_worded:
            return puzzle
        if is_a_pair and is_first and not (is_apart or self._as_pairs):
            return puzzle._replace(
                fault=f"{shown(' '.join(words))} could be a title or a puzzle; put a blank line "
                "below a title, or write a puzzle in the same case as the others"
            )
        if is_a_pair and not (self._has_titles or (is_first and is_apart)):
            return puzzle
        self._has_titles = True
        self.table.leave_title(row)
        return None


def _between_gaps(reads: Iterable[Read | None]) -> Iterator[list[Read]]:
    block: list[Read] = []
    for read in chain(reads, [None]):
        if read:
            block.append(read)
        else:
            yield block
            block = []
