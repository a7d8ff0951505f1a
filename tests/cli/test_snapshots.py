"""Whole outputs, so that a change in them is seen. WORDLADDER_TEST_UPDATE=1 writes them afresh."""

import os
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent / "snapshots"
LINES = {
    "solve.txt": "solve head tail --all",
    "stats.txt": "stats --length 3 --level children",
    "worksheet.txt": "generate --count 3 --seed 1 --reveal",
    "clued-worksheet.txt": "generate --count 2 --seed 1 --meanings",
    "sheet.html": "generate --steps 3 --seed 1 --meanings --format html",
    "puzzles.csv": "generate --count 3 --seed 1 --format csv",
}


@pytest.mark.parametrize("name", LINES)
def test_output(run, name):
    done = run(LINES[name])
    if os.environ.get("WORDLADDER_TEST_UPDATE"):
        (FOLDER / name).write_bytes(done.out.encode())
    assert (done.status, done.out) == (0, (FOLDER / name).read_text("utf-8"))
