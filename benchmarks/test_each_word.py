"""Calls and commands that go through every word, each beside the least that Python could do."""

import json
import os
import subprocess
import sys
import tempfile

import pytest
from child import COMMAND
from report import US
from workloads import SMALL, english_text

from wordladder import WordGraph, ladder_length
from wordladder._bench import textbook

TOPIC = "Work on every word"


@pytest.fixture(scope="module")
def words():
    listed = dict.fromkeys(filter(str.isalpha, english_text().lower().split()))
    return list(listed)[:: 100 if SMALL else 1]


@pytest.fixture
def against(race, contender):
    """Race ``ours`` and the yardstick ``theirs``. Each is a function, and one for its answer."""

    def raced(work, workload, name, ours, theirs, rounds=5, each=1):
        run, answer = ours if contender == US else theirs
        race(
            work,
            workload,
            US if contender == US else name,
            run,
            answer=answer,
            rounds=rounds,
            each=each,
        )

    return raced


pytestmark = pytest.mark.parametrize("contender", [US, "yardstick"])


def built(graph):
    assert len(graph) > 0  # which packs every length
    return graph


def printed(*line):
    return lambda: subprocess.check_output(
        line, stderr=subprocess.DEVNULL, env=os.environ | {"LC_ALL": "C"}
    )


def test_six_words(against):
    words, calls = ["hot", "dot", "dog", "lot", "log", "cog"], range(2000)
    letters = "".join(sorted(set("".join(words))))
    ours = lambda: [ladder_length("hit", "cog", words) for _ in calls], set
    solve = textbook.length_from_both_ends
    theirs = lambda: [solve("hit", "cog", words, letters) for _ in calls], set
    against("ladder_length", "six words", "plain Python", ours, theirs, 9, len(calls))


def test_graphemes(against, words):
    ours = lambda: built(WordGraph(words, letters="graphemes")), list
    theirs = lambda: built(WordGraph(words)), list
    against("graphemes", "wamerican-huge", "code points", ours, theirs)


def test_ranked(against, words):
    graph, counts = built(WordGraph(words)), {word: at for at, word in enumerate(words)}
    ours = lambda: built(graph.ranked(counts)), lambda it: list(map(it.frequency, words))
    theirs = lambda: {word: counts.get(word, 0) for word in words}, lambda it: list(it.values())
    against("ranked(dict)", "wamerican-huge", "a comprehension", ours, theirs)


def test_top(against, words):
    counts = {word: at % 1000 for at, word in enumerate(sorted(words))}
    graph, top = built(WordGraph(counts)), len(words) // 10
    ours = lambda: built(graph.ranked(graph, top=top)), sorted
    theirs = lambda: sorted(counts, key=counts.get, reverse=True)[:top], sorted
    against("top", "wamerican-huge", "sorted", ours, theirs)


def test_removing_many(against, words):
    graph, whole, gone = built(WordGraph(words)), set(words), words[::2]
    ours = lambda: built(graph.changed(remove=gone)), sorted
    against(
        "remove half", "wamerican-huge", "a set", ours, (lambda: whole.difference(gone), sorted)
    )


@pytest.mark.parametrize("work", ["word in graph", "frequency"])
def test_looking_up(against, words, work):
    counts = {word: float(at) for at, word in enumerate(words)}
    graph = built(WordGraph(counts))
    asks = (
        (graph.frequency, counts.get)
        if work == "frequency"
        else (graph.__contains__, counts.__contains__)
    )
    ours, theirs = ((lambda ask=it: [ask(word) for word in words], None) for it in asks)
    against(work, "wamerican-huge", "a dict", ours, theirs, each=len(words))


def test_a_json_array(against, polish, tmp_path):
    words = [it for it in polish.read_text("utf-8").split() if it.islower() and it.isalpha()]
    (path := tmp_path / "words.json").write_text(json.dumps(words[: 10**6]))
    ours = lambda: built(WordGraph.from_file(path)), sorted
    theirs = lambda: json.loads(path.read_text()), sorted
    against("a JSON array", "1M words", "json.loads", ours, theirs)


def test_english_frequencies(against):
    line = COMMAND, "solve", "cold", "warm"
    ours, theirs = (printed(*line, "--frequencies", "en"), None), (printed(*line), None)
    against("solve --frequencies en", "English", "solve", ours, theirs, 30)


@pytest.mark.parametrize(
    "command", ["neighbors --tsv", "neighbors --within 2 --counts --tsv", "words --json"]
)
def test_rows(against, polish, command):
    def listed(text):
        return hash(frozenset(filter(str.isalpha, text)))

    def first_cells(output):
        if "json" in command:
            return listed(json.loads(output))
        return listed(row.partition("\t")[0] for row in output.decode().splitlines()[1:])

    ours = printed(COMMAND, *command.split(), "--dict", polish), first_cells
    theirs = printed("sort", "-u", polish), lambda it: listed(it.decode().lower().splitlines())
    against(command, "wpolish", "sort -u", ours, theirs, 2)


def test_no_names(against, polish):
    line = sys.executable, COMMAND, "solve", "woda", "wino", "--dict", polish, "--json"
    ours, theirs = (
        (printed(*line, *it), lambda it: json.loads(it)["steps"]) for it in (["--no-names"], [])
    )
    against("solve --no-names", "wpolish", "solve", ours, theirs)


def test_the_first_use_of_a_language(against, tmp_path):
    def first_use(*words):
        line = [sys.executable, "-m", "wordladder", "solve", *words, "--language", "fr"]

        def run():
            environment = os.environ | {"XDG_CACHE_HOME": tempfile.mkdtemp(dir=tmp_path)}
            return subprocess.run(line, capture_output=True, check=True, env=environment).returncode

        return run, int

    short, longer = first_use("pain", "main"), first_use("maison", "raison")
    against("first solve --language", "French", "with longer words", short, longer)


@pytest.mark.parametrize("verb", ["solve", "generate"])
def test_a_cached_language(against, verb):
    def command(words, *options):
        line = [sys.executable, "-m", "wordladder", verb, *words * (verb == "solve"), *options]
        return lambda: subprocess.run(line, capture_output=True, check=True).returncode, int

    spanish, english = command(["gato", "lobo"], "--language", "es"), command(["cold", "warm"])
    spanish[0]()  # which fills the cache
    against(f"{verb} --language", "Spanish", "the same in English", spanish, english)
