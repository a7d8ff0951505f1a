"""Checks a request for puzzles, and meets it or says what is possible instead."""

from collections.abc import Callable
from itertools import islice

from wordladder._base.checks import checked_count
from wordladder._base.dice import Dice
from wordladder._base.messages import counted, shown
from wordladder._errors import GaveUpError, WordLadderError
from wordladder._graph import WordGraph
from wordladder._internal import (
    not_listed,
    shared_words,
    spelling_of,
    subgraph_size,
    word_lengths,
    words_of_length,
)
from wordladder._puzzles.english import SETTING_LEVEL, graph_or_english
from wordladder._puzzles.puzzle import Puzzle
from wordladder._puzzles.supply import Supply

_LARGEST_MEASURED = 300_000  # words; beyond this a diameter can take hours


def generate_puzzles(
    length: int,
    steps: int,
    count: int = 1,
    *,
    unique: bool = False,
    begin: str | None = None,
    seed: int | str | None = None,
    graph: WordGraph | None = None,
    allowed: WordGraph | None = None,
) -> list[Puzzle]:
    """Return ``count`` different puzzles of ``length``-letter words whose par is ``steps``.

    The ends and the reference ladder come from ``graph``, and par holds against ``allowed``. They
    default to the common and the large English; if only one is given, it serves as both.
    ``unique`` asks for puzzles with one shortest ladder, and ``begin`` fixes the first word.
    A seed gives the same puzzles everywhere.

    >>> graph = WordGraph(["cat", "cot", "dot", "dog"])
    >>> generate_puzzles(3, 3, begin="cat", graph=graph)[0].ladder
    ['cat', 'cot', 'dot', 'dog']
    """
    length, steps = checked_count(length, "length", least=1), checked_count(steps, "steps", least=1)
    count, dice = checked_count(count, "count"), Dice(seed)
    setter = graph_or_english(allowed if graph is None else graph, SETTING_LEVEL)
    checker = graph_or_english(graph if allowed is None else allowed)
    if setter.moves != checker.moves:
        raise WordLadderError("graph and allowed have different moves; give both the same")
    if length not in word_lengths(setter):
        raise WordLadderError(f"the dictionary has no words of {counted(length, 'letter')}")
    words = shared_words(setter, checker, length)
    firsts = _first_words(
        words, length, None if begin is None else spelling_of(setter).word(begin, "begin")
    )

    def supply_of(steps: int) -> Supply:
        return Supply(words, checker, firsts, steps, unique, dice)

    one_length = None if "insert-delete" in words.moves else length
    kind = f"of {counted(length, 'letter')} and {counted(steps, 'step')}"
    kind += " with one shortest ladder" * unique + (f" from {shown(begin)}" if begin else "")
    if begin is None and count > len(firsts):
        # Counting the pairs is far quicker than running out of them.
        most = words.distance_histogram(length=one_length).get(steps, 0)
        if 0 < most < count:
            bound = "at most" if unique or words is not checker else "only"
            raise WordLadderError(f"there can be {bound} {counted(most, 'puzzle')} {kind}")
    supply = supply_of(steps)
    found = list(islice(supply, min(count, 2**62)))
    if len(found) == count:
        fingerprint = checker.fingerprint
        return [Puzzle(it[0], it[-1], steps, rivals, it, fingerprint) for it, rivals in found]
    if supply.gave_up:
        raise GaveUpError(
            f"gave up after finding {counted(len(found), 'puzzle')} {kind}; more may exist, "
            "but they are rare, so ask for fewer or for other steps"
        )
    if found:
        raise WordLadderError(f"there can be only {counted(len(found), 'puzzle')} {kind}")
    measurable = begin is None and subgraph_size(words, length) <= _LARGEST_MEASURED
    ceiling = words.diameter(length=one_length) if measurable else supply.deepest
    advice = _nearest(supply_of, steps, ceiling, certain=measurable or begin is not None)
    if begin is not None and firsts[0] not in words:
        advice = not_listed(words, firsts[0])
    raise WordLadderError(f"there is no puzzle {kind}; {advice}")


def _first_words(words: WordGraph, length: int, begin: str | None) -> list[str]:
    if begin is None:
        return list(words_of_length(words, length))
    if len(begin) != length:
        raise WordLadderError(f"begin is {shown(begin)}, which does not have {length} letters")
    return [begin]


def _nearest(supply_of: Callable[[int], Supply], steps: int, ceiling: int, certain: bool) -> str:
    for fewer in range(min(steps - 1, ceiling), 0, -1):
        supply = supply_of(fewer)
        if any(supply):
            which = "longest" if certain and steps > ceiling else "nearest found"
            return f"the {which} has {counted(fewer, 'step')}"
        if supply.gave_up:
            return f"try fewer than {counted(fewer, 'step')}"
    return "try another length or a larger dictionary"
