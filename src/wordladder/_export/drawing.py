"""Pictures of the shortest ladders: a column for each step, the most familiar picked out."""

import base64
import html
import shutil
import subprocess
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import pairwise

from wordladder._base.changes import marked_letters, runs_right_to_left
from wordladder._base.messages import counted, printable
from wordladder._base.spelling import Spelling
from wordladder._core.ladders.paths import Paths
from wordladder._errors import WordLadderError

Step = tuple[int, str, str]  # how many steps come before it, and its two words

_MOST_WORDS = 70
_MOST_ARROWS = 160
_MOST_STEPS = 30
_MOST_SAMPLED = 40
_LONGEST_LABEL = 20
_STYLE = """\
  graph [rankdir=LR, ranksep=0.35, nodesep=0.15, pad=0.15, fontname=Helvetica, fontsize=11];
  node [shape=box, style="rounded,filled", fillcolor=white, color="#9aa3ad", fontname=Courier,
        height=0.35];
  edge [color="#9aa3ad", arrowsize=0.6];"""
_FAMILIAR_WORD = ', fillcolor="#dcebfb", color="#2563a8", penwidth=1.6, group=familiar'
_FAMILIAR_STEP = ' [color="#2563a8", penwidth=2, weight=10]'


def dot_source(paths: Paths, spelling: Spelling) -> tuple[str, bool]:
    """Return the picture, and whether it was cut down."""
    familiar = paths.most_familiar()
    steps, caption, cut_down = _chosen_steps(paths, familiar)
    labels = _labels(steps, familiar, spelling)
    # Words appear only as escaped labels, never as names, so none can become a statement.
    names = {word: f"w{number}" for number, word in enumerate(labels)}
    picked = set(pairwise(familiar))
    lines = ["digraph ladders {", _STYLE, f'  label="{caption}";']
    for word, label in labels.items():
        style = _FAMILIAR_WORD if word in familiar else ""
        # Graphviz expands \N and the like even in these labels, and reads \\ as one backslash.
        label = label.replace("\\", "\\\\")
        lines.append(f"  {names[word]} [label=<{label}>{style}];")
    for _, before, after in steps:
        style = _FAMILIAR_STEP if (before, after) in picked else ""
        lines.append(f"  {names[before]} -> {names[after]}{style};")
    return "\n".join([*lines, "}\n"]), cut_down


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


def notebook_html(paths: Paths, spelling: Spelling) -> str:
    """Return the picture, or a table of the same words where Graphviz is missing."""
    familiar = paths.most_familiar()
    steps, caption, _ = _chosen_steps(paths, familiar)
    with suppress(WordLadderError):
        # As an image, since a notebook that is not trusted strips inline SVG.
        svg = base64.b64encode(rendered(dot_source(paths, spelling)[0], "svg")).decode()
        return f'<img src="data:image/svg+xml;base64,{svg}" alt="{caption}">'
    levels = {familiar[0]: 0} | {after: level + 1 for level, _, after in steps}
    columns = defaultdict(list)
    for word, label in _labels(steps, familiar, spelling).items():
        columns[levels[word]].append(label)
    cells = "".join(f"<td>{'<br>'.join(labels)}</td>" for labels in columns.values())
    return f"<table><caption>{caption}</caption><tr>{cells}</tr></table>"


def _chosen_steps(paths: Paths, familiar: list[str]) -> tuple[list[Step], str, bool]:
    count = paths.count()
    caption = f"{counted(count, 'shortest ladder')} of {counted(paths.steps, 'step')}"
    if paths.steps <= _MOST_STEPS and paths.step_count() <= _MOST_ARROWS:
        every = [(level, *it) for level, steps in enumerate(paths.steps_by_level()) for it in steps]
        if _few_enough_words(every):
            return every, caption, False
    steps, drawn = _steps_of(familiar), 1
    samples = min(count, _MOST_SAMPLED) if paths.steps <= _MOST_STEPS else 0
    for ladder in (paths.at(count * part // samples) for part in range(samples)):
        more = steps | _steps_of(ladder)
        if ladder != familiar and _few_enough_words(more):
            steps, drawn = more, drawn + 1
    part = f"the first {_MOST_STEPS} steps of " if paths.steps > _MOST_STEPS else ""
    return sorted(steps), f"{caption}, cut down to {part}{counted(drawn, 'ladder')}", True


def _few_enough_words(steps: Iterable[Step]) -> bool:
    return len({after for _, _, after in steps}) < _MOST_WORDS


def _labels(steps: list[Step], familiar: list[str], spelling: Spelling) -> dict[str, str]:
    """Mark the letters that change on the way to each word; on the familiar ladder, its own."""
    befores: dict[str, list[str]] = {familiar[0]: []}
    for _, before, after in steps:
        leading_here = befores.setdefault(after, [])
        if after not in familiar or before in familiar:
            leading_here.append(before)
    return {
        word: _label(word, marked_letters(spelling, word, *it), spelling)
        for word, it in befores.items()
    }


def _steps_of(ladder: list[str]) -> set[Step]:
    return {(level, *step) for level, step in enumerate(pairwise(ladder[: _MOST_STEPS + 1]))}


def _label(word: str, letters: list[tuple[str, bool]], spelling: Spelling) -> str:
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
