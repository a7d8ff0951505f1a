"""Finds a ladder that is told in sentences: "Change L to R to get CORD. Then change O to A..."."""

import re
from itertools import pairwise

from wordladder._puzzles.marking.extraction import Rules, tokens_of

# The words of the telling. One of them is a rung only where it is stressed.
_TELLING = """
    a an and are as at by can for from get gets give gives has have in into is it last letter make
    makes next now of on one reach so step swap that the then this to turn we which with word you
"""
_TELLING_WORDS = frozenset(_TELLING.split())
_A_WORD = re.compile(r"(?i)\b(?:a|the|each|valid|real|common|english|new|target|final) word\b")


def with_told_ladder(reply: str, rules: Rules) -> str:
    """Return the reply from its last told ladder on, with that ladder written as a list."""
    if rules.spaced:
        return reply
    lines, ladder = reply.splitlines(), [rules.begin]
    told: tuple[list[str], int] | None = None
    used, since = {rules.begin}, 0  # the words of prose since the last rung
    for number, line in enumerate(lines):
        line = re.sub(r"[*_`]", "", _A_WORD.sub("it", line))
        tokens = [*tokens_of(line, rules), ("\n", "")]
        shouted = {rules.spell(it) for it in re.findall(r"\w+", line) if it.isupper()}
        for place, ((_, word), (gap, _)) in enumerate(pairwise(tokens)):
            stressed = gap != " " or word in shouted
            if word == rules.begin and ladder[-1] == rules.end:
                ladder, used = [word], {word}
            if word in used or ladder[-1] == rules.end:
                continue
            is_step = rules.is_step(ladder[-1], word) and (stressed or word not in _TELLING_WORDS)
            # A stressed word that is no step is kept, so that a bad rung is never passed over.
            alike = rules.length(word) == rules.length(rules.begin) and word not in _TELLING_WORDS
            ends_a_step = (
                gap != " " and place > 0 and tokens[place - 1][1] in ("get", "make", "gives")
            )
            is_bad = len(ladder) > 1 and word != rules.end and ((alike and stressed) or ends_a_step)
            if not (is_step or is_bad):
                since += 1
            elif place == 0 or since == 0:  # a list, which is read as one
                ladder, used = [rules.begin], {rules.begin}
            else:
                ladder.append(word)
                used.add(word)
                since = 0
                told = (ladder, number) if word == rules.end and len(ladder) > 2 else told
    return "\n".join([" → ".join(told[0]), "", *lines[told[1] + 1 :]]) if told else reply
