"""The options that the puzzle commands share, and the vocabulary that they ask for."""

import argparse
import os

from wordladder._base.sources import CHECKING_LEVEL, FAMILIAR_LEVEL, LEVELS
from wordladder._cli.dictionary import add_dictionary_options, loaded
from wordladder._cli.options import number_range
from wordladder._cli.progress import working
from wordladder._files.signature import is_saved_graph
from wordladder._graph.recipe import Recipe
from wordladder._puzzles.setting.clue_files import read_clues
from wordladder._puzzles.vocabulary import USUAL_LENGTH, USUAL_STEPS, Vocabulary


def add_puzzle_options(parser: argparse.ArgumentParser) -> None:
    add, steps = parser.add_argument, f"{USUAL_STEPS[0]}-{USUAL_STEPS[-1]}"
    add("--length", type=number_range, metavar="N|A-B", help=f"letters (default: {USUAL_LENGTH})")
    add("--steps", type=number_range, metavar="N|A-B", help=f"steps to take (default: {steps})")
    add("--seed", type=int, metavar="N", help="the same seed gives the same puzzles")
    add_vocabulary_options(parser)


def add_vocabulary_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--allowed",
        metavar="FILE",
        help=f"the words that answers may use, or a level (default: --dict, or {CHECKING_LEVEL})",
    )
    add_dictionary_options(parser, None)


def add_meanings_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--meanings",
        nargs="?",
        const="",
        metavar="FILE",
        help="give each rung a clue; this file's 'word: clue' lines come first",
    )


def meanings_from(path: str | None, vocabulary: Vocabulary) -> bool | dict[str, str]:
    """``path`` is the value of --meanings."""
    if not path:
        return path is not None
    # The clues may be in any language, whatever the words' own.
    document = vocabulary.recipe.document(path, vocabulary.allowed, language=None)
    return read_clues(document, vocabulary.allowed)


def vocabulary_from(recipe: Recipe, allowed_words: str | None) -> Vocabulary:
    """``allowed_words`` is the value of --allowed."""
    allowed, familiar, inflect = None, [], recipe.inflect
    if allowed_words is not None and _is_hunspell(allowed_words):
        recipe = recipe._replace(inflect=inflect if _is_hunspell(recipe.path or "") else None)
    elif recipe.path is not None:
        inflect = None
    if allowed_words is not None and is_saved_graph(allowed_words):
        allowed = loaded(_allowed(recipe, allowed_words, inflect))  # first, as it brings its rules
        recipe = recipe.like(allowed)
    if recipe.level or recipe.top or not recipe.is_english:
        level = recipe.level or (FAMILIAR_LEVEL if recipe.is_english else None)
        familiar = [loaded(recipe._replace(level=level))]
        recipe = recipe.like(familiar[0])
    if allowed is None and allowed_words is not None:
        allowed = loaded(_allowed(recipe, allowed_words, inflect))
    with working("Reading words"):
        return Vocabulary(recipe, familiar, allowed)


def _is_hunspell(path: str) -> bool:
    return path.lower().removesuffix(".gz").endswith(".dic")


def _allowed(recipe: Recipe, name: str, inflect: int | None) -> Recipe:
    if name in LEVELS and not os.path.isfile(name):
        return recipe.of(level=name, country=None, plurals=True)
    return recipe.of(path=name, column=None, count_column=None, inflect=inflect)
