"""Lays words out for Graphviz: a column for each step, wrapped into rows if there are many."""

import html
import shutil
import subprocess
from collections import defaultdict
from collections.abc import Hashable, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from wordladder._base.changes import marked_letters, runs_right_to_left
from wordladder._base.messages import printable
from wordladder._base.spelling import Spelling
from wordladder._errors import WordLadderError

MOST_STEPS = 300

PICKED_WORD = ', fillcolor="#dcebfb", color="#2563a8", penwidth=1.6, group=picked'
PICKED_STEP = ' [color="#2563a8", penwidth=2, weight=10]'

_STEPS_IN_A_ROW = 12
_LONGEST_LABEL = 20
_STYLE = """\
  graph [rankdir=LR, ranksep=0.35, nodesep=0.15, pad=0.15, fontname=Helvetica, fontsize=11];
  node [shape=box, style="rounded,filled", fillcolor=white, color="#9aa3ad", fontname=Courier,
        height=0.35];
  edge [color="#9aa3ad", arrowsize=0.6];"""
_CARRIED_OVER = ', style="rounded,filled,dashed"'


class Box(NamedTuple):
    label: str  # in Graphviz's HTML
    style: str = ""


class Arrow(NamedTuple):
    level: int  # of the box that it leaves
    before: Hashable  # a key of the boxes
    after: Hashable
    style: str = ""


def dot_source(caption: str, boxes: Mapping[Any, Box], arrows: list[Arrow]) -> str:
    """A row after the first starts with the last column of the one above, again."""
    steps = 1 + max((arrow.level for arrow in arrows), default=0)
    row_count = -(-steps // _STEPS_IN_A_ROW)
    rows = defaultdict(list)
    for arrow in arrows:
        rows[arrow.level // -(-steps // row_count)].append(arrow)
    # Words appear only as escaped labels, never as names, so none can become a statement.
    numbers = {key: number for number, key in enumerate(boxes)}
    lines = ["digraph ladders {", _STYLE, f'  label="{caption}";']
    for row in reversed(range(row_count)):  # Graphviz puts the first at the bottom
        reached = {arrow.after for arrow in rows[row]}
        keys = reached.union(arrow.before for arrow in rows[row]) if arrows else boxes
        in_order = sorted(keys, key=numbers.__getitem__)
        names = {key: f"w{row * len(boxes) + numbers[key]}" for key in in_order}
        statements = []
        for key, name in names.items():
            style = boxes[key].style + _CARRIED_OVER * bool(row and key not in reached)
            # Graphviz expands \N and the like even in these labels, and reads \\ as one backslash.
            label = boxes[key].label.replace("\\", "\\\\")
            statements.append(f"  {name} [label=<{label}>{style}];")
        statements += [f"  {names[it.before]} -> {names[it.after]}{it.style};" for it in rows[row]]
        if row_count > 1:
            opening = f'  subgraph cluster{row} {{ peripheries=0; label="";'
            statements = [opening, *statements, "  }"]
        lines += statements
    return "\n".join([*lines, "}\n"])


def rendered(dot: str, kind: str) -> bytes:
    """Return ``dot`` as ``"svg"`` or ``"png"``."""
    program = shutil.which("dot")
    if program is None:
        raise WordLadderError(
            f"drawing .{kind} needs Graphviz's dot program, which is not on the PATH; install "
            "Graphviz (on Debian: apt install graphviz), or draw a .dot file"
        )
    done = subprocess.run([program, f"-T{kind}"], input=dot.encode(), capture_output=True)
    if done.returncode:
        complaint = printable(done.stderr.decode(errors="replace").strip()[:200])
        raise WordLadderError(f"Graphviz failed ({complaint}); draw a .dot file instead")
    return done.stdout


def label_of(word: str, befores: list[str], spelling: Spelling) -> str:
    """It marks the letters that a step from any of ``befores`` changes."""
    letters = marked_letters(spelling, word, *befores)
    places: range | list[int] = range(len(letters))
    if len(letters) > _LONGEST_LABEL:
        marked = (0, len(letters) - 1, *(at for at in places if letters[at][1]))
        near = {at + offset for at in marked for offset in (-1, 0, 1)}
        places = sorted(at for at in near if 0 <= at < len(letters))[:_LONGEST_LABEL]
    # Graphviz sets each change of style from left to right, which would misspell such a word.
    plain, parts = runs_right_to_left(word), []
    for last, at in pairwise([-1, *places]):
        letter = html.escape(printable(letters[at][0][:_LONGEST_LABEL]))
        letter = letter.replace(" ", "&#160;").replace("]", "&#93;")  # Graphviz drops a lone ]
        if letters[at][1] and not plain:
            letter = f'<font color="#c2410c"><b>{letter}</b></font>'
        parts.append(letter if at == last + 1 else "…" + letter)
    gap = "&#160;" if spelling.letters == "spaced" else ""
    return gap.join(parts)
