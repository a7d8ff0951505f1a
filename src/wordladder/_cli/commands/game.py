"""wordladder game"""

import argparse
import datetime

from wordladder._base import limits
from wordladder._cli import terminal
from wordladder._cli.options import add_force_option, option_group, positive_number, refuse_flags
from wordladder._cli.progress import working
from wordladder._cli.vocabulary import (
    add_meanings_option,
    add_seed_option,
    add_size_options,
    add_vocabulary_options,
    meanings_from,
    recipes_from,
    vocabulary_for_rows,
)
from wordladder._errors import WordLadderError
from wordladder._game.daily import USUAL_DAYS, write_daily_game
from wordladder._game.words import vocabulary_to_extend
from wordladder._game.writing import check_days, write_game
from wordladder._graph.side_files import SideFile
from wordladder._puzzles.setting.ladder_files import own_puzzles, own_rows
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import read_game

USAGE = "OUTPUT [options]"
DESCRIPTION = """\
Write a daily game as one web page, which needs no server. Each week runs from easy on Monday to
hardest on Sunday. A game that is already there keeps its days and its players, and gains more."""
EXAMPLES = """
  wordladder game ladder.html
  wordladder game ladder.html --days 730
  wordladder game home.html --start 2027-01-04 --end home
  wordladder game escalera.html --language es --length 5 --title "La escalera"
  wordladder game class.html --from ladders.txt"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("output", metavar="OUTPUT", help="the page to write, such as ladder.html")

    add = option_group(parser, "the game")
    add("--title", metavar="TEXT", help="its name")
    add("--start", type=_date, metavar="YYYY-MM-DD", help="the first day (default: today)")
    add("--days", type=positive_number, metavar="N", help=f"days in all (default: {USUAL_DAYS})")
    add_force_option(add)

    add = option_group(parser, "its puzzles")
    add_size_options(add)
    add_meanings_option(add)
    add("--from", dest="source", metavar="FILE", help="your own puzzles or ladders, in order")
    add("--random", action="store_true", help="ends that need not belong together")
    add("--end", metavar="WORD", help="finish every puzzle at this word")
    add_seed_option(add)
    add_vocabulary_options(parser)


def _date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date, such as 2027-01-31") from None


def run(options: argparse.Namespace) -> int:
    if options.output == "-":
        raise WordLadderError("name a file for the page, such as ladder.html")
    if options.source is not None:
        message = "--from gives the puzzles, so it cannot go with {}"
        refuse_flags(options, ("length", "steps", "random"), message)
    vocabulary = _vocabulary(options)
    page = {"start": options.start, "title": options.title, "overwrite": options.force}
    with working("Setting puzzles"):
        meanings = meanings_from(options, vocabulary)
        if options.source is None:
            drawing = {name: getattr(options, name) for name in ("length", "steps", "end", "seed")}
            drawing |= {"meanings": meanings, "related": False if options.random else None}
            write_daily_game(options.output, vocabulary, days=options.days, **page, **drawing)
        else:
            text = SideFile(options.source, options.encoding).text(vocabulary.allowed)
            most = min(options.days or limits.GAME_DAYS + 1, limits.GAME_DAYS + 1)
            rows = own_rows(text, vocabulary.allowed, options.end, most)
            check_days(len(rows))
            vocabulary = vocabulary_for_rows(rows, vocabulary, options)
            puzzles = own_puzzles(text, rows, vocabulary, meanings=meanings)
            write_game(puzzles, options.output, graph=vocabulary, **page)
    return terminal.SUCCESS


def _vocabulary(options: argparse.Namespace) -> Vocabulary:
    familiar, allowed = recipes_from(options)
    old = None if options.force else read_game(options.output)
    with working("Reading words"):
        if old is None:
            return Vocabulary.from_recipes(familiar, allowed)
        return vocabulary_to_extend(old, familiar, allowed, own_ladders=options.source is not None)
