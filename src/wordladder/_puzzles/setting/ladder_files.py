"""A setter's own file of puzzles: two ends or a whole ladder in each row."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from wordladder._base.messages import counted, shown
from wordladder._base.puzzle import Puzzle
from wordladder._errors import WordListError
from wordladder._files.text import Text
from wordladder._formats.puzzles.rows import PuzzleRow, fitted
from wordladder._formats.table.rows import needed
from wordladder._graph import WordGraph
from wordladder._puzzles.marking.origins import check_origin
from wordladder._puzzles.setting.meanings import clues_for
from wordladder._puzzles.setting.own_ladders import make_puzzle
from wordladder._puzzles.vocabulary import Vocabulary

if TYPE_CHECKING:
    from wordladder._formats.puzzles.reader import PuzzleFile

_USES = ("caption", "meanings", "answer", "ladder")


def _opened(text: Text, graph: WordGraph, uses: tuple[str, ...], end: str | None) -> "PuzzleFile":
    from wordladder._formats.puzzles.reader import PuzzleFile

    text.check_size()
    return PuzzleFile(text, graph.spelling, graph.moves, uses=uses, end=end)


def own_rows(
    text: Text, graph: WordGraph, end: str | None, most: int | None = None, *, dated: bool = False
) -> list[PuzzleRow]:
    """Return the first rows. With ``end``, a row needs only a first word."""
    uses = (*_USES, "date") if dated else _USES
    file = _opened(text, graph, uses, end)
    if not (rows := list(islice(file.rows(), most))):
        raise WordListError(
            f"{text.name} has no puzzles; give each line two ends or a whole ladder"
        )
    file.table.finish()
    text.warn()
    return rows if end is None else [_ending_at(end, row, graph) for row in rows]


def _ending_at(end: str, row: PuzzleRow, graph: WordGraph) -> PuzzleRow:
    words = row.ladder or row.ends
    if len(words) == 1:
        return row._replace(ends=[*words, end], ladder=[])
    if words and graph.spelling.normal(words[-1]) != graph.spelling.normal(end):
        return row._replace(fault=f"the row ends at {shown(words[-1])}, not at {shown(end)}")
    return row


def used_ladders(text: Text, graph: WordGraph) -> list[list[str]]:
    """Return the words of every puzzle in a file, which are not to be set again."""
    ladders = []
    for row in _opened(text, graph, (), None).rows():
        with text.row(row.line):
            if len(words := row.words()) < 2:
                raise WordListError("expected two words, found 1 word")
            ladders.append(words)
    text.check_rows()
    if idle := [words for words in ladders if sum(word in graph for word in words) < 2]:
        text.note(
            f"{counted(len(idle), 'row')} can bar nothing, for want of two listed words, such as "
            f"{shown(' '.join(idle[0]))}"
        )
    text.warn()
    return ladders


def own_puzzles(
    text: Text,
    rows: list[PuzzleRow],
    vocabulary: Vocabulary,
    *,
    meanings: bool | Mapping[str, str],
    reveal: bool = False,
) -> list[Puzzle]:
    """Return the puzzle of each row. The options are those of ``make_puzzle``."""
    puzzles = []
    given = meanings if isinstance(meanings, Mapping) else {}
    for row in rows:
        check_origin(row, vocabulary.allowed, text)
        with text.row(row.line):
            typed = row.typed_meanings()
            clues = {**given, **row.clues} if row.clues else not typed and meanings
            puzzle = make_puzzle(
                row.words(),
                graph=vocabulary,
                caption=needed(row.caption),
                reveal=reveal,
                meanings=clues,
            )
            if typed:
                own = zip(puzzle.ladder, fitted(typed, puzzle.ladder), strict=True)
                rungs = clues_for(puzzle.ladder[1:-1], given, vocabulary.spelling)
                puzzle = replace(puzzle, meanings=[rungs.get(word, clue) for word, clue in own])
            puzzles.append(replace(puzzle, featured=row.origin.featured))
    text.check_rows()
    return puzzles
