"""Reads the parts of a large file as they are needed."""

import errno
import mmap
import os
import stat
import weakref
from _thread import allocate_lock

from wordladder._base import limits
from wordladder._base.checks import FilePath
from wordladder._files.source import name_of, opened

_BLOCK = 2**24  # Ctrl-C is answered between two of these


class RandomAccess:
    """It keeps the file open. A pipe is read at once, if it starts with ``signature``."""

    def __init__(self, path: FilePath, signature: bytes, *, mapped: bool) -> None:
        self._whole: memoryview | None = None
        with opened(path) as file:
            status = None if path == "-" else os.fstat(file.fileno())
            if not (status and stat.S_ISREG(status.st_mode) and status.st_size):
                data = bytearray(file.read(len(signature)))
                while (
                    data.startswith(signature)
                    and len(data) < limits.SAVED_STREAM_BYTES
                    and (block := file.read(_BLOCK))
                ):
                    data += block
                self._whole = memoryview(data)
            elif mapped:
                self._whole = _mapped(file.fileno(), name_of(path))
            else:
                self._descriptor, self._lock = os.dup(file.fileno()), allocate_lock()
                self._close = weakref.finalize(self, os.close, self._descriptor)
        self.size = len(self._whole) if self._whole is not None else status.st_size if status else 0

    def read(self, start: int, size: int) -> memoryview:
        """Return fewer bytes if the file has fewer, as it may once it has been written over."""
        if self._whole is not None:
            return self._whole[start : start + size]
        if size <= _BLOCK:
            return memoryview(self._block(start, size))
        data = bytearray()
        while block := self._block(start + len(data), min(_BLOCK, size - len(data))):
            data += block
        return memoryview(data)

    def close(self) -> None:
        """Let the file be replaced, which Windows refuses while it is open. Later reads fail."""
        if self._whole is None:
            self._descriptor = -1
            self._close()

    def _block(self, start: int, size: int) -> bytes:
        # Forked processes share a file's position, so it is not used where there is a choice.
        if hasattr(os, "pread"):
            return os.pread(self._descriptor, size, start)
        with self._lock:
            os.lseek(self._descriptor, start, os.SEEK_SET)
            return os.read(self._descriptor, size)


def _mapped(descriptor: int, name: str) -> memoryview:
    try:
        return memoryview(mmap.mmap(descriptor, 0, access=mmap.ACCESS_READ))
    except OSError as error:
        if error.errno == errno.ENOMEM:
            raise MemoryError(f"there is no room to map {name} into memory") from None
        raise OSError(error.errno, error.strerror, name) from None
