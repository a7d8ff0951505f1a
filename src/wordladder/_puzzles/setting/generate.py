"""Meets a request for puzzles, or says what is possible instead."""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Literal

from wordladder._base.checks import MOVES, checked_count
from wordladder._base.dice import Dice
from wordladder._base.messages import counted
from wordladder._errors import GaveUpError, WordLadderError, WordLadderWarning
from wordladder._graph import WordGraph
from wordladder._puzzles.puzzle import Draft, Puzzle
from wordladder._puzzles.setting.featured import featured
from wordladder._puzzles.setting.meanings import meanings_of
from wordladder._puzzles.setting.request import checked_request
from wordladder._puzzles.setting.reveal import revealed_patterns
from wordladder._puzzles.setting.sieve import Sieve, in_turn
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._reports import not_listed


def generate_puzzles(
    length: int | None = None,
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
) -> list[Puzzle]:
    """Return ``count`` different puzzles of ``length``-letter words whose par is ``steps``.

    By default they have 4 letters and 3 to 6 steps. Their words come from ``graph``, and par holds
    against ``allowed``: by default the everyday and the large English. ``offensive`` lets in words
    that are unsuitable for a classroom. A seed gives the same puzzles on any machine.

    ``steps`` may be a range. ``unique`` asks for puzzles with one shortest ladder, and ``reveal``
    for letters that leave one. ``begin`` and ``end`` fix a word, and ``exclude`` bars puzzles or
    pairs, either way round. ``difficulty`` picks a third of the puzzles. Each ladder holds a word
    of ``feature``, if there are any. ``meanings``, True or your own, gives each rung a clue.

    >>> graph = WordGraph(["cat", "cot", "dot", "dog"])
    >>> generate_puzzles(3, 3, begin="cat", graph=graph)[0].ladder
    ['cat', 'cot', 'dot', 'dog']
    """
    vocabulary = Vocabulary.of(graph, allowed, offensive)
    request = checked_request(
        vocabulary,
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
    count, dice = checked_count(count, "count"), Dice(seed)
    if request.length not in vocabulary.familiar[-1].lengths:
        raise WordLadderError(f"the dictionary has no words of {counted(request.length, 'letter')}")
    sieves = [Sieve(it, vocabulary, request, dice) for it in vocabulary.drawn_from(request.length)]
    if request.end is not None and request.end not in (words := sieves[-1].words):
        raise WordLadderError(f"no puzzle can end there: {not_listed(words, request.end)}")
    drafts = _drafts([it for it in sieves if request.end is None or request.end in it.words], count)
    return [finished(it, vocabulary, reveal, request.meanings) for it in drafts]


def finished(
    draft: Draft, vocabulary: Vocabulary, reveal: bool, meanings: Mapping[str, str] | None
) -> Puzzle:
    ladder, allowed = draft.ladder, vocabulary.allowed
    return Puzzle(
        ladder[0],
        ladder[-1],
        draft.par,
        draft.rivals,
        ladder,
        allowed.fingerprint,
        clues=revealed_patterns(ladder, draft.par, allowed) if reveal else None,
        meanings=None if meanings is None else meanings_of(ladder, meanings, allowed.spelling),
        language=None if vocabulary.language == "en" else vocabulary.language,
        moves=None if allowed.moves == MOVES[:1] else allowed.moves,
    )


def _drafts(sieves: list[Sieve], count: int) -> list[Draft]:
    request, kind = sieves[0].request, sieves[0].request.in_words()
    if most := sieves[-1].shortage(count):
        raise WordLadderError(f"there can be {most} {kind}")
    if request.feature:
        found, reasons = featured(sieves, count)
        unheld = "; ".join(reasons[:50]) + f"; and {len(reasons) - 50:,} more" * (len(reasons) > 50)
        if reasons and not found and count:
            raise WordLadderError(f"there is no puzzle {kind}: {unheld}")
        if reasons:
            _warn(f"no ladder can hold {counted(len(reasons), 'featured word')}: {unheld}")
    else:
        streams = (_from_each(sieves, steps) for steps in request.steps)
        found = list(islice(in_turn(streams), min(count, 2**62)))
    if len(found) == count:
        return found
    if sieves[-1].gave_up:
        raise GaveUpError(
            f"gave up after finding {counted(len(found), 'puzzle')} {kind}; more may exist, "
            "but they are rare, so ask for fewer or for other steps"
        )
    if found:
        raise WordLadderError(f"there can be only {counted(len(found), 'puzzle')} {kind}")
    raise WordLadderError(f"there is no puzzle {kind}; {sieves[-1].advice()}")


def _from_each(sieves: list[Sieve], steps: int) -> Iterator[Draft]:
    taken = set()
    for sieve in sieves:
        for draft in sieve.drawn(steps):
            if draft.ends not in taken:
                taken.add(draft.ends)
                yield draft


def _warn(message: str) -> None:
    warnings.warn(message, WordLadderWarning, stacklevel=4)
