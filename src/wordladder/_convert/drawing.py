"""Pictures of the shortest ladders: a column for each step, the most familiar picked out."""

import html
import shutil
import subprocess
from collections import defaultdict
from itertools import pairwise

from wordladder._base.changes import changed_places
from wordladder._base.messages import counted, printable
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


def dot_source(paths: Paths) -> tuple[str, bool]:
    """Return the picture, and whether it was cut down."""
    familiar = paths.most_familiar()
    steps, caption, cut_down = _chosen_steps(paths, familiar)
    marks = _marks(steps, familiar)
    # Words appear only as escaped labels, never as names, so none can become a statement.
    names = {word: f"w{number}" for number, word in enumerate(marks)}
    picked = set(pairwise(familiar))
    lines = ["digraph ladders {", _STYLE, f'  label="{caption}";']
    for word, places in marks.items():
        style = _FAMILIAR_WORD if word in familiar else ""
        lines.append(f"  {names[word]} [label=<{_label(word, places)}>{style}];")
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


def notebook_html(paths: Paths) -> str:
    """Return the picture, or a table of the same words where Graphviz is missing."""
    try:
        svg = rendered(dot_source(paths)[0], "svg").decode(errors="replace")
    except WordLadderError:
        familiar = paths.most_familiar()
        steps, caption, _ = _chosen_steps(paths, familiar)
        levels = {familiar[0]: 0} | {after: level + 1 for level, _, after in steps}
        columns = defaultdict(list)
        for word, places in _marks(steps, familiar).items():
            columns[levels[word]].append(_label(word, places))
        cells = "".join(f"<td>{'<br>'.join(labels)}</td>" for labels in columns.values())
        return f"<table><caption>{caption}</caption><tr>{cells}</tr></table>"
    return svg[svg.index("<svg") :]


def _chosen_steps(paths: Paths, familiar: list[str]) -> tuple[list[Step], str, bool]:
    count = paths.count()
    caption = f"{counted(count, 'shortest ladder')} of {counted(paths.steps, 'step')}"
    if paths.steps <= _MOST_STEPS and paths.word_count() <= _MOST_WORDS:
        every = paths.all_steps()
        if len(every) <= _MOST_ARROWS:
            return every, caption, False
    steps, drawn = _steps_of(familiar), 1
    samples = min(count, _MOST_SAMPLED) if paths.steps <= _MOST_STEPS else 0
    for ladder in (paths.at(count * part // samples) for part in range(samples)):
        more = steps | _steps_of(ladder)
        if ladder != familiar and len({step[2] for step in more}) < _MOST_WORDS:
            steps, drawn = more, drawn + 1
    part = f"the first {_MOST_STEPS} steps of " if paths.steps > _MOST_STEPS else ""
    return sorted(steps), f"{caption}, cut down to {part}{counted(drawn, 'ladder')}", True


def _marks(steps: list[Step], familiar: list[str]) -> dict[str, set[int]]:
    """Return the letters that change on the way to each word; on the familiar ladder, its own."""
    marks: dict[str, set[int]] = {familiar[0]: set()}
    for _, before, after in steps:
        places = marks.setdefault(after, set())
        if after not in familiar or before in familiar:
            places.update(changed_places(before, after))
    return marks


def _steps_of(ladder: list[str]) -> set[Step]:
    return {(level, *step) for level, step in enumerate(pairwise(ladder[: _MOST_STEPS + 1]))}


def _label(word: str, marked: set[int]) -> str:
    places: range | list[int] = range(len(word))
    if len(word) > _LONGEST_LABEL:
        near = {at + offset for at in (0, len(word) - 1, *marked) for offset in (-1, 0, 1)}
        places = sorted(at for at in near if 0 <= at < len(word))[:_LONGEST_LABEL]
    parts = []
    for last, at in pairwise([-1, *places]):
        # Graphviz expands \N and the like even in these labels, and reads \\ as one backslash.
        letter = html.escape(printable(word[at])).replace("\\", "\\\\").replace(" ", "&#160;")
        letter = f'<font color="#c2410c"><b>{letter}</b></font>' if at in marked else letter
        parts.append(letter if at == last + 1 else "…" + letter)
    return "".join(parts)
