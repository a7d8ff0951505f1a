"""Reads puzzle files of every format. docs/formats.md describes them."""

from contextlib import suppress
from typing import Any

from wordladder._base.checks import FilePath
from wordladder._base.puzzle import Puzzle
from wordladder._base.spelling import Spelling
from wordladder._errors import WordListError
from wordladder._files.json_text import whole_number
from wordladder._files.text import Text
from wordladder._formats.puzzles.headed import OPTIONAL
from wordladder._formats.puzzles.reader import PuzzleFile
from wordladder._formats.puzzles.rows import PuzzleRow, fitted
from wordladder._formats.table.dates import dates_in
from wordladder._formats.table.rows import Error, needed, text_of


def read_puzzles(path: FilePath, *, encoding: str | None = None) -> list[Puzzle]:
    """Read JSON Lines, CSV or the days of a game's page. A bad row is skipped with a warning."""
    text = Text(path, encoding)
    rows, puzzles = list(headed_file(text, Spelling(), OPTIONAL).rows()), []
    if any(row.origin.marks for row in rows):
        raise text.error("this is a game's export, for editing its days; read its page instead")
    dates = dates_in([row.date if row.origin.format >= 4 else None for row in rows])
    for row, date in zip(rows, dates, strict=True):
        try:
            puzzles.append(_puzzle_from(row, None if isinstance(date, Error) else date))
        except ValueError as error:
            text.note(f"skipped, as {error}", line=row.line)
        else:
            if isinstance(date, Error):
                text.note(f"read with no date, as {date.cause}", line=row.line)
    text.warn()
    return puzzles


def headed_file(text: Text, spelling: Spelling, uses: tuple[str, ...]) -> PuzzleFile:
    """Open a file whose rows have more than two words, and so need headings."""
    text.check_size()
    file = PuzzleFile(text, spelling, uses=uses)
    if not (file.is_headed or file.table.is_json):
        if not file.table.head:
            raise text.error("the file holds no puzzles")
        raise text.error("expected JSON Lines, or CSV with a header that names 'begin' and 'end'")
    return file


def ends_of(row: PuzzleRow) -> tuple[str, str]:
    """A ladder says where a stored puzzle begins and ends only if its row does not."""
    words = row.ends if len(row.ends) == 2 else row.words()
    if len(words) < 2:
        raise WordListError("it has no word under 'end'")
    return words[0], words[-1]


def _puzzle_from(row: PuzzleRow, date: Any) -> Puzzle:
    ends, origin, ladder = ends_of(row), row.origin, row.ladder
    if origin.dictionary is None:
        raise ValueError("it has no dictionary fingerprint")
    steps, count = (whole_number(text_of(needed(cell))) for cell in (origin.steps, origin.count))
    if not ladder:
        raise ValueError("it has no ladder")
    meanings = None
    with suppress(WordListError):  # they may be some other program's
        meanings = fitted(row.typed_meanings() or [""], ladder) if row.meanings else None
    patterns = origin.patterns if len(origin.patterns or ()) == len(ladder) else None
    caption = needed(row.caption) or None if origin.format >= 3 else None
    return Puzzle(
        *(*ends, steps, count, ladder, origin.dictionary, patterns, meanings, caption),
        *(origin.language, origin.moves, date, origin.featured, origin.shorter),
    )
