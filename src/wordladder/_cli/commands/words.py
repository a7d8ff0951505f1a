"""wordladder words"""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from wordladder._base.messages import counted, printable
from wordladder._cli import terminal
from wordladder._cli.dictionary import add_dictionary_options, loaded, recipe_from
from wordladder._cli.options import add_json_option, positive_number
from wordladder._errors import WordLadderError
from wordladder._files.cells import cell_of
from wordladder._queries.listing import Listing
from wordladder._reports import listing_of, plain_lines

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
    listing = listing_of(graph, options.length)
    terminal.use_line_feeds()
    if options.json and options.counts:
        members = (f"{json.dumps(word)}: {count}" for word, count in _counted(listing))
        print("{" + ", ".join(members) + "}")
    elif options.json:
        print("[" + ", ".join(json.dumps(words)[1:-1] for words in listing.words()) + "]")
    elif options.counts:
        gap = graph.spelling.list_gap
        print("word\tcount")
        terminal.print_lines(
            f"{cell_of([word], gap)}\t{count}" for word, count in _counted(listing)
        )
    elif lines := plain_lines(graph, options.length, counts=False):
        sys.stdout.writelines(lines)
    else:
        terminal.print_lines(map(printable, chain.from_iterable(listing.words())))
    return terminal.SUCCESS


def _counted(listing: Listing) -> Iterator[tuple[str, str]]:
    for words, counts in listing.frequencies():
        yield from zip(words, map(_number, counts), strict=True)


@lru_cache(maxsize=2**16)
def _number(frequency: float) -> str:
    text = repr(frequency).removesuffix(".0")
    return text + "0" if re.fullmatch(r"\d+\.\d{3}", text) else text  # 1.234 could be 1,234
