"""Chooses the answer in a reply that has other things around it, by the rule in docs/checking.md.

One ladder is judged, and it is chosen by where it stands and what the reply says of it. Whether it
is right plays no part, so a reply gains nothing by listing many.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from wordladder._puzzles.marking import shapes
from wordladder._puzzles.marking.markup import NUMBERED, REJECTED, plain_text
from wordladder._puzzles.marking.no_ladder import denies_a_ladder
from wordladder._puzzles.marking.rules import Rules
from wordladder._puzzles.marking.tokens import LINE_STARTS, Tokens

Attempt = list[int]  # the places of its words

_NEAR = 300  # characters before or after a ladder, within which the reply may mark it
_SENTENCE_END = re.compile(r"[.!?\n]+")
_LETTER = re.compile(r"[^\W\d]")
_OFFER = re.compile(r"\b(?:answer|final|actually|instead|better|correct(?:ed|ion)|revised)\b")

_NOT = r"(?: \b not | n['’]t )"
_FAULT = rf"""(?:
    (?<! no \s ) \b (?: invalid | illegal | wrong | incorrect | fails | skips \s a ) \b
    | {_NOT} \s (?: valid | legal | allowed | work | right | correct | count ) \b
    | {_NOT} \s an? \s (?: (?: real | valid | english | standard | legal ) \s ){{0,2}}
      (?: word | step | move | ladder ) \b
    | \b (?: chang | differ ) \w*+ \s (?: by \s | in \s )?
      (?: two | three | 2 | 3 | more \s than \s one ) \s (?: letter | position ) )"""
_NO = r"\W*+ (?: (?: wait | hmm+ | oh | but | so | actually ) \W++ )*+ no (?: pe )? \s*+ (?! \w )"
_FAILS_IN_ITS_SENTENCE = re.compile(rf"(?x) {REJECTED} | {_FAULT} | ^ {_NO}")
_FAILS_IN_THE_NEXT = re.compile(rf"(?x) {_NO}")
_IT = r"\b (?: that | this | it ) (?: \s one | \s ladder )? (?: ['’]s | \s is | \s does )?"
_IT_FAILS = re.compile(rf"(?x) {_IT} \s? {_FAULT}")
_HAS_A_FAULT = re.compile(rf"(?x) {_FAULT}")
_FAILS_BEFORE = re.compile(
    rf"(?x) (?: ^ \W*? (?: {REJECTED} | invalid | wrong | incorrect | failed ) (?: \s \w++ )?"
    r"| can (?: not | ['’]t ) (?: \s \w++ ){1,3} ) \W*+ $"
)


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
    offered = [it for it in unfinished if _is_offered(tokens, it) and _stands_alone(tokens, it)]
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
        if not (is_a_glossary and is_known) or _is_offered(tokens, ladder):
            kept.append(ladder)
    return kept


def _chosen(tokens: Tokens, ladders: list[Attempt]) -> Attempt | None:
    """Return the last that is marked as the answer, or else the last, of those that stand."""
    last = None
    for ladder in _standing(tokens, reversed(ladders)):
        if len(ladders) == 1 or _is_offered(tokens, ladder):
            return ladder
        last = last or ladder
    return last


def _standing(tokens: Tokens, latest_first: Iterable[Attempt]) -> Iterator[Attempt]:
    """Leave out those that the reply marks as failing."""
    limit = len(tokens.text)
    for ladder in latest_first:
        stop = tokens.stop(ladder[-1])
        after = tokens.text[stop : min(limit, stop + _NEAR)].lower()
        limit = tokens.start(ladder[0])
        is_crossed_out = REJECTED in tokens.text[limit:stop]
        if not (is_crossed_out or _fails(tokens.at(ladder), _lead(tokens, ladder)[-1], after)):
            yield ladder


def _fails(words: list[str], lead: str, after: str) -> bool:
    own, *following = _SENTENCE_END.split(after, maxsplit=4)[:4]
    following = [sentence for sentence in following if sentence.strip()]
    if _FAILS_BEFORE.search(lead) or _FAILS_IN_ITS_SENTENCE.search(own):
        return True
    if following and _FAILS_IN_THE_NEXT.match(following[0]):
        return True
    # Later sentences have faults to find in other things too, so they must point to this ladder.
    for sentence in following:
        if fault := _HAS_A_FAULT.search(sentence):
            named = [it for it in re.findall(r"\w+", sentence[: fault.start()]) if it != "to"][-3:]
            is_its_step = not set(pairwise(named)).isdisjoint(pairwise(words))
            is_its_word = fault[0].endswith("word") and not set(named[-2:]).isdisjoint(words)
            if is_its_step or is_its_word or _IT_FAILS.search(sentence):
                return True
    return False


def _lead(tokens: Tokens, attempt: Attempt) -> list[str]:
    """Return the sentence before the attempt's own, and what stands before it in that."""
    start = tokens.start(attempt[0])
    *earlier, own = _SENTENCE_END.split(tokens.text[max(0, start - _NEAR) : start].lower())
    return [next(filter(_LETTER.search, reversed(earlier)), ""), own]


def _is_offered(tokens: Tokens, attempt: Attempt) -> bool:
    earlier, own = _lead(tokens, attempt)
    if _LETTER.search(own):
        return _OFFER.search(own) is not None
    is_taken = tokens.rules.begin in earlier and not earlier.rstrip().endswith(":")  # by another
    return not is_taken and _OFFER.search(earlier) is not None


def _stands_alone(tokens: Tokens, attempt: Attempt) -> bool:
    """No sentence goes on after it, as in "cold → warm takes four steps"."""
    return tokens.gaps[attempt[-1] + 1] in LINE_STARTS + "."
