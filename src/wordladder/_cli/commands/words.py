"""wordladder words"""

import argparse
import re
import sys
from functools import lru_cache
from itertools import chain

from wordladder._base.messages import counted
from wordladder._base.row_styles import RowStyle
from wordladder._cli import terminal
from wordladder._cli.dictionary import add_dictionary_options, loaded, recipe_from
from wordladder._cli.options import add_json_option, positive_number
from wordladder._cli.row_styles import json_style, tsv_style
from wordladder._errors import WordLadderError
from wordladder._graph.reports import rows_of

USAGE = "[options]"
DESCRIPTION = "Print the dictionary's words in sorted order, in a form that --dict reads back."
EXAMPLES = """
  wordladder words --length 5 --level common --no-plurals --json > answers.json
  wordladder words --spelling british --block banned.txt --counts > mine.tsv"""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--length", type=positive_number, metavar="N", help="only the words of N letters")
    add("--counts", action="store_true", help="print each word's frequency too, after a tab")
    add_json_option(add, "an array, or with --counts an object")
    add_dictionary_options(parser)


def run(options: argparse.Namespace) -> int:
    graph = loaded(recipe_from(options), options.length and {options.length})
    if options.counts and not graph.has_frequencies:
        raise WordLadderError("--counts needs frequencies, and this dictionary has none")
    if options.length and options.length not in graph.lengths:
        raise WordLadderError(f"the dictionary has no words of {counted(options.length, 'letter')}")
    terminal.use_line_feeds()
    if options.json:
        style = json_style(", ", "")._replace(before_frequency=": " if options.counts else None)
        opening, closing = ("{", "}\n") if options.counts else ("[", "]\n")
    elif options.counts:
        style = tsv_style(graph.spelling.list_gap)._replace(before_frequency="\t")
        opening, closing = "word\tcount\n", ""
    else:
        style, opening, closing = RowStyle(), "", ""
    rows = rows_of(graph, style._replace(number=_number), length=options.length)
    sys.stdout.writelines(
        chain([opening + next(rows).removeprefix(style.opening)], rows, [closing])
    )
    return terminal.SUCCESS


@lru_cache(maxsize=2**16)
def _number(frequency: float) -> str:
    text = repr(frequency).removesuffix(".0")
    return text + "0" if re.fullmatch(r"\d+\.\d{3}", text) else text  # 1.234 could be 1,234
