"""A message names flags to a user of the command, and keywords to a caller of the library."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

_is_command = ContextVar("is_command", default=False)


class Worded(NamedTuple):
    """Part of a message. Which wording it has is decided when it is put into one."""

    library: str
    command: str

    def __str__(self) -> str:
        return self.command if _is_command.get() else self.library


@contextmanager
def in_the_commands_words() -> Iterator[None]:
    token = _is_command.set(True)
    try:
        yield
    finally:
        _is_command.reset(token)


COLUMN = Worded("column=", "--column")
COUNT_COLUMN = Worded("count_column=", "--count-column")
ENCODING = Worded("encoding=", "--encoding")
INFLECT = Worded("inflect=", "--inflect")
LETTERS = Worded("letters=", "--letters")
MEANINGS = Worded("meanings=", "--meanings FILE")
NO_NAMES = Worded("names=False", "--no-names")
OFFENSIVE = Worded("offensive=True", "--offensive")
OVERWRITE = Worded("overwrite=True", "--force")
RELATED = Worded("related=True", "--related")
SHEET = Worded("sheet=", "--sheet")
TOP = Worded("top=", "--top")
VERBATIM = Worded("verbatim=True", "--verbatim")

TABLE_OPTIONS = (COLUMN, COUNT_COLUMN, SHEET)
LIST_OPTIONS = (INFLECT, NO_NAMES, VERBATIM)


def setting(name: str, value: str) -> Worded:
    return Worded(f"{name}={value!r}", f"--{name} {value}")


def moves_setting(moves: tuple[str, ...]) -> Worded:
    return Worded(f"moves={moves!r}", f"--moves {','.join(moves)}")
