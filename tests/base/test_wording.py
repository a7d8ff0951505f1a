"""The command's messages name flags only, and the library's name keywords only."""

import ast
import re
from pathlib import Path

import pytest

from wordladder import WordGraph, WordListError

PACKAGE = Path(__file__).parents[2] / "src" / "wordladder"
FLAG, KEYWORD = re.compile(r"(?<![-\w])--[a-z]"), re.compile(r"(?:^| )[a-z_]+=(?:$|[ ,;TF])")
# Only one of the two can get these files' messages, or else the flag is another program's.
COMMANDS_OWN = ("_cli/", "_bench/", "_graph/recipe.py", "_dictionaries/languages.py")
LIBRARYS_OWN = ("word_graph.py", "_queries/ladders.py", "setting/difficulty.py", "_game/writing.py")


def plain_strings(node):
    """Yield every string but the docstrings, and those that have both wordings."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    is_worded = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Worded"
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_worded:
        assert not FLAG.search(" ".join(plain_strings(node.args[0])))
        assert not KEYWORD.search(" ".join(plain_strings(node.args[1])))
    for child in () if is_worded or is_docstring else ast.iter_child_nodes(node):
        yield from plain_strings(child)


def test_no_message_is_worded_for_one_user_alone():
    faults = []
    for path in PACKAGE.rglob("*.py"):
        name = path.relative_to(PACKAGE).as_posix()
        for text in plain_strings(ast.parse(path.read_text("utf-8"))):
            if FLAG.search(text) and not name.startswith(COMMANDS_OWN):
                faults.append((name, text))
            if KEYWORD.search(text) and not name.endswith(LIBRARYS_OWN):
                faults.append((name, text))
    assert faults == []


def test_one_fault_in_both_wordings(run, file_with):
    path = file_with("cat\ncot\n")
    assert run("words --top 1 --dict", path).err.startswith("wordladder: --top needs a count")
    with pytest.raises(WordListError, match=r"^top= needs a count"):
        WordGraph.from_file(path, top=1)
