"""Meets a request for puzzles, or says what is possible instead."""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Literal

from wordladder._base.checks import checked_count
from wordladder._base.dice import Dice
from wordladder._base.messages import counted
from wordladder._errors import GaveUpError, WordLadderError, WordLadderWarning
from wordladder._graph import WordGraph, engine_of
from wordladder._puzzles.clues import clues_for
from wordladder._puzzles.dictionaries import check_alike, puzzle_dictionaries
from wordladder._puzzles.drawer import Drawer, in_turn
from wordladder._puzzles.featured import featured
from wordladder._puzzles.meanings import meanings_of
from wordladder._puzzles.order import Order, checked_order
from wordladder._puzzles.puzzle import Draft, Puzzle
from wordladder._queries.reasons import not_listed
from wordladder._wordlists.english import is_filtered


def generate_puzzles(
    length: int,
    steps: int | range,
    count: int = 1,
    *,
    unique: bool = False,
    begin: str | None = None,
    seed: int | str | None = None,
    graph: WordGraph | None = None,
    allowed: WordGraph | None = None,
    end: str | None = None,
    exclude: Iterable[Puzzle | Sequence[str]] = (),
    reveal: bool = False,
    difficulty: Literal["easy", "medium", "hard"] | str | None = None,
    feature: Iterable[str] = (),
    meanings: bool | Mapping[str, str] | None = None,
) -> list[Puzzle]:
    """Return ``count`` different puzzles of ``length``-letter words whose par is ``steps``.

    The ends and the reference ladder come from ``graph``, and par holds against ``allowed``. If
    only one is given, it serves as both. By default they are the everyday and the large English,
    and the common English takes over when the everyday runs out. A seed gives the same puzzles
    everywhere. It draws from the common English alone, unless ``steps`` is a range or one of the
    last three options is used.

    ``steps`` may be a range. ``unique`` asks for puzzles with one shortest ladder, and ``reveal``
    for letters that leave one. ``begin`` and ``end`` fix a word, and ``exclude`` bars puzzles or
    pairs, either way round. ``difficulty`` picks a third of the puzzles. Each ladder holds a word
    of ``feature``, if there are any. ``meanings``, True or your own, gives each rung a clue.

    >>> graph = WordGraph(["cat", "cot", "dot", "dog"])
    >>> generate_puzzles(3, 3, begin="cat", graph=graph)[0].ladder
    ['cat', 'cot', 'dot', 'dog']
    """
    setters, checker = puzzle_dictionaries(graph, allowed, familiar=True)
    order = checked_order(
        setters[-1],
        length,
        steps,
        unique=unique,
        begin=begin,
        end=end,
        exclude=exclude,
        difficulty=difficulty,
        feature=feature,
        meanings=meanings,
    )
    if seed is not None and is_plain(order):
        setters = setters[-1:]
    return set_puzzles(order, count, setters, checker, seed=seed, reveal=reveal)


def is_plain(order: Order) -> bool:
    """Whether its seeded puzzles were promised before there were familiar levels."""
    return (
        len(order.steps) == 1 and not (order.difficulty or order.feature) and order.meanings is None
    )


def set_puzzles(
    order: Order,
    count: int,
    setters: list[WordGraph],
    checker: WordGraph,
    *,
    seed: int | str | None,
    reveal: bool = False,
) -> list[Puzzle]:
    """Each of the ``setters`` is drawn from only once those before it have run out."""
    count, dice = checked_count(count, "count"), Dice(seed)
    check_alike(setters[-1], checker)
    if order.length not in engine_of(setters[-1]).lengths:
        raise WordLadderError(f"the dictionary has no words of {counted(order.length, 'letter')}")
    drawers = [Drawer(setter, checker, order, dice) for setter in setters]
    if order.end is not None and order.end not in (words := drawers[-1].words):
        raise WordLadderError(f"no puzzle can end there: {not_listed(engine_of(words), order.end)}")
    source = engine_of(setters[0]).source
    if source and not source.offensive and not is_filtered(source.language):
        _warn(f"nothing is filtered from puzzles in {source.name}, so read them over before use")
    drafts = _drafts([it for it in drawers if order.end is None or order.end in it.words], count)
    return [finished(it, checker, reveal, order.meanings) for it in drafts]


def finished(
    draft: Draft, checker: WordGraph, reveal: bool, meanings: Mapping[str, str] | None
) -> Puzzle:
    ladder, mark = draft.ladder, checker.fingerprint
    clues = clues_for(ladder, draft.par, checker) if reveal else None
    hints = None if meanings is None else meanings_of(ladder, meanings)
    return Puzzle(ladder[0], ladder[-1], draft.par, draft.rivals, ladder, mark, clues, hints)


def _drafts(drawers: list[Drawer], count: int) -> list[Draft]:
    order, kind = drawers[0].order, drawers[0].order.in_words()
    if most := drawers[-1].shortage(count):
        raise WordLadderError(f"there can be {most} {kind}")
    if order.feature:
        found, reasons = featured(drawers, count)
        unheld = "; ".join(reasons[:50]) + f"; and {len(reasons) - 50:,} more" * (len(reasons) > 50)
        if reasons and not found and count:
            raise WordLadderError(f"there is no puzzle {kind}: {unheld}")
        if reasons:
            _warn(f"no ladder can hold {counted(len(reasons), 'featured word')}: {unheld}")
    else:
        streams = (_from_each(drawers, steps) for steps in order.steps)
        found = list(islice(in_turn(streams), min(count, 2**62)))
    if len(found) == count:
        return found
    if drawers[-1].gave_up:
        raise GaveUpError(
            f"gave up after finding {counted(len(found), 'puzzle')} {kind}; more may exist, "
            "but they are rare, so ask for fewer or for other steps"
        )
    if found:
        raise WordLadderError(f"there can be only {counted(len(found), 'puzzle')} {kind}")
    raise WordLadderError(f"there is no puzzle {kind}; {drawers[-1].advice()}")


def _from_each(drawers: list[Drawer], steps: int) -> Iterator[Draft]:
    taken = set()
    for drawer in drawers:
        for draft in drawer.drawn(steps):
            if draft.ends not in taken:
                taken.add(draft.ends)
                yield draft


def _warn(message: str) -> None:
    warnings.warn(message, WordLadderWarning, stacklevel=4)
