"""Pictures of the shortest ladders, with the most familiar picked out."""

import base64
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import pairwise

from wordladder._base.messages import counted
from wordladder._base.spelling import Spelling
from wordladder._core.ladders.paths import Paths
from wordladder._errors import WordLadderError
from wordladder._export.dot import (
    MOST_STEPS,
    PICKED_STEP,
    PICKED_WORD,
    Arrow,
    Box,
    dot_source,
    label_of,
    rendered,
)

Step = tuple[int, str, str]  # how many steps come before it, and its two words

# Of each, for every so many steps.
_MOST_WORDS, _MOST_ARROWS, _STRETCH = 70, 160, 30
_MOST_SAMPLED = 40


def ladders_picture(paths: Paths, spelling: Spelling) -> tuple[str, bool]:
    """Return the picture in DOT, and whether it was cut down."""
    familiar = paths.most_familiar()
    steps, caption, cut_down = _chosen_steps(paths, familiar)
    picked = set(pairwise(familiar[: MOST_STEPS + 1]))
    boxes = {
        word: Box(label, PICKED_WORD * (word in familiar))
        for word, label in _labels(steps, familiar, spelling).items()
    }
    arrows = [Arrow(*step, PICKED_STEP * (step[1:] in picked)) for step in steps]
    return dot_source(caption, boxes, arrows), cut_down


def notebook_html(paths: Paths, spelling: Spelling) -> str:
    """Return the picture, or a table of the same words where Graphviz is missing."""
    familiar = paths.most_familiar()
    steps, caption, _ = _chosen_steps(paths, familiar)
    with suppress(WordLadderError):
        # As an image, since a notebook that is not trusted strips inline SVG.
        svg = base64.b64encode(rendered(ladders_picture(paths, spelling)[0], "svg")).decode()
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
    stretches = max(1, -(-paths.steps // _STRETCH))
    if paths.steps <= MOST_STEPS and paths.step_count() <= _MOST_ARROWS * stretches:
        every = [(level, *it) for level, steps in enumerate(paths.steps_by_level()) for it in steps]
        if _words_in(every) <= _MOST_WORDS * stretches:
            return every, caption, False
    steps, drawn = _steps_of(familiar), 1
    samples = min(count, _MOST_SAMPLED) if paths.steps <= MOST_STEPS else 0
    for ladder in (paths.at(count * part // samples) for part in range(samples)):
        more = steps | _steps_of(ladder)
        if ladder != familiar and _words_in(more) <= _MOST_WORDS * stretches:
            steps, drawn = more, drawn + 1
    part = f"the first {MOST_STEPS} steps of " if paths.steps > MOST_STEPS else ""
    return sorted(steps), f"{caption}, cut down to {part}{counted(drawn, 'ladder')}", True


def _words_in(steps: Iterable[Step]) -> int:
    return 1 + len({after for _, _, after in steps})


def _labels(steps: list[Step], familiar: list[str], spelling: Spelling) -> dict[str, str]:
    """Mark the letters that change on the way to each word; on the familiar ladder, its own."""
    befores: dict[str, list[str]] = {familiar[0]: []}
    for _, before, after in steps:
        leading_here = befores.setdefault(after, [])
        if after not in familiar or before in familiar:
            leading_here.append(before)
    return {word: label_of(word, others, spelling) for word, others in befores.items()}


def _steps_of(ladder: list[str]) -> set[Step]:
    return {(level, *step) for level, step in enumerate(pairwise(ladder[: MOST_STEPS + 1]))}
