"""The command as a process of its own, with pipes or on a pseudo-terminal."""

import os
import select
import subprocess
import sys
from contextlib import contextmanager

import pytest

COMMAND = [sys.executable, "-m", "wordladder"]
PATIENCE = 120  # seconds; only to keep a broken test from hanging

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
needs_memory_cap = pytest.mark.skipif(
    sys.platform != "linux" or "asan" in os.environ.get("LD_PRELOAD", ""),
    reason="needs a memory cap, which AddressSanitizer cannot run under",
)


def process(line, *more, env=(), **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": PATIENCE} | options
    return subprocess.run([*COMMAND, *line.split(), *more], env=os.environ | dict(env), **options)


class Terminal:
    def __init__(self, descriptor, child):
        self._descriptor, self.child = descriptor, child
        self.screen, self._read_to = "", 0

    def type(self, text):
        os.write(self._descriptor, text.encode())

    def wait_for(self, text):
        while text not in self.screen[self._read_to :]:
            assert self._read(), f"never saw {text!r} in {self.screen!r}"
        self._read_to = self.screen.index(text, self._read_to) + len(text)

    def interrupt(self):
        """Press Ctrl-C until it works. Python may overlook one in a callback, or before a read."""
        for _ in range(PATIENCE // 10):
            self.type("\x03")
            while select.select([self._descriptor], [], [], 10)[0]:
                if not self._read():
                    return self.child.wait(PATIENCE)
        raise AssertionError(self.screen)

    def finish(self):
        while self._read():
            pass
        return self.child.wait(PATIENCE)

    def _read(self):
        assert select.select([self._descriptor], [], [], PATIENCE)[0], self.screen
        try:
            data = os.read(self._descriptor, 65536)
        except OSError:  # how Linux says that the other end has closed
            return False
        self.screen += data.decode(errors="replace")
        return bool(data)


@contextmanager
def on_terminal(line, *more, env=()):
    import fcntl
    import pty
    import signal
    import termios

    def take_terminal():
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a background job starts with it ignored

    ours, theirs = pty.openpty()
    child = subprocess.Popen(
        [*COMMAND, *line.split(), *more],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env=os.environ | {"TERM": "xterm", "NO_COLOR": ""} | dict(env),
        start_new_session=True,
        preexec_fn=take_terminal,
    )
    os.close(theirs)
    try:
        yield Terminal(ours, child)
    finally:
        child.kill()
        child.wait()
        os.close(ours)
