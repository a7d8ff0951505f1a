"""Any words in any layout read back the same, and any bytes give words or one of our errors."""

import gzip
import json
import warnings
from pathlib import Path

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from wordladder import WordGraph, WordLadderError
from wordladder._base.characters import is_word, normalised

# Words that could be taken for a header, a null or a number, among random ones.
AWKWARD = ["word", "words", "count", "null", "nan", "true", "none", "na", "inf", "total", "id", "a"]
words = st.one_of(st.sampled_from(AWKWARD), st.text("abcdeéßжя中", min_size=1, max_size=6))
word_sets = st.lists(words, min_size=2, max_size=12, unique=True)


def each(pattern, header=""):
    return lambda words: (
        header
        + "".join(
            pattern.format(
                word=word, upper=word.replace("ß", "ẞ").upper(), number=n, count=n * 37 % 11 + 2
            )
            + "\n"
            for n, word in enumerate(words, 1)
        )
    )


LAYOUTS = {
    "plain": each("{word}"),
    "capitals": each("{upper}"),
    "untidy": each("  {word}\t\n\n# a comment"),
    "numbered": each("{number}. {word}"),
    "counts": each("{word} {count}"),
    "counts first": each("{count}0 {word}"),
    "definitions": each("{word}\tsome kind of thing, perhaps"),
    "colon": each("{word}: some kind of thing"),
    "csv": each("{word},{count}"),
    "csv with header": each('{number},"{word}",{count}', "id,word,frequency\n"),
    "semicolons": each("{word};{count},5", "Word;Count\n"),
    "tsv with header": each("{count}\t{word}", "freq\tword\n"),
    "hunspell": each("{word}/AB", "7\n"),
    "fasta": each(">s{number} a sequence\n{upper}"),
    "spaces": " ".join,
    "commas": ", ".join,
    "json": json.dumps,
    "json object": lambda words: json.dumps(dict.fromkeys(words, 1), indent=1),
    "json records": lambda words: json.dumps([{"word": it, "count": 2} for it in words]),
    "source": lambda words: f"WORDS = {words!r}",
}
NOISE = [
    *"[]{}\"',;:|\t #/*>=\\.-\n\n\n",
    "cold",
    "Word",
    "count",
    "1",
    "2.5",
    "nan",
    "null",
    "é",
    "\0",
]
SAMPLES = [path.read_bytes() for path in sorted(Path(__file__).with_name("samples").iterdir())]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("lists") / "list"

    def read_bytes(data, **options):
        path.write_bytes(data)
        with warnings.catch_warnings(action="ignore"):
            return list(WordGraph.from_file(path, **options))

    return read_bytes


@pytest.mark.long
@pytest.mark.parametrize("layout", LAYOUTS)
@given(
    words=word_sets,
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    pack=st.sampled_from([bytes, gzip.compress]),
)
def test_words_read_back(read, layout, words, line_end, encoding, pack):
    assume(not (layout == "spaces" and words[1].startswith("中")))  # which is a translation
    text = LAYOUTS[layout](words).replace("\n", line_end)
    assert read(pack(text.encode(encoding))) == sorted(words)


def test_a_translation_is_no_word(read):
    assert read("cat 猫\ndog 狗\n".encode()) == ["cat", "dog"]


@st.composite
def damaged_samples(draw):
    data = draw(st.sampled_from(SAMPLES))[:400]
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=3)) + data[start + draw(st.integers(0, 9)) :]


@given(
    data=st.one_of(
        st.binary(),
        damaged_samples(),
        st.lists(st.sampled_from(NOISE)).map("".join).map(str.encode),
    ),
    verbatim=st.booleans(),
    column=st.sampled_from([None, None, 1, 2, "word", "all"]),
)
@example(data=b",", verbatim=False, column=None)
def test_any_bytes(read, data, verbatim, column):
    try:
        found = read(data, verbatim=verbatim, column=column)
    except WordLadderError:
        return
    assert found
    assert verbatim or all(is_word(word) and word == normalised(word) for word in found)
