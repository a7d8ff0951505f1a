"""The options that the commands share, and the dictionary that they describe."""

import argparse
from collections.abc import Callable
from typing import Any

from wordladder._base.english import LEVELS
from wordladder._base.messages import shown
from wordladder._cli.progress import working
from wordladder._errors import WordLadderError
from wordladder._graph import WordGraph

_FILE_OPTIONS = ("encoding", "column", "count_column", "top", "no_names", "verbatim")


def whole_number(text: str, least: int = 0) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 1000 and int(text) >= least):
        raise argparse.ArgumentTypeError(f"{shown(text)} is not a whole number, {least} or more")
    return int(text)


def positive_number(text: str) -> int:
    return whole_number(text, 1)


def comma_separated(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def add_json_option(add: Callable[..., object], what: str) -> None:
    add("--json", action="store_true", help=f"print {what}")


def add_avoid_option(add: Callable[..., object]) -> None:
    add(
        "--avoid",
        type=comma_separated,
        action="extend",
        default=[],
        metavar="WORD,...",
        help="do not use these words",
    )


def words_to_avoid(graph: WordGraph, options: argparse.Namespace) -> list[str]:
    """Spaces and semicolons part words too, unless they are within a listed word."""
    parts = ([it] if it in graph else it.replace(";", " ").split() for it in options.avoid)
    return [word for words in parts for word in words]


def add_dictionary_options(parser: argparse.ArgumentParser, level: str = "standard") -> None:
    add = parser.add_argument_group("dictionary").add_argument
    add(
        "--level",
        choices=LEVELS,
        metavar="LEVEL",
        help=f"the embedded English: common, standard or large (default: {level})",
    )
    add("--offensive", action="store_true", help="let it include slurs and obscenities")
    add("--dict", metavar="FILE", help="use this word list instead; - is standard input")
    add("--encoding", metavar="NAME", help="its encoding, if detection gets it wrong")
    add("--column", metavar="COLUMN", help="its column of words: a name, a number from 1, or all")
    add("--count-column", metavar="COLUMN", help="its column of counts: a name, a number, or none")
    add("--top", type=positive_number, metavar="N", help="keep only its N commonest words")
    add("--no-names", action="store_true", help="drop its capitalised entries")
    add("--verbatim", action="store_true", help="keep its entries as typed, digits and case too")
    add(
        "--moves",
        type=comma_separated,
        default=["change"],
        metavar="MOVE,...",
        help="any of change, insert-delete and anagram (default: change)",
    )
    parser.set_defaults(default_level=level)


def load_dictionary(options: argparse.Namespace) -> WordGraph:
    if options.dict is not None:
        if options.level or options.offensive:
            flag = "--level" if options.level else "--offensive"
            raise WordLadderError(f"{flag} is for the embedded English; it cannot go with --dict")
        columns = {name: getattr(options, name) for name in ("column", "count_column", "top")}
        return load_file(options, options.dict, **columns)
    for name in _FILE_OPTIONS:
        if getattr(options, name) not in (None, False):
            raise WordLadderError(f"--{name.replace('_', '-')} describes a file; add --dict FILE")
    return load_english(options, options.level or options.default_level)


def load_english(options: argparse.Namespace, level: str) -> WordGraph:
    return WordGraph.english(level, offensive=options.offensive, moves=options.moves)


def load_file(options: argparse.Namespace, path: str, **columns: Any) -> WordGraph:
    with working("Reading words"):
        return WordGraph.from_file(
            path,
            encoding=options.encoding,
            names=not options.no_names,
            verbatim=options.verbatim,
            moves=options.moves,
            **columns,
        )
