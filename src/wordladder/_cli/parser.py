"""Builds the argument parser, loading only the subcommand that is asked for."""

import argparse
import sys
from typing import NoReturn

from wordladder._base.messages import printable, shown
from wordladder._cli.terminal import note
from wordladder._version import __version__

_COMMANDS = {
    "solve": "find the shortest ladder between two words, or all of them",
    "fill": "list the ladders that fit a puzzle's blanks",
    "batch": "find the distance for each pair of words in a file",
    "neighbors": "list the words one step from a word",
    "edges": "list every pair of words that are one step apart",
    "stats": "describe a dictionary's whole word graph",
    "words": "print the dictionary",
    "index": "save a dictionary's graph, so that it opens at once",
    "generate": "set puzzles",
    "check": "check an answer, or a file of them",
    "play": "play a puzzle in the terminal",
    "hint": "get one next word for a puzzle that you are stuck on",
    "game": "write a daily game, as one web page",
    "bench": "judge your solution of Word Ladder I or II, and race it against others",
    "completion": "print a script that completes commands in bash, zsh or fish",
}
_EXAMPLES = """\
examples:
  wordladder solve cold warm
  wordladder solve head tail --all
  wordladder generate --related --count 10
  wordladder solve --help
  wordladder help dictionary

exit status: 0 success, 1 no ladder or a wrong answer, 2 bad usage or input, 130 interrupted"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}\nTry '{self.prog} --help'.\n")


class _Store(argparse.Action):
    """Stores an option's value, with a note if that replaces one given earlier."""

    def __call__(
        self, parser: object, options: argparse.Namespace, value: object, flag: str | None = None
    ) -> None:
        if flag and getattr(options, self.dest) not in (self.default, value):
            options.repeated = {*getattr(options, "repeated", ()), flag}
        setattr(options, self.dest, value)


def _formatter(prog: str) -> argparse.HelpFormatter:
    # A fixed width spares importing shutil, which takes longer than solving.
    return argparse.RawDescriptionHelpFormatter(prog, max_help_position=28, width=96)


def parse(arguments: list[str]) -> argparse.Namespace:
    if arguments[:1] == ["help"] and arguments[1:2] in (["dictionary"], ["dictionaries"], ["dict"]):
        _dictionary_parser().print_help()
        raise SystemExit(0)
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:2], "--help"]
    if arguments and arguments[0] in _COMMANDS:
        parser = _command_parser(arguments[0])
        options, left_over = parser.parse_known_args(arguments[1:])
        # The slower way is needed only for options in the middle of a list of words.
        options = parser.parse_intermixed_args(arguments[1:]) if left_over else options
        for flag in sorted(getattr(options, "repeated", ())):
            note(f"{flag} was given more than once, and only the last is used")
        return options
    listing = "".join(f"\n  {name:<12}{summary}" for name, summary in _COMMANDS.items())
    description = f"Turn one word into another, a letter at a time.\n\ncommands:{listing}"
    parser = _new_parser("wordladder", "COMMAND [options]", description, _EXAMPLES)
    parser.add_argument("command", metavar="COMMAND", choices=_COMMANDS, help=argparse.SUPPRESS)
    _add_help(parser)
    if not arguments:
        parser.print_help(sys.stderr)
        parser.exit(2)
    if not arguments[0].startswith("-"):
        parser.error(f"{shown(arguments[0])} is not a command; {_advice(arguments)}")
    parser.parse_args(arguments)  # prints the help or the version, or complains, and exits
    raise SystemExit(2)


def _advice(arguments: list[str]) -> str:
    from difflib import get_close_matches

    first, *rest = arguments
    meant = get_close_matches(first.lower(), _COMMANDS, 1, 0.75)
    has_third_word = len(rest) > 1 and not rest[1].startswith("-")
    is_pair = rest and len(first) == len(rest[0]) and not has_third_word
    if is_pair or meant:
        words = ["solve", *arguments] if is_pair else [*meant, *rest]
        return f"did you mean `wordladder {' '.join(words)[:200]}`?"
    return f"choose one of {', '.join(_COMMANDS)}"


def _completion_script(shell: str) -> str:
    from wordladder._cli.completion import completion_script

    commands = [
        (name, summary, _command_parser(name, in_full=True)) for name, summary in _COMMANDS.items()
    ]
    main = _new_parser("wordladder", "COMMAND", "", "")
    _add_help(main)
    return completion_script(shell, main, commands)


def _new_parser(name: str, usage: str, description: str, examples: str) -> _Parser:
    parser = _Parser(
        name,
        usage=f"{name} {usage}",
        description=description,
        epilog=examples,
        formatter_class=_formatter,
        add_help=False,
        # Abbreviated options would stop working as soon as another began the same way.
        allow_abbrev=False,
    )
    parser.register("action", None, _Store)
    return parser


def _add_help(parser: _Parser) -> None:
    """Called last, so that the options that do the work are listed first."""
    add = parser.add_argument_group("help").add_argument
    add("-h", "--help", action="help", help="show this help")
    add("--version", action="version", version=f"wordladder {__version__}", help="show the version")


def _dictionary_parser() -> _Parser:
    from wordladder._cli import dictionary

    examples = "examples:" + dictionary.EXAMPLES
    parser = _new_parser("wordladder", "COMMAND [options]", dictionary.DESCRIPTION, examples)
    parser.set_defaults(in_full=True)
    dictionary.add_dictionary_options(parser)
    return parser


def _command_parser(name: str, *, in_full: bool = False) -> _Parser:
    command = __import__(f"wordladder._cli.commands.{name}", fromlist=["run"])
    examples = "examples:" + command.EXAMPLES
    parser = _new_parser(f"wordladder {name}", command.USAGE, command.DESCRIPTION, examples)
    parser.set_defaults(in_full=in_full)
    command.configure(parser)
    _add_help(parser)
    parser.set_defaults(run=command.run, completion_script=_completion_script)
    return parser
