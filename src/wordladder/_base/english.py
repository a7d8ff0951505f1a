"""Which embedded English a graph was made from."""

from typing import Literal, NamedTuple

Level = Literal["common", "standard", "large"]
Country = Literal["american", "british"]

LEVELS = {"common": 35, "standard": 60, "large": 80}  # each has SCOWL's lists up to this size


class English(NamedTuple):
    level: str
    offensive: bool
