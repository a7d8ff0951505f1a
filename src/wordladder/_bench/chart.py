"""Draws how each solver's time grows with the words."""

import io
import os
from importlib.util import find_spec
from typing import Any

from wordladder._base.messages import printable, shown
from wordladder._bench.exercise import PARTS
from wordladder._bench.race import US, Timing
from wordladder._bench.report import duration
from wordladder._bench.workloads import SEEDED
from wordladder._errors import MissingExtraError, WordLadderError

_KINDS = ("svg", "png", "pdf")
_STYLE: Any = {"svg.fonttype": "none", "font.size": 9, "text.parse_math": False}


def chart_kind(path: str) -> str:
    """Check, before the race, that the chart can be drawn."""
    if (kind := os.path.splitext(path)[1][1:].lower()) not in _KINDS:
        raise WordLadderError(f"cannot draw {shown(path)}; name a .svg, .png or .pdf file")
    if not os.path.isdir(os.path.dirname(os.path.abspath(path))):
        raise WordLadderError(f"cannot draw {shown(path)}, as there is no such folder")
    if find_spec("matplotlib") is None:
        raise MissingExtraError("a chart needs the extra 'chart'; run: pip install matplotlib")
    return kind


def chart_of(timings: list[Timing], kind: str) -> bytes:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    parts = [part for part in PARTS if any(timing.part is part for timing in timings)]
    solvers = list(dict.fromkeys(timing.solver for timing in timings))
    is_growing = any(timing.workload == SEEDED for timing in timings)
    with rc_context(_STYLE):
        figure = Figure(figsize=(5 * len(parts), 4), layout="constrained")
        panels = figure.subplots(1, len(parts), squeeze=False, sharey=True)[0]
        for axes, part in zip(panels, parts, strict=True):
            shown_here = [it for it in timings if it.part is part and it.seconds]
            shown_here = [it for it in shown_here if it.workload == SEEDED or not is_growing]
            marks, names = [], []
            for solver in dict.fromkeys(timing.solver for timing in shown_here):
                own = [timing for timing in shown_here if timing.solver == solver]
                words, seconds = [it.words for it in own], [it.seconds for it in own]
                colour, width = f"C{solvers.index(solver)}", 3 if solver == US else 1.5
                if is_growing:
                    marks += axes.plot(words, seconds, "o-", color=colour, linewidth=width)
                else:
                    marks.append(axes.bar([len(marks)], seconds, color=colour))
                names.append(printable(solver))
            axes.set(title=part.title, yscale="log", ylabel="time for one question")
            axes.yaxis.set_major_formatter(lambda seconds, _: duration(seconds))
            axes.yaxis.set_minor_formatter("")
            if is_growing:
                axes.set(xscale="log", xlabel="seeded words")
                axes.xaxis.set_major_formatter("{x:,.0f}")
                axes.xaxis.set_minor_formatter("")
            else:
                axes.set(xticks=[], xlabel=f"{timings[0].words:,} words")
            axes.legend(marks, names, frameon=False)
            axes.spines[["top", "right"]].set_visible(False)
        figure.savefig(picture := io.BytesIO(), format=kind)
    return picture.getvalue()
