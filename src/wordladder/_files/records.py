"""Reads records that begin and end with a word: pairs, puzzles and answers.

A record is a line of JSON, a row under a header, or a bare pair. A bad one costs only itself.
"""

import csv
import json
import os
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from wordladder._base import limits
from wordladder._base.checks import FilePath
from wordladder._base.messages import counted
from wordladder._base.progress import Tally
from wordladder._errors import WordListError
from wordladder._files.cells import word_of, words_of
from wordladder._files.json_text import check_depth, whole_number
from wordladder._files.rows import (
    DELIMITERS,
    LATEST_HEADER,
    Cursor,
    csv_fault,
    heading_key,
    is_filler,
)
from wordladder._files.source import BLOCK, name_of, read_blocks
from wordladder._files.text import UNICODE, detect_encoding, text_chunks

_END_HEADINGS = (
    *(("begin", "end"), ("start", "end"), ("source", "target"), ("from", "to")),
    *(("word1", "word2"), ("start", "target"), ("start", "goal")),
)
# With "word" before or after them, as in startWord, these cannot be a pair of words themselves.
_WORD_HEADINGS = {
    "begin": re.compile(r"(?i)(?=.*word)(word)?(begin|start|source|from|first|initial|1|a)(word)?"),
    "end": re.compile(r"(?i)(?=.*word)(word)?(end|target|goal|to|last|final|finish|2|b)(word)?"),
}
_UNESCAPING = {"begin": word_of, "end": word_of, "ladder": words_of, "clues": words_of}
_ARROW = re.compile("->|=>|→")
_SPACE_OR_ARROW = re.compile(r"\s*(?:->|=>|→)\s*|\s+")
_JSON_DOCUMENT = re.compile(
    r"""(?x) [\[{] (?: .* [\[{,] )?  # a line that leaves a bracket open
    | \[ \s* [\[{] .*  # an array of records
    | \{ \s* "[^"]*" \s* : \s* \[ \s* \{ [^\[\]]* \] \s* \}  # one in a wrapper"""
)
_PLAIN_PAIRS = re.compile(r"(?:\w{1,999}+[ \t,;|]\w{1,999}+\n)++")
_COMMENT = re.compile(r"\s*(?:(?:#|//)(?: |$)|```\w*+\s*+$)")  # or a Markdown fence


class Record(NamedTuple):
    line: int
    fields: dict[str, Any]  # the two words are under "begin" and "end", whatever their headings
    surplus: Sequence[str] = ()  # cells beyond the header's
    fault: str = ""


def pair_in(record: Record) -> tuple[str, str]:
    begin, end = record.fields.get("begin"), record.fields.get("end")
    if not (isinstance(begin, str) and isinstance(end, str) and begin and end):
        raise WordListError(record.fault or "expected a word under 'begin' and one under 'end'")
    return begin, end


def read_pairs(path: FilePath, *, spaced: bool) -> Iterator[tuple[str, str]]:
    """Yield the two words of every record, and refuse a file with a bad one."""
    reader = RecordReader(path, bare_pairs=True, spaced=spaced)
    for record in chain.from_iterable(reader.blocks()):
        if isinstance(record, str):
            yield from zip(record.split()[::2], record.split()[1::2], strict=True)
            continue
        try:
            yield pair_in(record)
        except WordListError as error:
            raise WordListError(f"{reader.name}, line {record.line}: {error}") from None


class RecordReader:
    """``bare_pairs`` allows a file with no header and of any size, read as it arrives.

    ``spaced`` says that words have spaces in them. ``chunks`` is the text, if it has been opened.
    """

    def __init__(
        self,
        path: FilePath,
        *,
        bare_pairs: bool = False,
        spaced: bool = False,
        chunks: Iterator[str] | None = None,
    ) -> None:
        self.name, self._bare_pairs = name_of(path), bare_pairs
        self._spaced, self.header_line = spaced, ""
        self._header: list[str] = []
        self._delimiter: str | None = None
        self._cursor = Cursor(chunks or unicode_chunks(path, streaming=bare_pairs))

    def __iter__(self) -> Iterator[Record]:
        return (it for block in self.blocks() for it in block if isinstance(it, Record))

    def blocks(self) -> Iterator[list[Record | str]]:
        """Yield the records that have arrived, before waiting for more.

        A run of bare pairs that need no care comes as one string, with spaces between the words.
        """
        cursor, started = self._cursor, False
        while cursor.more():
            if not started:
                self._find_header()
            records: list[Record | str] = []
            two_columns = (
                self._bare_pairs and not self._spaced and self._header in ([], ["begin", "end"])
            )
            while cursor.position < len(cursor.text):
                if two_columns and (run := _PLAIN_PAIRS.match(cursor.text, cursor.position)):
                    cursor.position, cursor.line = run.end(), cursor.line + run[0].count("\n")
                    records.append(run[0].replace(",", " ").replace(";", " ").replace("|", " "))
                elif record := self._take_record():
                    records.append(record)
            found = (isinstance(it, str) or it.fields for it in records)
            started = started or bool(self._header) or any(found)
            yield records

    def _find_header(self) -> None:
        """Move past the header and any titles above it."""
        lines = enumerate(self._cursor.lines_ahead(wait=not self._bare_pairs), 1)
        filled = ((at, it) for at, it in lines if not (is_filler(it) or _COMMENT.match(it)))
        titles: list[str] = []
        for place, line in islice(filled, LATEST_HEADER):
            if _JSON_DOCUMENT.fullmatch(line.strip()):
                kind = "array" if line.lstrip().startswith("[") else "document"
                raise WordListError(
                    f"{self.name} is a JSON {kind}; write one object a line instead"
                )
            if line.lstrip().startswith("{"):
                return
            for delimiter in (*DELIMITERS, None):
                keys = [heading_key(cell.strip()) for cell in _split(line, delimiter)]
                header = _with_usual_ends(keys)
                # Below other pairs, "start end" is a pair too.
                in_pairs = self._bare_pairs and len(keys) == 2
                in_pairs = in_pairs and any(self._is_pair(it, delimiter) for it in titles)
                if "begin" in header and "end" in header and not in_pairs:
                    self._header, self._delimiter = header, delimiter
                    self.header_line = line.strip()
                    self._cursor.skip(place)
                    return
            titles.append(line)
        if titles and not self._bare_pairs:
            raise WordListError(
                f"{self.name}: expected JSON Lines, or CSV with a header that names "
                "'begin' and 'end'"
            )

    def _is_pair(self, line: str, delimiter: str | None) -> bool:
        cells = [cell.strip() for cell in _split(line, delimiter) if cell.strip()]
        if len(cells) != 2 or (not self._spaced and " " in "".join(cells)):
            return False
        return cells[0].isdigit() == cells[1].isdigit()  # Week 3 is a title

    def _take_record(self) -> Record | None:
        number, line = self._cursor.line, self._cursor.peek()
        size, record = 1, None
        try:
            if is_filler(line) or _COMMENT.match(line):
                pass
            elif self._header and self._delimiter and self._delimiter in line:
                cells, size = self._cursor.row(self._delimiter)
                record = self._text_record(number, cells, escaped=True)
            elif line.lstrip().startswith(("{", "[")) or not (self._header or self._bare_pairs):
                record = Record(number, _json_fields(line))
            elif delimiter := next((it for it in DELIMITERS if it in line.strip()), None):
                cells, _ = Cursor([line + "\n"]).row(delimiter)
                record = self._text_record(number, cells, escaped=True)
            else:
                cells = _ARROW.split(line) if self._spaced else _split(line, None)
                record = self._text_record(number, cells, escaped=False)
        except (csv.Error, ValueError) as error:
            if not line.lstrip().startswith(("#", "//")):
                fault = (
                    f"broken CSV: {csv_fault(error)}"
                    if isinstance(error, csv.Error)
                    else str(error)
                )
                record = Record(number, {}, fault=fault)
        self._cursor.skip(size)
        return record

    def _text_record(self, number: int, cells: list[str], *, escaped: bool) -> Record | None:
        _check_decoded("".join(cells))
        cells = [cell.strip() for cell in cells]
        if not any(cells):
            return None
        if not self._header and len(cells := list(filter(None, cells))) != 2:
            raise ValueError(f"expected two words, found {counted(len(cells), 'word')}")
        header = self._header or ["begin", "end"]
        fields: dict[str, Any] = dict(zip(header, cells, strict=False))
        for key in _UNESCAPING.keys() & fields.keys() if escaped else ():
            fields[key] = _UNESCAPING[key](fields[key])
        return Record(number, fields, cells[len(header) :])


def unicode_chunks(path: FilePath, *, streaming: bool) -> Iterator[str]:
    """Yield a file's text in pieces of whole lines. Bytes that are not valid become U+FFFD."""
    tally = Tally(None if path == "-" else os.stat(path).st_size or None)
    blocks = read_blocks(path, streaming=streaming)
    first = next(blocks)
    # The start of a stream says too little for a guess among the older encodings.
    encoding, _ = detect_encoding(first[:BLOCK], UNICODE, name_of(path))
    for chunk in text_chunks(
        chain([first], blocks),
        encoding,
        name_of(path),
        errors="replace",
        longest=limits.LINE_LETTERS,
    ):
        tally(len(chunk))
        yield chunk


def _split(line: str, delimiter: str | None) -> list[str]:
    return line.split(delimiter) if delimiter else _SPACE_OR_ARROW.split(line.strip())


def _with_usual_ends(keys: list[str]) -> list[str]:
    if "begin" in keys and "end" in keys:
        return keys
    plain = [re.sub(r"[\s_-]", "", key.lower()) for key in keys]
    named = [next(filter(it.fullmatch, plain), "") for it in _WORD_HEADINGS.values()]
    for begin, end in (*_END_HEADINGS, named):
        if begin and end and begin in plain and end in plain:
            usual = {"begin": "", "end": "", begin: "begin", end: "end"}
            return [usual.get(it, key) for it, key in zip(plain, keys, strict=True)]
    return keys


def _check_decoded(text: str) -> None:
    if "\ufffd" in text:
        raise ValueError("the line is not valid UTF-8; save the file as UTF-8")


def _json_fields(line: str) -> dict[str, Any]:
    _check_decoded(line)
    check_depth(line)
    try:
        fields = json.loads(line, parse_int=whole_number)
    except ValueError as error:
        raise ValueError(f"broken JSON ({getattr(error, 'msg', error)})") from None
    if isinstance(fields, list) and len(fields) == 2:
        return {"begin": fields[0], "end": fields[1]}
    if not isinstance(fields, dict):
        raise ValueError("the line is not a JSON object")
    return dict(zip(_with_usual_ends(list(fields)), fields.values(), strict=True))
