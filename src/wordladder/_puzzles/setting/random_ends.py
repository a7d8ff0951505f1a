"""Meets a request with puzzles whose ends are random, or says what is possible instead."""

import warnings
from collections.abc import Iterator
from itertools import groupby, islice

from wordladder._base.checks import checked_moves
from wordladder._base.dice import Dice
from wordladder._base.messages import counted, shown
from wordladder._base.wording import moves_setting
from wordladder._errors import GaveUpError, WordLadderError, WordLadderWarning
from wordladder._graph.reports import not_listed
from wordladder._puzzles.setting.draft import Draft
from wordladder._puzzles.setting.featured import can_hold, featured
from wordladder._puzzles.setting.request import Request, range_in_words
from wordladder._puzzles.setting.shortages import advice, shortage, why_unheld
from wordladder._puzzles.setting.sieve import Sieve, in_turn
from wordladder._puzzles.setting.variety import Recent, spread_out
from wordladder._puzzles.vocabulary import Vocabulary

_MOST_TRIED = 30  # featured words, with other moves


def random_drafts(vocabulary: Vocabulary, request: Request, count: int, dice: Dice) -> list[Draft]:
    sieves, kind = _sieves(vocabulary, request, dice), request.in_words()
    by_length = [list(its) for _, its in groupby(sieves, lambda it: it.length)]
    if len(by_length) == 1 and not request.feature and (most := shortage(sieves[-1], count)):
        raise WordLadderError(f"there can be {most} {kind}")
    if request.feature:
        found = _with_featured_words(vocabulary, sieves, count)
    else:
        recent = Recent()
        streams = (_from_each(its, steps, recent) for steps in request.steps for its in by_length)
        found = list(islice(in_turn(streams), min(count, 2**62)))
    if request.feature and 0 < len(found) < count:
        warnings.warn(
            f"set {len(found):,} of the {count:,} puzzles, as any more would give away another's "
            "rungs",
            WordLadderWarning,
            stacklevel=3,
        )
        return found
    if len(found) == count:
        return found
    if any(its[-1].gave_up for its in by_length):
        raise GaveUpError(
            f"gave up after finding {counted(len(found), 'puzzle')} {kind}; more may exist, "
            "but they are rare, so ask for fewer or for other steps"
        )
    if found:
        raise WordLadderError(f"there can be only {counted(len(found), 'puzzle')} {kind}")
    raise WordLadderError(f"there is no puzzle {kind}; {advice(by_length[0][-1])}")


def _sieves(vocabulary: Vocabulary, request: Request, dice: Dice) -> list[Sieve]:
    """Return one for each length and familiar dictionary that can serve."""
    lengths = [it for it in vocabulary.tiers[-1].lengths if it in request.lengths]
    if fixed := request.begin or request.end:
        lengths = [it for it in lengths if it == vocabulary.spelling.length(fixed)]
    if not lengths:
        letters = range_in_words(request.lengths, "letter")
        raise WordLadderError(f"the dictionary has no words of {letters}")
    sieves = [
        Sieve(words, length, vocabulary, request, dice)
        for length in lengths
        for words in vocabulary.drawn_from(length)
    ]
    if request.end is not None and request.end not in (words := sieves[-1].words):
        raise WordLadderError(f"no puzzle can end there: {not_listed(words, request.end)}")
    return [it for it in sieves if request.end is None or request.end in it.words]


def _with_featured_words(vocabulary: Vocabulary, sieves: list[Sieve], count: int) -> list[Draft]:
    (found, unheld), request = featured(sieves, count), sieves[0].request
    if not unheld:
        return found
    reasons = why_unheld(sieves[-1], unheld)
    if word := _held_with_more_moves(vocabulary, request, unheld):
        moves = moves_setting(checked_moves([*vocabulary.moves, "insert-delete"]))
        reasons += f"; {moves} would take in more, such as {shown(word)}"
    if count and not found:
        raise WordLadderError(f"there is no puzzle {request.in_words()}: {reasons}")
    message = f"{counted(len(unheld), 'word fits', 'words fit')} no ladder: {reasons}"
    warnings.warn(message, WordLadderWarning, stacklevel=4)
    return found


def _held_with_more_moves(vocabulary: Vocabulary, request: Request, words: list[str]) -> str | None:
    """Return one of the words that a ladder could hold if letters could be added and taken away."""
    listed = sorted((it for it in words if it in vocabulary.allowed), key=len)[:_MOST_TRIED]
    if not listed or "insert-delete" in vocabulary.moves:
        return None
    wider = vocabulary.with_moves(checked_moves([*vocabulary.moves, "insert-delete"]))
    sieves = _sieves(wider, request, Dice("advice"))
    return next((word for word in listed if can_hold(sieves, word)), None)


def _from_each(sieves: list[Sieve], steps: int, recent: Recent) -> Iterator[Draft]:
    taken: set[frozenset[str]] = set()
    for sieve in sieves:
        for draft in spread_out((it for it in sieve.drawn(steps) if it.ends not in taken), recent):
            taken.add(draft.ends)
            yield draft
