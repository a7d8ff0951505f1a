"""Puzzles from a setter's own words: two ends, or a whole ladder."""

from collections.abc import Iterable, Mapping

from wordladder._base import limits
from wordladder._base.changes import is_any_move
from wordladder._base.checks import checked_text
from wordladder._base.messages import shown
from wordladder._base.puzzle import Puzzle
from wordladder._base.wording import OFFENSIVE, Worded, moves_setting
from wordladder._errors import NoLadderError, WordLadderError
from wordladder._graph import WordGraph
from wordladder._graph.reports import not_listed
from wordladder._puzzles.arguments import vocabulary_for
from wordladder._puzzles.marking.faults import first_fault
from wordladder._puzzles.setting.best_ladder import best_ladder
from wordladder._puzzles.setting.draft import Draft
from wordladder._puzzles.setting.finishing import finished
from wordladder._puzzles.setting.meanings import checked_meanings
from wordladder._puzzles.vocabulary import Vocabulary


def make_puzzle(
    words: Iterable[str],
    *,
    graph: WordGraph | Vocabulary | None = None,
    allowed: WordGraph | None = None,
    reveal: bool = False,
    meanings: bool | Mapping[str, str] | None = None,
    offensive: bool = False,
    caption: str | None = None,
) -> Puzzle:
    """Return the puzzle of a whole ladder, which need not be shortest, or of two ends.

    Two ends get the ladder of the most familiar words that have one. The options are those of
    ``generate_puzzles``. The puzzle's ``steps`` is par, and its ``target`` the ladder's steps.

    >>> puzzle = make_puzzle(["head", "tail"])
    >>> puzzle.steps, puzzle.target
    (4, 5)
    """
    vocabulary = vocabulary_for(graph, allowed, offensive)
    allowed, clues = vocabulary.allowed, checked_meanings(meanings, vocabulary)
    ladder = vocabulary.spelling.words(words, "words", limits.RUNGS)
    if len(ladder) < 2 or ladder[0] == ladder[-1]:
        raise WordLadderError("a puzzle needs two different ends, or a whole ladder between them")
    if ladder[0] not in allowed:
        raise NoLadderError(not_listed(allowed, ladder[0]))
    shortest = allowed.ladders(ladder[0], ladder[-1])
    if len(ladder) > 2 and (fault := first_fault(allowed, ladder[0], ladder[-1], ladder)):
        letters = list(map(vocabulary.spelling.split, ladder))
        are_steps = all(map(is_any_move, letters, letters[1:])) and len({*map(len, letters)}) > 1
        if are_steps and "insert-delete" not in allowed.moves:
            fault += f"; to add or drop letters, use {moves_setting(('change', 'insert-delete'))}"
        raise WordLadderError(fault)
    if shortest.steps is None:
        raise NoLadderError(f"no ladder: {shortest.reason}")
    if len(ladder) == 2:
        ladder = familiar_ladder(ladder[0], ladder[1], vocabulary, clues) or []
        vocabulary.warn_if_unfiltered()
    if not ladder:
        raise NoLadderError(
            f"every ladder from {shown(shortest[0][0])} to {shown(shortest[0][-1])} needs a word "
            "that is too rare or unsuitable; give the whole ladder, or set it with a larger "
            f"dictionary ({Worded('graph=', '--level large')}) or {OFFENSIVE}"
        )
    draft = Draft(ladder, shortest.steps, shortest.count, checked_text(caption, "caption") or None)
    return finished(draft, vocabulary, reveal, clues)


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
