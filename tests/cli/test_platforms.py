"""Other systems and locales, by standing in for what they do."""

import ctypes
import errno
import io
import sys
from types import SimpleNamespace

import pytest
from processes import process

from wordladder._cli import main, terminal

RED_R = "co\x1b[1;4;33mr\x1b[0md"


class ClosedPipe(io.StringIO):
    def write(self, text):
        raise OSError(errno.EINVAL, "Invalid argument")


@pytest.mark.parametrize(("windows", "statuses"), [(True, [0, 1]), (False, [2, 2])])
def test_a_closed_pipe_on_windows(monkeypatch, windows, statuses):
    monkeypatch.setattr(terminal, "ON_WINDOWS", windows)
    monkeypatch.setattr(sys, "stdout", ClosedPipe())
    assert [main(it.split()) for it in ("words", "check cat dog cat,dog")] == statuses


@pytest.mark.parametrize("accepted", [0, 1])
def test_colour_needs_the_consoles_ansi_mode(run, monkeypatch, accepted):
    modes = []
    kernel = SimpleNamespace(
        GetStdHandle=lambda number: 7,
        GetConsoleMode=lambda console, mode: 1,
        SetConsoleMode=lambda console, mode: modes.append(mode) or accepted,
    )
    monkeypatch.setattr(ctypes, "WinDLL", lambda name: kernel, raising=False)
    monkeypatch.setattr(terminal, "ON_WINDOWS", True)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "")
    assert (RED_R in run("solve cold warm").out, modes) == (accepted, [4])


def test_force_color(run, monkeypatch, file_with):
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert RED_R in run("solve cold warm").out
    file_with("काम\nकीम")
    assert run("solve काम कीम --dict words.txt").out == "काम \x1b[1;4;33mकी\x1b[0mम\n"
    monkeypatch.setenv("NO_COLOR", "1")
    assert RED_R not in run("solve cold warm").out


@pytest.mark.parametrize("command", ["batch", "neighbors --tsv", "words"])
def test_redirected_results_are_utf_8_whatever_the_locale(file_with, command):
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}
    line, path, pair = f"{command} --dict", file_with("bär\nbar"), "bär bar".encode()
    assert "bär".encode() in process(line, path, env=locale, input=pair).stdout
    assert b"b\xe4r" in process(line, path, env={"PYTHONIOENCODING": "latin-1"}, input=pair).stdout
