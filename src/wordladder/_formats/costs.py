"""Reads a table that gives each word a cost."""

from wordladder._base.messages import listed
from wordladder._formats.table.columns import holds_numbers, stands_for_a_number
from wordladder._formats.table.headwords import headword
from wordladder._formats.table.lines import unquoted
from wordladder._formats.table.rows import Cell, cell_at, text_of
from wordladder._formats.words.counts import NumberReader
from wordladder._formats.words.document import Document
from wordladder._formats.words.schema import Column, columns_in, note_heading, word_columns
from wordladder._formats.words.tables import table_of

_ADVICE = "give each line a word and a number, or head the columns 'word' and 'cost'"


def read_costs(document: Document) -> dict[str, float]:
    """Entries stay as typed, for the graph to treat like the keys of any other mapping."""
    document.usual_advice = _ADVICE
    document.check_size()
    table = table_of(document)
    columns = columns_in(table)
    words = (table.head and word_columns(document, table, columns)) or []
    if len(words) != 1:
        raise document.error(_ADVICE)
    costs = _cost_column(document, [column for column in columns if column not in words])
    note_heading(document, table, words[0])
    reader = NumberReader(document, table.separator, None)
    rows: list[tuple[str, Cell]] = []
    unread = []
    for row in table.rows():
        table.leave_others(row, (words[0].place, costs.place))
        with document.row(row.line):
            entry = table.word_in(cell_at(row.cells, words[0].place)).strip()
            cost = cell_at(row.cells, costs.place)
            word = entry if document.verbatim else headword(entry) or unquoted(entry)
            if word and (entry.isalpha() or stands_for_a_number(text_of(cost))):
                reader.read(cost)
                rows.append((word, cost))
            else:
                unread.append(" ".join(filter(None, row.texts)))
    table.finish()
    if unread:
        document.note(f"found no word with a cost in {listed(unread, 5)}")
    return _largest(document, [word for word, _ in rows], reader.settle([it for _, it in rows]))


def _cost_column(document: Document, columns: list[Column]) -> Column:
    """A heading decides. With none, there must be just one column that could be the costs."""
    numeric = [
        column
        for column in columns
        if holds_numbers(column.cells)
        or (column.cells and all(map(stands_for_a_number, column.cells)))
        if column.role not in ("numbering", "measure")
    ]
    headed = [column for column in columns if column.role == "cost"]
    found = [column for column in headed if column.key == "cost"] or headed or numeric
    if len(found) > 1:
        names = " and ".join(column.name for column in found[:5])
        raise document.error(f"{names} could each hold the costs; head one of them 'cost'")
    if not found:
        raise document.error(_ADVICE)
    return found[0]


def _largest(document: Document, words: list[str], values: list[float]) -> dict[str, float]:
    costs: dict[str, float] = {}
    repeated = []
    for word, value in zip(words, values, strict=True):
        if costs.setdefault(word, value) != value:
            costs[word] = max(value, costs[word])
            repeated.append(word)
    if repeated:
        document.note(f"took the largest of the costs given for {listed(repeated, 5)}")
    document.warn()
    return costs
