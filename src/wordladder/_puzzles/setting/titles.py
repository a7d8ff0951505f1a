"""Tells a title from the first puzzle of a file that has no header."""

from typing import NamedTuple

from wordladder._base.messages import shown
from wordladder._files.tables import Record
from wordladder._files.text import Text
from wordladder._graph import WordGraph


class Row(NamedTuple):
    record: Record
    words: list[str]
    clues: dict[str, str] | None = None  # those written beside its rungs


def is_title(rows: list[Row], graph: WordGraph, text: Text) -> bool:
    """A title stands out from the rows below it, by its capitals or by a blank line."""
    (first, words, _), (second, second_words, _) = rows[:2]
    if first.fields.get("caption") and not second.fields and not _is_a_ladder(words, graph):
        return second.blanks > 0 or not all(word in graph for word in words)
    if first.fields or _is_a_ladder(words, graph):
        return False
    is_cased = _has_other_capitals(rows)
    is_apart = _stands_apart(rows, is_cased)
    if is_misshapen(words, len(second_words), graph):
        return is_cased or is_apart or _has_mixed_case("".join(first.cells))
    could_be_set = len(words) <= 2 and all(word in graph for word in words)
    if could_be_set and is_cased and not is_apart and first.delimiter == second.delimiter:
        raise text.error(
            f"{shown(' '.join(words))} could be a title or a puzzle; put a blank line below a "
            "title, or write a puzzle in the same case as the others",
            first.line,
        )
    return is_cased or is_apart


def _is_a_ladder(words: list[str], graph: WordGraph) -> bool:
    return len(words) > 2 and all(map(graph.is_step, words, words[1:]))


def _has_other_capitals(rows: list[Row]) -> bool:
    """As "Week One" has above rows that are all in small letters, or all in capitals."""
    own = "".join(rows[0].record.cells)
    others = "".join(word for row in rows[1:20] for word in row.words)
    if own == own.swapcase() or own.islower():
        return False
    return others.islower() or (others.isupper() and not own.isupper())


def _stands_apart(rows: list[Row], is_cased: bool) -> bool:
    """A blank line below the first row says little where every row has one."""
    blanks = [row.record.blanks for row in rows[1:3]]
    return blanks[0] > 0 and (blanks[1:] == [0] or is_cased)


def is_misshapen(words: list[str], next_size: int, graph: WordGraph) -> bool:
    """Whether the words are too few for a puzzle, or of lengths that no moves could join."""
    if len(words) < min(2, next_size):
        return True
    return "insert-delete" not in graph.moves and len({*map(graph.spelling.length, words)}) > 1


def _has_mixed_case(text: str) -> bool:
    return text not in (text.lower(), text.upper())
