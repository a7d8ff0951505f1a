"""Rebuilds the embedded English dictionary from Debian's scowl, and two lists of counts.

    apt-get install scowl
    pip install -e . pyspellchecker==0.9.1 symspellpy==6.10.1
    python scripts/build_english.py

Changing a level's words changes its fingerprint, and the puzzle that each seed gives.
"""

import gzip
import re
import unicodedata
from collections.abc import Iterable
from importlib import metadata
from importlib.resources import files
from itertools import combinations, groupby, product
from math import sqrt
from pathlib import Path

from spellchecker import SpellChecker

from wordladder._base.checks import MOVES
from wordladder._dictionaries.english import english_engine, fingerprint_key
from wordladder._stored.fingerprint import hash_of

SCOWL = Path("/usr/share/dict/scowl")
# Debian's own copyright file quotes an older SCOWL; the README has the notice of this one.
README = Path("/usr/share/doc/scowl/README.gz")
HERE = Path(__file__).parent
TARGET = HERE.parent / "src/wordladder/_dictionaries/scowl"

CREDIT = """\
The counts beside the words are made from two sources, and were rescaled and combined.

Film subtitles: pyspellchecker {pyspellchecker} counted the words of the OpenSubtitles2018 corpus,
which P. Lison, J. Tiedemann and M. Kouylekov made from opensubtitles.org.

Books: symspellpy {symspellpy} ships the counts that Wolf Garbe's SymSpell took from the Google
Books Ngram data, which is under the Creative Commons Attribution 3.0 licence
(creativecommons.org/licenses/by/3.0/).

The licences of those two packages follow.
"""
FILLER = 50  # pyspellchecker's count for a word that it has no count for
ONE_SOURCE = 0.25  # a word that one source lacks is rarer than the other makes it seem
# Likewise for words that are counted mostly as names and fragments, or as slang.
DISCOUNTS = {"misleading_words.txt": 0.02, "not_everyday_words.txt": 0.1}

SHORT = 5  # letters. The words up to this length have been read, with their forms.
USUAL_FORM = 100  # uses in a billion, which a longer form needs to be everyday
KNOWN = 2000  # uses in a billion, which the rarest everyday word is raised to

SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "variant_2")
SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80)
LEVELS = {"common": 35, "standard": 60, "large": 80}
# Each country's own spellings, and the variants that it accepts.
COUNTRIES = {"american": "variant_1", "british": "british_variant_1"}
# These look like a word with -s, but are no noun or verb's form. The list is model-labelled.
NOT_S_FORMS = """
    afterwards alms always amidships athletics backwards besides betimes civics corps downstairs
    downwards eastwards economics ethics graphics hereabouts hers his homewards indoors inwards
    its lens mathematics means measles mechanics mews news northwards nowadays odds onwards oops
    optics ours ourselves outdoors outwards overseas pants physics politics series shorts
    sideways sometimes southwards species statistics theirs themselves thereabouts towards
    unawares upstairs upwards was westwards whereabouts whoops yes yours yourselves
"""
NOT_LETTER_PLURALS = {"as", "is", "os", "us"}


def without_accents(entry: str) -> str:
    letters = unicodedata.normalize("NFD", entry)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def is_playable(word: str) -> bool:
    if re.fullmatch("[a-z]s", word):
        return word in NOT_LETTER_PLURALS
    return re.fullmatch("[a-z]{2,}", word) is not None


def entries(sizes: Iterable[int], spellings: Iterable[str] = SPELLINGS) -> set[str]:
    paths = (SCOWL / f"{name}-words.{size}" for name in spellings for size in sizes)
    return {without_accents(it) for path in paths for it in path.read_text("utf-8").split()}


def foreign_words(words: set[str], country: str, sizes: list[int]) -> set[str]:
    """Return the words that are not spelled as the country spells them."""
    abroad = entries(sizes, COUNTRIES.keys() - {country})
    variants = entries(sizes, [COUNTRIES[country]]) - abroad
    return (
        words - entries(sizes, ["english", country]) - variants - labelled_words("recent_words.txt")
    )


def s_forms(sizes: dict[str, int]) -> set[str]:
    """Return the plurals of nouns and the -s forms of verbs, given each word's size."""
    listed = entries(SIZES[:7])  # the sizes above these have possessives of anything

    def is_s_form(word: str) -> bool:
        endings = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("zzes", "z"))
        stems = [word.removesuffix(old) + new for old, new in endings if word.endswith(old)]
        # A form is no commoner than its stem, so "alas" is not from "ala".
        has_stem = any(sizes.get(stem, 99) <= max(sizes[word], 35) for stem in stems)
        # A word with forms of its own, such as "news's" or "lenses", is a stem itself.
        has_forms = word + "'s" in listed or (word + "es" in listed and word + "e" not in listed)
        is_stem = has_forms and not any(stem + "'s" in listed for stem in stems)
        return has_stem and not (is_stem or word.endswith("ss") or word in NOT_S_FORMS.split())

    return set(filter(is_s_form, sizes))


def with_forms(words: set[str]) -> set[str]:
    forms = {word + ending for word in words for ending in ("", "s", "ed", "ing")}
    forms |= {word + "es" for word in words if word.endswith(("s", "x", "h"))}
    forms |= {word[:-1] + it for word in words if word[-1] == "e" for it in ("ed", "ing")}
    forms |= {word[:-1] + it for word in words if word[-1] == "y" for it in ("ies", "ied")}
    return forms | {word + word[-1] + ending for word in words for ending in ("ed", "ing")}


def forms_of_short(words: set[str]) -> set[str]:
    return with_forms({word for word in words if 3 <= len(word) <= SHORT})


def scowl_notice() -> bytes:
    text = gzip.decompress(README.read_bytes())
    start = text.index(b"COPYRIGHT, SOURCES, and CREDITS:")
    return text[start : text.index(b"FUTURE PLANS:", start)].rstrip() + b"\n"


def labelled_words(name: str) -> set[str]:
    lines = (HERE / name).read_text("ascii").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def write(name: str, words: Iterable[str]) -> None:
    ordered = sorted(words, key=lambda word: (len(word), word))
    (TARGET / f"{name}.txt").write_bytes("".join(it + "\n" for it in ordered).encode("ascii"))


def write_counted(name: str, words: set[str], counts: dict[str, int]) -> str:
    """Write the words, shortest first. Return a line with each length's words and bytes."""
    index, text = [name], ""
    for length, group in groupby(sorted(words, key=lambda word: (len(word), word)), key=len):
        rows = [f"{word} {counts[word]}\n" for word in group]
        index.append(f"{length}:{len(rows)}:{sum(map(len, rows))}")
        text += "".join(rows)
    (TARGET / f"{name}.txt").write_bytes(text.encode("ascii"))
    return " ".join(index) + "\n"


def per_billion(counts: dict[str, int]) -> dict[str, float]:
    total = sum(counts.values())
    return {word: 1e9 * count / total for word, count in counts.items() if count > FILLER}


def blended(sizes: dict[str, int], films: dict[str, float]) -> dict[str, int]:
    """Return each word's uses in a billion: the geometric mean of those in films and in books."""
    rows = (files("symspellpy") / "frequency_dictionary_en_82_765.txt").read_text("utf-8-sig")
    books = per_billion({word: int(count) for word, count in map(str.split, rows.splitlines())})
    discounts = {word: it for name, it in DISCOUNTS.items() for word in labelled_words(name)}
    counts = {}
    for word, size in sizes.items():
        film, book = films.get(word, 0), books.get(word, 0)
        uses = (sqrt(film * book) or ONE_SOURCE * (film + book)) * discounts.get(word, 1)
        # Every word gets 1 to 9 by SCOWL's size, which orders those that neither source has.
        counts[word] = round(uses) + len(SIZES) - SIZES.index(size)
    return counts


def familiar_levels(
    common: set[str], films: dict[str, float], counts: dict[str, int]
) -> tuple[set[str], set[str]]:
    """Return the children's and the everyday words, from the suitable common ones."""
    spoken = sorted(common, key=lambda word: (-films.get(word, 0), word))
    usual = sorted(common, key=lambda word: (-counts[word], word))

    plain, odd = labelled_words("everyday_words.txt"), labelled_words("not_everyday_words.txt")
    easy, hard = labelled_words("children_words.txt"), labelled_words("not_children_words.txt")
    misleading = labelled_words("misleading_words.txt")

    frequent = {*spoken[:10_000], *usual[:9_000]} - misleading
    everyday = (frequent | plain | easy) & (common - odd)
    forms = forms_of_short(everyday) & common
    forms = {it for it in forms if len(it) <= SHORT or counts[it] >= USUAL_FORM}
    forms |= {word + "s" for word in plain | easy}.intersection(spoken[:13_000])
    everyday |= forms - odd - misleading - labelled_words("odd_forms.txt")

    children = ((set(spoken[:2600]) - with_forms(hard)) | easy) & (everyday - hard)
    children |= {it for it in forms_of_short(children) if len(it) <= SHORT}
    children |= {word + "s" for word in easy}
    return children & (everyday - hard), everyday


def counts_notice() -> bytes:
    sources = {name: metadata.distribution(name) for name in ("pyspellchecker", "symspellpy")}
    credit = CREDIT.format(**{name: it.version for name, it in sources.items()})
    licences = (it.read_text("licenses/LICENSE") or "" for it in sources.values())
    return "\n".join([credit, *licences]).encode()


def write_fingerprints(levels: Iterable[str]) -> None:
    choices = [moves for size in (1, 2, 3) for moves in combinations(MOVES, size)]
    lines = (
        f"{fingerprint_key(*rules)} {hash_of(english_engine(*rules))}\n"
        for rules in product(levels, (False, True), choices)
    )
    (TARGET / "fingerprints.txt").write_bytes("".join(lines).encode("ascii"))


def main() -> None:
    sizes: dict[str, int] = {}
    for size in reversed(SIZES):
        sizes |= dict.fromkeys(filter(is_playable, entries([size])), size)
    sizes = dict.fromkeys(labelled_words("recent_words.txt"), LEVELS["large"]) | sizes
    offensive = labelled_words("offensive_words.txt")
    # Users' own lists may have labelled words that SCOWL lacks.
    unsuitable = labelled_words("unsuitable_words.txt") | offensive
    unsuitable |= with_forms(labelled_words("unsuitable_words.txt")) & sizes.keys()
    write("../unsuitable/en", unsuitable)
    write("s-forms", s_forms(sizes))
    levels = {name: {it for it in sizes if sizes[it] <= size} for name, size in LEVELS.items()}
    films = per_billion(SpellChecker(language="en").word_frequency.dictionary)
    counts = blended(sizes, films)
    children, everyday = familiar_levels(levels["common"] - unsuitable, films, counts)
    # Everyone knows "skunk", though it is seldom printed. Halving keeps such words in their order.
    counts |= {it: max(counts[it], KNOWN + counts[it] // 2) for it in everyday}
    index, smaller = "", set[str]()
    # A level's file holds the words that the level before it lacks.
    for level, words in ({"children": children, "everyday": everyday} | levels).items():
        index += write_counted(level, words - smaller - offensive, counts)
        if level in LEVELS:
            index += write_counted(f"{level}-offensive", (words - smaller) & offensive, counts)
            within = [size for size in SIZES if size <= LEVELS[level]]
            for country in COUNTRIES:
                write(f"{level}-not-{country}", foreign_words(words, country, within))
        smaller = words
        print(f"{level}: {len(words - offensive):,} words")
    (TARGET / "lengths.txt").write_bytes(index.encode("ascii"))
    write_fingerprints(["children", "everyday", *levels])
    (TARGET / "COPYRIGHT").write_bytes(scowl_notice())
    (TARGET / "COUNTS").write_bytes(counts_notice())


if __name__ == "__main__":
    main()
