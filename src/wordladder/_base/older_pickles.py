"""Lets a result gain fields, and still open the pickles that lack them."""

from dataclasses import fields
from typing import Any


def allow_older_pickles(result_class: type[Any]) -> None:
    """Before Python 3.11.4, dataclass would replace a ``__setstate__`` that was in the class."""
    result_class.__setstate__ = _set_state


def _set_state(result: Any, state: list[Any]) -> None:
    # The state is the fields in order. An older pickle stops before the later ones.
    for place, field in enumerate(fields(result)):
        value = state[place] if place < len(state) else field.default
        object.__setattr__(result, field.name, value)
