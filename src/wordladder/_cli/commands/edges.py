"""wordladder edges"""

import argparse
import sys

from wordladder._cli import terminal
from wordladder._cli.dictionary import add_dictionary_options, loaded, recipe_from
from wordladder._cli.options import add_json_option, positive_number
from wordladder._cli.row_styles import json_style, tsv_style
from wordladder._graph.reports import edge_rows_of

USAGE = "[options]"
DESCRIPTION = """\
Print each pair of words that are one step apart, once and in sorted order, with a tab between."""
EXAMPLES = """
  wordladder edges --length 5 > edges.tsv
  wordladder edges --dict words.txt --json"""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--length", type=positive_number, metavar="N", help="only the words of N letters")
    add_json_option(add, "a JSON array a line")
    add_dictionary_options(parser)


def run(options: argparse.Namespace) -> int:
    graph = loaded(recipe_from(options))
    style = tsv_style(graph.spelling.list_gap)._replace(gap="\t")
    terminal.use_line_feeds()
    rows = edge_rows_of(graph, json_style("[", "]\n") if options.json else style, options.length)
    sys.stdout.writelines(rows)
    return terminal.SUCCESS
