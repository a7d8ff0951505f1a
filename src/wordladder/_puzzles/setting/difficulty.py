"""A puzzle's difficulty, and which third of its kind that puts it in."""

import zlib
from bisect import bisect_right
from collections.abc import Callable, Iterable
from itertools import pairwise

from wordladder._base.checks import checked_count
from wordladder._base.messages import shown
from wordladder._base.puzzle import Puzzle
from wordladder._errors import WordLadderError
from wordladder._graph import WordGraph
from wordladder._graph.lookups import shortfall
from wordladder._puzzles.arguments import allowed_for, vocabulary_for
from wordladder._puzzles.setting.draft import Draft
from wordladder._puzzles.vocabulary import Vocabulary

DIFFICULTIES = ("easy", "medium", "hard")
SAMPLE = 600  # puzzles that fix where the thirds lie


def difficulty(puzzle: Puzzle, *, graph: WordGraph | Vocabulary | None = None) -> float:
    """Return from 0 to 1 how badly a simple player does, who knows the words of ``graph``.

    That player always steps to an unused word with the most letters of the goal in place, and
    scores par over steps, or 0 on getting stuck. The difficulty is 1 less the mean score.
    Of a vocabulary, the player knows the familiar words: by default the everyday English.

    >>> from wordladder import make_puzzle
    >>> difficulty(make_puzzle(["cold", "warm"])) < difficulty(make_puzzle(["head", "tail"]))
    True
    """
    if not isinstance(puzzle, Puzzle):
        raise TypeError(f"puzzle is {shown(puzzle)}; it must be a Puzzle")
    words = graph if isinstance(graph, WordGraph) else vocabulary_for(graph).familiar
    ladder = words.spelling.words(puzzle.ladder, "ladder")
    # A graph alone does not say which other words are allowed.
    is_allowed = isinstance(graph, WordGraph) or all(it in allowed_for(graph) for it in ladder[1:])
    if not is_allowed or not all(words.is_step(*step) for step in pairwise(ladder)):
        raise WordLadderError("the puzzle has other words or moves; pass its own as graph=")
    return shortfall(words, ladder[0], ladder[-1], checked_count(puzzle.steps, "steps"))


def grader(words: WordGraph, sample: Iterable[Draft]) -> Callable[[Draft], str]:
    """Return a function that says which third of the sample's puzzles another would fall in."""

    def rank(draft: Draft) -> tuple[float, int, int]:
        begin, end = draft.ladder[0], draft.ladder[-1]
        # Many puzzles tie. Those with fewer answers are harder, and the rest are split arbitrarily.
        arbitrary = zlib.crc32(f"{begin} {end}".encode(errors="surrogatepass"))
        return shortfall(words, begin, end, draft.target), -draft.rivals, arbitrary

    ranks = sorted(map(rank, sample))
    cuts = [ranks[len(ranks) * third // 3] for third in (1, 2)] if ranks else []
    return lambda draft: DIFFICULTIES[bisect_right(cuts, rank(draft))]
