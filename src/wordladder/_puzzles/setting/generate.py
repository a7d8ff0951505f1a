"""Sets puzzles to order."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, Literal

from wordladder._base.checks import checked_count
from wordladder._base.dice import Dice
from wordladder._base.puzzle import Puzzle
from wordladder._graph import WordGraph
from wordladder._puzzles.arguments import vocabulary_for
from wordladder._puzzles.setting.finishing import finished
from wordladder._puzzles.setting.random_ends import random_drafts
from wordladder._puzzles.setting.related import related_drafts, related_stream
from wordladder._puzzles.setting.request import checked_request
from wordladder._puzzles.vocabulary import Vocabulary


def generate_puzzles(
    length: int | range | None = None,
    steps: int | range | None = None,
    count: int = 1,
    *,
    unique: bool = False,
    begin: str | None = None,
    seed: int | str | None = None,
    graph: WordGraph | Vocabulary | None = None,
    allowed: WordGraph | None = None,
    end: str | None = None,
    exclude: Iterable[Puzzle | Sequence[str]] = (),
    reveal: bool = False,
    difficulty: Literal["easy", "medium", "hard"] | str | None = None,
    feature: Iterable[str] = (),
    meanings: bool | Mapping[str, str] | None = None,
    offensive: bool = False,
    related: bool = False,
) -> list[Puzzle]:
    """Return ``count`` different puzzles of ``length``-letter words whose par is ``steps``.

    By default they have 4 letters and 3 to 6 steps. Either may be a range. ``graph`` is a
    ``Vocabulary``, or else ``graph``, ``allowed`` and ``offensive`` are the arguments of one. A
    seed gives the same puzzles on any machine.

    ``related`` draws English ends that belong together, with a caption. Then ``steps`` chooses by
    target, and by default there is no limit on it or on ``length``.

    ``unique`` asks for puzzles with one shortest ladder, and ``reveal`` for letters that leave one.
    ``begin`` and ``end`` fix a word, and ``exclude`` bars any pair within its puzzles, ladders or
    pairs. ``difficulty`` picks a third of the puzzles. ``meanings``, True or your own, gives each
    rung a clue.

    With ``feature``, each ladder has as many of those words as it can between its ends, and by
    default their length. Then ``steps`` is the target, and there may be fewer than ``count``.

    >>> graph = WordGraph(["cat", "cot", "dot", "dog"])
    >>> generate_puzzles(3, 3, begin="cat", graph=graph)[0].ladder
    ['cat', 'cot', 'dot', 'dog']
    """
    vocabulary = vocabulary_for(graph, allowed, offensive)
    request = checked_request(
        vocabulary,
        length,
        steps,
        related=related,
        unique=unique,
        begin=begin,
        end=end,
        exclude=exclude,
        difficulty=difficulty,
        feature=feature,
        meanings=meanings,
    )
    count, dice = checked_count(count, "count"), Dice(seed)
    drafts = (related_drafts if related else random_drafts)(vocabulary, request, count, dice)
    vocabulary.warn_if_unfiltered()
    return [finished(it, vocabulary, reveal, request.meanings, request.feature) for it in drafts]


def drawn_puzzles(
    count: int,
    vocabulary: Vocabulary,
    *,
    related: bool = False,
    seed: int | str | None = None,
    **options: Any,
) -> list[Puzzle]:
    """As ``generate_puzzles``, but random puzzles take over when the related ones run out."""
    if not related:
        return generate_puzzles(count=count, graph=vocabulary, seed=seed, **options)
    request = checked_request(vocabulary, related=True, **options)
    drafts = list(islice(related_stream(vocabulary, request, Dice(seed)), count))
    puzzles = [finished(it, vocabulary, False, request.meanings) for it in drafts]
    if more := count - len(puzzles):
        options["exclude"] = [*options.get("exclude", ()), *(tuple(it.ends) for it in drafts)]
        puzzles += generate_puzzles(count=more, graph=vocabulary, seed=seed, **options)
    return puzzles
