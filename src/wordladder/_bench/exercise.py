"""The exercise: its two parts, its rules, and a case with its right answer."""

import json
import re
from typing import Any, NamedTuple

from wordladder._queries.one_call import find_ladders, ladder_length


class Part(NamedTuple):
    function: str
    title: str
    most_words: int


LENGTH = Part("ladderLength", "Word Ladder I", 5000)
LADDERS = Part("findLadders", "Word Ladder II", 500)
PARTS = (LENGTH, LADDERS)

LONGEST_WORD = 10
_MOST_ANSWER_WORDS = 100_000  # in all the ladders together


class Case(NamedTuple):
    kind: str  # as it would follow "a case of"
    begin: str
    end: str
    words: list[str]

    def answer(self, part: Part) -> Any:
        solve = ladder_length if part is LENGTH else find_ladders
        return solve(self.begin, self.end, self.words)

    def is_from_a_to_z(self) -> bool:
        return re.fullmatch("[a-z]*", "".join([self.begin, self.end, *self.words])) is not None

    def keeps_the_rules(self, part: Part) -> bool:
        begin, end, words = self[1:]
        if not (0 < len(set(words)) == len(words) <= part.most_words and begin != end):
            return False
        if len(begin) > LONGEST_WORD or {*map(len, words), len(end)} != {len(begin)}:
            return False
        if part is LADDERS and (length := ladder_length(begin, end, words)):
            most = _MOST_ANSWER_WORDS // length
            if len(find_ladders(begin, end, words, limit=most + 1)) > most:
                return False
        return self.is_from_a_to_z()

    def as_input(self) -> str:
        """Return it as the exercise's site takes a test."""
        return "".join(json.dumps(value, separators=(",", ":")) + "\n" for value in self[1:])


def is_right(part: Part, got: Any, expected: Any) -> bool:
    """Ladders may come in any order."""
    if part is LENGTH:
        return type(got) is int and got == expected
    return is_a_list_of_ladders(got) and sorted(got) == expected


def is_a_list_of_ladders(value: Any) -> bool:
    return isinstance(value, list) and all(
        isinstance(ladder, list) and all(isinstance(word, str) for word in ladder)
        for ladder in value
    )
