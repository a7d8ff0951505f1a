"""A list or tuple of words is copied in runs, which an unusual entry interrupts."""

import random
from itertools import product

import pytest

from wordladder import WordGraph, WordLadderError, ladder_length
from wordladder._base import limits

WORDS = list(map("".join, product("abcdefghij", repeat=4)))
PLACES = [1, 2, 65, 66, 4200, len(WORDS)]


class Subclass(str):
    pass


@pytest.fixture(params=[list, tuple])
def with_entry(request):
    return lambda entry, place: request.param([*WORDS[:place], entry, *WORDS[place:]])


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize(
    "entry", ["aaaé", "aaaж", "aaa\U0001f600", Subclass("aaaz"), "z", "z" * 99]
)
def test_an_odd_word_is_kept_with_all_the_others(with_entry, entry, place):
    words = with_entry(entry, place)
    assert sorted(WordGraph(words)) == sorted(words)
    assert ladder_length("jjjj", entry, words) == (5 if len(entry) == 4 else 0)


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize(
    ("entry", "error"),
    [(None, TypeError), (b"aaaz", TypeError), ("", WordLadderError), ("z" * 9, WordLadderError)],
)
def test_a_bad_entry_is_refused_by_its_position(monkeypatch, with_entry, entry, error, place):
    monkeypatch.setattr(limits, "WORD_LETTERS", 8)
    for build in (WordGraph, lambda words: ladder_length("aaaa", "jjjj", words)):
        with pytest.raises(error, match=rf"words\[{place}\]"):
            build(with_entry(entry, place))


@pytest.mark.parametrize("last", ["zzzz", "other length"])
def test_the_limit_on_entries_holds_within_a_run(monkeypatch, last):
    monkeypatch.setattr(limits, "WORDS", len(WORDS))
    for build in (WordGraph, lambda words: ladder_length("aaaa", "jjjj", words)):
        assert build(WORDS)
        with pytest.raises(WordLadderError, match="more than 10,000 entries"):
            build([*WORDS, last])


@pytest.mark.parametrize("rare", ["zaaa", "azaa", "aaza", "aaaz"])
def test_a_letter_that_occurs_once_in_a_large_list(rare):
    assert sorted(WordGraph([*WORDS * 4, rare, *WORDS * 4])) == sorted([*WORDS, rare])


@pytest.mark.parametrize("collection", [list, tuple, iter])
def test_words_of_many_lengths_and_widths_are_all_kept(collection):
    dice = random.Random(1)
    alphabets = ["abc"] * 200 + ["aé", "aж", "a\U0001f600"]
    words = [
        "".join(dice.choices(dice.choice(alphabets), k=dice.randint(1, 70))) for _ in range(20_000)
    ]
    assert sorted(WordGraph(collection(words))) == sorted(set(words))
    assert ladder_length("aaa", "ccc", collection(words)) == 4
