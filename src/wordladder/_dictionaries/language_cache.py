"""Keeps each language's words as a saved graph in the user's cache folder.

The cache only saves time: whatever is wrong with it, the words are worked out again.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial

from wordladder._base.checks import checked_accents, checked_count
from wordladder._base.sources import FAMILIAR_TOP
from wordladder._core.engine import Engine
from wordladder._dictionaries import language_words, languages
from wordladder._dictionaries.ranking import commonest
from wordladder._errors import WordLadderError
from wordladder._stored.fingerprint import fingerprint_of
from wordladder._stored.saved import load_engine, save_engine


def language(code: str, accents: str | None, top: int | None) -> Engine:
    code, stamp = languages.checked_code(code), languages.data_stamp()
    custom = "ignore" if code in languages.WITHOUT_ACCENTS else "keep"
    accents = checked_accents(custom if accents is None else accents)
    name = f"{code}-{accents}"
    whole = partial(_cached, name, stamp, partial(language_words.language_engine, code, accents))
    if top is None or checked_count(top, "top", least=1) > FAMILIAR_TOP:
        return commonest(whole(), top)
    familiar = _cached(f"{name}-familiar", stamp, lambda: commonest(whole(), FAMILIAR_TOP))
    return familiar if top == FAMILIAR_TOP else commonest(familiar, top)


def _cached(name: str, stamp: str, build: Callable[[], Engine]) -> Engine:
    import platformdirs

    path = os.path.join(platformdirs.user_cache_dir("wordladder", False), f"{name}.graph")

    @cache
    def afresh() -> Engine:
        engine = build()
        notes = {"stamp": stamp, "fingerprint": fingerprint_of(engine)}
        with suppress(OSError):
            os.makedirs(os.path.dirname(path), exist_ok=True)
            save_engine(engine, path, True, notes)
        return engine

    if os.path.isfile(path):
        with suppress(OSError, WordLadderError):
            engine, header = load_engine(path, False, afresh)
            if header.get("stamp") == stamp:
                engine.fingerprint = header["fingerprint"]  # which would take every word to find
                return engine
    return afresh()
