"""What the cells of a column look like: words, numbers, tags or a numbering."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise, zip_longest
from typing import TypeVar
from unicodedata import normalize

from wordladder._formats.table.headwords import ARTICLES, headword

Texts = Sequence[str]
Value = TypeVar("Value")

PARTS_OF_SPEECH = {"n", "v", "noun", "verb", "adj", "adjective", "adv", "adverb", "prep", "pron"}
GAPS = ("", *"-–—?#", "na", "n/a", "#n/a", "none", "null")  # what stands where a number is missing
DATE = re.compile(r"[0-9]{4}[-/][0-9]{2}[-/][0-9]{2}|[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{2,4}")

_SPACING = re.compile(r"(?<=[0-9])[ '’_](?=[0-9]{3})|\s?%$")
_NUMBER = re.compile(r"[-+−(]?[.,]?[0-9][0-9.,]*+(?:[eE][-+]?[0-9]+)?\)?")
_NOT_FINITE = re.compile(r"(?i)[-+]?(?:nan|inf|infinity|∞)")
_WHOLE = re.compile("[0-9]{1,9}")


def columns_of(rows: Sequence[Texts], width: int = 0) -> list[list[str]]:
    """Return the filled cells of each column, and at least ``width`` columns."""
    columns = [list(filter(None, cells)) for cells in zip_longest(*rows, fillvalue="")]
    return columns + [[] for _ in range(width - len(columns))]


def commonest(values: Iterable[Value]) -> Value:
    """A tie goes to the first. ``statistics.mode`` does the same, but is slow to import."""
    return Counter(values).most_common(1)[0][0]


def mean_length(cells: Texts) -> float:
    return sum(map(len, cells)) / len(cells)


def compact(number: str) -> str:
    return _SPACING.sub("", normalize("NFKC", number) if len(number) < 1000 else number)


def is_number(cell: str) -> bool:
    return cell.isdecimal() or (not cell.isalpha() and bool(_NUMBER.fullmatch(compact(cell))))


def stands_for_a_number(cell: str) -> bool:
    """Whether a cell is a number, or what a program writes where it has none."""
    return is_number(cell) or cell.lower() in GAPS or _NOT_FINITE.fullmatch(cell) is not None


def holds_numbers(cells: Texts) -> bool:
    return any(map(is_number, cells)) and 2 * sum(map(stands_for_a_number, cells)) > len(cells)


def holds_words(cells: Texts) -> bool:
    return 2 * sum(len(cell.split()) == 1 and not is_number(cell) for cell in cells) > len(cells)


def holds_headwords(cells: Texts) -> bool:
    """Whether most are words of letters, perhaps with an article or a label."""
    return 2 * sum(headword(cell) is not None for cell in cells) > len(cells)


def holds_tags(cells: Texts) -> bool:
    different = {cell.lower().rstrip(".") for cell in cells}
    are_known = different <= PARTS_OF_SPEECH or different <= set(ARTICLES)
    return len(cells) > 1 and (are_known or 2 * len(different) <= len(cells) - 1)


def rises(cells: Texts) -> bool:
    numbers = [int(cell) for cell in cells if _WHOLE.fullmatch(cell)]
    return len(numbers) > 2 and numbers == sorted(numbers) and numbers[0] < numbers[-1]


def is_numbering(cells: Texts) -> bool:
    """It counts up, though it may start again or have a slip."""
    numbers = [int(cell) for cell in cells if _WHOLE.fullmatch(cell)]
    if 2 * len(numbers) <= len(cells):
        return False
    slips, due = 0, numbers[0] + 1
    for before, number in pairwise(numbers):
        follows = number in (due, before + 1) or (number == 1 and before > 1)
        slips += not follows
        due = number + 1 if follows else due + 1
    if numbers in ([0], [1]):
        return True
    return 4 * slips <= len(numbers) and any(b == a + 1 for a, b in pairwise(numbers))
