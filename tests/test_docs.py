"""The examples in the README, the docs and the docstrings."""

import doctest
import importlib.metadata
import importlib.util
import pkgutil
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from processes import PATIENCE

import wordladder

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MODULES = [it.name for it in pkgutil.walk_packages(wordladder.__path__, "wordladder.")]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


def test_docstrings():
    results = [doctest.testmod(importlib.import_module(name)) for name in ["wordladder", *MODULES]]
    # A public class names wordladder as its module, so doctest passes over its methods.
    for public in (wordladder.WordGraph, wordladder.Ladders):
        examples = doctest.DocTestFinder().find(public, module=False, globs=dict(vars(wordladder)))
        results += map(doctest.DocTestRunner().run, examples)
    assert sum(result.attempted for result in results) > 20
    assert sum(result.failed for result in results) == 0


def check_python_examples(page, examples):
    text = "\n".join(examples)
    for optional in {"dask", "networkx", "scipy"} & set(re.findall("[a-z]+", text)):
        pytest.importorskip(optional)
    parsed = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(parsed)
    assert (result.failed, result.attempted > 0) == (0, True)


@pages_with("pycon")
def test_python_examples(page, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    check_python_examples(page, [it for it in blocks(page, "pycon") if "dask" not in it])


@pytest.mark.long
def test_the_example_with_dask(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    check_python_examples(page := ROOT / "docs/library.md", blocks(page, "pycon"))


@pages_with("console")
def test_command_examples(page, run):
    text = "".join(blocks(page, "console"))
    examples = re.findall(
        r"^\$ (?:printf '(.*)' \| )?wordladder (.*)\n((?:(?!\$).*\n)*)", text, re.M
    )
    assert len(examples) == text.count("$ ")
    for typed, line, expected in examples:
        if "--language" in line and not importlib.util.find_spec("simplemma"):
            continue
        done = run("", *shlex.split(line), stdin=typed.replace("\\n", "\n").encode())
        assert doctest.OutputChecker().check_output(
            expected, done.out + done.err, doctest.ELLIPSIS
        ), done


def test_the_pool_of_workers(tmp_path):
    (script,) = (it for it in blocks(ROOT / "docs/library.md", "python") if "Pool" in it)
    (tmp_path / "pool.py").write_text(script, "utf-8")
    graph = wordladder.WordGraph.english()
    graph.save(tmp_path / "english.graph")
    command = [sys.executable, "pool.py"]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True, timeout=PATIENCE)
    assert printed == f"{graph.ladder('cold', 'warm')} {graph.ladder('ape', 'man')}\n"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
    for target, anchor in re.findall(r"\]\(([\w./-]*\.md|)#([\w-]+)\)", page.read_text("utf-8")):
        text = (page.parent / (target or page.name)).read_text("utf-8")
        headings = (re.sub(r"[^\w -]", "", it) for it in re.findall("(?m)^#+ (.*)", text))
        assert anchor in [it.lower().replace(" ", "-") for it in headings]


def test_the_packages_description_works_away_from_a_checkout():
    installed = next(iter(importlib.metadata.distributions(name="wordladder")), None)
    if installed is None:
        pytest.skip("the package is built but not installed")
    about = installed.read_text("METADATA") or installed.read_text("PKG-INFO")
    assert "cold cord word ward warm" in about
    assert re.findall(r"!\[|\]\((?!https?:)", about) == []
    assert re.findall(r"(?m)^.*:\n+#|head-tail", about) == []
    assert "License-Expression: MIT AND LicenseRef-SCOWL" in about
