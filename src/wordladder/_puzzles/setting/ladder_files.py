"""A setter's own file of puzzles: two ends or a whole ladder in each row."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise
from typing import Any

from wordladder._base.messages import shown
from wordladder._errors import WordListError
from wordladder._files.cells import word_of
from wordladder._files.ladder_rows import ladder_table, words_in
from wordladder._files.tables import Record
from wordladder._files.text import Text
from wordladder._graph import WordGraph
from wordladder._puzzles.marking.origins import check_origin
from wordladder._puzzles.puzzle import Puzzle
from wordladder._puzzles.setting.captions import with_caption
from wordladder._puzzles.setting.own_ladders import make_puzzle
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.puzzle_files import stored_meanings

Row = tuple[Record, list[str]]


def own_rows(text: Text, graph: WordGraph, end: str | None, most: int | None = None) -> list[Row]:
    """Return the first rows, with their words. With ``end``, a row needs only a first word."""
    text.check_size()
    rows = list(islice(_rows(text, graph.letters == "spaced", end is not None), most and most + 1))
    if len(rows) > 1 and _is_title(rows, graph, text):
        record, _ = rows.pop(0)
        title = _caption(record) or (record.delimiter or " ").join(record.cells)
        title = title.strip(record.delimiter)
        text.notes.append(f"{text.name}: took {shown(title)} for a title, not a puzzle")
    if not rows:
        raise WordListError(
            f"{text.name} has no puzzles; give each line two ends or a whole ladder"
        )
    for record, words in rows:
        if end is None:
            break
        if len(words) == 1:
            words.append(end)
        elif graph.spelling.normal(words[-1]) != graph.spelling.normal(end):
            raise _error(text, record, f"the row ends at {shown(words[-1])}, not at {shown(end)}")
    text.warn()
    return rows[:most]


def own_puzzles(
    text: Text, rows: list[Row], vocabulary: Vocabulary, **options: Any
) -> list[Puzzle]:
    """Return the puzzle of each row. The options are those of ``make_puzzle``."""
    puzzles = []
    for record, words in rows:
        check_origin(record, vocabulary.allowed, text.name)
        try:
            puzzle = make_puzzle(words, graph=vocabulary, caption=_caption(record), **options)
            stored = stored_meanings(record.fields, len(puzzle.ladder))
        except ValueError as error:
            raise _error(text, record, str(error)) from None
        puzzles.append(replace(puzzle, meanings=puzzle.meanings or stored))
    return puzzles


def _caption(record: Record) -> str | None:
    caption = record.fields.get("caption")
    if not isinstance(caption, str):
        return None
    return word_of(caption) if record.delimiter and "format" in record.fields else caption.strip()


def _rows(text: Text, spaced: bool, starts: bool) -> Iterator[Row]:
    for record in ladder_table(text, spaced=spaced, starts=starts):
        record = record if spaced else with_caption(record)
        try:
            yield record, words_in(record, spaced=spaced, trusts_answer=True)
        except WordListError as error:
            raise _error(text, record, str(error)) from None


def _is_title(rows: list[Row], graph: WordGraph, text: Text) -> bool:
    """A title stands out from the rows below it, by its capitals or by a blank line."""
    (first, words), (second, second_words) = rows[:2]
    if _caption(first) and not second.fields:
        return second.line > first.line + 1 or not all(word in graph for word in words)
    if first.fields or _is_a_ladder(words, graph):
        return False
    is_cased = _has_other_capitals(rows)
    is_apart = _stands_apart(rows, is_cased)
    if _is_misshapen(words, len(second_words), graph):
        return is_cased or is_apart or _has_mixed_case("".join(first.cells))
    could_be_set = len(words) <= 2 and all(word in graph for word in words)
    if could_be_set and is_cased and not is_apart and first.delimiter == second.delimiter:
        raise _error(
            text,
            first,
            f"{shown(' '.join(words))} could be a title or a puzzle; put a blank line below a "
            "title, or write a puzzle in the same case as the others",
        )
    return is_cased or is_apart


def _is_a_ladder(words: list[str], graph: WordGraph) -> bool:
    return len(words) > 2 and all(map(graph.is_step, words, words[1:]))


def _has_other_capitals(rows: list[Row]) -> bool:
    """As "Week One" has above rows that are all in small letters, or all in capitals."""
    own = "".join(rows[0][0].cells)
    others = "".join(word for _, words in rows[1:20] for word in words)
    if own == own.swapcase() or own.islower():
        return False
    return others.islower() or (others.isupper() and not own.isupper())


def _stands_apart(rows: list[Row], is_cased: bool) -> bool:
    """A blank line below the first row says little where every row has one."""
    gaps = [below.line - above.line for (above, _), (below, _) in pairwise(rows[:3])]
    return gaps[0] > 1 and (gaps[1:] == [1] or is_cased)


def _is_misshapen(words: list[str], next_size: int, graph: WordGraph) -> bool:
    """Whether the words are too few for a puzzle, or of lengths that no moves could join."""
    if len(words) < min(2, next_size):
        return True
    return "insert-delete" not in graph.moves and len({*map(graph.spelling.length, words)}) > 1


def _has_mixed_case(text: str) -> bool:
    return text not in (text.lower(), text.upper())


def _error(text: Text, record: Record, message: str) -> WordListError:
    return WordListError(f"{text.name}, line {record.line}: {message}")
