"""Checks an English puzzle against the reference solver."""

from functools import cache

import reference

from wordladder import WordGraph


@cache
def words_of(level):
    return reference.IndexedGraph(it for it in WordGraph.english(level) if 3 <= len(it) <= 5)


def assert_fair(puzzle, level="everyday"):
    distances, counts = words_of("large").search(puzzle.begin)
    assert (puzzle.steps, puzzle.count) == (distances[puzzle.end], counts[puzzle.end])
    assert (puzzle.ladder[0], puzzle.ladder[-1]) == (puzzle.begin, puzzle.end)
    assert reference.is_ladder(puzzle.ladder, words_of(level).words)
