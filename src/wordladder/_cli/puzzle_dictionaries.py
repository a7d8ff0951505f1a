"""The pair of dictionaries that generate and play share: one sets puzzles, one decides par."""

import argparse
import os

from wordladder._base.sources import LEVELS
from wordladder._cli.dictionary import (
    add_dictionary_options,
    load_dictionary,
    load_english,
    load_file,
)
from wordladder._files.signature import is_saved_graph
from wordladder._graph import WordGraph
from wordladder._puzzles.dictionaries import CHECKING_LEVEL, SETTING_LEVEL


def add_puzzle_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=int, metavar="N", help="the same seed gives the same puzzles"
    )
    parser.add_argument(
        "--allowed",
        metavar="FILE",
        help="the words that answers may use, or a level (default: --dict, or large)",
    )
    add_dictionary_options(parser, SETTING_LEVEL)


def load_both(options: argparse.Namespace) -> tuple[WordGraph, WordGraph]:
    if options.allowed in LEVELS and not os.path.isfile(options.allowed):
        return load_dictionary(options), load_english(options, options.allowed, narrowed=False)
    if options.allowed is not None and is_saved_graph(options.allowed):
        allowed = load_file(options, options.allowed)  # first, as it brings its moves and letters
        return load_dictionary(options), allowed
    graph = load_dictionary(options)
    if options.allowed is not None:
        return graph, load_file(options, options.allowed)
    narrowed = options.spelling or options.no_plurals
    if options.dict is not None or (options.level == CHECKING_LEVEL and not narrowed):
        return graph, graph
    return graph, load_english(options, CHECKING_LEVEL, narrowed=False)
