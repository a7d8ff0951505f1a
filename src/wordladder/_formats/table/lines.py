"""Comments, numbering and section titles, which are the same in a plain list and in a table."""

import re
from typing import Any

_EMPTY = re.compile(
    r"""(?x) (?: [\s,;|] | "" )*+ $ | sep=.$ | \s*+ ``` \w*+ \s*+ $  # Excel's note; a fence
    | \| (?: \ *+ :? -++ :? \ *+ \| )++ \s*$  # a Markdown rule
    | ,0 (?: ,1 (?: ,[0-9]++ )*+ )? $  # pandas' headings for columns that had none
    | (?: [\s,;|"]*+ [Uu]nnamed:\ [0-9]++ )++ [\s,;|"]*+ $"""
)
_COMMENT = re.compile(r"\s*+(?:(?:#|//)(?: |$)|#[a-z ]++:)")
_TIGHT_COMMENT = re.compile(r"\s*+(?:#(?![0-9])|//)")
_LAST_COMMENT = re.compile(r"\s#(?![0-9])"), re.compile(r"\s#\s")
_MARK = r"""(?: \(? [0-9]++ [.):] | [a-z] \) | \[ [0-9]++ \] | [-*•]
    | [A-Z][a-z]++ \ [0-9]{1,2} : ) (?: \s++ | $ )"""
_MARKS = re.compile(rf"(?x) {_MARK} (?! [0-9]++ \.\ ) | [0-9]++ [.)] (?= [^\W\d] )")
_MARKS_BESIDE_CODES = re.compile(rf"(?x) {_MARK} (?<= \s )")
_SLIP = re.compile(r"[0-9]{1,3},(?:\s++|$)")
_NUMBERED_TITLE = re.compile(r"([^\W\d]++) #?[0-9]{1,3}[:.]?")
_SECTION = re.compile(r"[\[{][^\W\d][\w -]*+[\]}]")
_NO_JSON = re.compile(rf"{_SECTION.pattern}|\[[0-9]++\] ++\S")


def is_empty(line: str) -> bool:
    return _EMPTY.match(line) is not None


def is_comment(line: str, *, verbatim: bool, separator: str = "") -> bool:
    """With no space after it, a # may begin a code, or the first cell of a table's row."""
    if "#" not in line and "//" not in line:
        return False
    is_data = verbatim or (separator != "" and separator in line.strip())
    return (_COMMENT if is_data else _TIGHT_COMMENT).match(line) is not None


def without_comment(line: str, *, verbatim: bool) -> str:
    return _LAST_COMMENT[verbatim].split(line, maxsplit=1)[0].rstrip() if "#" in line else line


class Numbering:
    """Takes off a number or bullet. In a file that mostly has them, "2," is one too."""

    def __init__(self, lines: list[str], *, verbatim: bool) -> None:
        self._marks = _MARKS_BESIDE_CODES if verbatim else _MARKS
        marked = sum(self._marks.match(line.lstrip()) is not None for line in lines)
        self._is_usual = marked > 0 and 2 * marked >= len(lines)

    def taken_off_cells(self, cells: list[Any]) -> None:
        """A numbered list may run on into further columns."""
        for place, cell in enumerate(cells if self._is_usual else cells[:1]):
            if isinstance(cell, str):
                entry = self.taken_off(cell.strip())
                cells[place] = (
                    entry if not place or (entry[:1].isalpha() and entry != cell.strip()) else cell
                )

    def taken_off(self, text: str) -> str:
        mark = self._marks.match(text) or (self._is_usual and _SLIP.match(text))
        return text[mark.end() :] if mark else text


def opens_json(lines: list[str]) -> bool:
    """[Header] is a section's title, and [1] is how R numbers a line."""
    opens = [line.startswith(("[", "{")) and not _NO_JSON.match(line) for line in filled(lines)]
    return any(opens[:1]) or 2 * sum(opens) > len(opens)


def filled(lines: list[str]) -> list[str]:
    kept = (line for line in lines if not (is_empty(line) or is_comment(line, verbatim=False)))
    return list(map(str.strip, kept))


def is_section_title(text: str) -> bool:
    """Such as "Week 3" or "[Easy]"."""
    found = _NUMBERED_TITLE.fullmatch(text)
    return text[0].isupper() if found else _SECTION.fullmatch(text) is not None


def are_counts(lines: list[str]) -> bool:
    """Whether those that look like "Week 3" are words with their counts."""
    words = [found[1] for line in lines if (found := re.fullmatch(r"(\S++) ++[0-9.,]++", line))]
    return 2 * len(words) > len(lines) and (len(set(words)) > 1 or len(lines) == 1)


def unquoted(entry: str) -> str:
    quoted = len(entry) > 2 and entry[0] + entry[-1] in ('""', "''", "“”", "‘’")
    return entry[1:-1].strip() if quoted else entry
