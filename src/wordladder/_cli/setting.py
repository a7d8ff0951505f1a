"""The pair of dictionaries that generate and play share: one sets puzzles, one decides par."""

import argparse

from wordladder._cli.options import add_dictionary_options, load_dictionary, load_english, load_file
from wordladder._graph import WordGraph
from wordladder._puzzles.english import CHECKING_LEVEL, SETTING_LEVEL


def add_setting_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=int, metavar="N", help="the same seed gives the same puzzles"
    )
    parser.add_argument(
        "--allowed",
        metavar="FILE",
        help="the words that answers may use (default: --dict, or the large English)",
    )
    add_dictionary_options(parser, SETTING_LEVEL)


def load_both(options: argparse.Namespace) -> tuple[WordGraph, WordGraph]:
    graph = load_dictionary(options)
    if options.allowed is not None:
        return graph, load_file(options, options.allowed)
    if options.dict is not None or options.level == CHECKING_LEVEL:
        return graph, graph
    return graph, load_english(options, CHECKING_LEVEL)
