"""The credits and licences that must go wherever our dictionaries' words do."""

from collections.abc import Iterable

from wordladder._base.package_files import text_beside
from wordladder._base.sources import Source

_FILES = {
    "english": ("scowl/COPYRIGHT", "scowl/COUNTS"),
    "languages": ("languages.txt",),
    "polish": ("polish.txt",),
}


def notice_names(source: Source) -> list[str]:
    if source.level:
        return ["english"]
    return ["languages", "polish"] if source.language == "pl" else ["languages"]


def notices_of(sources: Iterable[str]) -> str:
    names = (name for source in sources for name in _FILES.get(source, ()))
    return "\n\n".join(text_beside(__file__, name) for name in names)
