"""Rows that are each a label and its words, as in "Animals: cat, dog, pig" or {"4": ["cold"]}."""

import json
import re

from wordladder._base.messages import shown
from wordladder._base.wording import COLUMN
from wordladder._formats.table.columns import holds_words
from wordladder._formats.table.dialect import GLOSSARY, MAP
from wordladder._formats.table.headings import heading_key, roles_of
from wordladder._formats.table.json_shapes import several_lists
from wordladder._formats.table.rows import Cell, Row, text_of
from wordladder._formats.table.table import Table
from wordladder._formats.words.collector import Collector
from wordladder._formats.words.document import Document

_ITEM = r"[^\W\d\u3040-\u9fff]++(?: [^\W\d]++)?"
_LIST = re.compile(rf"{_ITEM}(?:[,;] ?{_ITEM}){{2,}}+\.?")
_SHORT_LIST = re.compile(r"[a-z]++(?:(?: [a-z]++){2,}+|, [a-z]++)")  # after a capital and a colon
_PROSE = re.compile(r"\b(?:an?|the|of|to|in|or|not|for|with) ")


def recognises(document: Document, table: Table) -> bool:
    def is_a_list(row: Row) -> bool:
        label, cell = row.cells[0], row.cells[-1]
        if table.separator == MAP:
            return isinstance(cell, list) and (holds_words([text_of(cell)]) or document.spaced)
        if len(row.cells) != 2 or not isinstance(cell, str) or _PROSE.search(cell):
            return False
        is_a_topic = text_of(label).istitle()
        if table.separator == GLOSSARY:
            return bool(_LIST.fullmatch(cell) or (is_a_topic and _SHORT_LIST.fullmatch(cell)))
        return is_a_topic and cell.islower() and _LIST.fullmatch(cell) is not None

    is_headed = "word" in roles_of(table.headings)
    return not is_headed and 2 * sum(map(is_a_list, table.head)) > len(table.head)


def read(document: Document, collector: Collector, table: Table) -> None:
    labels, keys = [row.texts[0] for row in table.head], list(map(heading_key, table.headings))
    wanted = heading_key(str(document.column))
    wanted = str(keys.index(wanted) + 1) if wanted in keys else wanted
    # Lists under lengths or initials are parts of one list. Under words, they may be synonyms.
    if document.column is None and any(len(label) > 1 and label[0].isalpha() for label in labels):
        if table.is_json:
            raise several_lists(document, labels)
        raise document.error(
            f"{shown(labels[0])} could be a word before its meanings, or a topic before its words",
            advice=f"pass 1 as {COLUMN} for each first word, or 2 for the words after it",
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
