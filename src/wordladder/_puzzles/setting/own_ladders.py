"""Puzzles from a setter's own words: two ends, or a whole ladder."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from wordladder._base import limits
from wordladder._base.messages import shown
from wordladder._errors import NoLadderError, WordLadderError
from wordladder._files.records import RecordReader, pair_in
from wordladder._files.rows import is_filler, unquoted
from wordladder._graph import WordGraph
from wordladder._puzzles.marking.check import first_fault
from wordladder._puzzles.puzzle import Draft, Puzzle
from wordladder._puzzles.setting.best_ladder import best_ladder
from wordladder._puzzles.setting.generate import finished
from wordladder._puzzles.setting.meanings import checked_meanings
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._reports import not_listed
from wordladder._wordlists.document import Document

_SEPARATOR = r"[-=]++>|[→>\t,;|\[\]]|\s[-–—]\s"
_RUNG_HEADING = re.compile(r"(?i)\b((rung|step)[ _]?[0-9]|word[ _]?3|rung|middle)\b")


def make_puzzle(
    words: Iterable[str],
    *,
    graph: WordGraph | Vocabulary | None = None,
    allowed: WordGraph | None = None,
    reveal: bool = False,
    meanings: bool | Mapping[str, str] | None = None,
    offensive: bool = False,
) -> Puzzle:
    """Return the puzzle of a whole ladder, which need not be shortest, or of two ends.

    Two ends get the ladder of the most familiar words that have one. The options are those of
    ``generate_puzzles``. The puzzle's ``steps`` is par, and its ``target`` the ladder's steps.

    >>> puzzle = make_puzzle(["head", "tail"])
    >>> puzzle.steps, puzzle.target
    (4, 5)
    """
    vocabulary = Vocabulary.of(graph, allowed, offensive)
    allowed, clues = vocabulary.allowed, checked_meanings(meanings, vocabulary)
    ladder = vocabulary.spelling.words(words, "words", limits.RUNGS)
    if len(ladder) < 2 or ladder[0] == ladder[-1]:
        raise WordLadderError("a puzzle needs two different ends, or a whole ladder between them")
    if ladder[0] not in allowed:
        raise NoLadderError(not_listed(allowed, ladder[0]))
    shortest = allowed.ladders(ladder[0], ladder[-1])
    if len(ladder) > 2 and (fault := first_fault(allowed, ladder[0], ladder[-1], ladder)):
        raise WordLadderError(fault)
    if shortest.steps is None:
        raise NoLadderError(f"no ladder: {shortest.reason}")
    if len(ladder) == 2:
        ladder = familiar_ladder(ladder[0], ladder[1], vocabulary, clues) or []
    if not ladder:
        raise NoLadderError(
            f"every ladder from {shown(shortest[0][0])} to {shown(shortest[0][-1])} needs a word "
            "that is too rare or unsuitable; give the whole ladder, or set it with a larger "
            "dictionary (--level large) or --offensive"
        )
    return finished(Draft(ladder, shortest.steps, shortest.count), vocabulary, reveal, clues)


def familiar_ladder(
    begin: str, end: str, vocabulary: Vocabulary, meanings: Mapping[str, str] | None = None
) -> list[str] | None:
    """Return a shortest ladder in the first level that has one, with clues if possible."""
    avoid = vocabulary.unsuitable
    for words in vocabulary.levels(vocabulary.spelling.length(end)):
        if ladder := words.ladder(begin, end, avoid=avoid, unlisted_end=True):
            if meanings is None or all(word in meanings for word in ladder[1:-1]):
                return ladder
            clued = best_ladder(words, begin, end, lambda it: 0 if it in meanings else None)
            return clued if clued and avoid.isdisjoint(clued[1:-1]) else ladder
    return None


def own_puzzles(document: Document, vocabulary: Vocabulary, **options: Any) -> list[Puzzle]:
    """Return the puzzle of each row of a file. The options are those of ``make_puzzle``."""
    puzzles = []
    for line, words in read_ladders(document, resizing="insert-delete" in vocabulary.moves):
        try:
            puzzles.append(make_puzzle(words, graph=vocabulary, **options))
        except WordLadderError as error:
            raise document.error(str(error), line) from None
    if not puzzles:
        raise document.error("there are no puzzles; give each line two ends or a whole ladder")
    document.warn()
    return puzzles


def read_ladders(document: Document, *, resizing: bool) -> Iterator[tuple[int, list[str]]]:
    """Yield each row's line and words. ``resizing`` says whether moves can change the length."""
    reader = RecordReader(document.path, bare_pairs=True, chunks=document.chunks())
    next(reader.blocks(), None)  # which finds the header, if there is one
    has_rung_columns = _RUNG_HEADING.search(reader.header_line)
    is_json = document.most_lines(lambda line: line.lstrip().startswith("{"))
    if is_json or (reader.header_line and not has_rung_columns):
        for record in RecordReader(document.path, chunks=document.chunks()):
            ladder = record.fields.get("ladder")
            if any(record.surplus):
                raise document.error("the row has more cells than the header", record.line)
            try:
                whole = isinstance(ladder, list) and ladder and {*map(type, ladder)} == {str}
                yield record.line, list(ladder or ()) if whole else list(pair_in(record))
            except WordLadderError as error:
                raise document.error(str(error), record.line) from None
        return
    rows = [(number, line) for number, line in document.lines() if not is_filler(line)]
    if has_rung_columns:
        header = [line.strip() for line in document.raw_lines()].index(reader.header_line) + 1
        rows = [(number, line) for number, line in rows if number > header]
    for place, (number, line) in enumerate(rows):
        cells = re.split(_SEPARATOR + r"|\s" * (not document.spaced), document.tidy(line))
        words = [unquoted(cell.strip()) for cell in cells if cell.strip()]
        if words[1:-1] == ["to"] and len(words[0]) > 2 + resizing:  # as in "cold to warm"
            del words[1]
        uneven = not resizing and len({*map(document.spelling.length, words)}) > 1
        has_title_case = line != line.lower() and line != line.upper()
        if place == 0 and rows[1:] and has_title_case and (len(words) == 1 or uneven):
            document.note(f"took {shown(line.strip())} for a title, not a puzzle")
        else:
            yield number, words
