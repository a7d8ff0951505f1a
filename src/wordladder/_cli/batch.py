"""wordladder batch"""

from __future__ import annotations

import argparse
import json
import os
import sys
import warnings

from wordladder._cells import cell_of
from wordladder._cli import terminal
from wordladder._cli.options import (
    add_dictionary_options,
    add_json_option,
    load_dictionary,
    positive_number,
    refuse_two_inputs,
)
from wordladder._cli.pairs import PairReader
from wordladder._cli.progress import ProgressBar
from wordladder._errors import WordLadderError
from wordladder._graph import WordGraph
from wordladder._wordlists.lines import line_batches
from wordladder._wordlists.source import name_of

DESCRIPTION = """\
Print BEGIN, END and the steps between them for each pair in a file, separated by tabs. Steps are
blank where there is no ladder. A bad line is reported and skipped, and makes the status 2."""
EXAMPLES = """
  wordladder batch pairs.csv > distances.tsv
  printf 'cold warm\\nhead tail\\n' | wordladder batch - --json"""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "pairs",
        metavar="PAIRS_FILE",
        nargs="?",
        default="-",
        help="two words a line; - is standard input",
    )
    add("--workers", type=positive_number, metavar="N", help="threads (default: one for each core)")
    add("--precompute", action="store_true", help="build distance labels first, for long files")
    add_json_option(parser, "a JSON object a line")
    add_dictionary_options(parser)


def run(options: argparse.Namespace) -> int:
    refuse_two_inputs(options, options.pairs)
    size = None if options.pairs == "-" else os.stat(options.pairs).st_size or None
    graph = load_dictionary(options)
    if options.precompute:
        with warnings.catch_warnings(record=True, action="always") as caught:
            graph.precompute()
        for warning in caught:
            terminal.note(str(warning.message))
    reader, number, status = PairReader(), 0, terminal.SUCCESS
    typing = options.pairs == "-" and sys.stdin is not None and sys.stdin.isatty()
    with ProgressBar("Answering", delay=float("inf") if typing else 0) as bar:
        for lines, done in line_batches(options.pairs):
            bar.show(done, size)
            pairs, faults = [], []
            for line in lines:
                number += 1
                try:
                    if pair := reader.pair_on(line):
                        pairs.append((graph._word(pair[0], "BEGIN"), graph._word(pair[1], "END")))
                except WordLadderError as error:
                    faults.append(f"{name_of(options.pairs)}, line {number}: {error}")
                    status = terminal.BAD_INPUT
            text = _answers(graph, pairs, options)
            with bar.hidden(bool(faults) or sys.stdout.isatty()):
                sys.stdout.write(text)
                sys.stdout.flush()
                for fault in faults:
                    terminal.note(fault)
    if reader.header and not reader.header.lower().startswith("begin"):
        terminal.note(f"took {reader.header[:60]!r} for a header, not a pair")
    return status


def _answers(graph: WordGraph, pairs: list[tuple[str, str]], options: argparse.Namespace) -> str:
    answers = zip(pairs, graph.distances(pairs, workers=options.workers), strict=True)
    if options.json:
        rows = (json.dumps({"begin": a, "end": b, "steps": steps}) for (a, b), steps in answers)
    else:
        rows = (
            f"{cell_of([a])}\t{cell_of([b])}\t{'' if n is None else n}" for (a, b), n in answers
        )
    return "".join(row + "\n" for row in rows)
