"""wordladder neighbors"""

import argparse
import re
import sys
from collections.abc import Iterator
from itertools import chain

from wordladder._base.messages import shown
from wordladder._base.row_styles import RowStyle
from wordladder._cli import terminal
from wordladder._cli.dictionary import add_dictionary_options, lengths_near, loaded, recipe_from
from wordladder._cli.options import add_json_option, positive_number
from wordladder._cli.row_styles import json_style, tsv_style
from wordladder._formats.table.lines import is_comment
from wordladder._graph import WordGraph
from wordladder._graph.reports import absence, rows_of
from wordladder._graph.side_files import SideFile

USAGE = "[WORD...] [options]"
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
    for word in words:
        if word not in graph:
            terminal.note(f"{shown(word)} {absence(graph, word)}")
    widths = [4, *map(len, words), *(() if options.words else graph.lengths)]
    header, style = _format(options, graph.spelling.list_gap, min(max(widths), _WIDEST_COLUMN))
    rows = rows_of(graph, style, words=words if options.words else None, within=options.within)
    # The header waits for the first rows, so that progress shows while the edges are built.
    sys.stdout.writelines(chain([header + next(rows)], rows))
    return terminal.SUCCESS


def _format(options: argparse.Namespace, gap: str, width: int) -> tuple[str, RowStyle]:
    """Return the header, and the style of the rows."""
    if options.json:
        style = json_style('{"word": ', "}\n")._replace(before_count=', "count": ')
        if options.counts:
            return "", style
        return "", style._replace(
            before_neighbors=', "neighbors": [',
            before_distances='], "distances": [',
            closing="]}\n",
        )
    if options.tsv:
        between, header, style = "\t", "word\tcount", tsv_style(gap)
    else:
        between, header = "  ", f"{'word':<{width}}  count"
        style = RowStyle(gap=gap, word_width=width, count_width=len("count"))
    style = style._replace(before_count=between)
    if options.counts:
        return f"{header}\n", style
    return f"{header}{between}neighbors\n", style._replace(before_neighbors=between)


def _given_words(graph: WordGraph, options: argparse.Namespace) -> Iterator[str]:
    yield from (word for word in options.words if word != "-")
    if "-" not in options.words:
        return
    separator = r"[\n\t,;]" if graph.letters == "spaced" else r"[\s,;]"
    verbatim = not graph.spelling.normalises
    for text in SideFile("-", options.encoding).text(graph).chunks():
        lines = (line for line in text.split("\n") if not is_comment(line, verbatim=verbatim))
        yield from filter(str.strip, re.split(separator, "\n".join(lines)))
