"""The options that describe a dictionary, and the loading of it."""

import argparse
import os
from typing import Any, get_args

from wordladder._base.characters import normalised, without_accents
from wordladder._base.checks import Accents, checked_moves
from wordladder._base.letters import Letters
from wordladder._base.sources import FAMILIAR_LEVEL, LEVELS, SOLVING_LEVEL, Country, WordFile
from wordladder._base.wording import LIST_OPTIONS, TABLE_OPTIONS
from wordladder._cli.options import (
    AddOption,
    comma_separated,
    option_group,
    positive_number,
    refuse_flags,
    whole_number,
)
from wordladder._cli.progress import working
from wordladder._graph import WordGraph
from wordladder._graph.recipe import Recipe
from wordladder._graph.side_files import SideFile

DESCRIPTION = "Every command that uses a dictionary takes these options."
EXAMPLES = """
  wordladder solve cold warm --level everyday --no-plurals
  wordladder solve gato lobo --language es --top 20000
  wordladder words --dict lexicon.csv --column lemma --block names.txt"""

_TABLE_OPTIONS, _LIST_OPTIONS = (
    tuple(option.command.removeprefix("--").replace("-", "_") for option in options)
    for options in (TABLE_OPTIONS, LIST_OPTIONS)
)


def add_dictionary_options(
    parser: argparse.ArgumentParser, level: str | None = SOLVING_LEVEL
) -> AddOption:
    """``level`` is the default, or None to leave that to the puzzles. Returns the first group."""
    title = "choosing the dictionary"
    if not parser.get_default("in_full"):
        title += " (`wordladder help dictionary` has more)"
    add = add_to_choice = option_group(parser, title)
    add(
        "--level",
        choices=LEVELS,
        metavar="LEVEL",
        help=f"the embedded English: {', '.join(LEVELS)} (default: {level or FAMILIAR_LEVEL})",
    )
    add("--language", metavar="CODE", help="another language: es, de, fr, it, pt, nl, ...")
    add("--dict", metavar="FILE", help="your own word list or saved graph; - is standard input")
    add(
        "--moves",
        type=comma_separated,
        metavar="MOVE,...",
        help="any of change, insert-delete and anagram (default: change)",
    )

    add = _rarer_options(parser, "changing its words")
    add("--add", action="append", default=[], metavar="FILE", help="add the words of this list")
    add("--block", action="append", default=[], metavar="FILE", help="remove those of this one")
    add("--spelling", choices=get_args(Country), metavar="NAME", help="only american or british")
    add("--no-plurals", action="store_true", help="leave out the -s forms of nouns and verbs")
    add("--offensive", action="store_true", help="let in slurs, obscenities and the like")
    add("--top", type=positive_number, metavar="N", help="keep only the N commonest words")
    add("--frequencies", metavar="FILE|CODE", help="rank the words by these counts, such as en")
    add(
        "--accents", choices=get_args(Accents), help="ignore makes père pere (default: by language)"
    )

    add = _rarer_options(parser, "reading your own list")
    add("--column", metavar="COLUMN", help="its column of words: a name, a number from 1, or all")
    add("--count-column", metavar="COLUMN", help="its column of counts: a name, a number, or none")
    add(
        "--sheet",
        metavar="NAME|N",
        help="its sheet, if it is a workbook: a name, or a number from 1",
    )
    add("--encoding", metavar="NAME", help="of every file, if detection gets it wrong")
    add("--no-names", action="store_true", help="drop its capitalised entries")
    add("--verbatim", action="store_true", help="keep its entries as typed, digits and case too")
    add("--inflect", type=whole_number, metavar="N", help="longest Hunspell form; 0 for stems only")
    add(
        "--letters",
        choices=get_args(Letters),
        metavar="KIND",
        help="code-points (the default, but in hi), graphemes or spaced",
    )
    parser.set_defaults(usual_level=level)
    return add_to_choice


def _rarer_options(parser: argparse.ArgumentParser, title: str) -> AddOption:
    """A command's own help leaves them out. The help topic and completion have them."""
    add = option_group(parser, title)
    if parser.get_default("in_full"):
        return add
    return lambda flag, **settings: add(flag, **settings | {"help": argparse.SUPPRESS})


def lengths_near(words: list[str]) -> set[int]:
    """Return the lengths that questions about these words can need, for near spellings too."""
    lengths = {
        len(form)
        for word in words
        for form in (word, normalised(word), without_accents(normalised(word)))
    }
    return {length + more for length in lengths for more in (-1, 0, 1)}


def recipe_from(options: argparse.Namespace) -> Recipe:
    """Return what the flags ask for, or refuse those that cannot go together."""
    # Without --dict, the options for a file may describe another.
    for_dict: tuple[str, ...] = () if getattr(options, "feature", None) else _TABLE_OPTIONS
    for_dict += () if getattr(options, "allowed", None) else _LIST_OPTIONS
    if options.language is not None:
        others = ("dict", "level", "spelling", "no_plurals", *for_dict)
        refuse_flags(options, others, "--language brings its own words, so it cannot go with {}")
    elif options.dict is not None:
        english = ("level", "spelling", "no_plurals")
        refuse_flags(options, english, "{} is for the embedded English; it cannot go with --dict")
    else:
        refuse_flags(options, (*for_dict, "accents"), "{} describes a file; add --dict FILE")
    is_named = options.level or options.language is not None or options.dict is not None
    return Recipe(
        level=options.level if is_named else options.usual_level,
        language=None if options.language is None else _code(options.language),
        file=None if options.dict is None else word_file(options.dict, options),
        moves=None if options.moves is None else checked_moves(options.moves),
        letters=options.letters,
        accents=options.accents,
        offensive=options.offensive,
        country=options.spelling,
        plurals=not options.no_plurals,
        frequencies=_frequencies(options),
        top=options.top,
        is_top_asked=options.top is not None,
        add=tuple(SideFile(path, options.encoding) for path in options.add),
        block=tuple(SideFile(path, options.encoding) for path in options.block),
    )


def word_file(path: str, options: argparse.Namespace) -> WordFile:
    return WordFile(
        path,
        encoding=options.encoding,
        names=not options.no_names,
        verbatim=options.verbatim,
        inflect=options.inflect,
        **table_options(options),
    )


def table_options(options: argparse.Namespace) -> dict[str, Any]:
    return {name: getattr(options, name) for name in _TABLE_OPTIONS}


def _frequencies(options: argparse.Namespace) -> SideFile | str | None:
    name: str | None = options.frequencies
    if name is None:
        return None
    is_code = name.replace("-", "").isalpha() and not os.path.exists(name)
    return name if is_code else SideFile(name, options.encoding)


def _code(language: str) -> str:
    from wordladder._dictionaries.languages import checked_code

    return checked_code(language)


def loaded(recipe: Recipe, lengths: set[int] | None = None) -> WordGraph:
    with working("Reading words"):
        return recipe.load(lengths)
