"""The cache of languages changes only the time. It needs none of their packages."""

import pytest

from wordladder import WordGraph
from wordladder._dictionaries import language_words, languages

pytest.importorskip("platformdirs")

WORDS = {"gato": 2, "pato": 1, "zapato": 3}


class Installation:
    """Stands for the packages, and counts how often the words are worked out from them."""

    def __init__(self, folder):
        self.folder, self.versions, self.builds = folder, ["2", "2.0.0", "3.1.1", "0.9.1"], 0

    def build(self, *_):
        self.builds += 1
        return WordGraph(WORDS)._engine

    def use(self):
        graph = WordGraph.language("es", top=20_000)
        assert {it: graph.frequency(it) for it in graph} == WORDS
        assert graph.fingerprint == WordGraph(WORDS).fingerprint

    def files(self):
        return sorted(it.name for it in self.folder.iterdir())


@pytest.fixture
def installed(tmp_path, monkeypatch):
    it = Installation(tmp_path)
    monkeypatch.setattr("platformdirs.user_cache_dir", lambda *_: str(tmp_path))
    monkeypatch.setattr(languages, "data_versions", lambda: it.versions)
    monkeypatch.setattr(language_words, "language_engine", it.build)
    return it


@pytest.mark.parametrize(
    ("harm", "builds"),
    [
        (lambda path: None, 1),
        (lambda path: path.write_bytes(path.read_bytes()[:-70]), 2),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"moves", b"mouse")), 2),
        (lambda path: path.write_bytes(path.read_bytes()[:-128] + b"x" * 128), 2),
        (lambda path: (path.unlink(), path.mkdir()), 4),
    ],
    ids=["sound", "cut off", "a damaged header", "damaged words", "unwritable"],
)
def test_a_bad_file_is_replaced_once(installed, harm, builds):
    installed.use()
    [path] = installed.folder.iterdir()
    harm(path)
    for _ in range(3):
        installed.use()
    assert installed.builds == builds


def test_an_upgrade_is_seen_and_clears_the_older_files(installed):
    for name in ("es-ignore.graph", "pl-keep-familiar.graph", "mine.graph"):
        (installed.folder / name).write_bytes(b"x")
    installed.use()
    installed.versions[1] = "10.0"
    for _ in range(2):
        installed.use()
    assert installed.files() == ["es-ignore_2_10.0_3.1.1_0.9.1.graph", "mine.graph"]
    assert installed.builds == 2


def test_two_environments_do_not_rebuild_at_every_switch(installed):
    for version in ["2.1", "2.0"] * 3:
        installed.versions[1] = version
        installed.use()
    assert installed.builds == 2


def test_short_words_do_not_wait_for_the_others(installed, monkeypatch):
    short = WordGraph({"gato": 2, "pato": 1, "sample": 0})._engine
    monkeypatch.setattr(language_words, "short_words_engine", lambda *_: short)
    graph = WordGraph.language("es")
    assert (graph.ladder("gato", "pato"), installed.builds) == (["gato", "pato"], 0)
    assert ({it: graph.frequency(it) for it in graph}, installed.builds) == (WORDS, 1)


def test_the_versions_are_those_of_the_packages():
    simplemma = pytest.importorskip("simplemma")
    assert simplemma.__version__ in languages.data_versions()
