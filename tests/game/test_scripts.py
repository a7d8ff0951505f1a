"""The page's rules, search and record, whose tests in page/ run under Node."""

import shutil
import subprocess
from pathlib import Path

import pytest
from processes import PATIENCE


@pytest.mark.skipif(not shutil.which("node"), reason="needs node")
@pytest.mark.parametrize("script", ["rules", "typing", "search", "adviser", "progress"])
def test_script(script):
    command = ["node", "--test", Path(__file__).parent / "page" / f"{script}.test.mjs"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE)
    assert done.returncode == 0, done.stdout + done.stderr
