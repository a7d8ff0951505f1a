"""A game's page on disk. Saving it loses neither its owner's edits nor another run's work."""

import os
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count

from wordladder._base import limits
from wordladder._base.checks import FilePath
from wordladder._errors import WordLadderError, WordLadderWarning
from wordladder._files.saving import check_replaceable, save
from wordladder._files.source import name_of
from wordladder._game.rendering import frame_of, page_of, recorded_frame, with_data_of
from wordladder._stored.games import START_SIZE, Game, game_in, is_a_page

_LONGEST_SAVE = 60  # seconds; an older lock was left by a run that was killed


class PageFile:
    def __init__(self, path: FilePath, overwrite: bool) -> None:
        self.path, self.name, self._overwrite = path, name_of(path), overwrite
        self._page = None if overwrite else self._read()
        self.replaces_a_game = overwrite and self._read() is not None
        self.game = game_in(self._page, self.name) if self._page else None
        check_replaceable(path, overwrite or self.game is not None)

    def write(self, game: Game) -> bool:
        """Return whether the file has changed."""
        old, page = self._page, page_of(game)
        if old and recorded_frame(old) == recorded_frame(page):
            page = with_data_of(game, old)  # which keeps whatever its owner has done to it
        if page == old:
            return False
        with self._locked():
            if not self._overwrite and self._read() != old:
                raise self._busy("changed while this run was at work")
            if old and recorded_frame(old) not in (recorded_frame(page), frame_of(old)):
                self._keep(old)
            save(self.path, page, overwrite=self._overwrite or old is not None)
        return True

    def _read(self) -> bytes | None:
        """Return None if there is nothing there, or something else."""
        if not os.path.isfile(self.path):
            return None
        with open(self.path, "rb") as file:
            start = file.read(START_SIZE)
            return start + file.read(limits.FILE_BYTES) if is_a_page(start) else None

    def _keep(self, page: bytes) -> None:
        stem, suffix = os.path.splitext(os.fsdecode(self.path))
        names = (f"{stem}.old{number if number > 1 else ''}{suffix}" for number in count(1))
        name = next(it for it in names if not os.path.lexists(it))
        save(name, page, overwrite=False)
        with suppress(OSError):  # it may be private
            os.chmod(name, os.stat(self.path).st_mode & 0o777)
        warnings.warn(
            f"{self.name} has new markup and scripts, so the old page is kept as {name_of(name)}; "
            "copy over any edits of your own, such as a footer",
            WordLadderWarning,
            stacklevel=5,
        )

    @contextmanager
    def _locked(self) -> Iterator[None]:
        folder, name = os.path.split(os.fsdecode(os.path.realpath(self.path)))
        lock = os.path.join(folder, f".wordladder-saving-{name}")
        with suppress(OSError):
            if time.time() - os.path.getmtime(lock) > _LONGEST_SAVE:
                os.rmdir(lock)
        try:
            os.mkdir(lock)  # which only one run can do
        except FileExistsError:
            raise self._busy("is being saved by another run") from None
        except OSError:  # then the page cannot be replaced either, and saving it will say why
            pass
        try:
            yield
        finally:
            with suppress(OSError):
                os.rmdir(lock)

    def _busy(self, what: str) -> WordLadderError:
        return WordLadderError(f"{self.name} {what}, so nothing was written; run this one again")
