"""wordladder index"""

import argparse

from wordladder._cli import terminal
from wordladder._cli.dictionary import add_dictionary_options, loaded, recipe_from
from wordladder._cli.options import add_force_option
from wordladder._cli.progress import working
from wordladder._errors import WordLadderError
from wordladder._files.saving import check_replaceable
from wordladder._files.signature import is_saved_graph

USAGE = "OUTPUT [options]"
DESCRIPTION = (
    "Build every edge of a dictionary, and save it all in a file that --dict opens at once."
)
EXAMPLES = """
  wordladder index polish.graph --dict /usr/share/dict/polish
  wordladder solve woda wino --dict polish.graph"""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("output", metavar="OUTPUT", help="the file to write")
    add("--precompute", action="store_true", help="add distance labels, for batch and distance")
    add_force_option(add)
    add_dictionary_options(parser)


def run(options: argparse.Namespace) -> int:
    if options.output == "-":
        raise WordLadderError("a saved graph is not text; name a file for it")
    try:
        check_replaceable(options.output, options.force, is_saved_graph)
    except WordLadderError as error:
        raise WordLadderError(f"{error}; a word list to read is given with --dict") from None
    graph = loaded(recipe_from(options))
    if options.precompute:
        with working("Labelling"):
            graph.precompute()
    with working("Indexing"):
        graph.save(options.output, overwrite=options.force)
    return terminal.SUCCESS
