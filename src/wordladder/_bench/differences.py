"""Says in plain words how an answer differs from the right one."""

from collections import Counter
from itertools import pairwise
from typing import Any

from wordladder._base.messages import counted, shown
from wordladder._bench.exercise import LENGTH, Case, Part, is_a_list_of_ladders
from wordladder._queries.one_call import find_ladders


def difference(part: Part, case: Case, got: Any) -> str:
    if part is LENGTH and type(got) is not int:
        return "The answer must be a whole number, and 0 if there is no ladder."
    if part is not LENGTH and not is_a_list_of_ladders(got):
        return "The answer must be a list of lists of words, and empty if there is no ladder."
    ladders = find_ladders(case.begin, case.end, case.words, limit=1 if part is LENGTH else None)
    if not ladders:
        is_listed = case.end in case.words
        cause = "no listed words join the ends" if is_listed else f"{case.end} is not in the list"
        return f"There is no ladder, as {cause}."
    return _in_length(got, ladders[0]) if part is LENGTH else _in_ladders(got, ladders, case)


def _in_length(got: int, ladder: list[str]) -> str:
    shortest = f"{_written(ladder)} has {len(ladder)} words"
    if got == 0:
        return f"It missed a ladder: {shortest}."
    if got == len(ladder) - 1:
        return f"It is one short, as if it counted steps, and not words: {shortest}."
    if got > len(ladder):
        return f"It missed a shorter ladder, or counted a word twice: {shortest}."
    return f"No ladder is so short. The best is this: {shortest}."


def _in_ladders(got: list[list[str]], expected: list[list[str]], case: Case) -> str:
    counts, right = Counter(map(tuple, got)), set(map(tuple, expected))
    if extra := [ladder for ladder in got if tuple(ladder) not in right]:
        return f"{_written(extra[0])} {_fault_of(extra[0], expected, case)}."
    if missing := [ladder for ladder in expected if tuple(ladder) not in counts]:
        more = f", and {counted(len(missing) - 1, 'other')}" if len(missing) > 1 else ""
        return f"A ladder is missing: {_written(missing[0])}{more}."
    ladder, times = counts.most_common(1)[0]
    return f"A ladder is repeated: {_written(list(ladder))} is there {times} times."


def _fault_of(ladder: list[str], expected: list[list[str]], case: Case) -> str:
    if ladder[::-1] in expected:
        return "is backwards"
    if ladder[:1] != [case.begin]:
        return f"does not start with {case.begin}"
    if ladder[-1] != case.end:
        return f"does not end with {case.end}"
    for before, word in pairwise(ladder):
        if len(before) != len(word) or sum(map(str.__ne__, before, word)) != 1:
            return f"is not a ladder, as {shown(before)} to {shown(word)} is not one step"
        if word not in case.words:
            return f"uses {shown(word)}, which is not in the list"
    return f"is too long: it has {len(ladder)} words, and a shortest ladder {len(expected[0])}"


def _written(ladder: list[str]) -> str:
    words = ladder if len(ladder) <= 12 else [*ladder[:6], "...", *ladder[-5:]]
    return " -> ".join(word[:40] for word in words) or "An empty ladder"
