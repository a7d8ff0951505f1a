"""What a program written against a release relies on. The JSON files here are only added to."""

import inspect
import json
import shlex
from operator import attrgetter
from pathlib import Path

import pytest

import wordladder

HERE = Path(__file__).parent
RECORDED = json.loads((HERE / "commands.json").read_text("utf-8"))
SIGNATURES = json.loads((HERE / "signatures.json").read_text("utf-8"))


@pytest.mark.parametrize("line", RECORDED["commands"])
def test_output_and_exit_status(run, file_with, tmp_path, line):
    for name, text in RECORDED["files"].items():
        file_with(text, name)
    arguments, _, source = line.partition(" < ")
    done = run("", *shlex.split(arguments), stdin=RECORDED["files"].get(source, "").encode())
    expected = RECORDED["commands"][line]
    assert (done.status, done.out, done.err) == (
        expected["status"],
        expected["out"].replace("0.1.0", wordladder.__version__),
        expected["err"],
    )
    for name, text in expected.get("written", {}).items():
        assert (tmp_path / name).read_text("utf-8") == text


@pytest.mark.parametrize("name", SIGNATURES)
def test_signatures_gain_only_optional_parameters(name):
    member, released = attrgetter(name)(wordladder), SIGNATURES[name]
    if released is None:  # an attribute, or a class that callers do not construct
        return
    now = [
        [it.name, it.kind.name, None if it.default is it.empty else repr(it.default)]
        for it in inspect.signature(member).parameters.values()
    ]
    positional = [it for it in released if it[1] != "KEYWORD_ONLY"]
    assert now[: len(positional)] == positional
    assert [it for it in released if it not in now] == []
    assert [it for it in now if it not in released and it[2] is None] == []
