"""A game's page on disk. Saving it loses neither its owner's edits nor another run's work."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count

from wordladder._base.checks import FilePath
from wordladder._errors import WordLadderError, WordLadderWarning
from wordladder._files.saving import check_replaceable, copy_access, open_stream, save
from wordladder._files.signature import page_at
from wordladder._files.source import name_of
from wordladder._game.rendering import frame_of, page_of, recorded_frame, with_data_of
from wordladder._graph import WordGraph
from wordladder._stored.games import Game, game_in
from wordladder._stored.older_games import up_to_date

_PATIENCE = 30  # seconds, for another run to finish saving


class PageFile:
    def __init__(self, path: FilePath, overwrite: bool) -> None:
        self.path, self.name, self._overwrite = path, name_of(path), overwrite
        page = page_at(path) if open_stream(path) is None else None
        self._page, self.replaces_a_game = None if overwrite else page, bool(overwrite and page)
        stored = game_in(self._page, self.name) if self._page else None
        self.game = stored and up_to_date(stored, WordGraph.english)
        check_replaceable(path, overwrite or self.game is not None)

    def write(self, game: Game) -> bool:
        """Return whether the file has changed."""
        old, page = self._page, page_of(game)
        is_current = old and _is_whole(old) and recorded_frame(old) == recorded_frame(page)
        if old and is_current:
            page = with_data_of(game, old)  # which keeps whatever its owner has done to it
        if page == old:
            return False
        with self._locked():
            if not self._overwrite and open_stream(self.path) is None and page_at(self.path) != old:
                raise self._busy("changed while this run was at work")
            if old and not is_current and recorded_frame(old) != frame_of(old):
                # It is kept for its markup, and its own data may name words that are private.
                self._keep(with_data_of(game, old) if recorded_frame(old) else old)
            save(self.path, page, overwrite=self._overwrite or old is not None)
        return True

    def _keep(self, page: bytes) -> None:
        stem, suffix = os.path.splitext(os.fsdecode(self.path))
        names = (f"{stem}.old{number if number > 1 else ''}{suffix}" for number in count(1))
        name = next(it for it in names if not os.path.lexists(it))
        save(name, page, overwrite=False)
        copy_access(self.path, name)
        warnings.warn(
            f"{self.name} has new markup and scripts, so the old page is kept as {name_of(name)}; "
            "copy over any edits of your own, such as a footer",
            WordLadderWarning,
            stacklevel=5,
        )

    @contextmanager
    def _locked(self) -> Iterator[None]:
        import filelock

        folder, name = os.path.split(os.fsdecode(os.path.realpath(self.path)))
        lock = filelock.FileLock(os.path.join(folder, f".{name}.lock"), timeout=_PATIENCE)
        try:
            if os.path.isdir(folder) and open_stream(self.path) is None:
                lock.acquire()
        except filelock.Timeout:
            raise self._busy("is being saved by another run") from None
        except (OSError, NotImplementedError):  # a drive may have no locks, or be read-only
            pass
        try:
            yield
        finally:
            if lock.is_locked:
                with suppress(OSError):  # the folder may be published
                    os.unlink(lock.lock_file)
                lock.release()

    def _busy(self, what: str) -> WordLadderError:
        return WordLadderError(f"{self.name} {what}, so nothing was written; run this one again")


def _is_whole(page: bytes) -> bool:
    """An upload or a download may have been cut short."""
    return page.rfind(b"<script") < page.rfind(b"</script>")
