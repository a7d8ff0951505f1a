"""Editors, type checkers and pickle can see the public names."""

import inspect
import pickle
import typing
from pathlib import Path

import pytest

import wordladder

NAMES = [name for name in wordladder.__all__ if name != "__version__"]


@pytest.mark.parametrize("name", NAMES)
def test_type_hints_resolve(name):
    public = getattr(wordladder, name)
    hints = typing.get_type_hints(public)
    if not inspect.isclass(public):
        assert "return" in hints
        return
    assert pickle.dumps(public, 0).startswith(b"cwordladder\n")
    for key, member in vars(public).items():
        function = getattr(member, "fget", None) or getattr(member, "__func__", member)
        if inspect.isfunction(function) and not key.startswith("_"):
            assert "return" in typing.get_type_hints(function)


@pytest.mark.long
@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("WordGraph.english().", "distance"),
        ("WordGraph.english().ladders('a', 'b').", "sample"),
        ("generate_puzzles(4, 4)[0].", "ladder"),
    ],
)
def test_an_editor_completes(expression, expected):
    jedi = pytest.importorskip("jedi")
    project = jedi.Project(Path(wordladder.__file__).parent.parent)
    code = f"from wordladder import WordGraph, generate_puzzles\n{expression}"
    script = jedi.Script(code, project=project, environment=jedi.InterpreterEnvironment())
    assert expected in [completion.name for completion in script.complete()]
