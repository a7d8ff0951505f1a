"""Finds the last attempt at a ladder in a reply that has other things around it.

Words form a run where they are written as a list, or where each is a step from the one before. A
list may go on from line to line. An attempt is a run that sets out from the first word, or a longer
one that arrives at the last. Only its shape counts, never whether it is right, and whatever is not
understood ends a run, so a bad rung cannot be passed over.

A later run that only mentions an attempt's words, as a summary or a glossary does, is no new
attempt unless it is offered as the answer.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wordladder._base.characters import is_letter
from wordladder._puzzles.marking.answers import without_asides

_ARROW = re.compile(r"(?<![-=–—])[-=–—]++>|[←-⇿➔-➿⟵-⟿]|\\(?:\w{0,9}arrow|to|mapsto)\b| > ")
_MARKUP = re.compile(r'\\[a-zA-Z]++|</?[a-z]++>|"\w++"\s*+:|\b[sS]tep ?[0-9]++|[*_`]')
_NUMBERING = re.compile(r"(?<![\w.])[0-9]{1,3}[.):](?![0-9])")
_SPACED_WORD = re.compile(r"[^\s→,;|\"\[\]{}.]++(?: [^\s→,;|\"\[\]{}.]++)*+")
_CONNECTORS = {"to", "into", "then", "and", "becomes"}
_ANSWER_MARKUP = re.compile(r'\\boxed|"(?:final_?)?answer"\s*+:', re.IGNORECASE)
_OFFERS = {
    *("answer", "solution", "ladder", "final", "finally", "actually", "instead", "correction"),
    *("better", "rather", "simply", "just", "no", "wait"),
}
_LABELS = {*_OFFERS, "start", "begin", "path", "result", "steps", "chain", "sequence"}
_RECENT = 100  # rungs that are searched for a word that is named again
_FILLERS = {"is", "be", "should", "would", "it", "s"}


class Rules(NamedTuple):
    begin: str
    end: str
    spell: Callable[[str], str]  # a token as the dictionary would spell it
    length: Callable[[str], int]
    is_step: Callable[[str, str], bool]
    spaced: bool


@dataclass
class _Run:
    words: list[str]
    listed: bool = False  # something more than being side by side joins two of them
    in_prose: bool = False  # a sentence goes straight on after it
    offered: bool = False  # such words as "the answer is" stand before it
    alone: bool = False  # its line holds nothing else
    lines: int = 1


def last_attempt(reply: str, rules: Rules) -> list[str]:
    attempt: list[str] = []
    known: set[str] = set()
    for run in _runs(reply, rules):
        words = run.words
        # A step at a time: cat -> cot, cot -> dot.
        if len(words) > 2 and words[1:-1:2] == words[2::2] and len(words) % 2 == 0:
            run.words = words = words[:1] + words[1::2]
        # In "The last step, ward → warm", the comma joins a word of prose to a mention.
        is_known = attempt and rules.begin not in words and known.issuperset(words[1:])
        if is_known and words[0] not in known and len(words) > 1:
            run.words = words = words[1:]
        sets_out = words[0] == rules.begin and (run.listed or rules.begin == rules.end)
        arrives = words[-1] == rules.end and run.listed and len(words) > 2
        if (sets_out or arrives) and not (attempt and _is_mention(run, known, rules)):
            attempt, known = words, set(words)
    return attempt


def holds_whole_attempt(reply: str, rules: Rules) -> bool:
    """Whether the last attempt goes from end to end, and does more than name the two."""
    words = last_attempt(reply, rules)
    whole = words[:1] == [rules.begin] and words[-1] == rules.end
    return whole and (len(words) > 2 or rules.is_step(rules.begin, rules.end))


def _is_mention(run: _Run, known: set[str], rules: Rules) -> bool:
    words = run.words
    if run.offered and not (run.in_prose and len(words) == 2):
        return False
    if len(words) > 2 and (words[0], words[-1]) == (rules.begin, rules.end):
        glossary = run.lines > 1 and not all(map(rules.is_step, words, words[1:]))
        return glossary and known.issuperset(words)
    # What follows a glossary, such as "Done!", may have been taken for more of it.
    size = len(words)
    while run.lines > 1 and size > 1 and not rules.is_step(words[size - 2], words[size - 1]):
        size -= 1
    return known.issuperset(words[:size]) or (run.in_prose and len(words) == 2)


def _runs(reply: str, rules: Rules) -> Iterator[_Run]:
    text = _ARROW.sub("→", _ANSWER_MARKUP.sub(" answer: ", reply.replace("\\n", "\n")))
    text = _NUMBERING.sub(" ", _MARKUP.sub("", without_asides(text)))
    open_run: _Run | None = None
    offering = False
    for line in text.splitlines():
        runs = list(_runs_in(line, rules))
        for run in runs:
            run.offered, run.alone = offering, len(runs) == 1
            said = [word for word in run.words if word not in _FILLERS]
            offering = said[-1] in _OFFERS if said else offering
        if not runs:
            continue
        if open_run and (sequel := _sequel(open_run, runs, rules)):
            open_run.words += sequel.words
            open_run.listed, open_run.in_prose, open_run.lines = True, False, open_run.lines + 1
            runs.remove(sequel)
        elif open_run:
            yield open_run
            open_run = None
        for run in runs:
            # What else stands on a rung's line is a remark, unless it sets out afresh.
            if (
                (run.words[0] == rules.begin and (run.listed or not open_run))
                or (
                    not open_run
                    and rules.length(run.words[0]) == rules.length(rules.begin)
                    and not run.in_prose
                )
                or (run.listed and len(run.words) > 2 and run.words[-1] == rules.end)
            ):
                if open_run:
                    yield open_run
                open_run = run
    if open_run:
        yield open_run


def _sequel(run: _Run, line: list[_Run], rules: Rules) -> _Run | None:
    """Return the part of the next line that carries a run on, if any does."""
    last, first = run.words[-1], line[0]
    if any(it.words[0] == rules.begin and it.listed for it in line) and run.words != [rules.begin]:
        return None
    if first.alone and first.words == [last] and run.alone and run.lines == len(run.words):
        return first
    if first.words[0] == rules.begin:
        chained_on = run.alone and first.alone and rules.is_step(last, rules.begin)
        return first if chained_on and len(run.words) == len(first.words) == 1 else None
    if last == rules.end and first.words[0] in run.words[-_RECENT:]:
        return None
    if rules.is_step(last, first.words[0]) and not (last == rules.end and first.in_prose):
        return first
    if last == rules.end:
        return None
    if first.words[0] == last or (not first.in_prose and rules.length(first.words[0]) > 1):
        return first
    return line[-1] if rules.is_step(last, line[-1].words[0]) else None  # "change L to R: cord"


def _runs_in(line: str, rules: Rules) -> Iterator[_Run]:
    tokens = list(tokens_of(line, rules))
    last_end = max((at for at, (_, word) in enumerate(tokens) if word == rules.end), default=-1)
    run: _Run | None = None
    for at, (gap, word) in enumerate(tokens):
        following = tokens[at + 1] if at + 1 < len(tokens) else ("\n", "")
        in_prose = following[0] == " "
        if run is None:
            run = _Run([word], in_prose=in_prose)
            continue
        last = run.words[-1]
        step = rules.is_step(last, word) and not re.search(r"[.!?]", gap)
        if word in _CONNECTORS and not step and in_prose and rules.is_step(last, following[1]):
            continue
        # A word that is repeated with the list's own separator is a rung too.
        if word == last and gap == (following[0] if len(run.words) == 1 else tokens[at - 1][0]):
            listed = linked = True
        elif word == rules.begin and not step:
            listed = linked = "→" in gap and last not in _LABELS and last != rules.end
        elif last == rules.end and "→" not in gap and word in run.words[-_RECENT:]:
            listed = linked = False
        elif "→" in gap or (step and not (last == rules.end and in_prose)):
            listed = linked = True
        elif last == rules.end or re.search(r"[.!?:]", gap):
            listed = linked = False
        else:
            listed = bool(re.search("[,;]", gap)) and (not in_prose or word == rules.end)
            on_the_way = run.words[0] == rules.begin and at <= last_end
            linked = listed or (on_the_way and rules.length(word) == rules.length(last))
        if linked:
            run.words.append(word)
            run.listed, run.in_prose = run.listed or listed, in_prose
        else:
            yield run
            run = _Run([word], in_prose=in_prose)
    if run:
        yield run


def tokens_of(line: str, rules: Rules) -> Iterator[tuple[str, str]]:
    """Yield each word with what stands before it."""
    if rules.spaced:
        found = _SPACED_WORD.finditer(line.replace(": ", ", "))
    else:
        found = re.finditer(
            "x+", "".join("x" if is_letter(it) or it.isdigit() else " " for it in line)
        )
    place = 0
    for token in found:
        word = rules.spell(line[token.start() : token.end()])
        if not word.isdigit() or rules.begin.isdigit():
            yield line[place : token.start()], word
            place = token.end()
