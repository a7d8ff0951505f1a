"""Finds a clause's runs: words that are written as a list. A word of prose is a run of its own."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from wordladder._puzzles.marking.clauses import (
    ARROW,
    BAR,
    COLON,
    COMMA,
    CONNECTORS,
    EDGE,
    SPACE,
    Clause,
    Rules,
    Token,
)

_DETERMINERS = {
    "the",
    "a",
    "each",
    "every",
    "this",
    "new",
    "valid",
    "real",
    "next",
    "last",
    "final",
}
_FILLERS = {*_DETERMINERS, "word", "us", "you", "me", "target"}
_RESULTS = {"get", "give", "make", "form", "yield", "obtain", "produce", "become", "create"}
_RESULTS |= (
    {f"{it}s" for it in _RESULTS} | {f"{it.rstrip('e')}ing" for it in _RESULTS} | {"getting"}
)
_ONWARD = {"to", "into", "becomes"}
_LADDER_LABELS = {"answer", "start", "ladder", "path", "solution"}


class Position(Enum):
    ALONE = "CORD"
    FIRST = "CORD - a rope"
    LABELLED = "change L to R: CORD"
    RESULT = "change L to get CORD"
    PROSE = "CORD is a word"


class Run(NamedTuple):
    tokens: list[Token]
    lead: list[str]  # the last few words before it in its clause
    position: Position

    @property
    def words(self) -> list[str]:
        return [token.word for token in self.tokens]

    @property
    def cue(self) -> str:
        return _cue_in(self.lead)


def runs_in(clause: Clause, rules: Rules) -> Iterator[Run]:
    lists = list(_lists(clause.tokens, rules))
    for start, tokens in lists:
        lead = [it.word for it in clause.tokens[max(0, start - 4) : start]]
        yield Run(tokens, lead, Position.ALONE if len(lists) == 1 else _position(tokens, lead))


def _position(tokens: list[Token], lead: list[str]) -> Position:
    stands_apart = len(tokens) > 1 or tokens[0].after != SPACE
    if stands_apart and not lead:
        return Position.FIRST
    if stands_apart and tokens[0].before == COLON:
        return Position.LABELLED
    is_a_result = tokens[0].before == SPACE and _cue_in(lead) in _RESULTS
    return Position.RESULT if is_a_result and tokens[-1].ends_a_phrase else Position.PROSE


def _cue_in(lead: list[str]) -> str:
    """Return the word that leads up to the next, as "get" does in "get the word CORD"."""
    if _DETERMINERS.intersection(lead[-1:]):  # "at each step" leads up to no rung
        return ""
    return next((word for word in reversed(lead) if word not in _FILLERS), "")


def _lists(tokens: list[Token], rules: Rules) -> Iterator[tuple[int, list[Token]]]:
    loose = dict(_loose_ladders(tokens, rules))
    start = 0
    while start < len(tokens):
        place = loose.get(start, start)
        listed = tokens[start : place + 1]
        while (following := _next_in_list(listed, tokens, place, rules)) is not None:
            place = following
            if not _is_restated(listed[-1], tokens[place]):
                listed.append(tokens[place])
        yield start, listed
        start = place + 1


def _loose_ladders(tokens: list[Token], rules: Rules) -> Iterator[tuple[int, int]]:
    """Yield the first and last places of whole ladders that only spaces or bars hold together.

    Those also stand between words of prose, so elsewhere they join only a step.
    """
    start = None
    for place, token in enumerate(tokens):
        if start is not None and token.before != tokens[start].after:
            start = None
        if start is not None and token.word == rules.end:
            if _looks_like_a_ladder([it.word for it in tokens[start : place + 1]], rules):
                yield start, place
            start = None
        elif token.word == rules.begin and token.after in (SPACE, BAR):
            start = place


def _looks_like_a_ladder(words: list[str], rules: Rules) -> bool:
    others = sum(rules.length(it) != rules.length(rules.begin) for it in words)
    is_told = CONNECTORS.issuperset(words[1:-1:2])  # "cold into cord into card"
    return others <= 1 and not is_told and any(map(rules.is_step, words, words[1:]))


def _next_in_list(listed: list[Token], tokens: list[Token], place: int, rules: Rules) -> int | None:
    """Return the place of the token that carries a list on, if any does."""
    if place + 1 == len(tokens) or tokens[place].after == COLON:
        return None
    following = place + 1
    while following < min(place + 3, len(tokens) - 1) and _connects(
        listed[-1], tokens[following], rules
    ):
        following += 1
    if following > place + 1:
        return following if _is_connected(listed[-1], tokens[following], rules) else None
    is_prose = len(listed) == 1 and place > 0 and _is_prose(tokens[place], tokens[place - 1])
    return following if not is_prose and _is_listed(listed, tokens[following], rules) else None


def _connects(last: Token, token: Token, rules: Rules) -> bool:
    """In "than then them", then is a rung."""
    is_a_rung = token.before == ARROW or (
        token.before == SPACE and rules.is_step(last.word, token.word)
    )
    is_stressed = token.is_stressed and last.is_stressed and token.word != "to"
    return token.word in CONNECTORS and token.after == SPACE and not (is_a_rung or is_stressed)


def _is_prose(token: Token, previous: Token) -> bool:
    """As the first word is in "the word cord", "the last step, ward → warm" and "to get got"."""
    if token.is_stressed or token.before != SPACE or token.after == ARROW:
        return False
    is_a_verb = previous.word == "to" and token.word in _RESULTS and token.after == SPACE
    return is_a_verb or previous.word in _DETERMINERS


def _is_connected(last: Token, token: Token, rules: Rules) -> bool:
    """As in "cold to cord, then to card"."""
    if last.word == rules.end or token.word == rules.begin:
        return False
    if token.word == last.word:
        return _is_restated(last, token) or token.ends_a_phrase
    if token.is_stressed != last.is_stressed or not (
        token.ends_a_phrase or token.word == rules.end
    ):
        return False
    return rules.is_step(last.word, token.word) or (last.word, token.word) == (
        rules.begin,
        rules.end,
    )


def _is_listed(listed: list[Token], token: Token, rules: Rules) -> bool:
    last, gap = listed[-1], token.before
    if gap == SPACE and token.is_stressed != last.is_stressed:
        return False
    follows = token.word == last.word or rules.is_step(last.word, token.word)
    if token.word == rules.begin and last.word != rules.begin:
        return _is_a_rung_before_the_first(last, token, follows, rules)
    if gap == ARROW or _is_restated(last, token):
        return True
    if last.word == rules.end and len(listed) > 1:  # a word after the last must be joined likewise
        return follows and gap == last.before and (token.after in (gap, EDGE) or token.is_stressed)
    if token.after != SPACE or token.word == rules.end:
        return follows or (gap == COMMA and rules.length(token.word) > 1)
    return follows and gap in (SPACE, last.before)


def _is_a_rung_before_the_first(word: Token, first: Token, follows: bool, rules: Rules) -> bool:
    """It is only if it is joined to the first word as that is to the next."""
    is_a_label = word.word == rules.end or word.word in _LADDER_LABELS
    return first.before == first.after and (follows or (first.before == ARROW and not is_a_label))


def _is_restated(last: Token, token: Token) -> bool:
    """A step may start from the word that the one before reached: "cat → cot, cot → dot"."""
    leads_on = token.after == ARROW or (token.after == SPACE and token.next_word in _ONWARD)
    return token.word == last.word and leads_on and token.before != ARROW
