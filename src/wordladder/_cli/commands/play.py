"""wordladder play"""

import argparse
import sys
from collections.abc import Callable

from wordladder._base.clock import today
from wordladder._cli import terminal
from wordladder._cli.files import input_paths
from wordladder._cli.options import option_group
from wordladder._cli.progress import working
from wordladder._cli.vocabulary import (
    add_seed_option,
    add_size_options,
    add_vocabulary_options,
    vocabulary_from,
)
from wordladder._errors import NoLadderError, WordLadderError
from wordladder._puzzles.playing.terminal_game import Game
from wordladder._puzzles.setting.generate import drawn_puzzles
from wordladder._puzzles.setting.own_ladders import make_puzzle

USAGE = "[BEGIN END] [options]"
DESCRIPTION = "Play a puzzle whose ends belong together, the day's, or your own."
EXAMPLES = """
  wordladder play
  wordladder play --daily --length 5 --steps 6
  wordladder play cold warm"""

_LONGEST_LINE = 2**22


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("begin", metavar="BEGIN", nargs="?", help="your own puzzle's first word")
    parser.add_argument("end", metavar="END", nargs="?", help="its last word")

    add = option_group(parser, "the puzzle")
    add("--daily", action="store_true", help="the same puzzle for everyone on this date")
    add_size_options(add)
    add_seed_option(add)
    add_vocabulary_options(parser)


def run(options: argparse.Namespace) -> int:
    _refuse_clashes(options)
    vocabulary = vocabulary_from(options)
    if options.begin is None:
        seed = f"daily {today()}" if options.daily else options.seed
        with working("Setting a puzzle"):
            asked = {"length": options.length, "steps": options.steps, "seed": seed}
            [puzzle] = drawn_puzzles(1, vocabulary, related=vocabulary.is_default, **asked)
    else:
        try:
            puzzle = make_puzzle([options.begin, options.end], graph=vocabulary)
        except NoLadderError as error:
            terminal.note(str(error))
            return terminal.NO_LADDER
    terminal.prepare_input()
    try:
        show = terminal.ladder_writer(vocabulary.spelling)
        _play(Game(puzzle, vocabulary, show), show)
    except KeyboardInterrupt:
        print()
        raise
    return terminal.SUCCESS


def _refuse_clashes(options: argparse.Namespace) -> None:
    if "-" in input_paths(options):
        raise WordLadderError("standard input is needed for the game; name a file instead")
    choosing = options.daily or options.seed is not None or options.length or options.steps
    if options.begin is not None and (options.end is None or choosing):
        raise WordLadderError("give both BEGIN and END, or else options that choose a puzzle")
    if options.daily and options.seed is not None:
        raise WordLadderError("--daily takes the date for its seed, so it cannot go with --seed")


def _play(game: Game, show: Callable[[list[str]], str]) -> None:
    print(game.opening())
    while not game.solved:
        print(show(game.ladder), end=" > ", flush=True)
        typed = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
        if not typed or not sys.stdin.isatty():
            print()
        if typed and (reply := game.take_turn(typed.strip())):
            print(reply)
        if not typed or game.given_up:
            return
    print(show(game.ladder), game.closing(), sep="\n")
