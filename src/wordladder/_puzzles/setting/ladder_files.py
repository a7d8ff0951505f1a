"""A setter's own file of puzzles: two ends or a whole ladder in each row."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice

from wordladder._base.messages import counted, shown
from wordladder._errors import WordListError
from wordladder._files.cells import check_values, word_of
from wordladder._files.ladder_headers import is_one_edit
from wordladder._files.ladder_rows import ladder_table, with_title, words_in
from wordladder._files.tables import NUMBERED_TITLE, Record, Table
from wordladder._files.text import Text
from wordladder._graph import WordGraph
from wordladder._puzzles.marking.origins import check_origin
from wordladder._puzzles.puzzle import Puzzle
from wordladder._puzzles.setting.captions import with_caption
from wordladder._puzzles.setting.down_the_page import is_down_the_page, ladders_down_the_page
from wordladder._puzzles.setting.own_ladders import make_puzzle
from wordladder._puzzles.setting.side_by_side import ladder_columns, stacked
from wordladder._puzzles.setting.titles import Row, is_misshapen, without_titles
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.puzzle_files import later_fields, stored_meanings

_ARROWS = ("→", "->", "=>")
_SAMPLE = 40  # rows, by which the layout is judged


def own_rows(
    text: Text,
    graph: WordGraph,
    end: str | None,
    most: int | None = None,
    tidy: Callable[[Record], Record] = lambda record: record,
) -> list[Row]:
    """Return the first rows, with their words. With ``end``, a row needs only a first word."""
    # Every puzzle may have a title of its own.
    rows = without_titles(
        list(islice(_rows(text, graph, end, tidy), most and 2 * most + 1)), graph, text
    )
    if not rows:
        raise WordListError(
            f"{text.name} has no puzzles; give each line two ends or a whole ladder"
        )
    for record, words, _ in rows:
        if end is None:
            break
        if len(words) == 1:
            words.append(end)
        elif graph.spelling.normal(words[-1]) != graph.spelling.normal(end):
            raise text.error(
                f"the row ends at {shown(words[-1])}, not at {shown(end)}", record.line
            )
    text.warn()
    return rows[:most]


def used_ladders(text: Text, graph: WordGraph) -> list[list[str]]:
    """Return the words of every puzzle in a file, which are not to be set again."""
    rows = list(_rows(text, graph, None, lambda record: record, trusts_answer=False))
    rows = [it for it in rows if not NUMBERED_TITLE.fullmatch(it.record.text.strip())]
    if rows and len(rows[0].words) < 2:  # a longer title is barred like a puzzle, at no cost
        rows = without_titles(rows, graph, text)
    for record, words, _ in rows:
        if len(words) < 2:
            raise text.error("expected two words, found 1 word", record.line)
    if idle := [it for it in rows if sum(word in graph for word in it.words) < 2]:
        text.note(
            f"{counted(len(idle), 'row')} can bar nothing, for want of two listed words, such as "
            f"{shown(' '.join(idle[0].words))}"
        )
    text.warn()
    return [row.words for row in rows]


def own_puzzles(
    text: Text,
    rows: list[Row],
    vocabulary: Vocabulary,
    *,
    meanings: bool | Mapping[str, str],
    reveal: bool = False,
) -> list[Puzzle]:
    """Return the puzzle of each row. The options are those of ``make_puzzle``."""
    puzzles = []
    for record, words, beside in rows:
        check_origin(record, vocabulary.allowed, text)
        clues = {**meanings, **beside} if beside and isinstance(meanings, Mapping) else beside
        try:
            caption = caption_of(record)
            puzzle = make_puzzle(
                words, graph=vocabulary, caption=caption, reveal=reveal, meanings=clues or meanings
            )
            stored = stored_meanings(record.fields, len(puzzle.ladder))
        except ValueError as error:
            raise text.error(str(error), record.line) from None
        featured = later_fields(record).get("featured")
        puzzles.append(replace(puzzle, meanings=puzzle.meanings or stored, featured=featured))
    return puzzles


def caption_of(record: Record) -> str | None:
    check_values(caption := record.fields.get("caption"))
    if not isinstance(caption, str):
        return None
    return word_of(caption) if record.delimiter and "format" in record.fields else caption.strip()


def _rows(
    text: Text,
    graph: WordGraph,
    end: str | None,
    tidy: Callable[[Record], Record],
    *,
    trusts_answer: bool = True,
) -> Iterator[Row]:
    text.check_size()
    table = ladder_table(text, spaced=graph.letters == "spaced", starts=end is not None)
    rest: Iterator[Record] = map(tidy, table)
    first = list(islice(rest, _SAMPLE))
    _note_a_doubtful_header(text, table, graph)
    if len(columns := ladder_columns(first, graph)) > 1:
        rest = stacked([*first, *rest], columns)
        first = list(islice(rest, _SAMPLE))
    if "end" in table.header or not is_down_the_page(first, graph, end):
        yield from _unwrapped(_across(text, it, graph, trusts_answer) for it in chain(first, rest))
        return
    spacing = min(record.blanks for record in first[1:])
    for title, rungs in ladders_down_the_page(text, chain(first, rest), graph, spacing):
        if len(rungs) == 1:
            yield _across(text, rungs[0].record, graph, trusts_answer)
            continue
        words = [it.word for it in rungs]
        fields = {"ladder": words, "caption": title and title.text.strip(" \t,;|:")}
        clues = {it.word: it.clue for it in rungs[1:-1] if it.clue}
        yield Row(Record(rungs[0].record.line, fields), words, clues)


def _unwrapped(rows: Iterator[Row]) -> Iterator[Row]:
    """An arrow at the end of a line, or at the start of the next, joins the two."""
    held, last_line = None, ""
    for row in rows:
        has_arrow = last_line.endswith(_ARROWS) or row.record.text.lstrip().startswith(_ARROWS)
        if (
            held
            and held.words
            and has_arrow
            and row.words
            and is_one_edit(held.words[-1], row.words[0])
        ):
            held.words.extend(row.words)
        else:
            yield from filter(None, [held])
            held = row
        last_line = row.record.text.rstrip()
    yield from filter(None, [held])


def _across(text: Text, record: Record, graph: WordGraph, trusts_answer: bool) -> Row:
    spaced = graph.letters == "spaced"
    try:
        record = record if spaced else with_caption(with_title(record))
        return Row(record, words_in(record, spaced=spaced, trusts_answer=trusts_answer))
    except WordListError as error:
        raise text.error(str(error), record.line) from None


def _note_a_doubtful_header(text: Text, table: Table, graph: WordGraph) -> None:
    words = [it.strip() for it in table.headings if it.strip()]
    is_a_pair = len(words) == 2 and all(word in graph for word in words)
    if is_a_pair and not is_misshapen(words, 2, graph):
        text.note(f"took {shown(' '.join(words))} for a header, not a pair")
