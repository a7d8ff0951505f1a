"""wordladder stats"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from typing import Any

from wordladder import _analysis
from wordladder._cli import terminal
from wordladder._cli.options import (
    add_dictionary_options,
    add_json_option,
    load_dictionary,
    positive_number,
)
from wordladder._cli.progress import ProgressBar
from wordladder._core.region import Region
from wordladder._core.structure import best_connected
from wordladder._errors import WordLadderError
from wordladder._graph import WordGraph
from wordladder._text import counted, printable

DESCRIPTION = """\
For each word length, print the words, edges and components, the largest component, the words
without neighbours, the best-connected word, and the ends of the longest shortest ladder."""
EXAMPLES = """
  wordladder stats
  wordladder stats --length 5 --level large
  wordladder stats --length 4 --farthest"""

_BAR_WIDTH = 50
_COUNTS = ("words", "edges", "components", "largest", "isolated")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--length", type=positive_number, metavar="N", help="only this length, with its histogram"
    )
    add = parser.add_mutually_exclusive_group().add_argument
    add("--histogram", action="store_true", help="add a chart of the distances between all pairs")
    add("--components", action="store_true", help="list the components instead, one a line")
    add("--farthest", action="store_true", help="list the pairs that are farthest apart instead")
    add_json_option(parser, "one JSON object, or for a list, an array a line")
    add_dictionary_options(parser)


def run(options: argparse.Namespace) -> int:
    graph = load_dictionary(options)
    regions = _analysis.regions_of(graph._engine, options.length)
    if not regions:
        raise WordLadderError(f"the dictionary has no words of {counted(options.length, 'letter')}")
    charted = options.histogram or options.length is not None
    listing = options.components or options.farthest
    total = sum(region.lexicon.count for region in regions) * (2 if charted and not listing else 1)
    done = 0

    def advance(words: int) -> None:
        nonlocal done
        done += words
        bar.show(done, total)

    with ProgressBar("Measuring") as bar:
        if options.components:
            lists: Any = _analysis.components(regions)
        elif options.farthest:
            lists = _analysis.farthest_pairs(regions, advance)[1]
        else:
            rows = [_describe(graph, region, advance) for region in regions]
            histogram = _analysis.distance_histogram(regions, advance) if charted else None
    if listing:
        from json import dumps

        for words in lists:
            print(dumps(words) if options.json else printable(" ".join(words)))
    elif options.json:
        terminal.print_json({"lengths": rows, "histogram": histogram})
    else:
        _print_table(rows)
        if histogram:
            _print_chart(histogram)
    return terminal.SUCCESS


def _describe(graph: WordGraph, region: Region, advance: Callable[[int], None]) -> dict[str, Any]:
    advance(0)
    word, neighbors = best_connected(region)
    largest, isolated = region.components().census()
    steps, pairs = _analysis.farthest_pairs([region], advance)
    pair = next(pairs, None)
    return {
        "length": None if "insert-delete" in graph.moves else len(word),
        "words": region.lexicon.count,
        "edges": region.edge_count(),
        "components": region.components().count,
        "largest": largest,
        "isolated": isolated,
        "best_connected": word if neighbors else None,
        "most_neighbors": neighbors,
        "diameter": steps,
        "longest_ladder": pair and graph.ladder(*pair),
    }


def _print_table(rows: list[dict[str, Any]]) -> None:
    table = [["length", *_COUNTS, "best connected", "longest shortest ladder"]]
    for row in rows:
        best, ladder = row["best_connected"], row["longest_ladder"]
        table.append(
            [
                str(row["length"] or "all"),
                *(f"{row[key]:,}" for key in _COUNTS),
                printable(f"{best} ({row['most_neighbors']:,})") if best else "",
                printable(f"{ladder[0]} to {ladder[-1]} ({row['diameter']:,})") if ladder else "",
            ]
        )
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for *numbers, best, longest in table:
        print(
            *map(str.rjust, numbers, widths), f"{best:<{widths[-2]}}  {longest}".rstrip(), sep="  "
        )


def _print_chart(histogram: dict[int, int]) -> None:
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    most = max(histogram.values())
    width = max(len("pairs"), len(f"{most:,}"))
    print(f"\n steps  {'pairs':>{width}}")
    for steps, pairs in histogram.items():
        print(f"{steps:>6}  {pairs:>{width},}  {block * round(_BAR_WIDTH * pairs / most)}".rstrip())
