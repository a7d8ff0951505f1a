"""Finds the answer in a reply that has other things around it.

There are three stages: markup.py makes the reply plain, attempts.py finds its attempts at a
ladder, and this module chooses one. That is the last, but for those that the reply only mentions
or itself rejects.
"""

import re
from itertools import takewhile

from wordladder._puzzles.marking.attempts import Attempt, attempts_in
from wordladder._puzzles.marking.clauses import Clause, Rules, clauses_of
from wordladder._puzzles.marking.markup import REJECTED, plain_text
from wordladder._puzzles.marking.runs import Position

_BARE_NO = re.compile(r"(?i)(?:^|[,:;—–-]|\bso|\bbut|\bwait)\s*+no(?:pe)?\s*+(?:[-—–,.!:;]|$)")
_FAULT = re.compile(
    rf"""(?ix) {REJECTED}
    | \b (?: invalid | illegal | wrong | incorrect | fails? | dead \s end | ruled \s out ) \b
    | (?: \b not | n['’]t ) \s (?: an? \s (?: \w+ \s ){{0,2}} )?
      (?: words? | valid | legal | allowed | work | right | correct | count ) \b
    | \b (?: chang | differ | swap | alter ) \w*+ \s (?: by \s | in \s )?
      (?: two | three | 2 | 3 | both | more \s than \s one ) \s (?: letter | position )"""
)
# From such a clause on, the reply is about some other ladder, or says that this one has no fault.
_NEW_SUBJECT = re.compile(
    r"""(?ix) \b (?: earlier | previous \w*+ | first \s (?: try | attempt ) | shorter | fewer | why
    | any | other | none | never | nothing | if | no \s \w++ | the \s (?: two \s )? words ) \b"""
)
_VERDICT_CLAUSES = 4  # after an attempt, in which the reply may judge it


def last_attempt(reply: str, rules: Rules) -> list[str]:
    clauses = list(clauses_of(plain_text(reply, rules.begin), rules))
    attempts = _without_mentions(attempts_in(clauses, rules), rules)
    starts = [*(it.first for it in attempts[1:]), len(clauses)]
    for attempt, stop in zip(reversed(attempts), reversed(starts), strict=False):
        verdict = clauses[attempt.last : min(stop, attempt.last + 1 + _VERDICT_CLAUSES)]
        if not _is_rejected(attempt, verdict or [clauses[attempt.last]]):
            return attempt.words
    return attempts[-1].words if attempts else []


def holds_whole_attempt(reply: str, rules: Rules) -> bool:
    """Whether the last attempt goes from end to end, and does more than name the two."""
    words = last_attempt(reply, rules)
    whole = words[:1] == [rules.begin] and words[-1] == rules.end
    return whole and (len(words) > 2 or rules.is_step(rules.begin, rules.end))


def _without_mentions(attempts: list[Attempt], rules: Rules) -> list[Attempt]:
    kept: list[Attempt] = []
    for attempt in attempts:
        if (
            kept
            and len(kept[-1].words) == 2
            and not kept[-1].offered
            and _says_more(attempt, rules)
        ):
            kept.pop()  # it only named the puzzle, or one step
        if not (kept and _is_a_mention(attempt, kept[-1], rules)):
            kept.append(attempt)
    return kept


def _says_more(attempt: Attempt, rules: Rules) -> bool:
    words = attempt.words
    return len(words) > 2 or (words[-1] == rules.end and rules.is_step(words[0], words[-1]))


def _is_a_mention(attempt: Attempt, earlier: Attempt, rules: Rules) -> bool:
    """A summary, a glossary or a remark on a step goes over an earlier attempt's words."""
    words, is_one_list = attempt.words, attempt.first == attempt.last
    if len(words) <= 2:
        return attempt.in_prose or not attempt.offered
    if _is_only_supposed(attempt, earlier, rules):
        return True
    if attempt.offered and is_one_list:
        return False
    if (words[0], words[-1]) == (rules.begin, rules.end):
        is_a_glossary = not is_one_list and not all(map(rules.is_step, words, words[1:]))
        return is_a_glossary and earlier.used > set(words) and not attempt.offered
    # A word of prose may have been taken for its first or last rung.
    size = len(words)
    while not is_one_list and size > 1 and not rules.is_step(words[size - 2], words[size - 1]):
        size -= 1
    return earlier.used.issuperset(words[1:size])


def _is_only_supposed(attempt: Attempt, earlier: Attempt, rules: Rules) -> bool:
    """After a whole ladder, a reply may give an example, or tell how it went about the search."""
    if attempt.offered or (earlier.words[0], earlier.words[-1]) != (rules.begin, rules.end):
        return False
    run = attempt.latest.run
    is_an_example = attempt.first == attempt.last and run.lead[-2:] == ["such", "as"]
    is_told = attempt.first < attempt.last and run.position in (Position.RESULT, Position.PROSE)
    return is_an_example or (attempt.words[-1] != rules.end and (is_told or earlier.offered))


def _is_rejected(attempt: Attempt, verdict: list[Clause]) -> bool:
    """The first clause is the attempt's own last, and the others come after it."""
    ends = {attempt.words[0], attempt.words[-1]}

    def is_about_it(clause: Clause) -> bool:
        # "COLD and WARM differ in four letters" is about the puzzle.
        named = attempt.used.intersection(token.word for token in clause.tokens)
        return named != ends and not _NEW_SUBJECT.search(clause.text)

    texts = [it.text for it in (verdict[0], *takewhile(is_about_it, verdict[1:]))]
    if "no" not in attempt.used and any(map(_BARE_NO.search, texts[:2])):
        return True
    faults = (found[0].lower() for text in texts for found in _FAULT.finditer(text))
    return not attempt.used.issuperset(faults)  # a ladder may pass through "fail"
