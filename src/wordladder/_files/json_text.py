"""Guards that Python's JSON parser lacks."""

import re
from decimal import Decimal
from itertools import accumulate

from wordladder._base import limits
from wordladder._base.messages import shown

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_NOT_BRACKETS = re.compile(r"[^\[\]{}]++")
_RISES = {"[": 1, "{": 1, "]": -1, "}": -1}


def check_depth(text: str) -> None:
    """Raise ``ValueError`` past the limit. The parser recurses in C, so this comes first."""
    if text.count("[") + text.count("{") > limits.JSON_DEPTH:
        brackets = _NOT_BRACKETS.sub("", _STRING.sub("", text))
        if max(accumulate(map(_RISES.__getitem__, brackets)), default=0) > limits.JSON_DEPTH:
            raise ValueError(f"the JSON is nested more than {limits.JSON_DEPTH} deep")


def whole_number(text: str) -> int:
    """Like ``int``, for a count of ladders that is longer than ``int`` accepts."""
    if not re.fullmatch(r"-?[0-9]{1,200000}", text):
        raise ValueError(f"{shown(text)} is not a whole number")
    return int(Decimal(text))
