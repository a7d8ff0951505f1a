"""The options that several commands share."""

import argparse
from collections.abc import Callable

from wordladder._base.messages import shown
from wordladder._errors import WordLadderError
from wordladder._graph import WordGraph

AddOption = Callable[..., object]


def option_group(parser: argparse.ArgumentParser, title: str) -> AddOption:
    """The help lists the groups in the order that they are made, so the common ones come first."""
    return parser.add_argument_group(title).add_argument


def whole_number(text: str, least: int = 0) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 1000 and int(text) >= least):
        raise argparse.ArgumentTypeError(f"{shown(text)} is not a whole number, {least} or more")
    return int(text)


def positive_number(text: str) -> int:
    return whole_number(text, 1)


def comma_separated(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def flags_given(options: argparse.Namespace, names: tuple[str, ...]) -> list[str]:
    flags = ("--from" if it == "source" else "--" + it.replace("_", "-") for it in names)
    values = {flag: getattr(options, name) for flag, name in zip(flags, names, strict=True)}
    return [
        flag for flag, value in values.items() if value not in (None, []) and value is not False
    ]


def refuse_flags(options: argparse.Namespace, names: tuple[str, ...], message: str) -> None:
    """``message`` has a {} for the flag."""
    if flags := flags_given(options, names):
        raise WordLadderError(message.format(flags[0]))


def add_json_option(add: AddOption, what: str) -> None:
    add("--json", action="store_true", help=f"print {what}")


def add_force_option(add: AddOption) -> None:
    add("--force", action="store_true", help="replace the output file, whatever it holds")


def add_avoid_option(add: AddOption) -> None:
    add(
        "--avoid",
        type=comma_separated,
        action="extend",
        default=[],
        metavar="WORD,...",
        help="do not use these words",
    )


def words_to_avoid(graph: WordGraph, avoid: list[str]) -> list[str]:
    """Spaces and semicolons separate words too, unless they are within a listed word."""
    spaced = graph.letters == "spaced"
    parts = ([it] if spaced or it in graph else it.replace(";", " ").split() for it in avoid)
    return [word for words in parts for word in words]


def number_range(text: str) -> range:
    """Read a number, or two with a dash between."""
    first, dash, last = text.replace("–", "-").partition("-")
    if not (dash and first):
        return range(positive_number(text), int(text) + 1)
    if positive_number(first) > positive_number(last):
        raise argparse.ArgumentTypeError(f"{shown(text)} must have the smaller number first")
    return range(int(first), int(last) + 1)
