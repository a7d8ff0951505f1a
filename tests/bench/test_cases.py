"""The cases that judge a solution, and the textbook solvers."""

from itertools import product
from string import ascii_lowercase

import pytest
import reference

from wordladder._bench.cases import cases_for
from wordladder._bench.differences import difference
from wordladder._bench.exercise import LADDERS, LENGTH, PARTS, Case
from wordladder._bench.race import TEXTBOOK

SQUARE = Case("", "cat", "dog", ["cot", "cog", "dot", "dog", "cut"])
BOTH = [["cat", "cot", "cog", "dog"], ["cat", "cot", "dot", "dog"]]

for_each_part = pytest.mark.parametrize("part", PARTS, ids=lambda part: part.function)


@for_each_part
@pytest.mark.parametrize("seed", [0, 1, 99])
def test_every_case_keeps_the_rules(part, seed):
    cases = cases_for(part, seed)
    for _, begin, end, words in cases:
        assert begin != end
        assert 1 <= len(set(words)) == len(words) <= part.most_words
        assert {len(word) for word in (begin, end, *words)} in [{size} for size in range(1, 11)]
        assert set("".join((begin, end, *words))) <= set(ascii_lowercase)
    assert max(len(case.words) for case in cases) == part.most_words
    used = {pair for case in cases for word in case.words for pair in enumerate(word)}
    assert used == set(product(range(10), ascii_lowercase))
    assert 0.4 < sum(bool(case.answer(part)) for case in cases) / len(cases) < 0.95
    assert cases == cases_for(part, seed) != cases_for(part, seed + 1)


def test_the_small_cases_answers_are_the_references():
    for case in cases_for(LADDERS, 0)[:300]:
        assert case.answer(LADDERS) == reference.ladders(*case[1:])


@pytest.mark.parametrize(("part", "name"), [(it, name) for it in PARTS for name in TEXTBOOK[it]])
def test_the_textbook_solvers_are_right(part, name):
    for case in cases_for(part, 0):
        if part is LENGTH or len(case.words) < 100:  # they recurse along a ladder
            got = TEXTBOOK[part][name](*case[1:], ascii_lowercase)
            assert (got if part is LENGTH else sorted(got)) == case.answer(part), case


@pytest.mark.parametrize(
    ("part", "got", "words"),
    [
        (LENGTH, 3, "counted steps"),
        (LENGTH, 0, "missed a ladder"),
        (LENGTH, 5, "missed a shorter"),
        (LENGTH, 2, "No ladder is so short"),
        (LENGTH, None, "must be a whole number"),
        (LADDERS, BOTH[0], "list of lists"),
        (LADDERS, BOTH[:1], "missing: cat -> cot -> dot -> dog"),
        (LADDERS, BOTH + BOTH[:1], "is there 2 times"),
        (LADDERS, [BOTH[0][::-1]], "is backwards"),
        (LADDERS, [BOTH[0][1:]], "does not start with cat"),
        (LADDERS, [[]], "An empty ladder"),
        (LADDERS, [["cat", "cut", "cot", "dot", "dog"]], "too long"),
        (LADDERS, [["cat", "dat", "dot", "dog"]], "'dat', which is not in the list"),
        (LADDERS, [["cat", "dot", "dog"]], "not one step"),
    ],
)
def test_differences(part, got, words):
    assert words in difference(part, SQUARE, got)
