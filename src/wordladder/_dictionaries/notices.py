"""The credits and licences that must go wherever our dictionaries' words do."""

from collections.abc import Iterable
from importlib.resources import files

_FILES = {"english": ("scowl/COPYRIGHT", "scowl/COUNTS"), "languages": ("languages.txt",)}


def notices_of(sources: Iterable[str]) -> str:
    names = (name for source in sources for name in _FILES.get(source, ()))
    return "\n\n".join((files(__package__) / name).read_text("utf-8") for name in names)
