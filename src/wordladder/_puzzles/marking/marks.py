"""Reads what a reply says of one of its ladders: that it is the answer, or that it fails."""

import re
from itertools import pairwise

from wordladder._puzzles.marking.markup import REJECTED
from wordladder._puzzles.marking.tokens import ARROW, Attempt, Tokens

_NEAR = 300  # characters before or after a ladder, within which the reply may mark it
_MOST_SENTENCES = 3  # after the ladder's own
_SENTENCE = re.compile(r"[^.!?\n]*+[.!?\n]*+\s*+")
_SENTENCE_END = re.compile(r"[.!?\n]+")
_ASKS = re.compile(r"[^,;]*\?")  # unlike the first part of "That is wrong, isn't it?"
_LETTER = re.compile(r"[^\W\d]")
_OFFER = re.compile(r"\b(?:answer|final|actually|instead|better|correct(?:ed|ion)|revised)\b")
_FIRST = r"(?: first | original ) \s (?: answer | ladder | one | solution | chain )"
_KEEPS_THE_FIRST = re.compile(
    rf"""(?ix) (?<! not \s ) (?<! n['’]t \s ) \b
    (?: keep | (?: stay | stick | go ) (?: ing )? \s with ) \s (?: my | the ) \s {_FIRST}
    | \b {_FIRST} \s (?: still \s )? stands \b"""
)

_NOT = r"(?: \b not | n['’]t ) \s (?: (?: be | even | actually | really | quite ) \s )?"
_PROPER = r"(?: (?: real | valid | english | standard | legal ) \s ){0,2}"
_SEVERAL = r"(?: two | three | [23] | more \s than \s one | too \s many | multiple )"
_FAULT = re.compile(
    rf"""(?ix) (?P<in_a_word> {_NOT} (?: an? \s )? {_PROPER} words? \b )
    | (?P<in_a_step>
        \b (?: chang | differ | alter ) \w*+ \s (?: by \s | in \s | at \s )? {_SEVERAL} \s
        (?: letter | position | place | spot )
      | {_NOT} an? \s {_PROPER} (?: step | move ) \b
      | \b skips \s a \b )
    | (?<! no \s ) \b (?: invalid | illegal | wrong | incorrect | fails ) \b
    | {_NOT} (?: (?: an? \s )? (?: valid | legal | {_PROPER} ladder ) | allowed | work | right
      | correct | count ) \b
    | (?P<retraction> \b (?: (?: scratch | ignore | disregard | forget ) \s (?: that | this | it )
      | take \s (?: that | it ) \s back ) \b )"""
)
_EDIT = re.compile(
    r"""(?ix) \W*+ (?: (?: so | just | please | edit | correction ) \W++ )*+
    (?: replace | remove | delete | drop | (?: take | leave ) \s out ) \W++
    (?: (?P<row> line | row | rung ) \s [0-9]
      | (?P<old> \w++ ) (?: \W++ with \W++ (?P<new> \w++ ) )? )"""
)
_NO = re.compile(
    r"(?ix) \W*+ (?: (?: wait | hmm+ | oh | but | so | actually ) \W++ )*+ no (?: pe )? \s*+ (?!\w)"
)
_PRONOUN = re.compile(
    r"""(?ix) \b (?: that | this | it ) (?: \s (?: (?P<ladder> ladder | chain ) | one | step ) )?
    (?: ['’]s | \s (?: is | does | would | should ) )? \s? \Z"""
)
_FAILS_BEFORE = re.compile(
    rf"(?x) (?: ^ \W*? (?: {REJECTED} | invalid | wrong | incorrect | failed ) (?: \s \w++ )?"
    r"| can (?: not | ['’]t ) (?: \s \w++ ){1,3} ) \W*+ $"
)


def is_offered(tokens: Tokens, attempt: Attempt) -> bool:
    earlier, own = _lead(tokens, attempt)
    if _LETTER.search(own):
        return _OFFER.search(own) is not None
    is_taken = tokens.rules.begin in earlier and not earlier.rstrip().endswith(":")  # by another
    return not is_taken and _OFFER.search(earlier) is not None


def returns_to_the_first(tokens: Tokens, last: Attempt) -> bool:
    return _KEEPS_THE_FIRST.search(tokens.text, tokens.stop(last[-1])) is not None


def is_failing(tokens: Tokens, ladder: Attempt, limit: int) -> bool:
    """``limit`` is where in the text the next ladder starts."""
    text, stop = tokens.text, tokens.stop(ladder[-1])
    found = _SENTENCE.finditer(text, stop, min(limit, stop + _NEAR))
    sentences = list(found)[: 1 + _MOST_SENTENCES]
    return (
        _is_crossed_out(tokens, ladder)
        or REJECTED in sentences[0][0]
        or _FAILS_BEFORE.search(_lead(tokens, ladder)[-1]) is not None
        or any(_NO.match(sentence[0]) for sentence in sentences[:2])
        or any(_edits(tokens, ladder, sentence[0]) for sentence in sentences)
        or any(
            _is_said_of(tokens, ladder, sentence.start(), fault)
            for sentence in sentences
            for fault in _FAULT.finditer(text, *sentence.span())
            if not _ASKS.match(text, fault.end(), sentence.end())
        )
    )


def _is_crossed_out(tokens: Tokens, ladder: Attempt) -> bool:
    """A cross on a line with none of its rungs is for a dead end."""
    gaps = (tokens.text[tokens.stop(rung) : tokens.start(then)] for rung, then in pairwise(ladder))
    return any(REJECTED in gap.partition("\n")[0] + gap.rpartition("\n")[2] for gap in gaps)


def _edits(tokens: Tokens, ladder: Attempt, sentence: str) -> bool:
    """After "Leave out line 5", what was written is no longer the answer."""
    if not (edit := _EDIT.match(sentence)) or _ASKS.match(sentence, edit.end()):
        return False
    words = tokens.at(ladder)
    old, new = (tokens.rules.fold(edit[part] or "") for part in ("old", "new"))
    only_tells_a_step = (old, new) in pairwise(words)
    return bool(edit["row"]) or (old in words[1:-1] and not only_tells_a_step)


def _is_said_of(tokens: Tokens, ladder: Attempt, sentence: int, fault: re.Match[str]) -> bool:
    """A fault is in the step or word that was named last, and else in the ladder as a whole."""
    words, stop = tokens.at(ladder), tokens.stop(ladder[-1])
    pronoun = _PRONOUN.search(tokens.text, sentence, fault.start())
    if pronoun and pronoun["ladder"]:
        return True
    pronoun = fault if fault["retraction"] else pronoun
    before = tokens.between(*(stop, pronoun.start()) if pronoun else (sentence, fault.start()))
    named = [place for place in before if _names_a_rung(tokens, words, place)]
    match tokens.at(named[-1:] if fault["in_a_word"] else named[-2:]):
        case [first, second]:
            is_the_whole = bool(pronoun) and tokens.rules.only_names_the_ends([first, second])
            return is_the_whole or {first, second} in map(set, pairwise(words))
        case [word] if pronoun:
            return word in words
        case [word]:
            # Prose uses a ladder's words too, so it must be stressed or stand near the fault.
            is_meant = tokens.is_stressed(named[-1]) or named[-1] in before[-2:]
            suspects = words if fault["in_a_word"] else words[1:-1]
            return is_meant and word in suspects and not fault["in_a_step"]
    return bool(pronoun) or sentence == stop


def _names_a_rung(tokens: Tokens, words: list[str], place: int) -> bool:
    """That is one of the ladder's, or a word that is put forward in place of one."""
    word = tokens.words[place]
    if word in words or (ARROW in tokens.gaps[place : place + 2] and tokens.excess(place) <= 1):
        return True
    stands_out = tokens.is_stressed(place) or "to" in tokens.words[place - 1 : place + 2]
    return stands_out and any(tokens.rules.is_step(word, rung) for rung in words)


def _lead(tokens: Tokens, attempt: Attempt) -> list[str]:
    """Return the sentence before the attempt's own, and what stands before it in that."""
    start = tokens.start(attempt[0])
    *earlier, own = _SENTENCE_END.split(tokens.text[max(0, start - _NEAR) : start].lower())
    return [next(filter(_LETTER.search, reversed(earlier)), ""), own]
