"""A short hash of a dictionary's words and moves. docs/formats.md fixes the method."""

import hashlib

from wordladder._core.engine import Engine


def fingerprint_of(engine: Engine) -> str:
    digest = hashlib.sha256(",".join(engine.moves).encode())
    for subgraph in engine.subgraphs():
        last_length = 0
        for text, length, _ in subgraph.lexicon.runs():
            if length != last_length:
                # 0xFF is in no UTF-8 text, so lengths cannot be mistaken for letters.
                digest.update(b"\xff%d:" % length)
                last_length = length
            digest.update(text.encode("utf-8", "surrogatepass"))
    # The prefix names the method, and keeps a spreadsheet from taking it for a number.
    return "w1-" + digest.hexdigest()[:16]
