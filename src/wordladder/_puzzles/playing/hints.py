"""What a player can do next."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from wordladder._base.messages import counted, printable
from wordladder._graph import WordGraph
from wordladder._puzzles.arguments import vocabulary_for
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._queries.ladders import second_words

DEAD_END = "This is a dead end: no suitable word leads on from here."


@dataclass(frozen=True, slots=True)
class Hint:
    """The steps left, and every next word that is on a shortest ladder, sorted."""

    __module__ = "wordladder"

    steps: int
    words: list[str]


class Way(NamedTuple):
    """How many steps of a ladder to take back, and how to go on from there."""

    back: int
    hint: Hint
    among: WordGraph

    @property
    def word(self) -> str:
        """The commonest of the next words, as on a game's page."""
        return max(self.hint.words, key=lambda word: self.among.frequency(word) or 0, default="")

    @property
    def moves(self) -> int:
        return self.back + self.hint.steps


def hint(
    word: str,
    end: str,
    *,
    avoid: Iterable[str] = (),
    graph: WordGraph | Vocabulary | None = None,
    offensive: bool = False,
) -> Hint | None:
    """Return the way on from ``word`` in suitable words, or None if there is none.

    They are familiar ones if those lead there. ``avoid`` takes the words used, and ``graph`` is as
    for ``generate_puzzles``.

    >>> hint("cot", "dog", graph=WordGraph(["cat", "cot", "cog", "dot", "dog"]))
    Hint(steps=2, words=['cog', 'dot'])
    """
    vocabulary = vocabulary_for(graph, None, offensive)
    word, end = vocabulary.spelling.word(word, "word"), vocabulary.spelling.word(end, "end")
    way = way_on([word], end, vocabulary, vocabulary.spelling.words(avoid, "avoid"))
    return way and way.hint


def way_on(
    ladder: list[str], end: str, vocabulary: Vocabulary, avoid: Collection[str] = ()
) -> Way | None:
    """Return the quickest way in the most familiar words that join the ladder's first to the end.

    The level does not depend on where the player has got to, so obeying the advice counts down.
    """
    reachable = end in vocabulary.allowed and end not in avoid
    for words in vocabulary.suitable_levels(vocabulary.spelling.length(end)):
        if way := _quickest_way(ladder[:1], end, words, avoid, reachable):
            break
    return way if len(ladder) == 1 else _quickest_way(ladder, end, words, avoid, reachable)


def _quickest_way(
    ladder: list[str], end: str, words: WordGraph, avoid: Collection[str], reachable: bool
) -> Way | None:
    """Taking a step back counts as a move."""
    best = None
    for back, word in enumerate(reversed(ladder)):
        fewest = best.moves if best else inf
        if back + 1 >= fewest:
            break
        barred = (*avoid, *ladder[: len(ladder) - back - 1])
        ladders = words.ladders(word, end, avoid=barred, unlisted_end=reachable)
        if ladders.steps is not None and back + ladders.steps < fewest:
            seconds = second_words(ladders)
            best = Way(back, Hint(ladders.steps, seconds), words)
    return best


def advice(ladder: list[str], end: str, vocabulary: Vocabulary) -> list[str]:
    """Say what to do next, and whether rarer words are quicker. At a dead end it says nothing."""
    if (way := way_on(ladder, end, vocabulary)) is None:
        return []
    left, rung = counted(way.hint.steps, "step"), ladder[-1 - way.back]
    go_back = f"It is quicker to go back to {rung}, which is {left} from the goal."
    lines = [go_back if way.back else f"{left} to go. Try: {way.word}"]
    if not any(way.word in it for it in vocabulary.tiers) and way.word != end and not way.back:
        lines.append(f"That is a rare word, as no familiar ones lead from {ladder[0]} to {end}.")
    every_word = vocabulary.suitable(vocabulary.allowed, vocabulary.spelling.length(end))
    rarer = _quickest_way(ladder[-1:], end, every_word, ladder[:-1], end in vocabulary.allowed)
    if rarer and rarer.moves < way.moves:
        steps = counted(rarer.moves, "step")
        first = "" if rarer.word == way.word else f", by way of {rarer.word}"
        lines.append(f"Rarer words are quicker: {steps} from {ladder[-1]}{first}.")
    return list(map(printable, lines))
