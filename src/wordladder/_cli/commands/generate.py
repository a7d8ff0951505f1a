"""wordladder generate"""

import argparse
import sys

from wordladder._base.puzzle import Puzzle
from wordladder._cli import terminal
from wordladder._cli.dictionary import table_options
from wordladder._cli.options import add_force_option, option_group, positive_number, refuse_flags
from wordladder._cli.progress import working
from wordladder._cli.vocabulary import (
    add_exclude_option,
    add_meanings_option,
    add_seed_option,
    add_size_options,
    add_vocabulary_options,
    excluded_from,
    meanings_from,
    vocabulary_for_rows,
    vocabulary_from,
)
from wordladder._errors import WordLadderError
from wordladder._graph import WordGraph
from wordladder._graph.side_files import SideFile
from wordladder._puzzles.output.files import FORMATS, format_for, puzzle_text, write_puzzles
from wordladder._puzzles.setting.difficulty import DIFFICULTIES
from wordladder._puzzles.setting.generate import generate_puzzles
from wordladder._puzzles.vocabulary import Vocabulary

USAGE = "[options]"
DESCRIPTION = """\
Set different puzzles whose shortest ladder has exactly so many steps, or set your own. By default
they use everyday words, and no word of the large English gives a shortcut."""
EXAMPLES = """
  wordladder generate --related --count 10
  wordladder generate --length 4 --steps 3-5 --count 6 --level children --meanings --output a.html
  wordladder generate --count 5 --feature spellings.txt --difficulty easy
  wordladder generate --from ladders.txt --reveal --title "On the farm" --output farm.html
  wordladder generate --length 5 --steps 6 --count 300 --seed 7 --output a.csv"""

_DRAWING_OPTIONS = (
    *("length", "steps", "count", "unique", "begin", "exclude", "difficulty", "feature"),
    "related",
)


def configure(parser: argparse.ArgumentParser) -> None:
    add = option_group(parser, "the puzzles")
    add("--count", type=positive_number, metavar="N", help="how many (default: 1)")
    add_size_options(add)
    add("--related", action="store_true", help="ends that belong together, as COLD and WARM do")
    add("--difficulty", choices=DIFFICULTIES, metavar="GRADE", help="easy, medium or hard")
    add("--from", dest="source", metavar="FILE", help="your own: two ends or a ladder on each line")

    add = option_group(parser, "clues")
    add_meanings_option(add)
    add("--reveal", action="store_true", help="show just enough letters that one answer fits")

    output = parser.add_argument_group("the sheet or file")
    add = output.add_argument
    add("--output", default="-", metavar="FILE", help="write to a .html, .txt, .csv or .jsonl file")
    add("--title", metavar="TEXT", help="the sheet's title")
    add("--instructions", metavar="TEXT", help="what the sheet says to do")
    add = output.add_mutually_exclusive_group().add_argument
    formats = "worksheet (default), html, jsonl or csv"
    add("--format", choices=FORMATS, metavar="FORMAT", help=formats)
    add("--json", action="store_const", dest="format", const="jsonl", help="as --format jsonl")
    add_force_option(output.add_argument)

    add = option_group(parser, "narrowing the choice")
    add("--feature", metavar="FILE", help="words that are to be rungs, such as spellings")
    add("--begin", metavar="WORD", help="start every puzzle from this word")
    add("--end", metavar="WORD", help="finish every puzzle at this word")
    add("--unique", action="store_true", help="only puzzles with one shortest ladder")
    add_exclude_option(add)
    add_seed_option(add)
    add_vocabulary_options(parser)


def run(options: argparse.Namespace) -> int:
    if options.source is not None:
        refuse_flags(options, _DRAWING_OPTIONS, "--from gives the puzzles, so it cannot go with {}")
    kind = format_for(options.output, options.format)
    vocabulary = vocabulary_from(options)
    with working("Setting puzzles"):
        puzzles = _puzzles(options, vocabulary)
    wording = {"title": options.title, "instructions": options.instructions}
    if options.output != "-":
        write_puzzles(puzzles, options.output, format=kind, overwrite=options.force, **wording)
    else:
        terminal.use_line_feeds()
        sys.stdout.write(puzzle_text(puzzles, kind, **wording))
    return terminal.SUCCESS


def _puzzles(options: argparse.Namespace, vocabulary: Vocabulary) -> list[Puzzle]:
    graph = vocabulary.allowed
    meanings = meanings_from(options, graph)
    if options.source is not None:
        from wordladder._puzzles.setting.ladder_files import own_puzzles, own_rows

        text = SideFile(options.source, options.encoding).text(graph)
        rows = own_rows(text, graph, options.end)
        vocabulary = vocabulary_for_rows(rows, vocabulary, options)
        return own_puzzles(text, rows, vocabulary, reveal=options.reveal, meanings=meanings)
    return generate_puzzles(
        options.length,
        options.steps,
        options.count or 1,
        graph=vocabulary,
        seed=options.seed,
        unique=options.unique,
        begin=options.begin,
        end=options.end,
        exclude=excluded_from(options, graph),
        related=options.related,
        reveal=options.reveal,
        difficulty=options.difficulty,
        feature=_featured(options, graph),
        meanings=meanings,
    )


def _featured(options: argparse.Namespace, graph: WordGraph) -> list[str]:
    if options.feature is None:
        return []
    table = table_options(options) if options.dict is None else None
    words = list(SideFile(options.feature, options.encoding, table).words(graph))
    if not any(word in graph for word in words):
        raise WordLadderError(f"{options.feature} holds no word of the dictionary to feature")
    return words
