"""The options that the puzzle commands share, and the vocabulary that they ask for."""

import argparse
import os
from typing import TYPE_CHECKING

from wordladder._base.sources import CHECKING_LEVEL, LEVELS
from wordladder._base.wording import LIST_OPTIONS
from wordladder._cli.dictionary import add_dictionary_options, recipe_from, word_file
from wordladder._cli.options import AddOption, number_range
from wordladder._cli.progress import working
from wordladder._graph import WordGraph
from wordladder._graph.recipe import Recipe
from wordladder._graph.side_files import SideFile
from wordladder._puzzles.setting.request import USUAL_LENGTH, USUAL_STEPS
from wordladder._puzzles.vocabulary import Vocabulary

if TYPE_CHECKING:
    from wordladder._formats.puzzles.rows import PuzzleRow


def add_size_options(add: AddOption) -> None:
    steps = f"{USUAL_STEPS[0]}-{USUAL_STEPS[-1]}"
    add("--length", type=number_range, metavar="N|A-B", help=f"letters (default: {USUAL_LENGTH})")
    add("--steps", type=number_range, metavar="N|A-B", help=f"steps to take (default: {steps})")


def add_seed_option(add: AddOption) -> None:
    add("--seed", type=int, metavar="N", help="the same seed gives the same puzzles")


def add_vocabulary_options(parser: argparse.ArgumentParser) -> None:
    add = add_dictionary_options(parser, None)
    add(
        "--allowed",
        metavar="FILE|LEVEL",
        help=f"the words that answers may use (default: --dict, or {CHECKING_LEVEL})",
    )


def add_meanings_option(add: AddOption) -> None:
    add(
        "--meanings",
        nargs="?",
        const="",
        metavar="FILE",
        help="give each rung a clue; FILE adds your own, as 'word: clue' lines",
    )


def meanings_from(options: argparse.Namespace, graph: WordGraph) -> bool | dict[str, str]:
    if not options.meanings:
        return options.meanings is not None
    from wordladder._formats.clues import read_clues

    # The clues may be in any language, whatever the words' own.
    file = SideFile(options.meanings, options.encoding)
    return read_clues(file.document(graph, any_language=True), graph)


def add_exclude_option(add: AddOption) -> None:
    add("--exclude", action="append", default=[], metavar="FILE", help="bar this file's puzzles")


def excluded_from(options: argparse.Namespace, graph: WordGraph) -> list[list[str]]:
    if not options.exclude:
        return []
    from wordladder._puzzles.setting.ladder_files import used_ladders

    files = (SideFile(path, options.encoding).text(graph) for path in options.exclude)
    return [ladder for text in files for ladder in used_ladders(text, graph)]


def recipes_from(options: argparse.Namespace) -> tuple[Recipe, Recipe | None]:
    """Return the recipe of the familiar words, and that of --allowed if it is given."""
    familiar, name = recipe_from(options), options.allowed
    if name is None:
        return familiar, None
    if name in LEVELS and not os.path.isfile(name):
        return familiar, familiar.of(level=name, country=None, plurals=True)
    allowed = word_file(name, options)._replace(
        column=None, count_column=None, sheet=None, options=LIST_OPTIONS
    )
    # Of two files, --inflect is meant for those that are Hunspell's.
    if familiar.file is not None and not _is_hunspell(name):
        allowed = allowed._replace(inflect=None)
    elif familiar.file is not None and not _is_hunspell(options.dict):
        familiar = familiar._replace(file=familiar.file._replace(inflect=None))
    return familiar, familiar.of(file=allowed)


def vocabulary_from(options: argparse.Namespace, lengths: set[int] | None = None) -> Vocabulary:
    with working("Reading words"):
        return Vocabulary.from_recipes(*recipes_from(options), lengths)


def vocabulary_for_rows(
    rows: "list[PuzzleRow]", vocabulary: Vocabulary, options: argparse.Namespace
) -> Vocabulary:
    """A language's stored puzzles keep their accents and letters, unless a flag says otherwise."""
    from wordladder._puzzles.marking.origins import rules_when_set

    rules = rules_when_set(rows[0], vocabulary.allowed) if options.language else {}
    if rules := {name: rule for name, rule in rules.items() if getattr(options, name) is None}:
        return vocabulary_from(argparse.Namespace(**vars(options) | rules))
    return vocabulary


def _is_hunspell(path: str) -> bool:
    return path.lower().removesuffix(".gz").endswith(".dic")
