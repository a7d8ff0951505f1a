"""Doublets: puzzles whose ends belong together. captions.txt lists them."""

from collections.abc import Iterator
from functools import cache, partial
from importlib.resources import files

from wordladder._base.dice import Dice
from wordladder._errors import WordLadderError
from wordladder._puzzles.puzzle import Draft
from wordladder._puzzles.setting.best_ladder import best_ladder
from wordladder._puzzles.setting.captions import ends_in
from wordladder._puzzles.setting.difficulty import grader
from wordladder._puzzles.setting.request import Request
from wordladder._puzzles.vocabulary import Vocabulary


def related_drafts(vocabulary: Vocabulary, request: Request, dice: Dice) -> Iterator[Draft]:
    """Yield every doublet that fits the request, whose steps are those of the target."""
    if not vocabulary.is_english:
        raise WordLadderError("the related pairs are English; leave out related=True (--related)")
    doublets = _doublets()
    drawn = (doublets[place] for place in dice.shuffled(len(doublets)))
    drafts = filter(None, map(partial(_draft, vocabulary, request), drawn))
    if request.difficulty:
        return iter(_graded(list(drafts), vocabulary, request.difficulty))
    return drafts


def _draft(vocabulary: Vocabulary, request: Request, doublet: tuple[str, str, str]) -> Draft | None:
    begin, end, caption = doublet
    if request.begin not in (None, begin) or request.end not in (None, end):
        return None
    if len(begin) not in request.lengths or request.excluded.has(begin, end):
        return None
    words, unsuitable = vocabulary.drawn_from(len(begin))[0], vocabulary.unsuitable
    ladder = words.ladder(begin, end) if begin in words else None
    if ladder and not unsuitable.isdisjoint(ladder):
        ladder = words.ladder(begin, end, avoid=unsuitable)
    if ladder and (request.meanings is not None or request.feature):
        ladder = best_ladder(words, begin, end, partial(request.worth, unsuitable))
    if not ladder or len(ladder) - 1 not in request.steps or not unsuitable.isdisjoint(ladder):
        return None
    shortest = vocabulary.allowed.ladders(begin, end)
    if request.unique and (shortest.count, shortest.steps) != (1, len(ladder) - 1):
        return None
    if request.feature and request.feature.isdisjoint(ladder):
        return None
    return Draft(ladder, shortest.steps or 0, shortest.count, caption)


def _graded(drafts: list[Draft], vocabulary: Vocabulary, difficulty: str) -> list[Draft]:
    by_target = [it._replace(par=len(it.ladder) - 1) for it in drafts]
    grade = grader(vocabulary.familiar, by_target)
    return [it for it, played in zip(drafts, by_target, strict=True) if grade(played) == difficulty]


@cache
def _doublets() -> list[tuple[str, str, str]]:
    _, *captions = (files(__package__) / "captions.txt").read_text("utf-8").splitlines()
    return [(begin.lower(), end.lower(), it) for it in captions for begin, end in [ends_in(it)]]
