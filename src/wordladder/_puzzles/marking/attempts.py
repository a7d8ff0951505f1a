"""The second stage of finding an answer: follows each attempt at a ladder from clause to clause.

An attempt may be one list, a rung or a step on each line, or steps that are told in sentences.
Only its shape counts, never whether it is right, so a bad rung is kept like any other.
"""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeGuard

from wordladder._puzzles.marking.clauses import COLON, COMMA, SPACE, Clause, Rules, Token
from wordladder._puzzles.marking.markup import NUMBERED
from wordladder._puzzles.marking.runs import Position, Run, runs_in

_AT_THE_START = (Position.ALONE, Position.FIRST)
_LEADS = {"to", "into", "have", "reach", "reaching", "is", "then", "with", "at", "on", "comes"}
_LABELS = {"word", "step", "next", "last", "then", "note", "from", "move", "goal", "end", "path"}
_OFFER = re.compile(
    r"(?:^| )(?:answer|solution|ladder|final|actually|instead|correction|corrected|better|rather|"
    r"simply|just|no|wait)(?: (?:is|be|should|would|it|it's))*+$"
)
_MOST_REMARKS = 8  # clauses between two rungs


class _Found(NamedTuple):
    """A run, and where it stands."""

    run: Run
    clause: Clause
    place: int  # of the clause

    @property
    def token(self) -> Token:
        return self.run.tokens[0]


@dataclass
class Attempt:
    words: list[str]
    first: int  # the place of its first clause
    latest: _Found
    offered: bool  # such words as "the answer is" stand before it
    is_stressed: bool  # every rung so far is
    used: set[str]
    spacing: int = 1  # the most lines from one of its rungs to the next

    @property
    def last(self) -> int:
        return self.latest.place

    @property
    def in_prose(self) -> bool:
        """Whether a sentence goes straight on after it."""
        return self.latest.run.tokens[-1].after == SPACE


def attempts_in(clauses: list[Clause], rules: Rules) -> list[Attempt]:
    """Return those that set out from the first word, or arrive at the last, in order."""
    reader = _Reader(clauses, rules)
    for place in range(len(clauses)):
        reader.read(place)
    return sorted((it for it in reader.lists if _is_an_attempt(it, rules)), key=lambda it: it.last)


def _is_an_attempt(attempt: Attempt, rules: Rules) -> bool:
    words = attempt.words
    sets_out = words[0] == rules.begin and (len(words) > 1 or rules.begin == rules.end)
    return sets_out or (words[-1] == rules.end and len(words) > 2)


class _Reader:
    def __init__(self, clauses: list[Clause], rules: Rules) -> None:
        self._clauses, self._rules = clauses, rules
        self.lists: list[Attempt] = []
        self._open: Attempt | None = None  # the one that the next rung would join

    def read(self, place: int) -> None:
        clause, rules = self._clauses[place], self._rules
        if self._open and place - self._open.last > _MOST_REMARKS:
            self._open = None
        runs = list(runs_in(clause, rules))
        if _starts_with_a_label(runs, self._open, rules):
            del runs[0]
        in_remark = False  # on a rung that the clause starts with
        for found in (_Found(run, clause, place) for run in runs):
            if in_remark and len(found.run.tokens) == 1:
                continue
            if self._open and _continues(self._open, found, rules, in_remark):
                self._extend(self._open, found)
                in_remark = in_remark or _has_a_remark(found.run)
            elif _starts_afresh(self._open, found.run, rules):
                self._start(found)
                in_remark = found.run.words == [rules.begin] and _has_a_remark(found.run)

    def _start(self, found: _Found) -> None:
        run, rules = found.run, self._rules
        before = self._clauses[max(0, found.place - 3) : found.place]
        lead = [token.word for clause in before for token in clause.tokens[-4:]] + run.lead
        offered = _OFFER.search(" ".join(lead[-4:])) is not None
        stressed = all(token.is_stressed for token in run.tokens)
        attempt = Attempt(run.words, found.place, found, offered, stressed, set(run.words))
        self.lists.append(attempt)
        if not _names_the_puzzle(run.words, rules):
            self._open = attempt
        elif not (_is_under_way(self._open, rules) and len(self._open.words) > 1):
            # Steps may follow that do not name the first word again.
            self._start(found._replace(run=Run(run.tokens[:1], run.lead, Position.PROSE)))

    def _extend(self, attempt: Attempt, found: _Found) -> None:
        words = found.run.words
        if len(words) > 1 and words[0] == attempt.words[-1]:
            words = words[1:]
        if len(attempt.words) == 1 and _names_the_puzzle(attempt.words + words, self._rules):
            self.lists.append(replace(attempt, words=attempt.words + words, latest=found))
            return
        attempt.words += words
        attempt.used.update(words)
        attempt.spacing = max(attempt.spacing, found.clause.line - attempt.latest.clause.line)
        attempt.latest = found
        attempt.is_stressed = attempt.is_stressed and found.run.tokens[-1].is_stressed


def _has_a_remark(run: Run) -> bool:
    """A comma does not set one off, as "Next, change X" shows."""
    return run.position is Position.FIRST and (run.tokens[-1].after != COMMA or len(run.tokens) > 1)


def _starts_with_a_label(runs: list[Run], attempt: Attempt | None, rules: Rules) -> bool:
    """As "word: card" does, though word is a step from cord too."""
    if len(runs) < 2 or runs[0].tokens[0].after != COLON or runs[0].words[0] not in _LABELS:
        return False
    word = runs[1].words[0]
    return word == rules.begin or bool(attempt and rules.is_step(attempt.words[-1], word))


def _starts_afresh(attempt: Attempt | None, run: Run, rules: Rules) -> bool:
    is_under_way = _is_under_way(attempt, rules)
    if run.words[0] != rules.begin:
        arrives = len(run.words) > 2 and run.words[-1] == rules.end
        return arrives or (run.position in _AT_THE_START and not is_under_way)
    # In the middle of an attempt, prose may name the first word again.
    is_only_named = len(run.words) == 1 and run.position is Position.PROSE and run.cue != "with"
    return not (is_under_way and is_only_named)


def _continues(attempt: Attempt, found: _Found, rules: Rules, in_remark: bool) -> bool:
    word, last, size = found.token.word, attempt.words[-1], len(found.run.tokens)
    if _is_after_a_break(attempt, found):
        return False
    if word == last and size == 1:
        return _stands_still(attempt, found)
    if word == last:  # "cord → card", after "cold → cord"
        return len(attempt.words) > 1 and last != rules.end
    if in_remark or _lists_choices(found.run):
        return False
    if word == rules.begin or not _is_under_way(attempt, rules):
        is_new = size == 1 if word == rules.begin else word not in attempt.used
        return is_new and rules.is_step(last, word) and _is_the_next_item(attempt, found)
    if rules.is_step(last, word):
        return _is_a_step_taken(attempt, found)
    return _is_a_bad_rung(attempt, found, rules)


def _lists_choices(run: Run) -> bool:
    """As in "HAND gives band, land, sand"."""
    return (
        len(run.tokens) > 2 and run.tokens[0].after == COMMA and run.position not in _AT_THE_START
    )


def _is_after_a_break(attempt: Attempt, found: _Found) -> bool:
    """A blank line ends a list that had none, so that a summary cannot finish it."""
    if len(attempt.words) < 3 or attempt.spacing > 1:
        return False
    is_told = found.run.position is Position.RESULT
    goes_on = is_told or found.clause.marker == NUMBERED or len(found.run.tokens) > 2
    return found.clause.paragraph > attempt.latest.clause.paragraph and not goes_on


def _stands_still(attempt: Attempt, found: _Found) -> bool:
    """The last word again is a rung only if it is written as the last one was."""
    is_a_step = found.clause.marker == NUMBERED or found.run.position is Position.RESULT
    return _is_the_next_item(attempt, found) or (is_a_step and _are_parallel(attempt.latest, found))


def _is_the_next_item(attempt: Attempt, found: _Found) -> bool:
    lines = found.clause.line - attempt.latest.clause.line
    return lines in (1, attempt.spacing) and _are_parallel(attempt.latest, found)


def _are_parallel(earlier: _Found, later: _Found) -> bool:
    if earlier.place == later.place or earlier.clause.marker != later.clause.marker:
        return False
    positions = {earlier.run.position, later.run.position}
    if later.clause.marker == NUMBERED and positions <= {*_AT_THE_START, Position.LABELLED}:
        return True
    if positions == {Position.LABELLED}:  # "Now: CORD" may only repeat what "Result: CORD" said
        return earlier.run.lead == later.run.lead
    return len(positions) == 1 and Position.PROSE not in positions


def _is_a_step_taken(attempt: Attempt, found: _Found) -> bool:
    """Prose has words that are one step away too, as "word" is from "cord"."""
    run, token = found.run, found.token
    if run.position is Position.ALONE:
        return True
    if token.word in attempt.used:
        return _are_parallel(attempt.latest, found)
    if len(run.tokens) > 1 and run.position is Position.PROSE:  # a step that is only named
        return run.cue in _LEADS
    if attempt.is_stressed and (token.is_stressed or len(attempt.words) > 1):
        return token.is_stressed
    return run.position is not Position.PROSE or (run.cue in _LEADS and token.ends_a_phrase)


def _is_a_bad_rung(attempt: Attempt, found: _Found, rules: Rules) -> bool:
    """A word that is no step is a rung all the same where it stands as one would."""
    run, token, last = found.run, found.token, attempt.words[-1]
    length, usual = rules.length(token.word), rules.length(last)
    if length == 1 < usual:  # a letter that changes
        return False
    if run.position is Position.ALONE and (found.clause.is_whole_line or found.clause.marker):
        return token.after != COLON
    if token.word in attempt.used or abs(length - usual) > 1:
        return False
    if found.clause.marker and _is_the_next_item(attempt, found):
        return True
    return _is_told_as_a_rung(attempt, run, rules)


def _is_told_as_a_rung(attempt: Attempt, run: Run, rules: Rules) -> bool:
    """As CART is in "swap D for T to get CART", and in "change CARD to CART"."""
    token, last = run.tokens[0], attempt.words[-1]
    is_as_long = rules.length(token.word) == rules.length(last)
    if attempt.is_stressed and not token.is_stressed:
        return run.position is Position.RESULT and is_as_long
    if token.word in _LABELS - {rules.end}:
        return False
    if run.position is Position.PROSE:
        is_marked = last in run.lead[-2:] or (token.is_stressed and token.word != rules.end)
        return is_marked and run.cue in ("to", "into") and token.ends_a_phrase
    is_a_sentence = run.position is Position.ALONE  # such as "Good."
    return (
        token.is_stressed or run.position is Position.RESULT or (is_as_long and not is_a_sentence)
    )


def _is_under_way(attempt: Attempt | None, rules: Rules) -> TypeGuard[Attempt]:
    return (
        attempt is not None and attempt.words[0] == rules.begin and attempt.words[-1] != rules.end
    )


def _names_the_puzzle(words: list[str], rules: Rules) -> bool:
    return words == [rules.begin, rules.end] and not rules.is_step(rules.begin, rules.end)
