"""wordladder batch"""

import argparse
import json
import os
import sys

from wordladder._base.messages import counted
from wordladder._cli import terminal
from wordladder._cli.dictionary import add_dictionary_options, loaded, recipe_from
from wordladder._cli.options import add_json_option, positive_number
from wordladder._cli.progress import working
from wordladder._errors import WordLadderError
from wordladder._files.cells import cell_of
from wordladder._files.ladder_rows import PLAIN_PAIRS, ladder_table, words_in
from wordladder._files.tables import NUMBERED_TITLE, Record
from wordladder._graph import WordGraph
from wordladder._graph.side_files import SideFile

USAGE = "[PAIRS_FILE] [options]"
DESCRIPTION = """\
Print BEGIN, END and the steps between them for each pair in a file, separated by tabs. Steps are
blank where there is no ladder. A bad line is reported and skipped, and makes the status 2."""
EXAMPLES = """
  wordladder batch pairs.csv > distances.tsv
  printf 'cold warm\\nhead tail\\n' | wordladder batch - --json"""

_JSON_ROW = '{"begin": %s, "end": %s, "steps": %s}\n'


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("pairs", metavar="PAIRS_FILE", nargs="?", default="-", help="two words a line (default: -)")
    add("--workers", type=positive_number, metavar="N", help="threads (default: one for each core)")
    add("--precompute", action="store_true", help="build distance labels first, for long files")
    add_json_option(add, "a JSON object a line")
    add_dictionary_options(parser)


def run(options: argparse.Namespace) -> int:
    if options.pairs != "-":
        os.stat(options.pairs)  # a mistyped name should not wait for the dictionary
    graph = loaded(recipe_from(options))
    if options.precompute:
        with working("Labelling"):
            graph.precompute(workers=options.workers)
    spelling, status, spaced = graph.spelling, terminal.SUCCESS, graph.letters == "spaced"
    with working("Answering"):
        pairs = SideFile(options.pairs, options.encoding).text(graph, streaming=True)
        reader = ladder_table(pairs, spaced=spaced, wait=False)
        pairs.warn()
        for records in reader.blocks(None if spaced else PLAIN_PAIRS):
            words: list[str] = []
            faults, plain = [], True
            for record in records:
                if isinstance(record, str):
                    words += spelling.normal(record.replace(",", " ").replace(";", " ")).split()
                    continue
                try:
                    words += (ends := _ends_in(record, graph))
                    plain = plain and all(map(str.isalnum, ends))
                except WordLadderError as error:
                    faults.append(f"{pairs.name}, {pairs.place(record.line)}: {error}")
                    status = terminal.BAD_INPUT
            sys.stdout.write(_answers(graph, words, plain, options))
            sys.stdout.flush()
            for fault in faults:
                terminal.note(fault)
        pairs.warn()
    header = " ".join(filter(None, map(str.strip, reader.headings)))
    if header and not header.lower().startswith("begin"):
        terminal.note(f"took {header[:60]!r} for a header, not a pair")
    return status


def _ends_in(record: Record, graph: WordGraph) -> list[str]:
    """A title such as "Week 1" has none, unless its number is a word, as a lock's code may be."""
    if NUMBERED_TITLE.fullmatch(record.text.strip()):
        pair = graph.spelling.normal(record.text).split()[:2]
        return pair if pair[1] in graph else []
    words = graph.spelling.words(words_in(record, spaced=graph.letters == "spaced"), "the row")
    is_ladder = all(word in graph for word in words) and all(map(graph.is_step, words, words[1:]))
    if len(words) < 2 or (len(words) > 2 and not (record.fields or is_ladder)):
        raise WordLadderError(
            f"expected two words or a ladder, found {counted(len(words), 'word')}"
        )
    return [words[0], words[-1]]


def _answers(graph: WordGraph, words: list[str], plain: bool, options: argparse.Namespace) -> str:
    """``words`` is each pair's two in turn, and ``plain`` says that none needs escaping."""
    steps = graph.distances(zip(words[::2], words[1::2], strict=True), workers=options.workers)
    gap = graph.spelling.list_gap
    if options.json:
        words = list(map(json.dumps, words))
    elif not plain:
        words = [cell_of([it], gap) for it in words]
    row, none = (_JSON_ROW, "null") if options.json else ("%s\t%s\t%s\n", "")
    cells = zip(words[::2], words[1::2], [none if it is None else it for it in steps], strict=True)
    return "".join(map(row.__mod__, cells))
