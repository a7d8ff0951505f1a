"""Splits text into rows of cells. Every table that wordladder reads goes through here."""

import re
from collections.abc import Iterable, Iterator

from wordladder._files.cells import NO_VALUE

Cells = list[str]

# Commas come last, since cells between the others often hold them.
DELIMITERS = "\t;|,"

_NO_ROW = re.compile(
    r'(?:[\s,;|]|"")*+$|sep=.$|,0(?:,1(?:,[0-9]++)*+)?$|\|(?: *+:?-{3,}+:? *+\|)++\s*$'
)
_UNNAMED = re.compile(r'(?:[\s,;|"]*+[Uu]nnamed: [0-9]++)++[\s,;|"]*+')


def is_filler(line: str) -> bool:
    """Whether a line is empty, Excel's note of the separator, a Markdown rule, or pandas' 0,1."""
    return _NO_ROW.match(line) is not None or is_unnamed(line)


def is_unnamed(line: str) -> bool:
    """Whether it holds only the headings that pandas gives to columns that had none."""
    return "nnamed: " in line and _UNNAMED.fullmatch(line) is not None


def unquoted(entry: str) -> str:
    quoted = len(entry) > 2 and entry[0] + entry[-1] in ('""', "''", "“”", "‘’")
    return entry[1:-1].strip() if quoted else entry


def csv_fault(error: Exception) -> str:
    if limit := re.search(r"field limit \((\d+)\)", str(error)):
        return f"a quoted cell runs past {int(limit[1]):,} characters, which is the limit"
    return f"a quote is not closed ({error})"


def check_quotes(cells: list[str], delimiter: str) -> None:
    """Raise ``csv.Error`` where two stray quotes have made one cell of the rows between them."""
    import csv

    other_row = r"\t" if delimiter == "\t" else rf"\n\S*?{re.escape(delimiter)}(?![ \n])"
    if any(re.search(other_row, cell) for cell in cells):
        raise csv.Error("its cell holds other rows")


def heading_key(cell: str) -> str:
    return "" if is_unnamed(cell) or NO_VALUE in cell else unquoted(cell).strip().lower()


class Cursor:
    """A place in a text that arrives in chunks of whole lines."""

    def __init__(self, chunks: Iterable[str]) -> None:
        self._chunks = iter(chunks)
        self.text, self.position = "", 0  # the chunk in hand, and where its next line starts
        self.line = 1  # the number of that line

    def more(self) -> bool:
        """Return whether there is another line, waiting for one if need be."""
        if self.position == len(self.text):
            self.text, self.position = next(self._chunks, ""), 0
        return bool(self.text)

    def peek(self) -> str:
        return self.text[self.position : self.text.index("\n", self.position)]

    def lines_ahead(self, *, wait: bool = True) -> Iterator[str]:
        """Yield the coming lines, with their line feeds, and do not move."""
        offset = 0
        while True:
            if self.position + offset == len(self.text):
                if not (wait and (chunk := next(self._chunks, ""))):
                    return
                self.text, self.position = self.text[self.position :] + chunk, 0
            start = self.position + offset
            line = self.text[start : self.text.index("\n", start) + 1]
            offset += len(line)
            yield line

    def skip(self, lines: int = 1) -> None:
        for _ in range(lines):
            self.position = self.text.index("\n", self.position) + 1
        self.line += lines

    def take_line(self) -> str:
        """Return the next line and move past it, or "" at the end of the text."""
        line = self.peek() if self.more() else ""
        self.skip(bool(self.text))
        return line

    def row(self, delimiter: str) -> tuple[list[str], int]:
        """Return the next row's cells and how many lines they take, and do not move.

        Raises ``csv.Error`` for a stray quote, which would swallow the rows after it.
        """
        if self.more() and '"' not in (first := self.peek()):
            return first.split(delimiter), 1
        import csv

        reader = csv.reader(self.lines_ahead(), delimiter=delimiter, skipinitialspace=True)
        cells = next(reader)
        if any("\n" in cell for cell in cells):
            lines = self.lines_ahead()
            next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
        return cells, reader.line_num
