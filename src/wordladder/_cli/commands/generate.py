"""wordladder generate"""

import argparse
import sys

from wordladder._cli import terminal
from wordladder._cli.dictionary import word_list
from wordladder._cli.options import flags_given, positive_number, step_range
from wordladder._cli.progress import working
from wordladder._cli.puzzle_dictionaries import (
    add_puzzle_options,
    load_both,
    opened_document,
    own_puzzles,
)
from wordladder._errors import WordLadderError
from wordladder._files.records import read_pairs
from wordladder._files.saving import save
from wordladder._graph import WordGraph, engine_of
from wordladder._puzzles.output.files import FORMATS, format_for, puzzle_text
from wordladder._puzzles.output.sheets import Wording
from wordladder._puzzles.puzzle import Puzzle
from wordladder._puzzles.setting.difficulty import DIFFICULTIES
from wordladder._puzzles.setting.generate import set_puzzles
from wordladder._puzzles.setting.meanings import checked_meanings, read_meanings
from wordladder._puzzles.setting.request import checked_request

DESCRIPTION = """\
Set different puzzles whose shortest ladder has exactly so many steps, or set your own. By default
they use everyday words, and no word of the large English gives a shortcut."""
EXAMPLES = """
  wordladder generate --length 4 --steps 5 --count 10
  wordladder generate --length 4 --steps 3-5 --count 6 --level children --meanings --output a.html
  wordladder generate --length 4 --steps 4 --count 5 --feature spellings.txt --difficulty easy
  wordladder generate --from ladders.txt --reveal --title "On the farm" --output farm.html
  wordladder generate --length 5 --steps 6 --count 300 --level everyday --seed 7 --output a.csv"""

_DRAWING_OPTIONS = ("length", "steps", "count", "unique", "begin", "end", "difficulty", "feature")
# With none of these or a range of steps, a seed draws from the common English, as it always has.
_FAMILIAR_OPTIONS = ("source", "difficulty", "feature", "meanings")
_WORDING_OPTIONS = ("title", "instructions", "language", "frequencies", "inflect")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--length", type=positive_number, metavar="N", help="letters in each word")
    add("--steps", type=step_range, metavar="N|A-B", help="steps in the answer, or a range")
    add("--count", type=positive_number, metavar="N", help="how many (default: 1)")
    add("--from", dest="source", metavar="FILE", help="your own: two ends or a ladder on each line")
    add("--unique", action="store_true", help="only puzzles with one shortest ladder")
    add("--begin", metavar="WORD", help="start every puzzle from this word")
    add("--end", metavar="WORD", help="finish every puzzle at this word")
    add("--exclude", action="append", default=[], metavar="FILE", help="bar this file's puzzles")
    add("--difficulty", choices=DIFFICULTIES, metavar="GRADE", help="easy, medium or hard")
    add("--feature", metavar="FILE", help="words that the ladders are to hold")
    add("--reveal", action="store_true", help="show just enough letters that one answer fits")
    add(
        "--meanings",
        nargs="?",
        const="",
        metavar="FILE",
        help="give each rung a clue; this file's 'word: clue' lines come first",
    )
    add("--title", metavar="TEXT", help="the sheet's title")
    add("--instructions", metavar="TEXT", help="what the sheet says to do")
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
    _refuse_clashes(options)
    saving = options.output not in (None, "-")
    kind = format_for(options.output, options.format) if saving else options.format or "worksheet"
    familiar = bool(flags_given(options, _FAMILIAR_OPTIONS) or options.steps[1:])
    setters, allowed = load_both(options, familiar=familiar or options.seed is None)
    with working("Setting puzzles"):
        puzzles = _puzzles(options, setters, allowed)
    wording, source = None, engine_of(setters[-1]).source
    newer_words = source and source.name not in ("common", "standard", "large")
    if familiar or newer_words or flags_given(options, _WORDING_OPTIONS):
        language = source.language if source else "en"
        wording = Wording(language, allowed.moves, options.title, options.instructions)
    text = puzzle_text(puzzles, kind, wording)
    if saving:
        save(options.output, text.encode())
    else:
        terminal.use_line_feeds()
        sys.stdout.write(text)
    return terminal.SUCCESS


def _refuse_clashes(options: argparse.Namespace) -> None:
    if options.source is None:
        if missing := [f"--{it}" for it in ("length", "steps") if getattr(options, it) is None]:
            raise WordLadderError(f"{' and '.join(missing)} must be given, or else --from FILE")
    elif flags := flags_given(options, _DRAWING_OPTIONS) + ["--exclude"] * len(options.exclude):
        raise WordLadderError(f"--from gives the puzzles, so it cannot go with {flags[0]}")


def _puzzles(
    options: argparse.Namespace, setters: list[WordGraph], allowed: WordGraph
) -> list[Puzzle]:
    graph = setters[-1]
    meanings: object = options.meanings is not None
    if options.meanings:
        with opened_document(options.meanings, graph) as document:
            meanings = read_meanings(document)
    if options.source is not None:
        return own_puzzles(
            options, setters, allowed, options.reveal, checked_meanings(meanings, graph)
        )
    feature = [] if options.feature is None else list(word_list(graph, options, options.feature))
    if options.feature is not None and not feature:
        raise WordLadderError(f"{options.feature} holds no words to feature")
    spaced = graph.letters == "spaced"
    order = checked_request(
        graph,
        options.length,
        options.steps,
        unique=options.unique,
        begin=options.begin,
        end=options.end,
        exclude=[pair for path in options.exclude for pair in read_pairs(path, spaced=spaced)],
        difficulty=options.difficulty,
        feature=feature,
        meanings=meanings,
    )
    count = options.count or 1
    return set_puzzles(order, count, setters, allowed, seed=options.seed, reveal=options.reveal)
