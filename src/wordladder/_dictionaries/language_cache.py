"""Keeps a language's words as saved graphs in the user's cache folder.

The cache only saves time: whatever is wrong with it, the words are worked out again.
"""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from wordladder._core.engine import Engine
from wordladder._errors import WordLadderError
from wordladder._stored.fingerprint import fingerprint_of
from wordladder._stored.saved import load_engine, save_engine

_OUR_FILE = re.compile(r"[a-z]{2}-(?:keep|ignore)(?:-[a-z]+)*(?P<versions>(?:_[^_]+)*)\.graph")


class LanguageCache:
    """Its files are named by ``versions``, so environments that have the same share them."""

    def __init__(self, versions: list[str]) -> None:
        import platformdirs

        self._folder, self._versions = platformdirs.user_cache_dir("wordladder", False), versions

    def has(self, name: str) -> bool:
        return os.path.isfile(self._path(name))

    def get(self, name: str, build: Callable[[], Engine]) -> Engine:
        @cache
        def afresh() -> Engine:
            engine = build()
            with suppress(OSError):
                os.makedirs(self._folder, exist_ok=True)
                self._clear_older_files()
                save_engine(engine, self._path(name), True, {"fingerprint": fingerprint_of(engine)})
            return engine

        if self.has(name):
            with suppress(OSError, WordLadderError, KeyError):
                engine, header = load_engine(self._path(name), False, afresh)
                engine.fingerprint = header["fingerprint"]  # which would take every word to find
                return engine
        return afresh()

    def _path(self, name: str) -> str:
        return os.path.join(self._folder, "_".join([name, *self._versions]) + ".graph")

    def _clear_older_files(self) -> None:
        """Newer ones stay, or two environments would clear each other's at every switch."""
        for name in os.listdir(self._folder):
            found = _OUR_FILE.fullmatch(name)
            if found and _numbers(found["versions"].split("_")[1:]) < _numbers(self._versions):
                with suppress(OSError):  # on Windows, another process may have it open
                    os.remove(os.path.join(self._folder, name))


def _numbers(versions: list[str]) -> list[list[int]]:
    return [list(map(int, re.findall("[0-9]+", it))) for it in versions]
