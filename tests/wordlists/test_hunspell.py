"""Debian's Hunspell dictionaries, against the hunspell program."""

import os
import random
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from processes import PATIENCE

from wordladder import WordGraph, WordListError
from wordladder._base import limits
from wordladder._formats.words import hunspell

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


@pytest.mark.long
@pytest.mark.parametrize("name", KNOWN)
def test_stems(name):
    path, dice = dictionary(name), random.Random(0)
    graph = WordGraph.from_file(path)
    assert all(word in graph for word in KNOWN[name].split())
    assert len(accepted(name, dice.sample(list(graph), 1000))) >= 990
    stems = re.findall(r"(?m)^([^\W\d_ĳĲ]+)(?:/|$)", path.read_text("utf-8"))
    words = accepted(name, [stem.lower() for stem in dice.sample(stems, 1000)])
    assert sum(word in graph for word in words) >= 0.97 * len(words) > 500


@pytest.mark.long
@pytest.mark.parametrize("name", ["es_ES", "it_IT", "ru_RU", "nl", "de_DE", "fr_FR"])
def test_inflections(name):
    counts = pytest.importorskip("spellchecker").SpellChecker(language=name[:2]).word_frequency
    graph = WordGraph.from_file(dictionary(name), inflect=6)
    assert len(accepted(name, random.Random(0).sample(list(graph), 2000))) >= 1990
    common = [word for word, _ in counts.dictionary.most_common(5000) if word.isalpha()]
    words = accepted(name, [word for word in common if len(word) <= 6])
    assert sum(word in graph for word in words) >= 0.99 * len(words) > 500


AFFIXES = """SET UTF-8
NEEDAFFIX N
CIRCUMFIX C
FORBIDDENWORD F
ONLYINCOMPOUND O
PFX U Y 1
PFX U 0 un .
PFX R N 1
PFX R 0 re .
PFX G Y 1
PFX G 0 ge/C .
SFX T Y 1
SFX T 0 t/CG .
SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX E Y 1
SFX E 0 er/S .
"""


def test_each_kind_of_rule(file_with):
    file_with(AFFIXES, "x.aff")
    path = file_with("7\ntry/SR\ndo/UE\nsag/NT\ncat/S\ncats/F\nfoo/OS\nlengthy/S", "x.dic")
    assert list(WordGraph.from_file(path, inflect=6)) == [
        *("cat", "do", "doer", "doers", "gesagt", "retry", "tries", "try", "undo", "undoer")
    ]


@pytest.mark.parametrize(
    ("affixes", "message"),
    [
        (None, "needs the .aff file"),
        ("SFX S Y 2\nSFX S 0 s .", "line 2: the rules are fewer"),
        ("SFX S 0 s .", "line 1: it is neither"),
        ("SFX S Y 1\nSFX S 0 s [ab", "brackets"),
        (
            "SFX S Y 900\n" + "".join(f"SFX S 0 {chr(0x4E00 + it)}/S .\n" for it in range(900)),
            "too many",
        ),
    ],
    ids=lambda it: str(it)[:12],
)
def test_refusals(file_with, monkeypatch, affixes, message):
    monkeypatch.setattr(limits, "INFLECTION_WORK", 10_000)
    if affixes:
        file_with(affixes, "x.aff")
    with pytest.raises(WordListError, match=message):
        WordGraph.from_file(file_with("1\ncat/S", "x.dic"), inflect=8)
    with pytest.raises(WordListError, match="only for a Hunspell"):
        WordGraph.from_file(file_with("cat"), inflect=8)


def test_flag_0_is_a_flag(file_with):
    file_with("FLAG num\nSFX 0 Y 1\nSFX 0 0 s .\nSFX 10 Y 1\nSFX 10 0 x .", "x.aff")
    graph = WordGraph.from_file(file_with("2\ncat/0\ndog/10", "x.dic"), inflect=4)
    assert list(graph) == ["cat", "cats", "dog", "dogx"]


@pytest.fixture
def english_dic(file_with):
    file_with("SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n", "en.aff")
    return file_with("4\ncot/S\ndot/S\nelephant/S\nhippopotamus/S\n", "en.dic")


def test_forms_are_made_by_default(run, english_dic):
    words = ["cot", "cots", "dot", "dots", "elephant", "hippopotamus"]
    assert list(WordGraph.from_file(english_dic)) == words
    assert (
        list(WordGraph.from_file(english_dic, inflect=0))
        == [it for it in words if it[-1] != "s"] + words[-1:]
    )
    done = run("check cots dots cots,dots --dict", english_dic)
    assert (done.status, done.err) == (0, "")
    assert run("check cots dots cots,dots --inflect 0 --dict", english_dic).status == 1


@pytest.mark.parametrize("command", ["check cot dot cot,dot", "solve cot dot", "hint cot dot"])
def test_only_the_forms_that_a_question_needs_are_made(run, english_dic, monkeypatch, command):
    made, inflected = [], hunspell._inflected
    monkeypatch.setattr(hunspell, "_FAIR_SAMPLE", 1)
    monkeypatch.setattr(
        hunspell,
        "_inflected",
        lambda affixes, stems, most, total: (
            made.append((len(stems), most)) or inflected(affixes, stems, most, total)
        ),
    )
    assert run(command, "--dict", english_dic).status == 0
    assert made == [(1, 8), (4, 4)]


def test_too_many_forms_leave_the_stems_for_every_question(run, english_dic, monkeypatch):
    monkeypatch.setattr(limits, "INFLECTED_FORMS", 4)
    done = run("solve cots dots --dict", english_dic)
    assert (done.status, "stems only" in done.err) == (1, True)
    assert len(WordGraph.from_file(english_dic)) == 4
