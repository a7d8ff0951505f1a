"""Imports run one way. import-linter cannot read Cython, so the rule is checked here."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "src" / "wordladder"

# From the top down. A module may import its own part, and any part on a later line.
LAYERS = [
    "__main__",
    "_cli",
    "__init__",
    "_bench",
    "_game",
    "_puzzles.output",
    "_puzzles.playing",
    "_puzzles.setting",
    "_puzzles.marking",
    "_puzzles.arguments",
    "_puzzles.vocabulary",
    "_puzzles.language",
    "_graph",
    "_queries",
    "_dictionaries",
    "_puzzles",
    "_formats.clues _formats.costs",
    "_formats.words _formats.puzzles",
    "_formats.table",
    "_stored _export _formats",
    "_files _core.analysis _core.arrays _core.best _core.editing",
    "_core.blanks",
    "_core.engine",
    "_core.ladders",
    "_core.methods",
    "_core.subgraph",
    "_core.labels",
    "_core.traversal",
    "_core.edges",
    "_core.words",
    "_core.support",
    "_base",
    "_errors _version",
]
DEPTHS = {part: depth for depth, line in enumerate(LAYERS) for part in line.split()}
USERS = ("_cli", "_bench", "_game", "_puzzles")  # of the library, which keep out of its core


def imports():
    found = {}
    for path in PACKAGE.rglob("*.p[yx]*"):
        if path.suffix in (".py", ".pyx", ".pxd"):
            module = ".".join(path.relative_to(PACKAGE).with_suffix("").parts)
            pattern = r"^ *(?:from|c?import) wordladder\b\.?([\w.]*)"
            names = re.findall(pattern, path.read_text("utf-8"), re.MULTILINE)
            found.setdefault(module, set()).update(name or "__init__" for name in names)
    return found


def part_of(module):
    return next(part for part in DEPTHS if f"{module}.".startswith(f"{part}."))


def may_import(module, other):
    part, other_part = part_of(module), part_of(other)
    if other_part.startswith("_core") and part.startswith((*USERS, "_files")):
        return False
    return part == other_part or DEPTHS[part] < DEPTHS[other_part]


def test_imports_run_down_the_layers():
    found = imports()
    assert "_core.support.buffer" in found["_core.traversal.bfs"]
    assert [(a, b) for a in found for b in found[a] if not may_import(a, b)] == []
    assert len(list(TopologicalSorter(found).static_order())) >= len(found)  # raises on a cycle


@pytest.mark.parametrize(
    ("module", "other"),
    [
        ("_core.engine", "_files.text"),
        ("_cli.parser", "_core.engine"),
        ("_stored", "_formats.table"),
    ],
)
def test_a_wrong_import_would_be_caught(module, other):
    assert not may_import(module, other)


def test_only_the_graphs_package_looks_inside_one():
    users = {
        path.relative_to(PACKAGE).parts[0]
        for path in PACKAGE.rglob("*.py")
        if re.search(r"\b(engine_of|graph_of)\b", path.read_text("utf-8"))
    }
    assert users == {"_graph"}
