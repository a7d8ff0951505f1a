"""wordladder words"""

import argparse
import json
import re
import sys

from wordladder._base.messages import counted, printable
from wordladder._cli import terminal
from wordladder._cli.dictionary import add_dictionary_options, load_dictionary
from wordladder._cli.options import add_json_option, positive_number
from wordladder._errors import WordLadderError
from wordladder._files.cells import cell_of
from wordladder._graph import engine_of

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
    graph = load_dictionary(options, options.length and {options.length})
    if options.counts and not engine_of(graph).weighted:
        raise WordLadderError("--counts needs frequencies, and this dictionary has none")
    if options.length and options.length not in engine_of(graph).lengths:
        raise WordLadderError(f"the dictionary has no words of {counted(options.length, 'letter')}")
    words = engine_of(graph).of_length(options.length) if options.length else iter(graph)
    terminal.use_line_feeds()
    if options.json and options.counts:
        members = (f"{json.dumps(it)}: {_number(graph.frequency(it))}" for it in words)
        print("{" + ", ".join(members) + "}")
    elif options.json:
        print(json.dumps(list(words)))
    elif options.counts:
        gap = engine_of(graph).spelling.list_gap
        print("word\tcount")
        sys.stdout.writelines(
            f"{cell_of([it], gap)}\t{_number(graph.frequency(it))}\n" for it in words
        )
    else:
        sys.stdout.writelines(printable(word) + "\n" for word in words)
    return terminal.SUCCESS


def _number(frequency: float | None) -> str:
    text = repr(frequency).removesuffix(".0")
    return text + "0" if re.fullmatch(r"\d+\.\d{3}", text) else text  # 1.234 could be 1,234
