"""Puzzles to hand out: a plain worksheet, or a page to print. templates/ lays them out."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from wordladder._base.changes import runs_right_to_left
from wordladder._base.checks import MOVES
from wordladder._base.messages import printable, roughly
from wordladder._base.spelling import Spelling
from wordladder._puzzles.output.phrases import phrases_in
from wordladder._puzzles.puzzle import Puzzle
from wordladder._queries.exact_steps import BLANK
from wordladder._stored.fingerprint import accents_of, letters_of

_TEMPLATES = {"worksheet": "worksheet.txt", "html": "sheet.html"}


class _Rung(NamedTuple):
    pattern: str
    boxes: Sequence[str]  # a letter for each, or nothing
    meaning: str
    action: str  # what to do to reach it, where the moves differ


class _Item(NamedTuple):
    """A puzzle as a template needs it."""

    puzzle: Puzzle
    rungs: list[_Rung]
    remark: str  # in the key
    spaced: bool
    direction: str


def sheet(
    puzzles: list[Puzzle], format: str, language: str, title: str | None, instructions: str | None
) -> str:
    actions = {action for puzzle in puzzles for action in _actions(puzzle)}
    used = {"insert-delete" if it in ("insert", "delete") else it for it in actions}
    used.update(move for puzzle in puzzles for move in puzzle.moves or ())
    moves = tuple(move for move in MOVES if move in used) or MOVES[:1]
    phrases = phrases_in(language, moves)
    task = phrases["task"]
    if any(it.meanings for it in puzzles):
        task += f" {phrases['useClues']}"
    lines = (task if instructions is None else instructions).splitlines()
    if any(accents_of(it.dictionary) == "ignore" for it in puzzles):
        lines.append(phrases["noAccents"])
    template = _environment().get_template(_TEMPLATES[format])
    items = [_item(it, phrases, names_moves=moves != MOVES[:1]) for it in puzzles]
    return template.render(
        items=items,
        halves=len(items) > 1 and all(map(_fits_half_a_page, items)),
        phrases=phrases,
        language=language,
        title=phrases["title"] if title is None else title,
        task=lines,
    )


def _fits_half_a_page(item: _Item) -> bool:
    """Whether it has clues, each of which takes at most two lines beside its boxes."""
    is_short = (len(it.boxes) <= 5 and len(it.meaning + it.action) <= 56 for it in item.rungs)
    return bool(item.puzzle.meanings) and all(is_short)


@cache
def _environment() -> Environment:
    return Environment(
        loader=PackageLoader(__package__),
        autoescape=select_autoescape(),
        finalize=lambda value: printable(value) if type(value) is str else value,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def _item(puzzle: Puzzle, phrases: dict[str, str], *, names_moves: bool) -> _Item:
    spelling, rungs = _spelling(puzzle), []
    actions = ["", *(f"({phrases[it]})" if names_moves else "" for it in _actions(puzzle))]
    for place, word in enumerate(puzzle.ladder):
        is_end = place in (0, puzzle.target)
        hidden = word if is_end else spelling.join(BLANK * spelling.length(word))
        pattern = puzzle.clues[place] if puzzle.clues else hidden
        boxes = [it if is_end or it != BLANK else "" for it in spelling.split(pattern)]
        meaning = puzzle.meanings[place] if puzzle.meanings else ""
        rungs.append(_Rung(pattern, boxes, meaning, actions[place]))
    direction = "rtl" if runs_right_to_left(puzzle.begin) else "ltr"
    return _Item(puzzle, rungs, _remark(puzzle, phrases), spelling.letters == "spaced", direction)


def _actions(puzzle: Puzzle) -> list[str]:
    def action(before: Sequence[str], after: Sequence[str]) -> str:
        if len(before) != len(after):
            return "insert" if len(after) > len(before) else "delete"
        return "anagram" if sorted(before) == sorted(after) else "change"

    return [action(*step) for step in pairwise(map(_spelling(puzzle).split, puzzle.ladder))]


def _spelling(puzzle: Puzzle) -> Spelling:
    return Spelling(letters=letters_of(puzzle.dictionary))


def _remark(puzzle: Puzzle, phrases: dict[str, str]) -> str:
    if puzzle.target > puzzle.steps:
        target = phrases["target"].format(n=puzzle.target)
        return f"({target}; {phrases['shorter'].format(n=puzzle.steps)})"
    if puzzle.count <= 1 or puzzle.clues or puzzle.meanings:
        return ""
    return f"({phrases['oneOf'].format(n=roughly(puzzle.count))})"
