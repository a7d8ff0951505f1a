"""Runs code in a process of its own, so that its peak memory is its own."""

import json
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

HERE = Path(__file__).parent
COMMAND = shutil.which("wordladder", path=sysconfig.get_path("scripts"))

# getrusage would report the parent's peak, which a child inherits. This needs Linux.
_PRELUDE = """
def memory(field):
    with open("/proc/self/status") as status:
        return 1024 * next(int(line.split()[1]) for line in status if line.startswith(field))
result = {}
"""
_REPORT = """
result["peak"] = memory("VmHWM")
print(repr(result).replace("'", '"'))
"""


def measured(code: str, *arguments: object) -> dict[str, float]:
    """Return the numbers that the code puts in ``result``, and its peak memory in bytes."""
    line = [sys.executable, "-W", "ignore", "-c", _PRELUDE + code + _REPORT, *map(str, arguments)]
    return json.loads(subprocess.check_output(line, cwd=HERE, timeout=900))
