"""Rows that are each a label and its words, as in "Animals: cat, dog, pig" or {"4": ["cold"]}."""

import json
import re

from wordladder._base.messages import shown
from wordladder._formats.table.columns import holds_words
from wordladder._formats.table.dialect import GLOSSARY, MAP
from wordladder._formats.table.json_shapes import COLUMN_OPTION, several_lists
from wordladder._formats.table.rows import Cell, Row, text_of
from wordladder._formats.table.table import Table
from wordladder._formats.words.collector import Collector
from wordladder._formats.words.document import Document

_WORD = r"[^\W\d\u3040-\u9fff]++"
_LIST = re.compile(rf"{_WORD}(?:[,;] ?{_WORD}){{2,}}+\.?")
# After a capital, fewer words are a list too, if they have none of a definition's little ones.
_SHORT_LIST = re.compile(
    r"(?!.*\b(?:an?|the|of|to|in|or|not|for|with) )[a-z]++(?:(?: [a-z]++){2,}+|, [a-z]++)"
)


def recognises(document: Document, table: Table) -> bool:
    def is_a_list(row: Row) -> bool:
        label, cell = row.cells[0], row.cells[-1]
        if table.separator == MAP:
            return isinstance(cell, list) and (holds_words([text_of(cell)]) or document.spaced)
        return bool(_LIST.fullmatch(cell) or (label.istitle() and _SHORT_LIST.fullmatch(cell)))

    is_labelled = table.separator in (GLOSSARY, MAP) and not table.headings
    return is_labelled and 2 * sum(map(is_a_list, table.head)) > len(table.head)


def read(document: Document, collector: Collector, table: Table) -> None:
    labels, wanted = [row.texts[0] for row in table.head], str(document.column)
    # Lists under lengths or initials are parts of one list. Under words, they may be synonyms.
    if document.column is None and any(len(label) > 1 and label[0].isalpha() for label in labels):
        if table.is_json:
            raise several_lists(document, labels)
        raise document.error(
            f"{shown(labels[0])} could be a word before its meanings, or a topic before its words",
            advice=f"pass 1 as {COLUMN_OPTION} for each first word, or 2 for the words after it",
        )
    lists = [(row.texts[0], _words_in(row.cells[-1])) for row in table.rows()]
    labels, words = [label for label, _ in lists], [word for _, words in lists for word in words]
    # Labels that turn up in the lists are words too, as in a map of neighbours.
    is_linked = wanted != "2" and not {label for label in labels if label[1:]}.isdisjoint(words)
    collector.add_all(labels if wanted == "1" else labels + words if is_linked else words)


def _words_in(cell: Cell) -> list[str]:
    if isinstance(cell, list):
        return [item if isinstance(item, str) else json.dumps([item])[:100] for item in cell]
    text = text_of(cell).rstrip(".")
    return re.split("[,;] ?" if re.search("[,;]", text) else " ", text)
