"""Tells JSON from other text, and adds the guards that Python's parser lacks."""

import re
from itertools import accumulate

from wordladder._base import limits
from wordladder._base.messages import shown

_SECTION = re.compile(r"[\[{][^\W\d][\w -]*+[\]}]")
_STRING = re.compile(rb'"[^"]*"?')
_UNSTRUCTURAL = bytes(byte for byte in range(256) if byte not in b'"[]{}')
_RISES = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))


def opens_json(line: str) -> bool:
    """A word in brackets, such as [Header], is a section's title and no JSON."""
    line = line.lstrip()
    return line.startswith(("[", "{")) and not _SECTION.match(line)


def check_depth(text: str) -> None:
    """Raise ``ValueError`` past the limit. The parser recurses in C, so this comes first."""
    if text.count("[") + text.count("{") > limits.JSON_DEPTH:
        data = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
        brackets = _STRING.sub(b"", data.translate(None, _UNSTRUCTURAL).replace(b'""', b""))
        if max(accumulate(map(_RISES.__getitem__, brackets)), default=0) > limits.JSON_DEPTH:
            raise ValueError(f"the JSON is nested more than {limits.JSON_DEPTH} deep")


def whole_number(text: str) -> int:
    """Like ``int``, for a count of ladders that is longer than ``int`` accepts."""
    if not re.fullmatch(r"-?[0-9]{1,200000}", text):
        raise ValueError(f"{shown(text)} is not a whole number")
    from decimal import Decimal

    return int(Decimal(text))
