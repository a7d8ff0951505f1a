"""Writing a file loses no other, shows nothing private, and leaves nothing behind."""

import os
import signal
import subprocess
import sys
from functools import partial

import pytest
from processes import PATIENCE, linux_only, posix_only, process

from wordladder import WordGraph, WordLadderError, make_puzzle, write_game, write_puzzles


def test_index_leaves_a_word_list_alone(run, file_with):
    path = file_with("cold\ncord\n")
    done = run("index words.txt")
    assert (done.status, path.read_text()) == (2, "cold\ncord\n")
    assert "--dict" in done.err


def test_index_replaces_an_empty_file_or_the_same_words(run, file_with):
    path = file_with("", "out")
    for words in ("cold\ncord", "cord 5\ncold 9"):
        file_with(words)
        assert run("index out --dict words.txt").status == 0
    assert WordGraph.load(path).frequency("cold") == 9


@pytest.mark.parametrize("options", ["--level children", "--dict words.txt --moves anagram"])
def test_index_leaves_a_graph_of_other_words_alone(run, file_with, tmp_path, options):
    WordGraph.from_file(file_with("cold\ncord")).save(path := tmp_path / "out")
    before = path.read_bytes()
    done = run(f"index out {options}")
    assert (done.status, "other words" in done.err, path.read_bytes()) == (2, True, before)
    assert run(f"index out {options} --force").status == 0
    assert path.read_bytes() != before


def test_a_graph_that_cannot_be_read_is_left_alone(tmp_path):
    (graph := WordGraph(["cold"])).save(path := tmp_path / "out")
    path.write_bytes(damaged := path.read_bytes()[:40])
    with pytest.raises(WordLadderError, match=r"cannot read.*overwrite=True"):
        graph.save(path)
    assert path.read_bytes() == damaged


def test_a_drive_without_permissions(monkeypatch, file_with):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "chmod", refuse)
    WordGraph(["cold"]).save(path := file_with("old"), overwrite=True)
    assert list(WordGraph.load(path)) == ["cold"]


@posix_only
def test_the_draft_of_a_private_file_is_private(monkeypatch, file_with):
    path, modes = file_with(""), []
    path.chmod(0o640)
    monkeypatch.setattr(os, "fsync", lambda file: modes.append(os.fstat(file).st_mode & 0o777))
    WordGraph(["cold"]).save(path)
    assert (modes, path.stat().st_mode & 0o777) == ([0o600], 0o640)


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_terminated_command_removes_its_draft(tmp_path, name):
    code = f"""if True:
        import os, signal
        from wordladder._cli import main
        signal.signal(signal.{name}, signal.SIG_DFL)
        os.fsync = lambda file: signal.raise_signal(signal.{name})
        main(["index", "out", "--level", "common"])
    """
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, timeout=PATIENCE)
    assert (done.returncode, os.listdir(tmp_path)) == (-getattr(signal, name), [])


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("generate --output", "week1.csv"),
        ("solve cold warm --draw", "photo.dot"),
        ("game --days 2", "site.html"),
        ("index --level children", "list.txt"),
    ],
)
def test_only_force_replaces_something_else(run, file_with, line, name):
    path = file_with("precious", name)
    done = run(line, name)
    assert (done.status, "--force" in done.err, path.read_text()) == (2, True, "precious")
    assert run(line, name, "--force").status == 0
    assert path.read_bytes() != b"precious"


def test_the_library_replaces_nothing_unasked(file_with):
    path, puzzles = file_with("cold\ncord\n"), [make_puzzle(["cold", "warm"])]
    writers = [WordGraph.from_file(path).save, partial(write_puzzles, puzzles)]
    for write in [*writers, partial(write_game, puzzles)]:
        path.write_text("cold")
        with pytest.raises(WordLadderError, match="overwrite=True"):
            write(path)
        assert path.read_text() == "cold"
        write(path, overwrite=True)
        write(path)  # the same again loses nothing
        assert path.read_bytes() != b"cold"


@linux_only
def test_standard_output_is_appended_to(file_with):
    log = file_with("earlier\n", "log")
    with log.open("a") as file:
        assert process("generate --output /dev/stdout", stdout=file).returncode == 0
    assert log.read_text().startswith("earlier\nWord ladders")
