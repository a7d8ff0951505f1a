"""Meets a request for puzzles, or says what is possible instead."""

import warnings
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, islice
from typing import Any, Literal

from wordladder._base.checks import MOVES, checked_count
from wordladder._base.dice import Dice
from wordladder._base.messages import counted
from wordladder._errors import GaveUpError, WordLadderError, WordLadderWarning
from wordladder._graph import WordGraph
from wordladder._graph.reports import not_listed
from wordladder._puzzles.arguments import vocabulary_for
from wordladder._puzzles.puzzle import Draft, Puzzle
from wordladder._puzzles.setting.featured import featured
from wordladder._puzzles.setting.meanings import meanings_of
from wordladder._puzzles.setting.related import related_drafts
from wordladder._puzzles.setting.request import Request, checked_request, range_in_words
from wordladder._puzzles.setting.reveal import revealed_patterns
from wordladder._puzzles.setting.sieve import Sieve, in_turn
from wordladder._puzzles.setting.variety import NEARBY, spread_out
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

    By default they have 4 letters and 3 to 6 steps. Their words come from ``graph``, and par holds
    against ``allowed``: by default the everyday and the large English. ``offensive`` lets in words
    that are unsuitable for a classroom. A seed gives the same puzzles on any machine.

    ``related`` draws English ends that belong together, with a caption. Then ``steps`` chooses by
    target, and by default there is no limit on it or on ``length``.

    Either may be a range. ``unique`` asks for puzzles with one shortest ladder, and ``reveal``
    for letters that leave one. ``begin`` and ``end`` fix a word, and ``exclude`` bars any pair
    within its puzzles, ladders or pairs. ``difficulty`` picks a third of the puzzles. Each ladder
    holds a word of ``feature``, if any. ``meanings``, True or your own, gives each rung a clue.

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
    drafts = (_related if related else _random)(vocabulary, request, count, dice)
    return [finished(it, vocabulary, reveal, request.meanings) for it in drafts]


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
    drafts = list(islice(_related_stream(vocabulary, request, Dice(seed)), count))
    puzzles = [finished(it, vocabulary, False, request.meanings) for it in drafts]
    if more := count - len(puzzles):
        options["exclude"] = [*options.get("exclude", ()), *(tuple(it.ends) for it in drafts)]
        puzzles += generate_puzzles(count=more, graph=vocabulary, seed=seed, **options)
    return puzzles


def finished(
    draft: Draft, vocabulary: Vocabulary, reveal: bool, meanings: Mapping[str, str] | None
) -> Puzzle:
    ladder, allowed, language = draft.ladder, vocabulary.allowed, vocabulary.source.language
    return Puzzle(
        ladder[0],
        ladder[-1],
        draft.par,
        draft.rivals,
        ladder,
        allowed.fingerprint,
        clues=revealed_patterns(ladder, draft.par, allowed) if reveal else None,
        meanings=None if meanings is None else meanings_of(ladder, meanings, allowed.spelling),
        caption=draft.caption,
        language=None if language == "en" else language,
        moves=None if allowed.moves == MOVES[:1] else allowed.moves,
    )


def _related_stream(vocabulary: Vocabulary, request: Request, dice: Dice) -> Iterator[Draft]:
    return spread_out(related_drafts(vocabulary, request, dice), deque(maxlen=NEARBY))


def _related(vocabulary: Vocabulary, request: Request, count: int, dice: Dice) -> list[Draft]:
    found = list(islice(_related_stream(vocabulary, request, dice), min(count, 2**62)))
    if len(found) < count:
        most = f"can be only {counted(len(found), 'puzzle')}" if found else "is no puzzle"
        raise WordLadderError(
            f"there {most} {request.in_words()}; ask for less, or leave out related (--related)"
        )
    return found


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


def _random(vocabulary: Vocabulary, request: Request, count: int, dice: Dice) -> list[Draft]:
    sieves, kind = _sieves(vocabulary, request, dice), request.in_words()
    by_length = [list(its) for _, its in groupby(sieves, lambda it: it.length)]
    if len(by_length) == 1 and (most := sieves[-1].shortage(count)):
        raise WordLadderError(f"there can be {most} {kind}")
    if request.feature:
        found, reasons = featured(sieves, count)
        unheld = "; ".join(reasons[:50]) + f"; and {len(reasons) - 50:,} more" * (len(reasons) > 50)
        if reasons and not found and count:
            raise WordLadderError(f"there is no puzzle {kind}: {unheld}")
        if reasons:
            _warn(f"no ladder can hold {counted(len(reasons), 'featured word')}: {unheld}")
    else:
        recent: deque[set[str]] = deque(maxlen=NEARBY)
        streams = (_from_each(its, steps, recent) for steps in request.steps for its in by_length)
        found = list(islice(in_turn(streams), min(count, 2**62)))
    if len(found) == count:
        return found
    if any(its[-1].gave_up for its in by_length):
        raise GaveUpError(
            f"gave up after finding {counted(len(found), 'puzzle')} {kind}; more may exist, "
            "but they are rare, so ask for fewer or for other steps"
        )
    if found:
        raise WordLadderError(f"there can be only {counted(len(found), 'puzzle')} {kind}")
    raise WordLadderError(f"there is no puzzle {kind}; {by_length[0][-1].advice()}")


def _from_each(sieves: list[Sieve], steps: int, recent: deque[set[str]]) -> Iterator[Draft]:
    taken: set[frozenset[str]] = set()
    for sieve in sieves:
        for draft in spread_out((it for it in sieve.drawn(steps) if it.ends not in taken), recent):
            taken.add(draft.ends)
            yield draft


def _warn(message: str) -> None:
    warnings.warn(message, WordLadderWarning, stacklevel=4)
