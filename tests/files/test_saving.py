"""Writing a file loses no other, shows nothing private, and leaves nothing behind."""

import os
import signal
import subprocess
import sys

import pytest
from processes import PATIENCE, posix_only

from wordladder import WordGraph


def test_index_leaves_a_word_list_alone(run, file_with):
    path = file_with("cold\ncord\n")
    done = run("index words.txt")
    assert (done.status, path.read_text()) == (2, "cold\ncord\n")
    assert "--dict" in done.err


def test_index_replaces_an_empty_file_or_a_saved_graph(run, file_with):
    path = file_with("", "out")
    for words in ("cold", "cold\ncord"):
        file_with(words)
        assert run("index out --dict words.txt").status == 0
    assert len(WordGraph.load(path)) == 2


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
