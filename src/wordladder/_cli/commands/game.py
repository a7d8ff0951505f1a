"""wordladder game"""

import argparse
import datetime
import secrets

from wordladder._base import limits
from wordladder._cli import terminal
from wordladder._cli.files import is_in_use
from wordladder._cli.options import flags_given, positive_number, step_range
from wordladder._cli.progress import working
from wordladder._cli.puzzle_dictionaries import add_puzzle_options, load_both, own_puzzles
from wordladder._errors import WordLadderError
from wordladder._files.saving import save
from wordladder._graph import engine_of
from wordladder._puzzles.output.game_page import game_page, is_game_page
from wordladder._puzzles.setting.request import checked_request
from wordladder._puzzles.setting.weeks import daily_puzzles

DESCRIPTION = """\
Write a daily game as one web page, which needs no server. Each week runs from easy on Monday to
hardest on Sunday."""
EXAMPLES = """
  wordladder game ladder.html
  wordladder game ladder.html --seed 7 --start 2027-01-04 --days 730 --end home
  wordladder game escalera.html --language es --length 5 --title "La escalera"
  wordladder game class.html --from ladders.txt"""

_USUAL_LENGTH, _USUAL_STEPS, _USUAL_DAYS = 4, range(3, 7), 365


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("output", metavar="OUTPUT", help="the page to write, such as ladder.html")
    add("--length", type=positive_number, metavar="N", help="letters in each word (default: 4)")
    add("--steps", type=step_range, metavar="N|A-B", help="par, or a range (default: 3-6)")
    add("--days", type=positive_number, metavar="N", help="how many puzzles (default: 365)")
    add("--start", type=_date, metavar="YYYY-MM-DD", help="the first day (default: today)")
    add("--end", metavar="WORD", help="finish every puzzle at this word")
    add("--from", dest="source", metavar="FILE", help="your own puzzles or ladders, in order")
    add("--title", metavar="TEXT", help="the game's name")
    add_puzzle_options(parser, "the same seed and --start give the same page")


def _date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date, such as 2027-01-31") from None


def run(options: argparse.Namespace) -> int:
    _refuse_clashes(options)
    setters, allowed = load_both(options, familiar=True)
    start = options.start or datetime.date.today()
    seed = secrets.randbelow(10**9) if options.seed is None else options.seed
    with working("Setting puzzles"):
        if options.source is None:
            size = options.length or _USUAL_LENGTH, options.steps or _USUAL_STEPS
            order, days = checked_request(setters[-1], *size, end=options.end), options.days
            puzzles = daily_puzzles(order, days or _USUAL_DAYS, start, setters, allowed, seed)
        else:
            puzzles = own_puzzles(options, setters, allowed)[: options.days]
        source = engine_of(setters[0]).source
        language = source.language if source else None
        page = game_page(puzzles, setters[0], allowed, start, options.title, language)
    save(options.output, page)
    if options.start is None or (options.seed is None and options.source is None):
        again = f"--start {start}" + f" --seed {seed}" * (options.source is None)
        terminal.note(f"to add days later and keep players' progress, also give {again}")
    return terminal.SUCCESS


def _refuse_clashes(options: argparse.Namespace) -> None:
    if options.output == "-":
        raise WordLadderError("name a file for the page, such as ladder.html")
    if is_in_use(options.output) and not is_game_page(options.output):
        raise WordLadderError(
            f"{options.output} is not a game that wordladder wrote, so it is left as it is; "
            "name another file"
        )
    if options.source and (flags := flags_given(options, ("length", "steps", "end"))):
        raise WordLadderError(f"--from gives the puzzles, so it cannot go with {flags[0]}")
    if (options.days or 0) > limits.GAME_DAYS:
        raise WordLadderError(f"--days can be at most {limits.GAME_DAYS:,}")
