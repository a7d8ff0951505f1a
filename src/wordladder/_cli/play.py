"""wordladder play"""

from __future__ import annotations

import argparse
import datetime
import io
import sys

from wordladder._cli import terminal
from wordladder._cli.options import positive_number, refuse_two_inputs
from wordladder._cli.setting import add_setting_options, load_both
from wordladder._errors import WordLadderError
from wordladder._graph import WordGraph
from wordladder._puzzles.check import known_spelling, step_fault
from wordladder._puzzles.generate import generate_puzzles
from wordladder._puzzles.hints import hint
from wordladder._text import counted, printable

DESCRIPTION = "Play a random puzzle, the day's, or your own."
EXAMPLES = """
  wordladder play
  wordladder play --daily --length 5 --steps 6
  wordladder play cold warm"""

_HELP = "Type the next word, or /hint, /undo or /give up."
_ACTIONS = {
    **dict.fromkeys(("hint", "?"), "hint"),
    "undo": "undo",
    **dict.fromkeys(("give up", "giveup", "quit"), "give up"),
}
_USUAL_LENGTH = _USUAL_STEPS = 4
_LONGEST_LINE = 2**22


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("begin", metavar="BEGIN", nargs="?", help="the first word of your own puzzle")
    add("end", metavar="END", nargs="?", help="its last word")
    add("--daily", action="store_true", help="the same puzzle for everyone on this date")
    add("--length", type=positive_number, metavar="N", help="letters in each word (default: 4)")
    add("--steps", type=positive_number, metavar="N", help="par (default: 4)")
    add_setting_options(parser)


def run(options: argparse.Namespace) -> int:
    _refuse_clashes(options)
    graph, allowed = load_both(options)
    if options.begin is None:
        seed = f"daily {datetime.date.today()}" if options.daily else options.seed
        size = options.length or _USUAL_LENGTH, options.steps or _USUAL_STEPS
        solution = generate_puzzles(*size, seed=seed, graph=graph, allowed=allowed)[0].ladder
    else:
        ladders = allowed.ladders(options.begin, options.end)
        solution = ladders._most_familiar() or []
        if not solution:
            terminal.note(f"no ladder: {ladders.reason}")
            return terminal.NO_LADDER
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    try:
        Game(allowed, solution).play()
    except KeyboardInterrupt:
        print()
        raise
    return terminal.SUCCESS


def _refuse_clashes(options: argparse.Namespace) -> None:
    refuse_two_inputs(options, "-")
    if options.allowed == "-":
        raise WordLadderError("standard input is needed for the game; name a file for --allowed")
    choosing = options.daily or options.seed is not None or options.length or options.steps
    if options.begin is not None and (options.end is None or choosing):
        raise WordLadderError("give both BEGIN and END, or else options that choose a puzzle")
    if options.daily and options.seed is not None:
        raise WordLadderError("--daily takes the date for its seed, so it cannot go with --seed")


class Game:
    def __init__(self, graph: WordGraph, solution: list[str]) -> None:
        self._graph, self._solution = graph, solution
        self._ladder, self._end, self._par = solution[:1], solution[-1], len(solution) - 1

    def play(self) -> None:
        print(
            printable(
                f"Turn {self._ladder[0]} into {self._end}. Par is {counted(self._par, 'step')}."
            )
        )
        print(_HELP)
        while self._ladder[-1] != self._end:
            print(self._line(self._ladder), end=" > ", flush=True)
            typed = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
            if not typed or not sys.stdin.isatty():
                print()
            if not typed or not self._take_turn(typed.strip()):
                return
        steps = len(self._ladder) - 1
        print(self._line(self._ladder))
        if steps == self._par:
            print(f"Solved in {counted(steps, 'step')}, which is par.")
        else:
            print(f"Solved in {steps} steps, {steps - self._par} over par. A shortest ladder:")
            print(self._line(self._solution))

    def _take_turn(self, typed: str) -> bool:
        """Return whether the game goes on."""
        word = known_spelling(self._graph, typed, (self._ladder[0], self._end)) or typed.lower()
        fault = step_fault(self._graph, self._ladder[-1], word, self._ladder)
        # "hint" and "undo" are words too, and count as words wherever they are a legal step.
        action = _ACTIONS.get(typed.lower().removeprefix("/"))
        if fault is None:
            self._ladder.append(word)
        elif action == "give up":
            print(f"A shortest ladder: {self._line(self._solution)}")
            return False
        elif action == "hint":
            print(self._hint())
        elif action == "undo" and len(self._ladder) > 1:
            self._ladder.pop()
        elif action == "undo":
            print("There is nothing to undo.")
        else:
            print(f"No: that {fault}." if typed and typed[0] != "/" else _HELP)
        return True

    def _hint(self) -> str:
        way = hint(self._ladder[-1], self._end, avoid=self._ladder, graph=self._graph)
        if way is None:
            return "This is a dead end; /undo goes back."
        return printable(f"{counted(way.steps, 'step')} to go. Try: {', '.join(way.words)}")

    def _line(self, ladder: list[str]) -> str:
        return terminal.ladder_line(ladder, terminal.in_colour())
