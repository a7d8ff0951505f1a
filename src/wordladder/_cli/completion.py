"""Makes the script that completes commands, options and their values in a shell."""

import argparse
from collections.abc import Sequence
from itertools import combinations

import shtab

from wordladder._base.checks import MOVES
from wordladder._dictionaries.languages import CODES

_FILES = ("FILE", "FILE|CODE", "FILE|LEVEL", "PAIRS_FILE", "OUTPUT", "SOLUTION")
# These options accept other spellings too, such as pt-BR, so their parsers have no choices.
_VALUES = {
    "language": CODES,
    "moves": [",".join(it) for size in (1, 2, 3) for it in combinations(MOVES, size)],
}


def completion_script(
    shell: str,
    main: argparse.ArgumentParser,
    commands: Sequence[tuple[str, str, argparse.ArgumentParser]],
) -> str:
    """Each command has a name, a summary and a parser, which is changed."""
    subparsers = main.add_subparsers(parser_class=argparse.ArgumentParser)
    for name, summary, parser in commands:
        for action in parser._actions:  # noqa: SLF001 - argparse has no public list of them
            if action.metavar in _FILES:
                vars(action)["complete"] = shtab.FILE
            action.choices = _VALUES.get(action.dest, action.choices)
        subparsers.add_parser(name, help=summary, parents=[parser], add_help=False)
    return shtab.complete(main, shell)
