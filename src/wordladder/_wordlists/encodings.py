"""Decides how a file's bytes are to be read as text, or refuses a file that is not text."""

from __future__ import annotations

import codecs
import os
import re
from contextlib import suppress

from wordladder._errors import WordListError
from wordladder._text import shown
from wordladder._wordlists.source import BLOCK

_HEAD = 2**14
_OPTION = "encoding= (--encoding)"

# Longer marks first, since UTF-32's begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_BINARY = {
    b"PK\x03\x04": "a workbook or zip archive; save the words as CSV or text, or unzip it",
    b"\xd0\xcf\x11\xe0": "a workbook or document; save the words as CSV or text",
    b"%PDF-": "a PDF; save the words as text",
    b"{\\rtf": "a rich text document; save the words as plain text",
    b"\xfd7zXZ": "an xz archive; unpack it first",
    b"BZh91AY": "a bzip2 archive; unpack it first",
    b"\x28\xb5\x2f\xfd": "a zstd archive; unpack it first",
}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")


def choose_encoding(
    data: bytearray, name: str, path: str, given: str | None
) -> tuple[str, str | None]:
    """Return the encoding, and a note if it is a guess."""
    for signature, advice in _BINARY.items():
        if data.startswith(signature):
            raise WordListError(f"{name} is not a text file: it is {advice}")
    certain = _codec(given, f"pass another {_OPTION}") if given is not None else None
    encoding = certain or evident_encoding(bytes(data[:_HEAD]))
    if encoding is None:
        raise WordListError(f"{name} is not a text file; use a list of words saved as text")
    if certain in ("utf-16", "utf-32") and not data.startswith(tuple(_MARKS)):
        encoding = evident_encoding(bytes(data[:_HEAD])) or ""
        encoding = encoding if encoding.startswith(certain) else certain + "-le"
    fault = _first_fault(data, encoding)
    if fault is None:
        return encoding, None
    if not certain and encoding == "utf-8" and not _mostly_utf8(data):
        declared = _declared(data, path)
        legacy = _codec(declared, f"pass {_OPTION}") if declared else _detected(data)
        if legacy and _first_fault(data, legacy) is None:
            return legacy, None if declared else _assumption(data, legacy)
    line = data[:fault].decode(encoding, "replace").count("\n") + 1
    raise WordListError(
        f"{name}, line {line}: the text is not valid {encoding}; "
        f"mend the line, or name the right encoding with {_OPTION}"
    )


def evident_encoding(head: bytes) -> str | None:
    """Return the Unicode encoding that a file's start shows, UTF-8 if none, or None if binary."""
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    # A stray control character spoils only its own entry. UTF-16 has a zero at every line end.
    controls = len(_CONTROLS.findall(head.decode("latin-1")))
    if controls <= (min(2 + len(head) / 100, len(head) / 20) if 0 in head else 0.3 * len(head)):
        return "utf-8"
    line_ends = {}
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        with suppress(UnicodeDecodeError):
            text = codecs.getincrementaldecoder(encoding)().decode(head)
            if not _CONTROLS.search(text.rstrip("\x1a")):
                line_ends[encoding] = sum(map(str.isascii, text))
    best = max(line_ends, key=line_ends.__getitem__, default=None)
    # Any text has line ends or other ASCII, which read the wrong way round are not.
    return best if best and line_ends[best] * 200 > len(head) else None


def _codec(name: str, advice: str) -> str:
    if not isinstance(name, str):
        raise TypeError(f"encoding is {shown(name)}; it must be a name such as 'latin-1'")
    try:
        b"\n\n\n\n".decode(name, "replace")
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        raise WordListError(f"{shown(name)} is not a known text encoding; {advice}") from None


def _first_fault(data: bytearray, encoding: str) -> int | None:
    decoder = codecs.getincrementaldecoder(encoding)()
    for start in range(0, len(data), BLOCK):
        try:
            decoder.decode(data[start : start + BLOCK], start + BLOCK >= len(data))
        except UnicodeError as error:
            return start + getattr(error, "start", 0)
    return None


def _foreign_lines(data: bytearray) -> list[bytes]:
    """Return a sample, from all through the file, of the stretches that are not ASCII."""
    found: list[bytes] = []
    blocks = range(0, len(data), BLOCK)
    for start in blocks:
        block = bytes(data[start : start + BLOCK])
        if not block.isascii():
            words = block.split()[1 if start else 0 : -1 if start != blocks[-1] else None]
            foreign = [word[:200] for word in words if not word.isascii()]
            found += foreign[:: 1 + len(foreign) * len(blocks) // 4000]
    return found


def _mostly_utf8(data: bytearray) -> bool:
    # Read in another encoding for the sake of a stray byte, every accent would be garbled.
    text = b"\n".join(_foreign_lines(data)).decode("utf-8", "replace")
    valid = [word for word in text.split("\n") if "\ufffd" not in word]
    return data.startswith(codecs.BOM_UTF8) or 2 * len(valid) > text.count("\n")


def _declared(data: bytearray, path: str) -> str | None:
    """Return the encoding named by a comment at the top, or by a Hunspell affix file."""
    if comment := re.match(rb"(?:#.*\n)?#.*?coding[:=] *([-\w.]+)", data[:1000]):
        return comment[1].decode()
    stem, suffix = os.path.splitext(path.removesuffix(".gz"))
    if suffix.lower() == ".dic":
        with suppress(OSError), open(stem + ".aff", "rb") as affixes:
            if setting := re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET\s+([-\w]+)", affixes.read(BLOCK)):
                return setting[1].decode().removeprefix("microsoft-").removesuffix("-2533")
    return None


def _detected(data: bytearray) -> str | None:
    import chardet

    sample = b"\n".join(_foreign_lines(data)) + b"\n"
    for guess in chardet.detect_all(sample, ignore_threshold=True):
        # It must agree with ASCII, as the rest of the file was taken to.
        with suppress(LookupError, ValueError):
            encoding = codecs.lookup(guess["encoding"] or "").name
            if b"az,\n".decode(encoding) == "az,\n" and _first_fault(data, encoding) is None:
                return encoding
    return None


def _assumption(data: bytearray, encoding: str) -> str:
    example = b"".join(_foreign_lines(data)[:1]).decode(encoding, "replace")
    name = "cp1252 (Latin-1)" if encoding == "cp1252" else encoding
    return (
        f"not UTF-8, so the encoding was assumed to be {name}, giving words like "
        f"{shown(example)}; if that is wrong, pass {_OPTION}"
    )
