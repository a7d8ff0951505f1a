"""What a player can do next."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from math import inf

from wordladder._base.messages import counted
from wordladder._graph import WordGraph
from wordladder._puzzles.arguments import vocabulary_for
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._queries.ladders import second_words


@dataclass(frozen=True, slots=True)
class Hint:
    """The steps left, and every next word that is on a shortest ladder, sorted."""

    __module__ = "wordladder"

    steps: int
    words: list[str]


def hint(
    word: str,
    end: str,
    *,
    avoid: Iterable[str] = (),
    graph: WordGraph | Vocabulary | None = None,
    offensive: bool = False,
) -> Hint | None:
    """Return the way on from ``word`` in familiar and suitable words, or None if there is none.

    ``avoid`` takes the words used, and ``graph`` is as for ``generate_puzzles``.

    >>> hint("cot", "dog", graph=WordGraph(["cat", "cot", "cog", "dot", "dog"]))
    Hint(steps=2, words=['cog', 'dot'])
    """
    vocabulary = vocabulary_for(graph, None, offensive)
    word, end = vocabulary.spelling.word(word, "word"), vocabulary.spelling.word(end, "end")
    way = way_on([word], end, vocabulary, vocabulary.spelling.words(avoid, "avoid"))
    return way and way[1]


def way_on(
    ladder: list[str], end: str, vocabulary: Vocabulary, avoid: Collection[str] = ()
) -> tuple[int, Hint] | None:
    """Return how many steps of the ladder to take back, and the way on from there.

    Taking a step back counts as a move. All the ways are in one level, so obeying one counts down.
    """
    reachable = end in vocabulary.allowed and end not in avoid
    for words in vocabulary.suitable_levels(vocabulary.spelling.length(end)):
        best: tuple[int, Hint] | None = None
        for back, word in enumerate(reversed(ladder)):
            fewest = best[0] + best[1].steps if best else inf
            if back + 1 >= fewest:
                break
            barred = (*avoid, *ladder[: len(ladder) - back - 1])
            ladders = words.ladders(word, end, avoid=barred, unlisted_end=reachable)
            if ladders.steps is not None and back + ladders.steps < fewest:
                best = back, Hint(ladders.steps, second_words(ladders))
        if best:
            return best
    return None


def in_words(ladder: list[str], way: tuple[int, Hint] | None, most: int | None = None) -> str:
    """Say what ``way_on`` found, naming at most so many of the next words."""
    if way is None:
        return "This is a dead end: no familiar words lead on from here."
    back, onward = way
    left = counted(onward.steps, "step")
    if back:
        return f"It is quicker to go back to {ladder[-1 - back]}, which is {left} from the goal."
    return f"{left} to go. Try: {', '.join(onward.words[:most])}"
