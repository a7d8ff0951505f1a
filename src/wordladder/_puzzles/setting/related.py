"""Doublets: puzzles whose ends belong together. captions.txt lists them."""

import warnings
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice

from wordladder._base.dice import Dice
from wordladder._base.messages import counted, listed
from wordladder._base.package_files import text_beside
from wordladder._base.wording import RELATED
from wordladder._errors import WordLadderError, WordLadderWarning
from wordladder._formats.puzzles.rows import ends_in
from wordladder._graph import WordGraph
from wordladder._puzzles.setting.best_ladder import best_ladder
from wordladder._puzzles.setting.difficulty import grader
from wordladder._puzzles.setting.draft import Draft
from wordladder._puzzles.setting.request import Request
from wordladder._puzzles.setting.variety import Recent, spread_out
from wordladder._puzzles.vocabulary import Vocabulary

_MOST_NAMED = 5


def related_drafts(vocabulary: Vocabulary, request: Request, count: int, dice: Dice) -> list[Draft]:
    stream = related_stream(vocabulary, request, dice)
    found = list(islice(stream, min(count, 2**62)))
    if len(found) < count:
        most = f"can be only {counted(len(found), 'puzzle')}" if found else "is no puzzle"
        raise WordLadderError(
            f"there {most} {request.in_words()}; ask for less, or leave out {RELATED}"
        )
    rungs = (word for it in chain(found, stream) for word in it.ladder[1:-1])
    if unheld := request.feature and sorted(request.feature.difference(rungs)):
        warnings.warn(
            f"no related pair has a ladder through {listed(unheld, _MOST_NAMED)}; leaving out "
            f"{RELATED} may take in more",
            WordLadderWarning,
            stacklevel=3,
        )
    return found


def related_stream(vocabulary: Vocabulary, request: Request, dice: Dice) -> Iterator[Draft]:
    """Yield every doublet that the request accepts."""
    if not vocabulary.is_english:
        raise WordLadderError(f"the related pairs are English; leave out {RELATED}")
    doublets = _doublets()
    drawn = (_draft(vocabulary, request, *doublets[it]) for it in dice.shuffled(len(doublets)))
    drafts: Iterator[Draft] = (it for it in drawn if it and request.accepts(it))
    if request.difficulty:
        # There are few enough for the thirds to be cut among all that fit the other options.
        fitting = list(drafts)
        grade = grader(vocabulary.familiar, fitting)
        drafts = (it for it in fitting if request.accepts(it, grade))
    return spread_out(drafts, Recent())


def _draft(
    vocabulary: Vocabulary, request: Request, begin: str, end: str, caption: str
) -> Draft | None:
    if not request.accepts_ends(begin, end):
        return None
    ladder = _ladder(vocabulary.drawn_from(len(begin))[0], request, begin, end)
    if ladder is None:
        return None
    shortest = vocabulary.allowed.ladders(begin, end)
    return Draft(ladder, shortest.steps or 0, shortest.count, caption)


def _ladder(words: WordGraph, request: Request, begin: str, end: str) -> list[str] | None:
    if begin not in words:
        return None
    if request.meanings is not None or request.feature:
        return best_ladder(words, begin, end, request.worth)
    ladder = words.ladder(begin, end)
    # Avoiding words makes a search several times slower, and is seldom needed.
    if ladder and not request.unsuitable.isdisjoint(ladder):
        return words.ladder(begin, end, avoid=request.unsuitable)
    return ladder


@cache
def _doublets() -> list[tuple[str, str, str]]:
    _, *captions = text_beside(__file__, "captions.txt").splitlines()
    return [(begin.lower(), end.lower(), it) for it in captions for begin, end in [ends_in(it)]]
