"""A column gives what its list would: the same words, or the same error."""

import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st
from wordladder._core.words.columns import read_column

from wordladder import WordGraph, WordLadderError, find_ladders, ladder_length
from wordladder._base import limits
from wordladder._base.checks import listing_method

np, pa, pd, pl = map(pytest.importorskip, ("numpy", "pyarrow", "pandas", "polars"))


def chunked(words):
    parts = words[:3], [], words[3:]
    return pa.chunked_array([pa.array(it, pa.string()) for it in parts])


def categories(index):
    return lambda words: (
        pa.array(words, pa.string())
        .dictionary_encode()
        .cast(pa.dictionary(index, pa.large_string()))
    )


def padded(words, dtype=str):
    return np.array([word or "" for word in words], dtype)


KINDS = {
    "Arrow": lambda words: pa.array(words, pa.string()),
    "large": lambda words: pa.array(words, pa.large_string()),
    "views": lambda words: pa.array(words, pa.string_view()),
    "chunks": chunked,
    **{f"{it} categories": categories(it) for it in ("int8", "uint16", "int32", "int64")},
    "a null category": lambda words: pa.array(words, pa.string()).dictionary_encode("encode"),
    "Polars": lambda words: pl.Series(words[:2], dtype=str).append(pl.Series(words[2:], dtype=str)),
    "Polars categories": lambda words: pl.Series(words, dtype=pl.Categorical),
    "pandas": lambda words: pd.Series(words, dtype="string[pyarrow]"),
    "pandas objects": lambda words: pd.Series(words, dtype=object),
    "pandas categories": lambda words: pd.Series(words, dtype="category"),
    "a pandas index": lambda words: pd.Index(words, dtype="string[pyarrow]"),
    "NumPy": padded,
    "NumPy backwards": lambda words: padded(words)[::-1],
    "NumPy swapped": lambda words: padded(words, ">U80"),
    "NumPy objects": lambda words: np.array(words, object),
}


def outcome(ask, words):
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always")
        try:
            return ask(words), [str(it.message) for it in notes]
        except (TypeError, WordLadderError) as error:
            return repr(error)


@pytest.mark.parametrize("kind", KINDS)
@given(dice=st.randoms(use_true_random=True))
def test_a_column_is_its_list(kind, dice):
    letters = dice.sample("abé\0\nж中\U0001f600", dice.choice((2, 3)))
    lengths = dice.choices((1, 2, 3, 3, 4, 12, 13, 70), k=dice.choice((1, 1, 3)))
    some = ["".join(dice.choices(letters, k=dice.choice(lengths))) for _ in range(60)]
    words = dice.choices(some, k=dice.choice((0, 5, 40, 40, 40, 5000)))
    for _ in range(dice.choice((0, 0, 0, 1))):
        words.insert(dice.randint(0, len(words)), dice.choice((None, None, "")))
    column = KINDS[kind](words)[dice.choice((0, 0, 1, 9)) : dice.choice((None, None, -2))]
    listed = getattr(column, listing_method(column))()
    for ask in (
        lambda it: list(WordGraph(it)),
        lambda it: ladder_length(some[0], some[1], it),
        lambda it: find_ladders(some[0], some[1].rstrip("\n") or "a", it, limit=5),
    ):
        assert outcome(ask, column) == outcome(ask, listed)
    assert (read_column(column, 0) is not None) == all(isinstance(it, str) and it for it in listed)


@pytest.mark.parametrize(
    "column",
    [
        pa.array([1, 2]),
        pa.array([b"cat"]),
        pa.array([["cat"]]),
        pa.array([None]),
        pa.array([1, 2]).dictionary_encode(),
        pl.Series([1.5]),
        pl.Series([object()]),
        pd.Series([1, "cat"]),
        np.array([b"cat"]),
        np.array([["cat"]]),
        np.ma.array(["cat", "cot"], mask=[False, True]),
    ],
)
def test_a_column_of_something_else_is_refused_as_its_list_is(column):
    with pytest.raises(TypeError, match=r"words\[[01]\] is "):
        WordGraph(column)


@pytest.mark.parametrize("kind", ["Arrow", "views", "NumPy", "NumPy objects"])
def test_the_limits_hold(kind, monkeypatch):
    longest = "ж" * limits.WORD_LETTERS
    assert list(WordGraph(KINDS[kind](["a", longest, "b"]))) == ["a", "b", longest]
    with pytest.raises(WordLadderError, match=r"words\[1\].* the limit is"):
        WordGraph(KINDS[kind](["a", longest + "a"]))
    monkeypatch.setattr(limits, "WORDS", 3)
    with pytest.raises(WordLadderError, match="more than 3 entries"):
        WordGraph(KINDS[kind](["a"] * 4))


def test_nothing_of_a_column_is_kept():
    before = pa.total_allocated_bytes()
    for words in (["cat"] * 1000, ["cat"] * 1000 + [None]):
        for kind in ("Arrow", "chunks"):
            read_column(KINDS[kind](words), 0)
    assert pa.total_allocated_bytes() == before
