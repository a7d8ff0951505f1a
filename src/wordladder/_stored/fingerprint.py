"""A short hash of a dictionary's words, moves and letters. docs/formats.md fixes the method."""

from wordladder._base.letters import CODE_POINTS
from wordladder._core.engine import Engine

# The prefix names the method, and keeps a spreadsheet from taking the hash for a number.
_PREFIXES = {CODE_POINTS: "w1", "graphemes": "w1g", "spaced": "w1s"}


def fingerprint_of(engine: Engine) -> str:
    if engine.fingerprint is None:
        engine.fingerprint = hash_of(engine)
    return engine.fingerprint


def hash_of(engine: Engine) -> str:
    from hashlib import sha256

    digest = sha256(",".join(engine.moves).encode())
    for subgraph in engine.subgraphs():
        last_length = 0
        for text, length, _ in subgraph.lexicon.runs():
            if length != last_length:
                # 0xFE and 0xFF are in no UTF-8 text, so they cannot be mistaken for letters.
                digest.update(b"\xff%d:" % length)
                last_length = length
            if engine.alphabet is None:
                digest.update(_utf8(text))
            else:
                letters = engine.alphabet.sorted_letters
                digest.update(b"".join(_utf8(letters[ord(code)]) + b"\xfe" for code in text))
    prefix = _PREFIXES[engine.spelling.letters]
    if engine.spelling.accents == "ignore":
        prefix += "a"
    return f"{prefix}-{digest.hexdigest()[:16]}"


def letters_of(fingerprint: str) -> str:
    """Return what counts as a letter in the dictionary that has this fingerprint."""
    prefix = fingerprint.partition("-")[0].removesuffix("a")
    return next((letters for letters, it in _PREFIXES.items() if it == prefix), CODE_POINTS)


def accents_of(fingerprint: str) -> str:
    return "ignore" if fingerprint.partition("-")[0].endswith("a") else "keep"


def _utf8(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")
