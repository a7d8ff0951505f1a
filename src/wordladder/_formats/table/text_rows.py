"""The rows of a text."""

import csv
import re
from collections.abc import Iterable, Iterator

from wordladder._base.spelling import Spelling
from wordladder._base.wording import ENCODING
from wordladder._formats.table.dialect import DELIMITERS, Dialect
from wordladder._formats.table.headings import roles_of
from wordladder._formats.table.lines import is_comment, is_empty, is_section_title
from wordladder._formats.table.rows import SAMPLE, Container, Row, Scan

_WIDEST_SAMPLE = 2000  # characters of a line


class Cursor:
    """A place in a text that arrives in chunks of whole lines."""

    def __init__(self, chunks: Iterable[str]) -> None:
        self._chunks = iter(chunks)
        self.text, self.position = "", 0  # the chunk in hand, and where its next line starts
        self.line = 1  # the number of that line

    @property
    def must_wait(self) -> bool:
        return self.position == len(self.text)

    def more(self) -> bool:
        """Return whether there is another line, waiting for one if need be."""
        if self.position == len(self.text):
            self.text, self.position = next(self._chunks, ""), 0
        return bool(self.text)

    def peek(self) -> str:
        return self.text[self.position : self.text.index("\n", self.position)]

    def skip(self, lines: int = 1) -> None:
        for _ in range(lines):
            self.position = self.text.index("\n", self.position) + 1
        self.line += lines

    def rest(self) -> str:
        """Return all the text that is left, and move past it."""
        text, self.position = self.text[self.position :], len(self.text)
        return "".join([text, *self._chunks])

    def lines_ahead(self) -> Iterator[str]:
        """Yield the coming lines, with their line feeds, and do not move."""
        offset = 0
        while True:
            if self.position + offset == len(self.text):
                if not (chunk := next(self._chunks, "")):
                    return
                self.text, self.position = self.text[self.position :] + chunk, 0
            start = self.position + offset
            line = self.text[start : self.text.index("\n", start) + 1]
            offset += len(line)
            yield line

    def first_lines(self, *, wait: bool) -> list[str]:
        """Without ``wait``, make do with those in hand, once one of them could be a row."""
        lines: list[str] = []
        filled, size, has_row = 0, 0, False
        for line in self.lines_ahead():
            size, line = size + len(line), line[:-1]
            if len(line) > _WIDEST_SAMPLE:  # its end shows whether it is whole JSON
                line = line[:_WIDEST_SAMPLE] + line[-20:]
            lines += [line] if line.strip() else []
            if not (is_empty(line) or is_comment(line, verbatim=True)):
                filled += 1
                has_row = has_row or (not wait and _could_be_a_row(line))
            if filled == SAMPLE or (has_row and size == len(self.text)):
                break
        return lines


def _could_be_a_row(line: str) -> bool:
    """A word alone, a title or a header says too little about the lines to come."""
    words = tuple(re.findall(r"[^\s,;|]+", line))
    return (len(words) > 1 or ">" in line or "→" in line) and not (
        is_section_title(" ".join(words)) or all(roles_of(words))
    )


class TextRows(Container):
    """``errors`` is how the text was decoded, which says whether U+FFFD stands for bad bytes."""

    def __init__(self, cursor: Cursor, lines: list[str], spelling: Spelling, errors: str) -> None:
        self._cursor, self.dialect, self._errors = cursor, Dialect(lines, spelling), errors
        self.separator = self.dialect.separator
        self._searched, self._stop = "", 0

    def rows(self) -> Iterator[Row | None]:
        cursor, blanks = self._cursor, 0
        while cursor.more():
            if self.scan and self._scanned(self.scan):
                blanks = int(cursor.text.endswith("\n\n", 0, cursor.position))
                yield None
                if cursor.must_wait:
                    continue
            row = self._row(blanks)
            blanks = 0 if row else blanks + 1
            if row:
                yield row
            if cursor.must_wait:
                yield None

    def _scanned(self, scan: Scan) -> bool:
        cursor, text = self._cursor, self._cursor.text
        if text is not self._searched or self._stop < cursor.position:
            header = re.compile(r'[\s",;|]*+'.join(map(re.escape, self.header)))
            found = header.search(text, cursor.position) if self.header else None
            self._searched = text
            self._stop = text.rfind("\n", 0, found.start()) + 1 if found else len(text)
        cursor.position, lines = scan(text, cursor.position, self._stop)
        cursor.line += lines
        return lines > 0

    def _row(self, blanks: int) -> Row | None:
        number, line, size = self._cursor.line, self._cursor.peek(), 1
        try:
            if self.dialect.skips(line):
                return None
            if '"' in line and self.separator in DELIMITERS:
                quoted, size = self._quoted_cells(line)
                cells, text = self.dialect.tidied(quoted)
            else:
                cells, text = self.dialect.split(line)
        except csv.Error as error:
            return Row(number, (), line, blanks, fault=_quote_fault(error))
        finally:
            self._cursor.skip(size)
        if "\ufffd" in text and self._errors == "replace":
            return Row(number, (), text, blanks, fault=bad_bytes())
        return Row(number, cells, text, blanks) if text else None

    def _quoted_cells(self, line: str) -> tuple[list[str], int]:
        """Return a row's cells and how many lines they take. A stray quote takes only its own."""
        gap, lines = self.separator, self._cursor.lines_ahead
        try:
            reader = csv.reader(lines(), delimiter=gap, skipinitialspace=True)
            cells = next(reader)
            if any("\n" in cell for cell in cells):
                next(csv.reader(lines(), delimiter=gap, skipinitialspace=True, strict=True))
                other_row = r"\t" if gap == "\t" else rf"\n\S*?[{gap}](?![ \n])"
                if any(re.search(other_row, cell) for cell in cells):
                    raise csv.Error("its cell holds other rows")
        except csv.Error:
            # Many tab-separated lists use no quoting, and have entries that begin with a quote.
            if gap != "\t":
                raise
            return line.split(gap), 1
        return cells, reader.line_num


def _quote_fault(error: Exception) -> str:
    if limit := re.search(r"field limit \((\d+)\)", str(error)):
        return f"a quoted cell runs past {int(limit[1]):,} characters, which is the limit"
    return f"a quote is not closed ({error})"


def bad_bytes() -> str:
    return f"the line has bytes that are not valid text; mend it, or pass {ENCODING}"
