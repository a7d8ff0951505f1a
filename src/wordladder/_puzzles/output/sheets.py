"""What a sheet of puzzles says, whether it is a plain worksheet or a page to print."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wordladder._base.changes import runs_right_to_left
from wordladder._base.checks import MOVES
from wordladder._base.letters import BLANK
from wordladder._base.messages import roughly
from wordladder._base.puzzle import Puzzle
from wordladder._base.spelling import Spelling
from wordladder._puzzles.output.phrases import phrases_in, with_number
from wordladder._stored.fingerprint import accents_of, letters_of


class Rung(NamedTuple):
    pattern: str
    boxes: Sequence[str]  # a letter for each, or nothing
    meaning: str
    action: str  # what to do to reach it, where the moves differ

    @property
    def clue(self) -> str:
        return f"{self.meaning} {self.action}".strip()


class Item(NamedTuple):
    """A puzzle as a sheet shows it."""

    puzzle: Puzzle
    rungs: list[Rung]
    steps: str
    remark: str  # in the key
    spaced: bool
    direction: str


class Sheet(NamedTuple):
    title: str
    task: list[str]  # in lines
    bank: list[str]
    items: list[Item]
    language: str
    phrases: dict[str, str]


def sheet_of(
    puzzles: list[Puzzle], language: str, title: str | None, instructions: str | None
) -> Sheet:
    actions = {action for puzzle in puzzles for action in _actions(puzzle)}
    used = {"insert-delete" if it in ("insert", "delete") else it for it in actions}
    used.update(move for puzzle in puzzles for move in puzzle.moves or ())
    moves = tuple(move for move in MOVES if move in used) or MOVES[:1]
    phrases = phrases_in(language, moves)
    return Sheet(
        phrases["title"] if title is None else title,
        _task(puzzles, phrases, instructions),
        sorted({word for puzzle in puzzles for word in puzzle.featured or ()}),
        [_item(puzzle, phrases, language, names_moves=moves != MOVES[:1]) for puzzle in puzzles],
        language,
        phrases,
    )


def _task(puzzles: list[Puzzle], phrases: dict[str, str], instructions: str | None) -> list[str]:
    usual = phrases["task"]
    if any(it.meanings for it in puzzles):
        usual += f" {phrases['useClues']}"
    if puzzles and all(it.featured for it in puzzles):
        usual += f" {phrases['useFeatured']}"
    lines = (usual if instructions is None else instructions).splitlines()
    if any(map(_shows_letters, puzzles)):
        lines.append(phrases["useLetters"])
    if any(accents_of(it.dictionary) == "ignore" for it in puzzles):
        lines.append(phrases["noAccents"])
    return lines


def _shows_letters(puzzle: Puzzle) -> bool:
    return any(pattern.strip(f"{BLANK} ") for pattern in (puzzle.clues or ())[1:-1])


def _item(puzzle: Puzzle, phrases: dict[str, str], language: str, *, names_moves: bool) -> Item:
    spelling, rungs = _spelling(puzzle), []
    actions = ["", *(f"({phrases[it]})" if names_moves else "" for it in _actions(puzzle))]
    for place, word in enumerate(puzzle.ladder):
        is_end = place in (0, puzzle.target)
        hidden = word if is_end else spelling.join(BLANK * spelling.length(word))
        pattern = puzzle.clues[place] if puzzle.clues else hidden
        boxes = [it if is_end or it != BLANK else "" for it in spelling.split(pattern)]
        meaning = puzzle.meanings[place] if puzzle.meanings else ""
        rungs.append(Rung(pattern, boxes, meaning, actions[place]))
    direction = "rtl" if runs_right_to_left(puzzle.begin) else "ltr"
    steps = with_number(phrases["stepCount"], puzzle.target, language)
    return Item(
        puzzle,
        rungs,
        steps,
        _remark(puzzle, phrases, steps),
        spelling.letters == "spaced",
        direction,
    )


def _actions(puzzle: Puzzle) -> list[str]:
    def action(before: Sequence[str], after: Sequence[str]) -> str:
        if len(before) != len(after):
            return "insert" if len(after) > len(before) else "delete"
        return "anagram" if sorted(before) == sorted(after) else "change"

    return [action(*step) for step in pairwise(map(_spelling(puzzle).split, puzzle.ladder))]


def _spelling(puzzle: Puzzle) -> Spelling:
    return Spelling(letters=letters_of(puzzle.dictionary))


def _remark(puzzle: Puzzle, phrases: dict[str, str], steps: str) -> str:
    if puzzle.shorter:
        ladder = _spelling(puzzle).ladder_gap.join(puzzle.shorter)
        return f"({steps}; {phrases['shorter'].format(ladder=ladder)})"
    is_narrowed = puzzle.clues or puzzle.meanings or puzzle.featured
    if puzzle.target > puzzle.par or puzzle.count <= 1 or is_narrowed:
        return ""
    return f"({phrases['oneOf'].format(n=roughly(puzzle.count))})"
