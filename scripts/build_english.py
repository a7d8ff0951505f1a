"""Rebuilds the embedded English dictionary from Debian's scowl package.

    apt-get install scowl
    python scripts/build_english.py

Changing the words changes the dictionary's fingerprint and the puzzle that each seed gives.
"""

import re
import shutil
import unicodedata
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
HERE = Path(__file__).parent
TARGET = HERE.parent / "src/wordladder/_wordlists/scowl"

SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "variant_2")
SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80)
NOT_LETTER_PLURALS = {"as", "is", "os", "us"}


def without_accents(entry: str) -> str:
    letters = unicodedata.normalize("NFD", entry)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def is_playable(word: str) -> bool:
    if re.fullmatch("[a-z]s", word):
        return word in NOT_LETTER_PLURALS
    return re.fullmatch("[a-z]{2,}", word) is not None


def words_of_size(size: int) -> set[str]:
    paths = (SCOWL / f"{spelling}-words.{size}" for spelling in SPELLINGS)
    entries = (entry for path in paths for entry in path.read_text("utf-8").split())
    return set(filter(is_playable, map(without_accents, entries)))


def offensive_words() -> set[str]:
    lines = (HERE / "offensive_words.txt").read_text("ascii").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def write(name: str, words: set[str]) -> None:
    # Shorter words first, so that consecutive words are copied to the same place.
    ordered = sorted(words, key=lambda word: (len(word), word))
    (TARGET / name).write_bytes("".join(word + "\n" for word in ordered).encode("ascii"))


def main() -> None:
    offensive = offensive_words()
    seen: set[str] = set()
    for size in SIZES:
        new = words_of_size(size) - seen
        seen |= new
        write(f"{size}.txt", new - offensive)
        write(f"{size}-offensive.txt", new & offensive)
        print(f"up to size {size}: {len(seen - offensive):,} words")
    shutil.copyfile(COPYRIGHT, TARGET / "COPYRIGHT")


if __name__ == "__main__":
    main()
