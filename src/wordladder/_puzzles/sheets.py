"""Puzzles to hand out: a plain worksheet, or a page to print."""

from html import escape

from wordladder._base.changes import runs_right_to_left
from wordladder._base.messages import counted, printable
from wordladder._base.spelling import Spelling
from wordladder._convert.fingerprint import letters_of
from wordladder._puzzles.puzzle import Puzzle
from wordladder._queries.exact_steps import BLANK

_TASK = "fill each blank with a word one step from the word before."

# A box shrinks, from this many millimetres, until its puzzle fits both A4 and Letter.
_BOX, _PAGE_WIDTH, _PAGE_HEIGHT = 9, 165, 205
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


def worksheet(puzzles: list[Puzzle]) -> str:
    width = len(str(len(puzzles)))
    sheet, key = [], []
    for number, it in enumerate(puzzles, 1):
        gap = " -> " if _spelling(it).letters == "spaced" else "  "
        sheet.append(f"{number:>{width}}. " + printable(gap.join(_patterns(it))))
        key.append(f"{number:>{width}}. " + printable(gap.join(it.ladder)) + _others(it))
    title = f"Word ladders: {_TASK}"
    return "\n".join([title, "", "\n\n".join(sheet), "", "", "Answer key", "", *key, ""])


def html_sheet(puzzles: list[Puzzle]) -> str:
    grids = "".join(_grid(number, it) for number, it in enumerate(puzzles, 1))
    answers = "".join(
        f"<li>{' → '.join(f'<bdi>{_text(word)}</bdi>' for word in it.ladder)}{_others(it)}</li>\n"
        for it in puzzles
    )
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        f"<title>Word ladders</title>\n<style>\n{_STYLE}\n</style>\n</head>\n<body>\n"
        f"<h1>Word ladders</h1>\n<p>{_TASK.capitalize().replace('blank', 'row')}</p>\n{grids}"
        f'<section class="key">\n<h2>Answer key</h2>\n<ol>\n{answers}</ol>\n</section>\n'
        "</body>\n</html>\n"
    )


def _grid(number: int, puzzle: Puzzle) -> str:
    rungs = [_spelling(puzzle).split(pattern) for pattern in _patterns(puzzle)]
    box = min(_BOX, _PAGE_WIDTH / max(1, *map(len, rungs)), _PAGE_HEIGHT / len(rungs))
    scale = 0.36 if _spelling(puzzle).letters == "spaced" else 0.58
    direction = "rtl" if runs_right_to_left(puzzle.begin) else "ltr"
    rows = []
    for place, letters in enumerate(rungs):
        is_end = place in (0, len(rungs) - 1)
        boxes = "".join(
            f"<span>{_text(it) if is_end or it != BLANK else ''}</span>" for it in letters
        )
        rows.append(f'<div class="rung{" end" * is_end}" dir="{direction}">{boxes}</div>\n')
    style = f"--box: {box:.2f}mm; --scale: {scale}"
    return f'<div class="puzzle" style="{style}">\n<b>{number}.</b>\n{"".join(rows)}</div>\n'


def _spelling(puzzle: Puzzle) -> Spelling:
    return Spelling(letters=letters_of(puzzle.dictionary))


def _patterns(puzzle: Puzzle) -> list[str]:
    spelling = _spelling(puzzle)
    blanks = (spelling.join(BLANK * spelling.length(word)) for word in puzzle.ladder[1:-1])
    return puzzle.clues or [puzzle.begin, *blanks, puzzle.end]


def _others(puzzle: Puzzle) -> str:
    if puzzle.count <= 1 or puzzle.clues:
        return ""
    return f"  (one of {counted(puzzle.count, 'shortest ladder')})"


def _text(word: str) -> str:
    return escape(printable(word))
