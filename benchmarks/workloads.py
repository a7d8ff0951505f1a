"""The dictionaries and questions that the benchmarks use."""

import os
import random
import re
import warnings
from functools import cache
from pathlib import Path

import pytest

from wordladder import WordGraph, WordLadderWarning
from wordladder._bench.workloads import best_joined_words, english_words, seeded_words

# A small pass takes seconds. It shows that the suite still runs and agrees, not how fast it is.
SMALL = os.environ.get("WORDLADDER_BENCH_SMALL") == "1"
YOURS = "yours"
LETTERS = "abcdefghijklmnopqrstuvwxyz"


own_file: list[str] = []  # from --dict


def lists(*names: str) -> tuple[str, ...]:
    """Return the workloads of a line that can run on any words."""
    return (YOURS,) if own_file else names


def debian_list(name: str, package: str) -> Path:
    path = Path("/usr/share/dict", name)
    if not path.exists():
        pytest.skip(f"needs Debian's {package} package")
    return path


def english_text() -> str:
    return debian_list("american-english-huge", "wamerican-huge").read_text("utf-8")


def respelled(word: str, letters: str, dice: random.Random) -> str:
    place = dice.randrange(len(word))
    return word[:place] + dice.choice(letters) + word[place + 1 :]


def unlisted_near(graph: WordGraph, word: str, letters: str, dice: random.Random) -> str:
    """Return an unlisted spelling one step from the word, or the word if none is found."""
    spellings = (respelled(word, letters, dice) for _ in range(200))
    return next((other for other in spellings if other not in graph), word)


@cache
def _text(name: str) -> str:
    if name == YOURS:
        # What the reader notes is shown, and stops nothing.
        with warnings.catch_warnings(action="default", category=WordLadderWarning):
            words = best_joined_words(WordGraph.from_file(own_file[0]))
    elif name == "English":
        words = english_words()
    elif name == "dense":
        length = 6 if SMALL else 10
        words = seeded_words("acgt", length, 4**length * 7 // 10)
    elif name == "en5":
        words = re.findall(r"^[a-z]{5}$", english_text(), re.MULTILINE)[:: 2 if SMALL else 1]
    elif name == "pl8":
        text = debian_list("polish", "wpolish").read_text("utf-8")
        words = [word for word in text.split() if len(word) == 8 and word == word.lower()]
        words = words[:5000] if SMALL else words
    elif name == "reads":
        words = seeded_words("acgt", 150, 900 if SMALL else 180_000)
        words += [respelled(word, "acgt", random.Random(word)) for word in words[::9]]
    elif name == "Chinese":
        from wordfreq import top_n_list

        words = top_n_list("zh", 5000 if SMALL else 400_000, "large")
        words = [word for word in words if len(word) == 3 and min(word) > "\u3000"]
    elif name == "random":
        words = seeded_words(LETTERS, *((3, 3000) if SMALL else (5, 1_000_000)))
    else:
        words = seeded_words("acgt", *((7, 4000) if SMALL else (12, 2_000_000)))
    return "\n".join(words)


def fresh_words(name: str) -> list[str]:
    """Return new strings each time: a str keeps its hash, which would flatter a second set()."""
    return _text(name).split("\n")


def built(name: str) -> WordGraph:
    graph = WordGraph(fresh_words(name))
    assert graph.edge_count > 0
    return graph


def alphabet_of(name: str) -> str:
    return "".join(sorted(set(_text(name)) - {"\n"}))


def ascii_words(name: str) -> list[str]:
    """Return the same graph spelled in ASCII, for a peer that takes nothing else."""
    text = _text(name)
    foreign = sorted(letter for letter in set(text) if not letter.isascii())
    spare = [letter for letter in map(chr, range(33, 127)) if letter not in text]
    if len(foreign) > len(spare):
        pytest.skip("symscan takes only ASCII, which has too few letters for these words")
    return text.translate(dict(zip(map(ord, foreign), spare, strict=False))).split("\n")


@cache
def _largest_component(name: str) -> list[str]:
    return WordGraph(fresh_words(name)).components()[0]


def questions(name: str, count: int) -> list[tuple[str, str]]:
    """Return seeded random pairs from the largest component, as new strings."""
    dice, words = random.Random(count), _largest_component(name)
    count = min(count, 20) if SMALL else count
    return [tuple(" ".join(dice.sample(words, 2)).split()) for _ in range(count)]
