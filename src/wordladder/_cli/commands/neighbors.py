"""wordladder neighbors"""

import argparse

from wordladder._base.messages import printable, shown
from wordladder._cli import terminal
from wordladder._cli.options import (
    add_dictionary_options,
    add_json_option,
    load_dictionary,
    positive_number,
)
from wordladder._files.cells import cell_of
from wordladder._graph import WordGraph
from wordladder._internal import (
    absence,
    distances_within,
    neighbor_counts,
    spelling_of,
    word_lengths,
)

DESCRIPTION = "Print each word's number of neighbours (Coltheart's N), and the neighbours."
EXAMPLES = """
  wordladder neighbors cold blick
  wordladder neighbors cold --within 2 --json
  wordladder neighbors --dict lexicon.csv --counts --tsv > n.tsv"""

_WIDEST_COLUMN = 24


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("words", metavar="WORD", nargs="*", help="listed or not (default: the whole dictionary)")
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
    graph = load_dictionary(options)
    words = [spelling_of(graph).word(word, "WORD") for word in options.words]
    for word in words:
        if word not in graph:
            terminal.note(f"{shown(word)} {absence(graph, word)}")
    width = min(max(4, *map(len, words), *(() if words else word_lengths(graph))), _WIDEST_COLUMN)
    if options.tsv:
        print("word\tcount" + "\tneighbors" * (not options.counts))
    elif not options.json:
        print(f"{'word':<{width}}  count" + "  neighbors" * (not options.counts))
    if not words and options.within == 1 and options.counts:
        for word, count in neighbor_counts(graph):
            _print_row(options, width, word, count, {})
        return terminal.SUCCESS
    for word in words or graph:
        near = _near(graph, word, options.within, every_word=not words)
        _print_row(options, width, word, len(near), near)
    return terminal.SUCCESS


def _near(graph: WordGraph, word: str, within: int, every_word: bool) -> dict[str, int]:
    # A few words are quicker to look up than all the edges are to build.
    if within == 1 and not every_word:
        return dict.fromkeys(graph.neighbors(word), 1)
    distances = distances_within(graph, word, within)
    del distances[word]
    return distances


def _print_row(
    options: argparse.Namespace, width: int, word: str, count: int, near: dict[str, int]
) -> None:
    if options.json:
        lists = {"neighbors": list(near), "distances": list(near.values())}
        terminal.print_json({"word": word, "count": count} | ({} if options.counts else lists))
    elif options.tsv:
        print(cell_of([word]), count, *([] if options.counts else [cell_of(near)]), sep="\t")
    else:
        listed = "" if options.counts else printable(" ".join(near))
        print(f"{printable(word):<{width}}  {count:>5}  {listed}".rstrip())
