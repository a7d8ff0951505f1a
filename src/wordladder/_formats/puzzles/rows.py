"""All that setting, marking and the game see of a file: a row of one puzzle."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from wordladder._base.messages import shown
from wordladder._errors import WordListError
from wordladder._files.json_text import check_depth
from wordladder._formats.table.rows import Cell, needed

FORMAT = 4

_WORD = re.compile(r"[^\W\d_]{2,}")


class Origin(NamedTuple):
    """What a stored puzzle says of how it was set. A name means nothing before its format."""

    format: int = 1
    dictionary: str | None = None
    language: str | None = None
    moves: tuple[str, ...] | None = None
    steps: Cell = None
    count: Cell = None
    patterns: list[str] | None = None
    featured: list[str] | None = None
    shorter: list[str] | None = None
    marks: str | None = None  # of a game's day as it was exported
    figures: tuple[str, ...] = ()  # that export's target, par and shorter ladder
    has_words: bool = True  # unless its editor has deleted those columns


class PuzzleRow(NamedTuple):
    """A cell is None where the file has no column for it, and may be an ``Error``."""

    line: int
    ends: list[str]  # those that are given apart from a ladder: both, the first, or none
    ladder: list[str]
    caption: Cell = None
    date: Cell = None
    meanings: Cell = None
    clues: Mapping[str, str] | None = None  # those written beside its rungs
    answer: Cell = None
    origin: Origin = Origin()
    fault: str = ""  # why it cannot be read

    def words(self) -> list[str]:
        """Return its whole ladder if it has one, and else its ends. Raises ``WordListError``."""
        if self.fault:
            raise WordListError(self.fault)
        if not (self.ends or self.ladder):
            raise WordListError("expected a word under 'begin' and one under 'end'")
        for end, rung in zip(self.ends, self.ladder[:1] + self.ladder[-1:], strict=False):
            if end.casefold() != rung.casefold():
                raise WordListError(f"the row has {shown(end)} where its ladder has {shown(rung)}")
        return self.ladder or self.ends

    def typed_meanings(self) -> list[str] | None:
        """They are a JSON array, as they are written, or are typed with bars or lines between."""
        cell = needed(self.meanings)
        if isinstance(cell, str) and not cell.startswith("["):
            return [clue.strip() for clue in re.split(r"[|\n]", cell)] if cell else []
        if isinstance(cell, str):
            with suppress(ValueError):
                check_depth(cell)
                cell = json.loads(cell)
        if cell is None or (isinstance(cell, list) and all(type(clue) is str for clue in cell)):
            return cell
        raise WordListError("its meanings cannot be read; write them as: first clue | second clue")


def fitted(meanings: list[str], ladder: list[str]) -> list[str]:
    """Return a clue for each word, given those of the rungs or of the ends too."""
    rungs = len(ladder) - 2
    if len(meanings) not in (rungs, rungs + 2):
        raise WordListError(f"its meanings must be a clue for each of {rungs} rungs")
    return ["", *meanings, ""] if len(meanings) == rungs else meanings


def ends_in(caption: str) -> list[str]:
    """Return the words in capitals of a caption in Lewis Carroll's manner: Drive PIG into STY."""
    return [word for word in _WORD.findall(caption) if word.isupper()]
