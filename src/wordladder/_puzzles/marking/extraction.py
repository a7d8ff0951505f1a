"""Chooses the answer in a reply that has other things around it, by the rule in docs/checking.md.

One ladder is judged, and it is chosen by where it stands and what the reply says of it. Whether it
is right plays no part, so a reply gains nothing by listing many.
"""

from bisect import bisect
from collections.abc import Iterator
from itertools import chain

from wordladder._puzzles.marking import shapes
from wordladder._puzzles.marking.marks import is_failing, is_offered, returns_to_the_first
from wordladder._puzzles.marking.markup import NUMBERED, plain_text
from wordladder._puzzles.marking.no_ladder import denies_a_ladder
from wordladder._puzzles.marking.rules import Rules
from wordladder._puzzles.marking.tokens import LINE_STARTS, Attempt, Tokens


def answer_in(reply: str, rules: Rules) -> list[str] | None:
    """Return its words as they are written, or None if the reply says that there is no ladder."""
    tokens = Tokens(plain_text(reply, rules.begin), rules)
    if shapes.is_only_a_ladder(tokens):
        return tokens.written
    finders = shapes.chains, shapes.along_a_line, shapes.down_the_page
    attempts = sorted(chain.from_iterable(find(tokens) for find in finders), key=max)
    ladders = _without_glossaries(tokens, [it for it in attempts if _is_a_ladder(tokens, it)])
    after = ladders[-1][-1] + 1 if ladders else 0
    if not (chosen := _chosen(tokens, ladders)):
        told = list(shapes.told(tokens))
        ladders += [it for it in told if _is_a_ladder(tokens, it)]
        chosen = _chosen(tokens, sorted(ladders, key=max))
        attempts += [it for it in told if not _is_a_ladder(tokens, it)]
    after = max(after, chosen[-1] + 1 if chosen else 0)
    unfinished = [it for it in attempts if it[0] >= after and _is_an_attempt(tokens, it)]
    offered = [it for it in unfinished if is_offered(tokens, it) and _stands_alone(tokens, it)]
    rest = tokens.text[tokens.stop(after - 1) :] if after else tokens.text
    if denies_a_ladder(rest, outright=bool(chosen or offered)):
        return None
    answer = offered[-1] if offered else chosen or max(unfinished, key=len, default=[])
    return [tokens.written[place] for place in answer]


def _is_a_ladder(tokens: Tokens, attempt: Attempt) -> bool:
    """It may have a rung too many at either end, and is then judged with that."""
    words, rules = tokens.at(attempt), tokens.rules
    joins_them = rules.begin in words[:2] and rules.end in words[words.index(rules.begin) :]
    return joins_them and not rules.only_names_the_ends(words)


def _is_an_attempt(tokens: Tokens, attempt: Attempt) -> bool:
    words, rules = tokens.at(attempt), tokens.rules
    return (words[0] == rules.begin and len(words) > 1) or (
        words[-1] == rules.end and len(words) > 2
    )


def _without_glossaries(tokens: Tokens, ladders: list[Attempt]) -> list[Attempt]:
    """A glossary goes over some words of the ladder before it, with a meaning beside each."""
    kept: list[Attempt] = []
    for ladder in ladders:
        is_a_glossary = all(
            tokens.gaps[place] in LINE_STARTS
            and tokens.gaps[place] != NUMBERED
            and tokens.gaps[place + 1] not in LINE_STARTS
            for place in ladder
        )
        is_known = bool(kept) and {*tokens.at(ladder)} <= {*tokens.at(kept[-1])}
        if not (is_a_glossary and is_known) or is_offered(tokens, ladder):
            kept.append(ladder)
    return kept


def _chosen(tokens: Tokens, ladders: list[Attempt]) -> Attempt | None:
    """Return the last that is marked as the answer, or else the last, of those that stand."""
    if len(ladders) > 1 and returns_to_the_first(tokens, ladders[-1]):
        return next(_standing(tokens, ladders), None)
    last = None
    for ladder in _standing(tokens, ladders[::-1]):
        if len(ladders) == 1 or is_offered(tokens, ladder):
            return ladder
        last = last or ladder
    return last


def _standing(tokens: Tokens, ladders: list[Attempt]) -> Iterator[Attempt]:
    """Leave out those that the reply marks as failing."""
    starts = [*sorted(tokens.start(ladder[0]) for ladder in ladders), len(tokens.text)]
    for ladder in ladders:
        if not is_failing(tokens, ladder, starts[bisect(starts, tokens.start(ladder[-1]))]):
            yield ladder


def _stands_alone(tokens: Tokens, attempt: Attempt) -> bool:
    """No sentence goes on after it, as in "cold → warm takes four steps"."""
    return tokens.gaps[attempt[-1] + 1] in LINE_STARTS + "."
