"""Lines split by spaces: several words, or a word with its count or its definition."""

import re
from collections.abc import Iterator
from statistics import mode

from wordladder._files.rows import Cursor
from wordladder._wordlists.collector import Collector
from wordladder._wordlists.columns import FIRST_ONLY, FIRST_ONLY_ADVICE, is_annotated
from wordladder._wordlists.document import COLUMN_OPTION, EVERY_COLUMN, Document
from wordladder._wordlists.numbers import looks_numeric
from wordladder._wordlists.table import Row, read_table

_DIGIT_GROUPS = re.compile(r"(?<=[0-9])[\xa0\u202f](?=[0-9]{3})")
_WIDEST_TABLE = 12
_PROSE = {"a", "an", "the", "of", "to", "in", "or", "with", "for", "not"}


def recognises(document: Document) -> bool:
    widths = [len(cells) for cells in _sample(document)]
    # The last line of several words may be short.
    return 2 * sum(width > 1 for width in widths) > len(widths) or min(widths[:-1], default=0) > 2


def read(document: Document, collector: Collector) -> None:
    sample, cursor = _sample(document), Cursor(document.chunks())
    if document.column == EVERY_COLUMN:
        _read_every_word(document, collector, sample)
    elif width := _width_of_table(sample):
        read_table(document, collector, _rows(document, cursor, width), source=(cursor, " "))
    elif _expects_columns(document):
        read_table(document, collector, _rows(document, cursor))
    elif _is_glossary(sample):
        _read_first_words(document, collector)
    elif is_annotated(sample):
        document.note(FIRST_ONLY, FIRST_ONLY_ADVICE)
        _read_first_words(document, collector)
    elif _reads_like_prose(_below_title(sample)):
        raise document.error(
            "the lines could be several words or a word and its definition",
            advice=f"pass 1 as {COLUMN_OPTION} for each first word, or {EVERY_COLUMN!r} for all",
        )
    else:
        _read_every_word(document, collector, sample)


def _width_of_table(sample: list[list[str]]) -> int | None:
    """A table has a number in most rows, and most rows equally wide, as "cold 2000" has."""
    rows = sample[1:] or sample  # the first may be a header
    width = mode([len(cells) for cells in rows if len(cells) > 1] or [1])
    has_numbers = 2 * sum(any(map(looks_numeric, cells)) for cells in rows) >= len(rows)
    is_regular = 5 * sum(len(cells) in (1, width) for cells in rows) >= 3 * len(rows)
    return width if has_numbers and is_regular and width <= _WIDEST_TABLE else None


def _expects_columns(document: Document) -> bool:
    wants_counts = document.count_column not in (None, "none") or document.amounts.required
    return bool(document.column) or wants_counts


def _is_glossary(sample: list[list[str]]) -> bool:
    return 2 * sum(map(_is_definition, sample)) > len(sample)


def _read_first_words(document: Document, collector: Collector) -> None:
    for _, cells in _rows(document, Cursor(document.chunks())):
        collector.add(cells[0])


def _split(document: Document, line: str) -> list[str]:
    return _DIGIT_GROUPS.sub("", document.tidy(line)).split() or [""]


def _sample(document: Document) -> list[list[str]]:
    return [_split(document, line) for line in document.sample]


def _rows(document: Document, cursor: Cursor, width: int = 0) -> Iterator[Row]:
    while cursor.more():
        number, line = cursor.line, cursor.take_line()
        if not line.strip() or document.is_comment(line):
            continue
        cells = _split(document, line)
        if width and len(cells) > width:
            # A phrase, whose first word must not be given its count.
            start = next((at for at, cell in enumerate(cells) if not looks_numeric(cell)), 0)
            end = start + len(cells) - width + 1
            cells[start:end] = [" ".join(cells[start:end])]
        yield number, cells


def _is_definition(cells: list[str]) -> bool:
    """Its word stands out, as in "COLD low in heat" and "cold (adj) low in heat"."""
    rest = " ".join(cells[1:])
    return (cells[0].isupper() and rest != rest.upper()) or rest.startswith(("(", "["))


def _reads_like_prose(sample: list[list[str]]) -> bool:
    later = [cell for cells in sample for cell in cells[1:]]
    prosy = sum(any(cell in _PROSE for cell in cells[1:]) for cells in sample)
    ragged = len({len(cells) for cells in sample[:-1]}) > 1
    repetitive = 4 * len(set(later)) < 3 * len(later) and len(sample) > 2
    return 3 * prosy >= len(sample) and (ragged or repetitive)


def _read_every_word(document: Document, collector: Collector, sample: list[list[str]]) -> None:
    titled = _is_title(sample)
    if any(len(cells) == 1 for cells in _below_title(sample)[:-1]) and document.column is None:
        document.note("most lines have spaces, so each was read as several words, not as a phrase")
    for place, (_, cells) in enumerate(_rows(document, Cursor(document.chunks()))):
        if titled and not place:
            collector.skip(" ".join(cells))
            continue
        for cell in cells:
            collector.add(cell)


def _below_title(sample: list[list[str]]) -> list[list[str]]:
    return sample[1:] if _is_title(sample) else sample


def _is_title(sample: list[list[str]]) -> bool:
    """Whether the first line has punctuation or capitals of a kind that the others lack."""
    first, *others = ("".join(cells) for cells in sample)
    body = "".join(others)
    if not body.isalpha():
        return False
    cased = (body.islower() and not first.islower()) or (body.isupper() and not first.isupper())
    return (
        first.endswith((":", "."))
        or bool(re.search(r"\d", first))
        or (cased and len(sample[0]) != len(sample[1]))
    )
