"""wordladder play"""

import argparse
import datetime
import sys
from collections.abc import Callable

from wordladder._cli import terminal
from wordladder._cli.files import input_paths
from wordladder._cli.options import positive_number
from wordladder._cli.progress import working
from wordladder._cli.puzzle_dictionaries import add_puzzle_options, load_both
from wordladder._errors import WordLadderError
from wordladder._graph import engine_of
from wordladder._puzzles.playing.terminal_game import Game, suggestions
from wordladder._puzzles.setting.generate import set_puzzles
from wordladder._puzzles.setting.request import checked_request
from wordladder._queries.ladders import most_familiar

DESCRIPTION = "Play a random puzzle, the day's, or your own."
EXAMPLES = """
  wordladder play
  wordladder play --daily --length 5 --steps 6
  wordladder play cold warm"""

_USUAL_LENGTH = _USUAL_STEPS = 4
_UNSUITABLE = "every ladder has a word that games leave out; --offensive lets it in"
_LONGEST_LINE = 2**22


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("begin", metavar="BEGIN", nargs="?", help="the first word of your own puzzle")
    add("end", metavar="END", nargs="?", help="its last word")
    add("--daily", action="store_true", help="the same puzzle for everyone on this date")
    add("--length", type=positive_number, metavar="N", help="letters in each word (default: 4)")
    add("--steps", type=positive_number, metavar="N", help="par (default: 4)")
    add_puzzle_options(parser)


def run(options: argparse.Namespace) -> int:
    _refuse_clashes(options)
    # Your own puzzle keeps the par of the common English.
    setters, allowed = load_both(options, familiar=options.begin is None and options.seed is None)
    graph = setters[-1]
    if options.begin is None:
        seed = f"daily {datetime.date.today()}" if options.daily else options.seed
        size = options.length or _USUAL_LENGTH, options.steps or _USUAL_STEPS
        with working("Setting a puzzle"):
            [puzzle] = set_puzzles(checked_request(graph, *size), 1, setters, allowed, seed=seed)
        solution = puzzle.ladder
        graph = next(it for it in setters if all(word in it for word in solution[1:]))
    else:
        ladders = suggestions(graph, allowed, options.begin, options.end)
        solution = most_familiar(ladders) or []
        if not solution:
            reason = allowed.ladders(options.begin, options.end).reason or _UNSUITABLE
            terminal.note(f"no ladder: {reason}")
            return terminal.NO_LADDER
    terminal.prepare_input()
    try:
        show = terminal.ladder_writer(engine_of(allowed).spelling)
        _play(Game(graph, allowed, solution, show), show)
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
