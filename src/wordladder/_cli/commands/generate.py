"""wordladder generate"""

import argparse
import sys

from wordladder._cli import terminal
from wordladder._cli.options import positive_number
from wordladder._cli.puzzle_dictionaries import add_puzzle_options, load_both
from wordladder._files.records import read_pairs
from wordladder._puzzles.files import FORMATS, format_for, write_puzzles
from wordladder._puzzles.generate import generate_puzzles

DESCRIPTION = """\
Set different puzzles whose shortest ladder has exactly so many steps. By default they use common
words, and no word of the large English gives a shortcut."""
EXAMPLES = """
  wordladder generate --length 4 --steps 5 --count 10
  wordladder generate --length 5 --steps 6 --count 1000 --unique --seed 7 --output puzzles.jsonl
  wordladder generate --length 4 --steps 4 --count 8 --reveal --no-plurals --output sheet.html
  wordladder generate --length 3 --steps 3 --begin cat --dict class.txt --allowed all.txt"""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--length", type=positive_number, required=True, metavar="N", help="letters in each word")
    add("--steps", type=positive_number, required=True, metavar="N", help="steps in the answer")
    add("--count", type=positive_number, default=1, metavar="N", help="how many (default: 1)")
    add("--unique", action="store_true", help="only puzzles with one shortest ladder")
    add("--begin", metavar="WORD", help="start every puzzle from this word")
    add("--end", metavar="WORD", help="finish every puzzle at this word")
    add("--exclude", action="append", default=[], metavar="FILE", help="bar this file's puzzles")
    add("--reveal", action="store_true", help="show just enough letters that one answer fits")
    add("--output", metavar="FILE", help="write to a .jsonl, .csv, .txt or .html file")
    add = parser.add_mutually_exclusive_group().add_argument
    add(
        "--format",
        choices=FORMATS,
        metavar="FORMAT",
        help="worksheet (default), html, jsonl or csv",
    )
    add("--json", action="store_const", dest="format", const="jsonl", help="as --format jsonl")
    add_puzzle_options(parser)


def run(options: argparse.Namespace) -> int:
    saving = options.output not in (None, "-")
    kind = format_for(options.output, options.format) if saving else options.format or "worksheet"
    graph, allowed = load_both(options)
    spaced = graph.letters == "spaced"
    puzzles = generate_puzzles(
        options.length,
        options.steps,
        options.count,
        unique=options.unique,
        begin=options.begin,
        seed=options.seed,
        graph=graph,
        allowed=allowed,
        end=options.end,
        exclude=[pair for path in options.exclude for pair in read_pairs(path, spaced=spaced)],
        reveal=options.reveal,
    )
    if saving:
        write_puzzles(puzzles, options.output, format=kind)
    else:
        terminal.use_line_feeds()
        sys.stdout.write(FORMATS[kind](puzzles))
    return terminal.SUCCESS
