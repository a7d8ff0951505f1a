"""Lines split by spaces: several words, or a word with its count or its definition."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from statistics import mode

from wordladder._files.rows import Cursor
from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import COLUMN_OPTION, EVERY_COLUMN, Document
from wordladder._wordlists.headings import PARTS_OF_SPEECH
from wordladder._wordlists.headwords import ARTICLE, headword
from wordladder._wordlists.numbers import looks_numeric
from wordladder._wordlists.table import Row, read_table
from wordladder._wordlists.word_column import is_annotated, note_first_words

_DIGIT_GROUPS = re.compile(r"(?<=[0-9])[\xa0\u202f](?=[0-9]{3})")
_ARTICLE_AND_WORD = re.compile(rf"((?:[0-9]++ ++)?)({ARTICLE}[^\W\d]\S*+)(.*)")
_WIDEST_TABLE = 12
_PROSE = {"a", "an", "the", "of", "to", "in", "or", "with", "for", "not"}


def recognises(document: Document) -> bool:
    widths = [len(cells) for cells in _sample(document)]
    entries = [at for at, line in enumerate(document.sample) if _is_one_entry(document, line)]
    if len(entries) > 1 or "(" in document.sample[0]:  # a lone "a word" may as well be two
        widths = [1 if at in entries else width for at, width in enumerate(widths)]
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
        _read_entries(document, collector, _term_of)
    elif is_annotated(sample):
        note_first_words(document)
        _read_entries(document, collector, partial(_before_notes, _notes_in(sample)))
    elif _reads_like_prose(_below_title(sample)):
        raise document.error(
            "the lines could be several words or a word and its definition",
            advice=f"pass 1 as {COLUMN_OPTION} for each first word, or {EVERY_COLUMN!r} for all",
        )
    else:
        _read_every_word(document, collector, sample)


def _is_one_entry(document: Document, line: str) -> bool:
    line = document.tidy(line)
    return " " in line and headword(line) is not None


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


def _read_entries(
    document: Document, collector: Collector, entry_of: Callable[[list[str]], list[str]]
) -> None:
    for _, cells in _rows(document, Cursor(document.chunks())):
        collector.add(" ".join(entry_of(cells)))


def _term_of(cells: list[str]) -> list[str]:
    """Return all that a line defines, which in "ICE CREAM a cold sweet" is not just ICE."""
    if cells[0].isupper():
        return [
            cells[0],
            *takewhile(lambda it: it.isupper() and it.isalpha() and it[1:], cells[1:]),
        ]
    if any(it.startswith(("(", "[")) for it in cells[:4]):
        return list(takewhile(lambda it: not it.startswith(("(", "[")), cells)) or cells
    return cells


def _notes_in(sample: list[list[str]]) -> set[str]:
    times = Counter(cell for cells in sample for cell in cells[1:])
    return PARTS_OF_SPEECH | {cell for cell in times if times[cell] > 1}


def _before_notes(notes: set[str], cells: list[str]) -> list[str]:
    """Return the entry, which in "ice cream noun" is not just ice."""

    def is_a_word(cell: str) -> bool:
        return len(cell) > 2 and cell.isalpha() and cell.islower() and cell not in notes

    return [cells[0], *takewhile(is_a_word, cells[1:-1])]


def _splitter(document: Document) -> Callable[[str], list[str]]:
    """Where most lines start with an article, it stays with its word."""
    is_a_list = len(document.sample) > 1 and document.most_lines(
        lambda line: _ARTICLE_AND_WORD.match(document.tidy(line))
    )
    # A line of costs has only one word.
    has_articles = (is_a_list or document.amounts.required) and not document.verbatim

    def split(line: str) -> list[str]:
        line = _DIGIT_GROUPS.sub("", document.tidy(line))
        if has_articles and (found := _ARTICLE_AND_WORD.match(line)):
            return [*found[1].split(), found[2], *found[3].split()]
        return line.split() or [""]

    return split


def _sample(document: Document) -> list[list[str]]:
    return list(map(_splitter(document), document.sample))


def _rows(document: Document, cursor: Cursor, width: int = 0) -> Iterator[Row]:
    split = _splitter(document)
    while cursor.more():
        number, line = cursor.line, cursor.take_line()
        if not line.strip() or document.is_comment(line):
            continue
        cells = split(line)
        if number == 1 and len(cells) == width - 1 and line.startswith(" "):
            cells.insert(0, "")  # as pandas prints the header above its numbering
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
    if _may_be_phrases(_below_title(sample)) and document.column is None:
        document.note("most lines have spaces, so each was read as several words, not as a phrase")
    for place, (_, cells) in enumerate(_rows(document, Cursor(document.chunks()))):
        if titled and not place:
            collector.skip(" ".join(cells))
            continue
        for cell in cells:
            collector.add(cell)


def _may_be_phrases(sample: list[list[str]]) -> bool:
    words = [cell for cells in sample for cell in cells]
    is_in_twos = len(sample) > 2 and all(len(cells) == 2 for cells in sample)
    is_jumbled = words != sorted(words) and len(set(map(len, words))) > 1
    return any(len(cells) == 1 for cells in sample[:-1]) or (is_in_twos and is_jumbled)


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
