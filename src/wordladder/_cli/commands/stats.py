"""wordladder stats"""

import argparse
import json
import sys
from collections.abc import Iterable, Sequence

from wordladder._base.messages import counted, printable
from wordladder._cli import terminal
from wordladder._cli.dictionary import add_dictionary_options, loaded, recipe_from
from wordladder._cli.options import add_json_option, positive_number
from wordladder._cli.progress import working
from wordladder._errors import WordLadderError
from wordladder._graph import WordGraph
from wordladder._graph.reports import stats_of
from wordladder._queries.stats import Stats

USAGE = "[options]"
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
    add_json_option(parser.add_argument, "one JSON object, or for a list, an array a line")
    add_dictionary_options(parser)


def run(options: argparse.Namespace) -> int:
    graph = loaded(recipe_from(options), options.length and {options.length})
    length = options.length
    if length and length not in graph.lengths and "insert-delete" not in graph.moves:
        raise WordLadderError(f"the dictionary has no words of {counted(length, 'letter')}")
    if options.components or options.farthest:
        _print_lists(graph, options)
        return terminal.SUCCESS
    with working("Measuring"):
        rows = stats_of(graph, length)
        histogram = graph.distance_histogram(length=length) if options.histogram or length else None
    if options.json:
        terminal.print_json({"lengths": [row._asdict() for row in rows], "histogram": histogram})
    else:
        _print_table(rows)
        if histogram:
            _print_chart(histogram)
    return terminal.SUCCESS


def _print_lists(graph: WordGraph, options: argparse.Namespace) -> None:
    lists: Iterable[Sequence[str]]
    with working("Measuring"):
        if options.components:
            lists = graph.components(length=options.length)
        else:
            lists = graph.diameter_pairs(length=options.length)
    gap = graph.spelling.list_gap
    terminal.print_lines(
        json.dumps(it) if options.json else printable(gap.join(it)) for it in lists
    )


def _print_table(rows: list[Stats]) -> None:
    table = [["length", *_COUNTS, "best connected", "longest shortest ladder"]]
    for row in rows:
        ladder = row.longest_ladder
        counts = [f"{getattr(row, key):,}" for key in _COUNTS]
        best = f"{row.best_connected} ({row.most_neighbors:,})" if row.best_connected else ""
        longest = f"{ladder[0]} to {ladder[-1]} ({row.diameter:,})" if ladder else ""
        table.append([str(row.length or "all"), *counts, printable(best), printable(longest)])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for *numbers, best, longest in table:
        words = f"{best:<{widths[-2]}}  {longest}".rstrip()
        print(*map(str.rjust, numbers, widths), words, sep="  ")


def _print_chart(histogram: dict[int, int]) -> None:
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    most = max(histogram.values())
    width = max(len("pairs"), len(f"{most:,}"))
    print(f"\n steps  {'pairs':>{width}}")
    for steps, pairs in histogram.items():
        print(f"{steps:>6}  {pairs:>{width},}  {block * round(_BAR_WIDTH * pairs / most)}".rstrip())
