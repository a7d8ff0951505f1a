"""Decides how a file's lines are split into cells, once, from its first lines."""

import re

from wordladder._base.spelling import Spelling
from wordladder._formats.table.columns import PARTS_OF_SPEECH, commonest, is_number
from wordladder._formats.table.headings import roles_of
from wordladder._formats.table.headwords import ARTICLE, headword
from wordladder._formats.table.lines import (
    Numbering,
    are_counts,
    is_comment,
    is_empty,
    is_section_title,
    unquoted,
    without_comment,
)
from wordladder._formats.table.rows import LATEST_HEADER

# Commas come last, since cells between the others often hold them.
DELIMITERS = ("\t", ";", "|", ",")
GLOSSARY = ":"  # an entry, a colon or a dash or the like, and the rest of the line
SPACES = " "
WHOLE_LINES = ""
# What stands for a separator in JSON: records or lists, or else keys with their values.
ITEMS, MAP = "[", "{"

_WIDEST_TABLE = 12  # of those between spaces
_WORD = r"[^\s,;|:=]++"
_MARK = r"(?: \s*+ : | \s++ [-–—]++ (?=\s) | \s*+ = (?! > | .*= ) )"
# An entry, where what follows it shows that the rest of the line is about it.
GLOSSARY_ENTRY = re.compile(
    rf"""(?x) ( (?-x:{ARTICLE})? {_WORD}
      (?: (?: \ {_WORD} ){{0,3}}? (?: \ ?\([^()]*+\) )? (?= {_MARK} )
      | (?: \ [^\W\d]++ )??  # before its sounds, or a tag
        (?= \ ++ (?: [(\[] | /\S | (?: n | v[it]? | adj | adv | prep | pron | conj ) \. ) )
      | (?<= [a-z] ) (?= \ ++ [\u3040-\ud7af] )  # before a translation
      | (?= \ {{2,}}+ [^\d\n]*? [a-z],?\ [a-z] \D*+ $ ) )  # before an aligned phrase
    | [A-Z]{{2,}}+ (?: \ [A-Z]{{2,}}+ )*+ (?= \ [A-Z]?[a-z] ) ) {_MARK}?  # in capitals"""
)
_QUOTED = re.compile(r'(?m)(?:^|(?<=[\t,;|])) ?"(?:[^"]|"")*+"(?=[\t,;|]| *+$)')
_DIGIT_GROUPS = re.compile(r"(?<=[0-9])[\xa0\u202f](?=[0-9]{3})")
_IN_A_NUMBER = re.compile(r"(\s[0-9]++)(?:,[0-9]++)++")
_ARTICLE_AND_WORD = re.compile(rf"((?:[0-9]++ ++)?)({ARTICLE}[^\W\d]\S*+)(.*)")


class Dialect:
    def __init__(self, lines: list[str], spelling: Spelling) -> None:
        self.verbatim, self._spaced = not spelling.normalises, spelling.letters == "spaced"
        declared = next((line[4] for line in lines[:1] if re.fullmatch("sep=[\t;|,]", line)), "")
        lines = [
            line
            for line in _QUOTED.sub("x", "\n".join(lines)).split("\n")
            if not (is_empty(line) or is_comment(line, verbatim=self.verbatim))
        ]
        self.numbering = Numbering(lines, verbatim=self.verbatim)
        lines = list(
            filter(str.strip, (self.numbering.taken_off(line.strip(" ")) for line in lines))
        )
        has_counts = are_counts(lines)
        rows = [line for line in lines if has_counts or not is_section_title(line.strip())]
        mark, roles = _header_among(lines)
        self.separator = declared or mark or self._commonest(rows)
        self._opens_with_text = roles[:1] in (("remark",), ("clue",))  # which may start "1. "
        self._is_framed = all(line[0] == "|" for line in lines if "|" in line)  # as in Markdown
        self._has_articles, self._width = False, 0
        if self.separator == SPACES:
            self._measure([without_comment(line, verbatim=self.verbatim) for line in rows])

    def skips(self, line: str) -> bool:
        separator = self.separator if self.separator in DELIMITERS else ""
        return is_empty(line) or is_comment(line, verbatim=self.verbatim, separator=separator)

    def _commonest(self, lines: list[str]) -> str:
        has_tabs = any("\t" in line.strip() for line in lines)
        votes = [
            "\t" if has_tabs and "\t" in line else self._vote(line, len(lines)) for line in lines
        ]
        if len(votes) > 1 and WHOLE_LINES not in votes[:-1] and votes[-1] == WHOLE_LINES:
            is_a_phrase = votes[:-1] == [SPACES] and len(lines[0].split()) == 2
            votes = votes if is_a_phrase else votes[:-1]  # the last row may be short
        if 2 * votes.count(WHOLE_LINES) >= len(votes):
            return WHOLE_LINES
        return commonest(filter(None, reversed(votes)))  # a tie goes against the title

    def _vote(self, line: str, lines: int) -> str:
        line = without_comment(line.strip(), verbatim=self.verbatim)
        # A file's only line, such as "a word", may as well be two words.
        is_a_list = lines == 1 and line.replace(" ", "").isalpha() and re.match(ARTICLE, line)
        if not (self._spaced or is_a_list):
            if "," not in line and headword(line):
                return WHOLE_LINES
            # Kept as typed, a code such as 12:30 is one word.
            if self._entry_in(line) and (" " in line or not self.verbatim):
                return GLOSSARY
        line = _IN_A_NUMBER.sub(r"\1", line)
        for mark in DELIMITERS[1:]:
            if re.search(f"[{mark}](?! )", line):
                return mark
        # In prose too, a space follows. There it seldom comes after the first word or two.
        first, mark, *_ = *re.split("([;|,])", line, maxsplit=1), ""
        if mark and (self._spaced or len(first.split()) <= 2 or headword(first)):
            return mark
        return SPACES if len(line.split()) > 1 and not self._spaced else WHOLE_LINES

    def _entry_in(self, line: str) -> list[str] | None:
        found = GLOSSARY_ENTRY.match(line[:2000])
        rest = line[found.end() :].strip() if found else ""
        return [found[1], rest] if found and rest else None

    def _measure(self, lines: list[str]) -> None:
        """Beside a column of numbers or tags, the spaces within an entry do not split it."""
        led = sum(_ARTICLE_AND_WORD.match(line) is not None for line in lines)
        is_a_list = len(lines) > 1 or lines[0][-1:].isdigit()
        self._has_articles = 2 * led > len(lines) and is_a_list and not self.verbatim
        rows = list(map(self._between_spaces, lines[1:] if len(lines) > 2 else lines))
        width = commonest(sorted(len(cells) for cells in rows if len(cells) > 1) or [1])
        marked = sum(any(map(is_number, cells)) or cells[-1] in PARTS_OF_SPEECH for cells in rows)
        is_regular = 2 * sum(len(cells) in (1, width) for cells in rows) >= len(rows)
        if 2 * marked >= len(rows) and is_regular and width <= _WIDEST_TABLE:
            self._width = width

    def split(self, line: str) -> tuple[list[str], str]:
        """Return a line's cells, and its text without its numbering. Quotes are not looked at."""
        if self.separator in DELIMITERS:
            return self.tidied(line.split(self.separator))
        text = self.numbering.taken_off(line.strip())
        if self.separator == GLOSSARY:
            return self._entry_in(text) or [text], text
        text = without_comment(text, verbatim=self.verbatim)
        if len(text) > 2 and text[0] == text[-1] == '"' and text.count('"') == 2:
            return [text[1:-1].strip()], text[1:-1].strip()
        cells = self._between_spaces(text) if self.separator == SPACES else [text]
        if line[0] in ' "' and len(cells) == self._width - 1 and not any(map(is_number, cells)):
            cells.insert(0, "")  # as pandas and R put the header above their numbering
        return cells, text

    def tidied(self, cells: list[str]) -> tuple[list[str], str]:
        if self.separator == "|" and self._is_framed and cells[1:] and not cells[0].strip():
            del cells[0]
        if not self._opens_with_text:
            self.numbering.taken_off_cells(cells)
        text = self.separator.join(cells).strip(self.separator + " ")
        return [cell.strip() for cell in cells], text

    def _between_spaces(self, line: str) -> list[str]:
        line = _DIGIT_GROUPS.sub("", line)
        found = _ARTICLE_AND_WORD.match(line) if self._has_articles else None
        cells = [*found[1].split(), found[2], *found[3].split()] if found else line.split() or [""]
        cells = list(map(unquoted, cells)) if '"' in line else cells
        if self._width and len(cells) > self._width:
            start = next((at for at, cell in enumerate(cells) if not is_number(cell)), 0)
            end = start + len(cells) - self._width + 1
            cells[start:end] = [" ".join(cells[start:end])]
        return cells


def _header_among(lines: list[str]) -> tuple[str, tuple[str, ...]]:
    """Return the delimiter that makes one of the first lines a header, and the roles."""
    for line in lines[:LATEST_HEADER]:
        for mark in DELIMITERS:
            roles = roles_of(tuple(line.split(mark)[:200])) if mark in line else ()
            if sum(map(bool, roles)) > 1 and {"word", "begin", "ladder", "date"} & set(roles):
                return mark, roles
    return "", ()
