"""Debian's Hunspell dictionaries, against the hunspell program."""

import os
import random
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from processes import PATIENCE

from wordladder import WordGraph

pytestmark = pytest.mark.filterwarnings("ignore::wordladder.WordLadderWarning")
KNOWN = {"fr_FR": "pain chat", "nl": "wijn pijn", "ar": "كتاب", "de_DE": "haus", "es_ES": "casa"}


def dictionary(name):
    path = Path("/usr/share/hunspell", name + ".dic")
    if not (path.exists() and shutil.which("hunspell")):
        pytest.skip(f"needs hunspell and {path}")
    return path


def accepted(name, words):
    """Return those that hunspell takes in some case, since we put every word in lower case."""
    forms = (form for word in words for form in {word, word.capitalize(), word.upper()})
    printed = subprocess.check_output(
        ["hunspell", "-d", name, "-i", "utf-8", "-G"],
        input="\n".join(forms),
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8", "LD_PRELOAD": ""},
        timeout=PATIENCE,
    )
    return set(printed.lower().split()) & set(words)


@pytest.mark.parametrize("name", KNOWN)
def test_stems(name):
    path, dice = dictionary(name), random.Random(0)
    graph = WordGraph.from_file(path)
    assert all(word in graph for word in KNOWN[name].split())
    assert len(accepted(name, dice.sample(list(graph), 1000))) >= 990
    stems = re.findall(r"(?m)^([^\W\d_ĳĲ]+)(?:/|$)", path.read_text("utf-8"))
    words = accepted(name, [stem.lower() for stem in dice.sample(stems, 1000)])
    assert sum(word in graph for word in words) >= 0.97 * len(words) > 500
