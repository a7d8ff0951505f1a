"""wordladder fill"""

import argparse
import sys
from collections.abc import Iterator
from itertools import chain

from wordladder._cli import terminal
from wordladder._cli.dictionary import add_dictionary_options, lengths_near, loaded, recipe_from
from wordladder._cli.options import add_avoid_option, add_json_option, whole_number, words_to_avoid
from wordladder._errors import WordLadderError
from wordladder._graph.reports import why_nothing_fits

USAGE = "RUNG RUNG... [options]"
DESCRIPTION = """\
Print every ladder that fits, in sorted order. Give a word or a pattern for each rung: _ alone is
any word, and within a word it is any one letter."""
EXAMPLES = """
  wordladder fill cold _ __r_ _a__ warm
  wordladder fill head _ _ tell _ tail --level large --count"""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("rungs", metavar="RUNG", nargs="+", help="the first and last are whole words")
    add("--limit", type=whole_number, metavar="N", help="print only the first N ladders")
    add("--count", action="store_true", help="print how many there are")
    add("--budget", type=whole_number, metavar="N", help="units of work allowed for each ladder")
    add_avoid_option(add)
    add_json_option(add, "one JSON object")
    add_dictionary_options(parser)


def run(options: argparse.Namespace) -> int:
    if options.count and options.limit is not None:
        raise WordLadderError("--count prints no ladders, so it cannot be combined with --limit")
    graph = loaded(recipe_from(options), lengths_near(options.rungs + options.avoid))
    spelling, avoid = graph.spelling, words_to_avoid(graph, options.avoid)
    rest = graph.fill(options.rungs, avoid=avoid, budget=options.budget)
    first = next(rest, None)
    reason = None if first else why_nothing_fits(graph, options.rungs, avoid)
    count: int | None = 0  # None once --limit has left some uncounted

    def ladders() -> Iterator[list[str]]:
        nonlocal count
        for number, ladder in enumerate(chain([first] if first else [], rest)):
            count = None if number == options.limit else number + 1
            if count is None:
                return
            if not options.count:
                yield ladder

    with terminal.reader_may_leave():
        if options.json:
            fields: dict[str, object] = {"rungs": spelling.words(options.rungs, "RUNG")}
            terminal.print_json_ladders(
                fields, ladders(), lambda: {"count": count, "reason": reason}
            )
        else:
            show = terminal.ladder_writer(spelling)
            sys.stdout.writelines(show(ladder) + "\n" for ladder in ladders())
            if options.count:
                print(count)
    if reason:
        terminal.note(f"nothing fits: {reason}")
    return terminal.NO_LADDER if reason else terminal.SUCCESS
