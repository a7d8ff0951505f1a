"""wordladder neighbors"""

import argparse
import json
import re
import sys
from collections.abc import Callable, Iterator
from functools import partial

from wordladder._base.messages import printable, shown
from wordladder._cli import terminal
from wordladder._cli.dictionary import add_dictionary_options, lengths_near, loaded, recipe_from
from wordladder._cli.options import add_json_option, positive_number
from wordladder._files.cells import cell_of
from wordladder._graph import WordGraph
from wordladder._reports import absence, listing_of, plain_lines

DESCRIPTION = "Print each word's number of neighbours (Coltheart's N), and the neighbours."
EXAMPLES = """
  wordladder neighbors cold blick
  wordladder neighbors cold --within 2 --json
  wordladder neighbors --dict lexicon.csv --counts --tsv > n.tsv"""

_WIDEST_COLUMN = 24


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "words", metavar="WORD", nargs="*", help="listed or not; - reads them (default: every word)"
    )
    add(
        "--within",
        type=positive_number,
        default=1,
        metavar="N",
        help="count words up to N steps away, nearest first",
    )
    add("--counts", action="store_true", help="leave out the lists")
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--tsv", action="store_true", help="print tab-separated values")
    add_json_option(formats.add_argument, "a JSON object a line")
    add_dictionary_options(parser)


def run(options: argparse.Namespace) -> int:
    graph = loaded(
        recipe_from(options), None if "-" in options.words else lengths_near(options.words)
    )
    words = [graph.spelling.word(word, "WORD") for word in _given_words(graph, options)]
    every_word, gap = not options.words, graph.spelling.list_gap
    for word in words:
        if word not in graph:
            terminal.note(f"{shown(word)} {absence(graph, word)}")
    width = min(
        max([4, *map(len, words), *(graph.lengths if every_word else ())]),
        _WIDEST_COLUMN,
    )
    if options.tsv:
        print("word\tcount" + "\tneighbors" * (not options.counts))
    elif not options.json:
        print(f"{'word':<{width}}  count" + "  neighbors" * (not options.counts))
    row = partial(_row, options, width, gap)
    if not (every_word and options.within == 1 and options.counts):
        nears = ((it, _near(graph, it, options.within)) for it in (graph if every_word else words))
        terminal.print_lines(row(word, len(near), near) for word, near in nears)
    elif options.tsv and (lines := plain_lines(graph, None, counts=True)):
        sys.stdout.writelines(lines)
    else:
        _print_counts(graph, options, width, gap)
    return terminal.SUCCESS


def _print_counts(graph: WordGraph, options: argparse.Namespace, width: int, gap: str) -> None:
    escaped: Callable[[str], str]
    if options.json:
        row, escaped = '{{"word": {}, "count": {}}}', json.dumps
    elif options.tsv:
        row, escaped = "{}\t{}", lambda word: cell_of([word], gap)
    else:
        row, escaped = f"{{:<{width}}}  {{:>5}}", printable
    for words, counts in listing_of(graph).neighbor_counts():
        terminal.print_lines(map(row.format, map(escaped, words), counts))


def _given_words(graph: WordGraph, options: argparse.Namespace) -> Iterator[str]:
    yield from (word for word in options.words if word != "-")
    separator = r"[\n\t,;]" if graph.letters == "spaced" else r"[\s,;]"
    for text in recipe_from(options).text("-", graph).decoded() if "-" in options.words else ():
        yield from filter(str.strip, re.split(separator, re.sub(r"(?m)^# .*", "", text)))


def _near(graph: WordGraph, word: str, within: int) -> dict[str, int]:
    if within == 1:
        return dict.fromkeys(graph.neighbors(word), 1)
    distances = graph.distances_from(word, within=within)
    del distances[word]
    return distances


def _row(
    options: argparse.Namespace, width: int, gap: str, word: str, count: int, near: dict[str, int]
) -> str:
    if options.json:
        lists = (
            {} if options.counts else {"neighbors": list(near), "distances": list(near.values())}
        )
        return json.dumps({"word": word, "count": count} | lists)
    if options.tsv:
        listed = "" if options.counts else "\t" + cell_of(near, gap)
        return f"{cell_of([word], gap)}\t{count}{listed}"
    listed = "" if options.counts else printable(gap.join(near))
    return f"{printable(word):<{width}}  {count:>5}  {listed}".rstrip()
