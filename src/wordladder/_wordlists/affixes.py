"""What a Hunspell .aff file says about the .dic file beside it."""

import os
import re
from collections.abc import Callable
from contextlib import suppress

_NO_WORDS = b"FORBIDDENWORD|NEEDAFFIX|PSEUDOROOT|ONLYINCOMPOUND"
_LARGEST = 2**25


def declared_encoding(path: str) -> str | None:
    names = [name.decode("latin-1") for name in _settings(_affixes(path), b"SET")]
    return names[0].removeprefix("microsoft-").removesuffix("-2533") if names else None


def no_word_test(path: str, encoding: str) -> Callable[[str], bool]:
    """Return a test of whether a stem's flags say that it is no word on its own."""
    affixes = _affixes(path)
    kind = b"".join(_settings(affixes, b"FLAG")[:1]).upper()
    one_flag = {b"LONG": rb"..", b"NUM": rb"[1-9][0-9]*", b"UTF-8": rb".[\x80-\xbf]*"}.get(
        kind, b"."
    )
    barred = {flag for it in _settings(affixes, _NO_WORDS) for flag in re.findall(one_flag, it)[:1]}
    # The first AF line says how many follow. With them, a stem has a number in place of flags.
    aliases = {b"%d" % place: it for place, it in enumerate(_settings(affixes, b"AF")) if place}

    def is_no_word(flags: str) -> bool:
        raw = flags.encode(encoding.removesuffix("-sig"), "replace")
        return not barred.isdisjoint(re.findall(one_flag, aliases.get(raw, raw)))

    return is_no_word


def _affixes(path: str) -> bytes:
    stem, suffix = os.path.splitext(path.removesuffix(".gz"))
    if suffix.lower() == ".dic":
        with suppress(OSError), open(stem + ".aff", "rb") as file:
            return file.read(_LARGEST).removeprefix(b"\xef\xbb\xbf")
    return b""


def _settings(affixes: bytes, names: bytes) -> list[bytes]:
    return re.findall(rb"(?m)^(?:%s)[ \t]+(\S+)" % names, affixes)
