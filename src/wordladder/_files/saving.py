"""Writes a file so that it appears whole or not at all."""

import errno
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import BinaryIO

from wordladder._base.checks import FilePath

_BLOCK = 2**24  # Ctrl-C is answered between two of these


def save(path: FilePath, *parts: bytes | memoryview) -> None:
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a device or pipe must stay one
            with open(path, "wb") as file:
                _write(file, parts)
        else:
            _replace(os.path.realpath(path), parts)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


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
        with suppress(FileNotFoundError):
            os.chmod(draft, os.stat(target).st_mode & 0o7777)
        os.replace(draft, target)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(draft)


def _write(file: BinaryIO, parts: Iterable[bytes | memoryview]) -> None:
    for part in parts:
        for start in range(0, len(part), _BLOCK):
            file.write(part[start : start + _BLOCK])
