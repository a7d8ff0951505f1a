"""Puzzles to hand out: a plain worksheet, or a page to print."""

from collections.abc import Iterator
from html import escape
from itertools import pairwise
from typing import NamedTuple

from wordladder._base.changes import runs_right_to_left
from wordladder._base.checks import MOVES
from wordladder._base.messages import printable, roughly
from wordladder._base.spelling import Spelling
from wordladder._puzzles.output.phrases import phrases_in
from wordladder._puzzles.puzzle import Puzzle
from wordladder._queries.exact_steps import BLANK
from wordladder._stored.fingerprint import letters_of

_TASK = "fill each blank with a word one step from the word before."

# A box shrinks, from this many millimetres, until its puzzle fits both A4 and Letter.
_BOX, _PAGE_WIDTH, _PAGE_HEIGHT = 9, 165, 205
_PUPIL_HEIGHT = 20  # of the line for a name, and longer instructions
_STYLE = """\
@page { margin: 15mm }
body { font: 11pt/1.4 system-ui, sans-serif; color: #111; max-width: 180mm; margin: auto }
h1, h2 { font-size: 18pt; margin: 0 }
.puzzle { display: inline-block; vertical-align: top; break-inside: avoid; margin: 0 8mm 7mm 0 }
.rung { display: flex; margin-top: -0.3mm }
.rung span { box-sizing: border-box; flex: none; width: var(--box); height: var(--box);
  display: grid; place-content: center; border: 0.3mm solid #333; margin-inline-end: -0.3mm;
  font-size: calc(var(--box) * var(--scale)); white-space: pre }
.end span { background: #e6e6e6; font-weight: bold; print-color-adjust: exact }
.key { break-before: page; padding-top: 5mm }
.key li { break-inside: avoid; margin: 1.5mm 0; overflow-wrap: anywhere }"""
_WORDED_STYLE = """
h1, .task, .clue { overflow-wrap: anywhere }
.pupil { display: flex; gap: 3mm; margin: 5mm 0 }
.pupil i { flex: 1; border-bottom: 0.3mm solid #333 }
.pupil i:first-of-type { flex: 2 }
.task { white-space: pre-line; margin: 0 0 6mm }
.clued { display: block; margin-right: 0 }
.clued .rung { align-items: center }
.clue { margin-inline-start: 4mm; font-size: min(11pt, var(--box) * 0.6); line-height: 1.1 }
.clue em { color: #444 }"""


class Wording(NamedTuple):
    """What a sheet says. A sheet that is given none keeps the words of the first release."""

    language: str
    moves: tuple[str, ...]
    title: str | None = None
    instructions: str | None = None

    def phrases(self, puzzles: list[Puzzle]) -> dict[str, str]:
        phrases = phrases_in(self.language, self.moves)
        task = phrases["task"] + f" {phrases['useClues']}" * any(it.meanings for it in puzzles)
        title = phrases["title"] if self.title is None else self.title
        return phrases | {
            "title": title,
            "task": task if self.instructions is None else self.instructions,
        }


_ENGLISH = Wording("en", ("change",))


def moves_in(puzzles: list[Puzzle]) -> tuple[str, ...]:
    """Return the moves that the puzzles' own ladders use."""
    actions = {action for puzzle in puzzles for action in _actions(puzzle)}
    used = {"insert-delete" if it in ("insert", "delete") else it for it in actions}
    return tuple(move for move in MOVES if move in used) or MOVES[:1]


def worksheet(puzzles: list[Puzzle], wording: Wording | None) -> str:
    width, phrases = len(str(len(puzzles))), (wording or _ENGLISH).phrases(puzzles)
    sheet, key = [], []
    for number, it in enumerate(puzzles, 1):
        gap = " -> " if _spelling(it).letters == "spaced" else "  "
        rungs = printable(gap.join(_patterns(it)))
        if it.meanings and wording:
            widest, clues = max(map(len, _patterns(it))), _clues(it, wording, phrases)
            rows = (
                printable(f"{pattern:<{widest}}  {' '.join(clue).strip()}".rstrip())
                for pattern, clue in zip(_patterns(it), clues, strict=True)
            )
            rungs = ("\n" + " " * (width + 2)).join(rows)
        sheet.append(f"{number:>{width}}. {rungs}")
        key.append(f"{number:>{width}}. " + printable(gap.join(it.ladder)) + _others(it, phrases))
    top = [f"Word ladders: {_TASK}"]
    if wording:
        pupil = f"{phrases['name']}: {'_' * 28}  {phrases['date']}: {'_' * 14}"
        top = [
            printable(phrases["title"]),
            "",
            pupil,
            "",
            *map(printable, phrases["task"].splitlines()),
        ]
    return "\n".join([*top, "", "\n\n".join(sheet), "", "", phrases["key"], "", *key, ""])


def html_sheet(puzzles: list[Puzzle], wording: Wording | None) -> str:
    phrases = (wording or _ENGLISH).phrases(puzzles)
    grids = "".join(_grid(number, it, wording, phrases) for number, it in enumerate(puzzles, 1))
    answers = "".join(
        f"<li>{' → '.join(f'<bdi>{_text(word)}</bdi>' for word in it.ladder)}"
        f"{escape(_others(it, phrases))}</li>\n"
        for it in puzzles
    )
    title, style = _text(phrases["title"]), _STYLE
    task = f"<p>{_TASK.capitalize().replace('blank', 'row')}</p>"
    if wording:
        lines = "\n".join(map(_text, phrases["task"].splitlines()))
        pupil = f'<p class="pupil">{phrases["name"]} <i></i> {phrases["date"]} <i></i></p>'
        task, style = f'{pupil}\n<p class="task" dir="auto">{lines}</p>', _STYLE + _WORDED_STYLE
    return (
        f'<!DOCTYPE html>\n<html lang="{(wording or _ENGLISH).language}">\n'
        f'<head>\n<meta charset="utf-8">\n<title>{title}</title>\n<style>\n{style}\n</style>\n'
        f"</head>\n<body>\n<h1>{title}</h1>\n{task}\n{grids}"
        f'<section class="key">\n<h2>{phrases["key"]}</h2>\n<ol>\n{answers}</ol>\n</section>\n'
        "</body>\n</html>\n"
    )


def _grid(number: int, puzzle: Puzzle, wording: Wording | None, phrases: dict[str, str]) -> str:
    rungs = [_spelling(puzzle).split(pattern) for pattern in _patterns(puzzle)]
    clues = _clues(puzzle, wording, phrases) if wording and puzzle.meanings else []
    widest, room = max(1, *map(len, rungs)), _PAGE_WIDTH / (2 if clues else 1)
    box = min(_BOX, room / widest, (_PAGE_HEIGHT - _PUPIL_HEIGHT * bool(wording)) / len(rungs))
    scale = 0.36 if _spelling(puzzle).letters == "spaced" else 0.58
    direction = "rtl" if runs_right_to_left(puzzle.begin) else "ltr"
    rows = []
    for place, letters in enumerate(rungs):
        is_end = place in (0, len(rungs) - 1)
        boxes = "".join(
            f"<span>{_text(it) if is_end or it != BLANK else ''}</span>" for it in letters
        )
        if clues:
            meaning, action = map(_text, clues[place])
            indent = f"padding-inline-start: {(widest - len(letters)) * box:.2f}mm"
            boxes += (
                f'<div class="clue" style="{indent}"><bdi>{meaning}</bdi> <em>{action}</em></div>'
            )
        rows.append(f'<div class="rung{" end" * is_end}" dir="{direction}">{boxes}</div>\n')
    kind, style = "puzzle" + " clued" * bool(clues), f"--box: {box:.2f}mm; --scale: {scale}"
    return f'<div class="{kind}" style="{style}">\n<b>{number}.</b>\n{"".join(rows)}</div>\n'


def _clues(puzzle: Puzzle, wording: Wording, phrases: dict[str, str]) -> list[tuple[str, str]]:
    """Return each rung's meaning and, where moves differ, what to do to reach it."""
    differ = wording.moves != ("change",)
    actions = ["", *(f"({phrases[it]})" * differ for it in _actions(puzzle))]
    return list(zip(puzzle.meanings or (), actions, strict=True))


def _actions(puzzle: Puzzle) -> Iterator[str]:
    for before, after in pairwise(map(_spelling(puzzle).split, puzzle.ladder)):
        if len(before) != len(after):
            yield "insert" if len(after) > len(before) else "delete"
        else:
            yield "anagram" if sorted(before) == sorted(after) else "change"


def _spelling(puzzle: Puzzle) -> Spelling:
    return Spelling(letters=letters_of(puzzle.dictionary))


def _patterns(puzzle: Puzzle) -> list[str]:
    spelling = _spelling(puzzle)
    blanks = (spelling.join(BLANK * spelling.length(word)) for word in puzzle.ladder[1:-1])
    return puzzle.clues or [puzzle.begin, *blanks, puzzle.end]


def _others(puzzle: Puzzle, phrases: dict[str, str]) -> str:
    if len(puzzle.ladder) > puzzle.steps + 1:
        return f"  ({phrases['shorter'].format(n=puzzle.steps)})"
    if puzzle.count <= 1 or puzzle.clues or puzzle.meanings:
        return ""
    return f"  ({phrases['oneOf'].format(n=roughly(puzzle.count))})"


def _text(word: str) -> str:
    return escape(printable(word))
