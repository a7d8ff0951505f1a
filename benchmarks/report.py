"""Collects the measurements, and prints them as Markdown tables and a chart."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from wordladder._bench.race import US
from wordladder._bench.report import duration, figure

# The peers that do the same job. The others are yardsticks, which do less.
CHARTED = {
    "plain Python",
    "symscan + NetworKit",
    "NetworKit",
    "rustworkx",
    "igraph",
    "SciPy",
    "reasoning-gym",
}


class Ratio(NamedTuple):
    topic: str
    work: str
    workload: str
    peer: str
    ours: float
    theirs: float

    @property
    def speedup(self) -> float:
        return self.theirs / self.ours


class Results:
    def __init__(self) -> None:
        self._answers: dict[tuple[str, str], object] = {}
        self._times: dict[tuple[str, str, str], dict[str, float]] = defaultdict(dict)
        self._rows: dict[str, list[dict[str, str]]] = defaultdict(list)

    def check(self, work: str, workload: str, answer: object) -> None:
        agrees = self._answers.setdefault((work, workload), answer) == answer
        assert agrees, f"the contenders disagree on {work}, {workload}"

    def add_time(self, line: tuple[str, str, str], contender: str, seconds: float) -> None:
        times = self._times[line]
        times[contender] = min(seconds, times.get(contender, seconds))

    def add_row(self, title: str, row: dict[str, str]) -> None:
        self._rows[title].append(row)

    def ratios(self) -> list[Ratio]:
        return [
            Ratio(*line, peer, times[US], seconds)
            for line, times in self._times.items()
            for peer, seconds in times.items()
            if peer != US and US in times
        ]

    def tables(self) -> Iterator[tuple[str, str]]:
        by_topic = defaultdict(list)
        for ratio in self.ratios():
            by_topic[ratio.topic].append(_row(ratio))
        for title, rows in (by_topic | self._rows).items():
            if rows:
                lines = [rows[0].keys(), ["---"] * len(rows[0]), *(row.values() for row in rows)]
                yield title, "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _row(ratio: Ratio) -> dict[str, str]:
    return {
        "work": ratio.work,
        "words": ratio.workload,
        "ours": duration(ratio.ours),
        "against": ratio.peer,
        "theirs": duration(ratio.theirs),
        "ours is": _in_words(ratio.speedup),
    }


def _in_words(speedup: float) -> str:
    if 1 / 1.1 < speedup < 1.1:
        return "about as fast"
    return f"{figure(speedup)}× faster" if speedup > 1 else f"{figure(1 / speedup)}× slower"


def draw_chart(results: Results, path: str) -> None:
    """Draw the lines that race another program."""
    from matplotlib import rcParams
    from matplotlib.figure import Figure

    ratios = [it for it in results.ratios() if it.peer in CHARTED]
    rcParams.update({"svg.fonttype": "none", "svg.hashsalt": US, "font.size": 9})
    picture = Figure(figsize=(8.5, 1 + 0.26 * len(ratios)), layout="constrained")
    axes = picture.subplots()
    labels = [f"{it.work}, {it.workload}  ({it.peer})" for it in ratios]
    bars = axes.barh(labels, [it.speedup - 1 for it in ratios], left=1, color="#3b6ea5")
    axes.bar_label(bars, [f"{figure(it.speedup)}×" for it in ratios], padding=3)
    axes.set(xscale="log", xlabel="times faster than the peer named in brackets")
    axes.set(xlim=(1, 2.5 * max(it.speedup for it in ratios)), ylim=(len(ratios) - 0.4, -0.6))
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.spines[["top", "right"]].set_visible(False)
    picture.savefig(path, metadata={"Date": None} if path.endswith(".svg") else None)
