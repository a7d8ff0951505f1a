"""Captions in Lewis Carroll's manner, such as "Drive PIG into STY"."""

import re

from wordladder._files.tables import Record

_WORD = re.compile(r"[^\W\d_]{2,}")


def ends_in(caption: str) -> list[str]:
    """Return the words in capitals."""
    return [word for word in _WORD.findall(caption) if word.isupper()]


def with_caption(record: Record) -> Record:
    """Give fields to a bare row that is a caption, or that has one after its words."""
    cells = [it.strip() for it in record.cells if it.strip()]
    if record.fields or record.fault or not cells:
        return record
    *words, last = cells
    is_prose = len({*map(len, _WORD.findall(last))}) > 1  # and so not a ladder
    if record.delimiter and len(words) > 1 and is_prose and all(map(_WORD.fullmatch, words)):
        return record._replace(fields={"caption": last, "ladder": words}, cells=())
    line = f"{(record.delimiter or '').strip()} ".join(cells)
    others = [word for word in _WORD.findall(line) if not word.isupper()]
    if len(ends := ends_in(line)) != 2 or others in ([], ["to"]):
        return record
    # A ladder may have its ends in capitals too.
    if line.startswith(ends[0]) and {*map(len, others)} == {len(ends[0])}:
        return record
    caption = re.sub(r"^[0-9]+[.)] *", "", line)
    return record._replace(fields={"caption": caption, "ladder": ends}, cells=())
