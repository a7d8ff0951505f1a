"""Writes a file so that it appears whole or not at all, and replaces no other unasked."""

import errno
import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import BinaryIO

from wordladder._base.checks import FilePath
from wordladder._base.wording import OVERWRITE
from wordladder._errors import WordLadderError
from wordladder._files.signature import page_at
from wordladder._files.source import name_of

_BLOCK = 2**24  # Ctrl-C is answered between two of these


def check_replaceable(
    path: FilePath, overwrite: bool, is_ours: Callable[[FilePath], object] = lambda path: False
) -> None:
    """Refuse to replace a file that holds anything but what ``is_ours`` recognises."""
    in_use = os.path.isfile(path) and os.path.getsize(path) > 0 and open_stream(path) is None
    if in_use and not (overwrite or is_ours(path)):
        if page_at(path):
            raise WordLadderError(
                f"{name_of(path)} holds a game, so it is left as it is; name another file"
            )
        raise left_alone(path, "something else")


def left_alone(path: FilePath, holds: str) -> WordLadderError:
    return WordLadderError(
        f"{name_of(path)} holds {holds}, so it is left as it is; name another file, "
        f"or replace it with {OVERWRITE}"
    )


def save(path: FilePath, *parts: bytes | memoryview, overwrite: bool) -> None:
    """Without ``overwrite``, only a file that already holds these very bytes is replaced."""
    check_replaceable(path, overwrite, partial(_holds, parts))
    try:
        if (descriptor := open_stream(path)) is not None:
            with open(descriptor, "wb", closefd=False) as file:
                _write(file, parts)
        elif os.path.exists(path) and not os.path.isfile(path):  # a device or pipe must stay one
            with open(path, "wb") as file:
                _write(file, parts)
        else:
            _replace(os.path.realpath(path), parts)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def open_stream(path: FilePath) -> int | None:
    """Return the descriptor that a path such as /dev/stdout stands for. It may be appending."""
    name = os.path.abspath(os.fsdecode(path))
    numbered = re.fullmatch(r"/(?:dev|proc/self)/fd/([0-9]{1,6})", name)
    return int(numbered[1]) if numbered else {"/dev/stdout": 1, "/dev/stderr": 2}.get(name)


def _holds(parts: Sequence[bytes | memoryview], path: FilePath) -> bool:
    with open(path, "rb") as file:
        return all(file.read(len(part)) == part for part in parts) and not file.read(1)


def _replace(target: str, parts: Iterable[bytes | memoryview]) -> None:
    # Renaming would replace even a read-only file, if its folder can be written to.
    if os.path.exists(target) and not (
        os.access(target, os.W_OK) and os.stat(target).st_mode & 0o222
    ):
        raise PermissionError(errno.EACCES, "the file is read-only")
    draft = os.path.join(os.path.dirname(target), f".wordladder-{os.urandom(6).hex()}")
    # The file that is replaced may be private, so the draft is too until it takes its permissions.
    mode = 0o600 if os.path.exists(target) else 0o666
    try:
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
            _write(file, parts)
            file.flush()
            os.fsync(file.fileno())
        copy_access(target, draft)
        os.replace(draft, target)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(draft)


def copy_access(model: FilePath, path: FilePath) -> None:
    """Give a file another's owner, group and permissions, as far as we and the drive may."""
    with suppress(OSError):
        status = os.stat(model)
        # Only root may give a file away, but its owner may give it to one of their groups.
        for owner in (-1, status.st_uid) if hasattr(os, "chown") else ():
            with suppress(OSError):
                os.chown(path, owner, status.st_gid)
        os.chmod(path, status.st_mode & 0o7777)


def _write(file: BinaryIO, parts: Iterable[bytes | memoryview]) -> None:
    for part in parts:
        for start in range(0, len(part), _BLOCK):
            file.write(part[start : start + _BLOCK])
