"""Reads ladders that have a rung on each line, perhaps with its clue, and a blank line between."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from wordladder._base.messages import listed, shown
from wordladder._errors import WordListError
from wordladder._files.cells import check_values
from wordladder._files.headers import role_of
from wordladder._files.rows import unquoted
from wordladder._files.tables import NUMBERED_TITLE, Record
from wordladder._files.text import Text
from wordladder._graph import WordGraph
from wordladder._graph.lookups import is_ladder, step_test
from wordladder._puzzles.setting.captions import ends_in

_NUMBERING = re.compile(
    r"""(?ix) (?: [0-9]++ [-/.] [0-9]++ [-/.] [0-9]++  # a date
    | (?: step \s )? \(? [0-9]{1,2} (?: [.):,;|\t] | \s (?=\D) ) | [-\s*•→↓>,;|] )*+"""
)
_PADDING = " \t,;|:=-–—→↓*"


class Rung(NamedTuple):
    record: Record
    word: str
    clue: str


def is_down_the_page(records: list[Record], graph: WordGraph, end: str | None) -> bool:
    """Judge a file by its first rows. With ``end``, a word alone may be a puzzle's first word."""
    rungs = [it for record in records if (it := _rung(record, graph))]
    if len(rungs) < 2 or 2 * sum(it.word in graph for it in rungs) <= len(rungs):
        return False
    if not _is_a_header(rungs[0]) and 2 * sum(_is_a_puzzle(it, graph) for it in rungs) >= len(
        rungs
    ):
        return False
    if end is not None and graph.spelling.normal(end) not in (it.word for it in rungs):
        return False
    steps = sum(step_test(graph)(above.word, below.word) for above, below in pairwise(rungs))
    return 3 * steps >= len(rungs) or not any(it.clue for it in rungs)


def ladders_down_the_page(
    text: Text, records: Iterable[Record], graph: WordGraph, spacing: int
) -> Iterator[tuple[Record | None, list[Rung]]]:
    """Yield each ladder's caption and rungs. Up to ``spacing`` blank lines are within a ladder."""
    titles = []
    for block in _blocks(text, records, graph, spacing):
        is_a_chain = is_ladder(graph, [it.word for it in block])
        if not is_a_chain and all(_is_a_puzzle(it, graph) for it in block):
            yield from ((None, [it]) for it in block)
            continue
        title = block.pop(0).record if _has_a_title(block, graph) else None
        if title and block and _is_a_caption(title.text, block, graph):
            yield title, block
            continue
        if title and not NUMBERED_TITLE.fullmatch(title.text.strip()):
            titles.append(title.text.strip(_PADDING))
        if block:
            yield None, block
    if titles:
        text.note(f"took {listed(titles)} for a title, not a rung")


def _blocks(
    text: Text, records: Iterable[Record], graph: WordGraph, spacing: int
) -> Iterator[list[Rung]]:
    block: list[Rung] = []
    for record in records:
        try:
            check_values(record.text)
            if not record.text:
                raise WordListError(record.fault or "expected a rung, as on the other lines")
        except WordListError as error:
            raise text.error(str(error), record.line) from None
        rung = _rung(record, graph)
        is_apart = record.blanks > spacing or NUMBERED_TITLE.fullmatch(record.text.strip())
        may_be_stray = block and record.blanks == spacing + 1
        if may_be_stray and rung and step_test(graph)(block[-1].word, rung.word):
            text.note(
                f"{shown(rung.word)} is a step from {shown(block[-1].word)}, so its ladder goes on "
                "past the blank line; to start another there, leave one more line blank"
            )
        elif block and is_apart:
            yield block
            block = []
        block += filter(None, [rung])
    if block:
        yield block


def _rung(record: Record, graph: WordGraph) -> Rung | None:
    """A line with no word, such as an arrow, is none."""
    line = _NUMBERING.sub("", record.text, count=1).rstrip(_PADDING)
    if not line:
        return None
    marks = "\t,;|:" if graph.letters == "spaced" else r"\s,;|:=(*"
    word, clue = re.findall(f"([^{marks}]*)(.*)", line, re.DOTALL)[0]
    before, _, last = line.rpartition(record.delimiter or "\t")
    if (
        _is_a_clue_before_its_word(before.split(record.delimiter or "\t")[0])
        and last.strip() in graph
    ):
        word, clue = last.strip(), before
    # Any further column is left out, but a comma with a space after it is part of the clue.
    clue = " ".join(re.split(r"\t|[,;|](?! )", clue.lstrip(_PADDING))[0].split())
    clue = clue[1:-1] if re.fullmatch(r"\([^()]*\)", clue) else unquoted(clue)
    return Rung(record, graph.spelling.normal(unquoted(word.rstrip("."))), clue)


def _is_a_clue_before_its_word(cell: str) -> bool:
    """It is a phrase, and not a word with a mark and a clue after it."""
    return re.match(r"[^\s:]++ ++[^-–—:=(]", cell) is not None


def _is_a_puzzle(rung: Rung, graph: WordGraph) -> bool:
    """Whether what would be its clue is the other end, or the rest of a ladder."""
    if len(ends_in(rung.record.text)) == 2 or "→" in rung.clue or "->" in rung.clue:
        return True
    if rung.clue[:1].isupper() and rung.word in rung.record.text:  # only the clue has a capital
        return False
    gaps = r"\s*[\t,;|]\s*" if graph.letters == "spaced" else r"[\s,;|]+"
    first, *others = map(graph.spelling.normal, re.split(gaps, rung.clue.removeprefix("to ")))
    if others and not all(map(str.isdigit, others)):
        return step_test(graph)(rung.word, first)
    is_as_long = graph.spelling.length(first) == graph.spelling.length(rung.word)
    return is_as_long or ("insert-delete" in graph.moves and first in graph)


def _is_a_header(rung: Rung) -> bool:
    return role_of(rung.word) in ("word", "rung") and role_of(rung.clue) == "clue"


def _has_a_title(block: list[Rung], graph: WordGraph) -> bool:
    """A mistyped first rung looks like the others, and must be refused instead."""
    first, *others = block
    if _is_a_header(first):
        return True
    if not others or first.record.text.strip().endswith(":"):
        return not _is_a_puzzle(first, graph) or bool(others)
    if _is_a_puzzle(first, graph) and not others[0].clue:  # cold to warm
        return True
    if step_test(graph)(first.word, others[0].word):
        return False
    lengths = {graph.spelling.length(it.word) for it in (first, others[0])}
    is_cased = first.record.text.strip().istitle() and not others[0].record.text.strip().istitle()
    is_unlike = is_cased or bool(first.clue) != bool(others[0].clue) or len(lengths) > 1
    return is_unlike or bool(NUMBERED_TITLE.fullmatch(first.record.text.strip()))


def _is_a_caption(title: str, rungs: list[Rung], graph: WordGraph) -> bool:
    return list(map(graph.spelling.normal, ends_in(title))) == [rungs[0].word, rungs[-1].word]
