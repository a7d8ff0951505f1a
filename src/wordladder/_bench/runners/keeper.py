"""Ends the solution that is running, and removes the folder, however the command itself ends.

Each line of its input is the id of the running process, or 0. The input closes with the command.
"""

import os
import shutil
import signal
import sys
from contextlib import suppress


def end_process(number: int) -> None:
    """It leads a group, so whatever it has started ends too."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.kill(number, signal.SIGTERM)
        else:
            os.killpg(number, signal.SIGKILL)


if __name__ == "__main__":
    running = 0
    for line in sys.stdin:
        running = int(line)
    if running:
        end_process(running)
    shutil.rmtree(sys.argv[1], ignore_errors=True)
