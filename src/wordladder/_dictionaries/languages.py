"""Which other languages there are, and the packages that they need."""

import re
import sys
from importlib.util import find_spec

from wordladder._base.messages import shown
from wordladder._errors import MissingExtraError, WordLadderError

CODES = (
    *("ar", "bg", "ca", "cs", "da", "de", "el", "en", "es", "eu", "fa", "fi", "fr", "he", "hi"),
    *("hu", "id", "is", "it", "lt", "lv", "mk", "ms", "nb", "nl", "pl", "pt", "ro", "ru", "sk"),
    *("sl", "sv", "tr", "uk"),
)
WITHOUT_ACCENTS = ("es", "fr", "it", "pt", "ru")  # as their crosswords are
IN_GRAPHEMES = ("hi",)  # a vowel sign belongs on its consonant's tile

_METHOD = 2  # raise it when the rules or their corrections change, so that caches are made again
_PACKAGES = {
    "simplemma": "simplemma",
    "wordfreq": "wordfreq",
    "spellchecker": "pyspellchecker",
    "platformdirs": "platformdirs",
}


def checked_code(code: object) -> str:
    """Return a language's code without its capitals or region."""
    name = re.split("[-_]", code.lower())[0] if isinstance(code, str) else ""
    name = "nb" if name == "no" else name
    if name not in CODES:
        raise WordLadderError(
            f"{shown(code)} is not a language's code; choose one of {', '.join(CODES)}"
        )
    return name


def data_versions() -> list[str]:
    """Return the versions of all that decides a language's words, without importing any of it."""
    from importlib.metadata import version

    if any(sys.modules.get(it, "") is None or find_spec(it) is None for it in _PACKAGES):
        names = " ".join(_PACKAGES.values())
        raise MissingExtraError(
            f"other languages need the extra 'languages'; run `\"{sys.executable}\" -m pip install "
            f"{names}`, or `pipx inject wordladder {names}`, or `uv pip install --python "
            f'"{sys.executable}" {names}`'
        )
    return [str(_METHOD), *map(version, ("simplemma", "wordfreq", "pyspellchecker"))]
