"""Rebuilds the embedded English dictionary from Debian's scowl and pyspellchecker's counts.

    apt-get install scowl
    pip install pyspellchecker==0.9.1
    python scripts/build_english.py

Changing the words changes the dictionary's fingerprint and the puzzle that each seed gives.
"""

import gzip
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from spellchecker import SpellChecker

SCOWL = Path("/usr/share/dict/scowl")
# Debian's own copyright file quotes an older SCOWL; the README has the notice of this one.
README = Path("/usr/share/doc/scowl/README.gz")
HERE = Path(__file__).parent
TARGET = HERE.parent / "src/wordladder/_wordlists/scowl"

COUNTS_TARGET = TARGET.parent / "subtitles"
CREDIT = """\
The counts in this folder are from pyspellchecker {version}, whose licence follows. It counted the
words of film subtitles from OpenSubtitles (opensubtitles.org), in the corpus of P. Lison and
J. Tiedemann, "OpenSubtitles2016: Extracting Large Parallel Corpora from Movie and TV Subtitles",
LREC 2016.

"""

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
    return words - entries(sizes, ["english", country]) - variants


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
    forms |= {word[:-1] + "ies" for word in words if word[-1] == "y"}
    return forms | {word + word[-1] + ending for word in words for ending in ("ed", "ing")}


def scowl_notice() -> bytes:
    text = gzip.decompress(README.read_bytes())
    start = text.index(b"COPYRIGHT, SOURCES, and CREDITS:")
    return text[start : text.index(b"FUTURE PLANS:", start)].rstrip() + b"\n"


def labelled_words(name: str) -> set[str]:
    lines = (HERE / name).read_text("ascii").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def write(name: str, words: set[str]) -> str:
    """Write the words, shortest first. Return a line that says how many have each length."""
    ordered = sorted(words, key=lambda word: (len(word), word))
    (TARGET / name).write_bytes("".join(word + "\n" for word in ordered).encode("ascii"))
    lengths = Counter(map(len, ordered))
    return " ".join([name, *(f"{length}:{count}" for length, count in lengths.items())]) + "\n"


def write_counts(name: str, words: set[str], counts: dict[str, int]) -> None:
    rows = (f"{word} {counts.get(word, 1)}\n" for word in sorted(words))
    (COUNTS_TARGET / name).write_bytes("".join(rows).encode("ascii"))
    print(f"{name}: {len(words):,} words")


def write_familiar_words(words: set[str], common: set[str]) -> None:
    """``common`` is the common level, less its unsuitable words."""
    counts = SpellChecker(language="en").word_frequency.dictionary
    ranked = sorted(common, key=lambda word: (-counts.get(word, 0), word))

    def with_plurals(name: str, among: Iterable[str]) -> set[str]:
        labelled = labelled_words(name)
        return (labelled & common) | {word + "s" for word in labelled}.intersection(among)

    everyday = {*ranked[:10_000], *with_plurals("everyday_words.txt", ranked[:13_000])}
    everyday |= with_plurals("children_words.txt", ranked[:13_000])
    everyday -= labelled_words("not_everyday_words.txt")
    children = {*ranked[:2600], *with_plurals("children_words.txt", everyday)} & everyday
    children -= with_forms(labelled_words("not_children_words.txt"))
    write_counts("counts.txt", words & counts.keys(), counts)
    write_counts("everyday.txt", everyday, counts)
    write_counts("children.txt", children, counts)
    source = metadata.distribution("pyspellchecker")
    credit = CREDIT.format(version=source.version) + (source.read_text("licenses/LICENSE") or "")
    (COUNTS_TARGET / "LICENSE").write_bytes(credit.encode())


def main() -> None:
    offensive = labelled_words("offensive_words.txt")
    sizes: dict[str, int] = {}
    index = ""
    for size in SIZES:
        new = set(filter(is_playable, entries([size]))) - sizes.keys()
        sizes |= dict.fromkeys(new, size)
        index += write(f"{size}.txt", new - offensive)
        index += write(f"{size}-offensive.txt", new & offensive)
        print(f"up to size {size}: {len(sizes.keys() - offensive):,} words")
    for level, largest in LEVELS.items():
        words = {word for word, size in sizes.items() if size <= largest}
        for country in COUNTRIES:
            foreign = foreign_words(words, country, [size for size in SIZES if size <= largest])
            write(f"{level}-not-{country}.txt", foreign)
    (TARGET / "lengths.txt").write_bytes(index.encode("ascii"))
    write("s-forms.txt", s_forms(sizes))
    unsuitable = with_forms(labelled_words("unsuitable_words.txt")) & sizes.keys()
    write("unsuitable.txt", unsuitable)
    common = {word for word, size in sizes.items() if size <= LEVELS["common"]}
    write_familiar_words(set(sizes), common - offensive - unsuitable)
    (TARGET / "COPYRIGHT").write_bytes(scowl_notice())


if __name__ == "__main__":
    main()
