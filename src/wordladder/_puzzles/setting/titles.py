"""Tells titles from puzzles in a file that has no header."""

from typing import NamedTuple

from wordladder._base.messages import listed, shown
from wordladder._files.tables import NUMBERED_TITLE, Record
from wordladder._files.text import Text
from wordladder._graph import WordGraph
from wordladder._graph.lookups import is_ladder


class Row(NamedTuple):
    record: Record
    words: list[str]
    clues: dict[str, str] | None = None  # those written beside its rungs


def without_titles(rows: list[Row], graph: WordGraph, text: Text) -> list[Row]:
    """Where the first row is a title, others that look like it are titles too."""
    rows = _without_headings(rows, graph)
    if len(rows) < 2 or not _is_title(rows, graph, text):
        return rows
    title, *rest = rows
    is_cased = _has_other_capitals(_first_section(rows))
    like_it = [it for it in rest[:-1] if is_cased and it.record.blanks and _is_titled(it, graph)]
    names = (it.record.fields.get("caption") or _text_of(it) for it in (title, *like_it))
    text.note(f"took {listed(names)} for a title, not a puzzle")
    lines = {it.record.line for it in like_it}
    return [it for it in rest if it.record.line not in lines]


def _without_headings(rows: list[Row], graph: WordGraph) -> list[Row]:
    """Drop those that could be no puzzle, or that only name the ends of the ladder below."""
    kept: list[Row] = []
    for row in rows:
        line = _text_of(row)
        is_lone = len(row.words) == 1 and line.startswith("[") and line.endswith("]")
        if not row.record.fields and (is_lone or NUMBERED_TITLE.fullmatch(line)):
            continue
        if kept and len(row.words) > 2 and _names_its_ends(kept[-1], row, graph):
            caption = kept.pop().record.fields.get("caption")
            fields = {"caption": caption} | row.record.fields if caption else row.record.fields
            row = row._replace(record=row.record._replace(fields=fields))
        kept.append(row)
    return kept


def _names_its_ends(above: Row, row: Row, graph: WordGraph) -> bool:
    ends = [graph.spelling.normal(it) for it in (row.words[0], row.words[-1])]
    line = _text_of(above)
    is_worded = " to " in line or line.endswith(":") or "caption" in above.record.fields
    return (
        is_worded
        and "begin" not in above.record.fields
        and list(map(graph.spelling.normal, above.words)) == ends
    )


def _is_titled(row: Row, graph: WordGraph) -> bool:
    is_cased = _has_mixed_case(_text_of(row))
    return is_cased and not (row.record.fields or _is_a_ladder(row.words, graph))


def _text_of(row: Row) -> str:
    return row.record.text.strip().strip(row.record.delimiter)


def _is_title(rows: list[Row], graph: WordGraph, text: Text) -> bool:
    """A title stands out from the rows below it, by its capitals or by a blank line."""
    (first, words, _), (second, second_words, _) = rows[:2]
    if first.fields.get("caption") and not second.fields and not _is_a_ladder(words, graph):
        return second.blanks > 0 or not all(word in graph for word in words)
    if first.fields or _is_a_ladder(words, graph):
        return False
    is_cased = _has_other_capitals(_first_section(rows))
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


def _first_section(rows: list[Row]) -> list[Row]:
    """The rows as far as another title could stand, which is below a blank line."""
    stop = next((at for at in range(2, len(rows)) if rows[at].record.blanks), len(rows))
    return rows[:stop]


def _is_a_ladder(words: list[str], graph: WordGraph) -> bool:
    return is_ladder(graph, list(map(graph.spelling.normal, words)))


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
