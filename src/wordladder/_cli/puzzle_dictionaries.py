"""The pair of dictionaries that the puzzle commands share: one sets puzzles, one decides par."""

import argparse
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from wordladder._base.sources import LEVELS
from wordladder._cli import terminal
from wordladder._cli.dictionary import (
    add_dictionary_options,
    adjusted,
    load_dictionary,
    load_english,
    load_file,
    load_language,
)
from wordladder._cli.options import flags_given
from wordladder._errors import WordLadderError
from wordladder._files.signature import is_saved_graph
from wordladder._graph import WordGraph, engine_of
from wordladder._puzzles.puzzle import Puzzle
from wordladder._puzzles.vocabulary import (
    CHECKING_LEVEL,
    FAMILIAR_LEVEL,
    LANGUAGE_TOP,
    SETTING_LEVEL,
)
from wordladder._wordlists.document import Document

_SEED_HELP = "the same seed gives the same puzzles; add --level everyday for familiar words"


def add_puzzle_options(parser: argparse.ArgumentParser, seed_help: str = _SEED_HELP) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help=seed_help)
    parser.add_argument(
        "--allowed",
        metavar="FILE",
        help="the words that answers may use, or a level (default: --dict, or large)",
    )
    add_dictionary_options(parser, SETTING_LEVEL, f"{FAMILIAR_LEVEL}, then {SETTING_LEVEL}")


def load_both(options: argparse.Namespace, *, familiar: bool) -> tuple[list[WordGraph], WordGraph]:
    """Return those that supply words, to be tried in turn, and the one that decides par.

    ``familiar`` puts the everyday English first, unless the options name a dictionary.
    """
    allowed = None
    if options.allowed in LEVELS and not os.path.isfile(options.allowed):
        allowed = load_english(options, options.allowed, narrowed=False)
    elif options.allowed is not None and is_saved_graph(options.allowed):
        allowed = load_file(options, options.allowed)  # first, as it brings its moves and letters
    if options.language is not None:
        whole = load_language(options)
        graph = adjusted(whole, options, options.top or LANGUAGE_TOP)
        usual = adjusted(whole, options, None)
    else:
        graph = usual = load_dictionary(options)
        narrowed = options.spelling or options.no_plurals or options.top
        if options.dict is None and (options.level != CHECKING_LEVEL or narrowed):
            usual = load_english(options, CHECKING_LEVEL, narrowed=False)
    if allowed is None:
        allowed = usual if options.allowed is None else load_file(options, options.allowed)
    if familiar and not flags_given(options, ("dict", "level", "language", "offensive", "top")):
        return [load_english(options, FAMILIAR_LEVEL), graph], allowed
    return [graph], allowed


def own_puzzles(
    options: argparse.Namespace,
    setters: list[WordGraph],
    allowed: WordGraph,
    reveal: bool = False,
    meanings: Mapping[str, str] | None = None,
) -> list[Puzzle]:
    """Return the puzzles of the file that --from names."""
    from wordladder._puzzles.setting.own_ladders import own_puzzle, read_ladders

    puzzles, resizing = [], "insert-delete" in allowed.moves
    with opened_document(options.source, allowed) as document:
        for line, words in read_ladders(document, resizing=resizing):
            try:
                puzzles.append(own_puzzle(words, setters, allowed, reveal, meanings))
            except WordLadderError as error:
                raise document.error(str(error), line) from None
        if not puzzles:
            raise document.error("there are no puzzles; give each line two ends or a whole ladder")
    return puzzles


@contextmanager
def opened_document(path: str, graph: WordGraph) -> Iterator[Document]:
    """Open a file whose words are spelled as the graph's are, and print its notes afterwards."""
    document = Document(path, spelling=engine_of(graph).spelling)
    yield document
    for note in document.notes:
        terminal.note(note)
