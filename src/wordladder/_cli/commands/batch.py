"""wordladder batch"""

import argparse
import os
import sys
from collections.abc import Iterator
from functools import partial
from json.encoder import encode_basestring_ascii as _quoted

from wordladder._base.messages import counted
from wordladder._cli import terminal
from wordladder._cli.dictionary import add_dictionary_options, loaded, recipe_from
from wordladder._cli.options import add_json_option, positive_number
from wordladder._cli.progress import working
from wordladder._errors import WordLadderError
from wordladder._formats.puzzles.reader import PuzzleFile
from wordladder._formats.puzzles.rows import PuzzleRow
from wordladder._formats.table.escapes import cell_of
from wordladder._graph import WordGraph
from wordladder._graph.reports import ladders_or_reasons
from wordladder._graph.side_files import SideFile

USAGE = "[PAIRS_FILE] [options]"
DESCRIPTION = """\
Print BEGIN, END and the steps between them for each pair in a file, separated by tabs. Steps are
blank where there is no ladder. A bad line is reported and skipped, and makes the status 2."""
EXAMPLES = """
  wordladder batch pairs.csv > distances.tsv
  wordladder batch pairs.csv --ladders
  printf 'cold warm\\nhead tail\\n' | wordladder batch - --json"""

_LARGEST_BATCH = 2**21  # words
_LARGEST_BATCH_OF_LADDERS = 2**13
_JSON_ROW = '{"begin": %s, "end": %s, "steps": %s}\n'
_JSON_LADDER_ROW = _JSON_ROW[:-2] + ', "ladder": %s, "reason": %s}\n'


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("pairs", metavar="PAIRS_FILE", nargs="?", default="-", help="two words a line (default: -)")
    add("--ladders", action="store_true", help="add each ladder, or the reason that there is none")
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
    status = terminal.SUCCESS
    with working("Answering"):
        text = SideFile(options.pairs, options.encoding).text(graph, streaming=True)
        file = PuzzleFile(text, graph.spelling, graph.moves, as_pairs=True)
        for words, faults in _batches(file, graph):
            if options.ladders:
                sys.stdout.writelines(_ladders(graph, words, options))
            else:
                sys.stdout.write(_distances(graph, words, options))
            sys.stdout.flush()
            for fault in faults:
                terminal.note(fault)
                status = terminal.BAD_INPUT
        text.warn()
    return status


def _batches(file: PuzzleFile, graph: WordGraph) -> Iterator[tuple[list[str], list[str]]]:
    """Yield each pair's two words in turn, and the bad rows' faults, before waiting for more."""
    words: list[str] = []
    plain_runs: list[str] = []
    faults = []
    for rows in file.blocks(plain_runs.append):
        for row in rows:
            try:
                words += _ends_in(row, graph)
            except WordLadderError as error:
                faults.append(str(file.table.text.error(str(error), row.line)))
        while plain_runs:
            words += graph.spelling.normal(plain_runs.pop()).split()
        if file.table.cursor.must_wait or len(words) >= _LARGEST_BATCH:
            yield words, faults
            words, faults = [], []
    yield words, faults


def _ends_in(row: PuzzleRow, graph: WordGraph) -> list[str]:
    words = [graph.spelling.word(word, "a word of the row") for word in row.words()]
    if len(words) != 2 and len(row.ends) != 2:
        steps = map(graph.is_step, words, words[1:])
        if len(words) < 2 or not (all(word in graph for word in words) and all(steps)):
            found = counted(len(words), "word")
            raise WordLadderError(f"expected two words or a ladder, found {found}")
    return [words[0], words[-1]]


def _distances(graph: WordGraph, words: list[str], options: argparse.Namespace) -> str:
    steps = graph.distances(zip(words[::2], words[1::2], strict=True), workers=options.workers)
    gap = graph.spelling.list_gap
    if options.json:
        words = list(map(_quoted, words))
    elif not "".join(words).isalnum():
        words = [cell_of([it], gap) for it in words]
    row, none = (_JSON_ROW, "null") if options.json else ("%s\t%s\t%s\n", "")
    cells = zip(words[::2], words[1::2], [none if it is None else it for it in steps], strict=True)
    return "".join(map(row.__mod__, cells))


def _ladders(graph: WordGraph, words: list[str], options: argparse.Namespace) -> Iterator[str]:
    for start in range(0, len(words), _LARGEST_BATCH_OF_LADDERS):
        ends = words[start : start + _LARGEST_BATCH_OF_LADDERS]
        answers = ladders_or_reasons(graph, ends, options.workers)
        write = _json_row if options.json else partial(_tsv_row, graph.spelling.list_gap)
        yield "".join(map(write, ends[::2], ends[1::2], answers))


def _json_row(begin: str, end: str, answer: list[str] | str) -> str:
    begin, end = _quoted(begin), _quoted(end)
    if isinstance(answer, str):
        return _JSON_LADDER_ROW % (begin, end, "null", "null", _quoted(answer))
    ladder = f"[{', '.join(map(_quoted, answer))}]"
    return _JSON_LADDER_ROW % (begin, end, len(answer) - 1, ladder, "null")


def _tsv_row(gap: str, begin: str, end: str, answer: list[str] | str) -> str:
    if not (begin.isalnum() and end.isalnum()):
        begin, end = cell_of([begin], gap), cell_of([end], gap)
    if isinstance(answer, str):  # a spreadsheet would hide the quote that a reason may start with
        return f"{begin}\t{end}\t\t\tno ladder: {answer}\n"
    ladder = gap.join(answer) if "".join(answer).isalnum() else cell_of(answer, gap)
    return f"{begin}\t{end}\t{len(answer) - 1}\t{ladder}\t\n"
