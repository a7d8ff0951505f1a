"""Writes a file so that it appears whole or not at all."""

import errno
import os
import shutil
from contextlib import suppress

from wordladder._base.checks import FilePath


def save(path: FilePath, data: bytes) -> None:
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a device or pipe must stay one
            with open(path, "wb") as file:
                file.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _replace(target: str, data: bytes) -> None:
    # Renaming over a file asks only its folder's leave.
    if os.path.exists(target) and not (
        os.access(target, os.W_OK) and os.stat(target).st_mode & 0o222
    ):
        raise PermissionError(errno.EACCES, "the file is read-only")
    draft = os.path.join(os.path.dirname(target), f".wordladder-{os.urandom(6).hex()}")
    try:
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        os.replace(draft, target)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(draft)
