"""wordladder batch"""

import subprocess

import pytest
from processes import COMMAND

pytestmark = pytest.mark.usefixtures("square")


@pytest.mark.parametrize(
    "content",
    [
        b"cat dog\n\n# a comment\nCAT\temu",
        b'\xef\xbb\xbfbegin,end\r\n"cat", "dog"\r\ncat,emu\r\n,\r\n',
        b"id;End;Begin\r1;dog;cat\r2;emu;cat\r",
        "cat → dog\ncat -> emu\n".encode("utf-16"),
        b'{"begin": "cat", "end": "dog"}\n["cat", "emu"]\n',
    ],
)
def test_batch(run, content):
    done = run("batch - --dict square.txt", stdin=content)
    assert (done.status, done.out) == (0, "cat\tdog\t3\ncat\temu\t\n")


def test_a_bad_line_loses_no_others(run, file_with):
    file_with(b'cat dog\ncat\na b c\nb\xe4r bar\n"cat,dog\n{"begin": 1}\ncot dog\n', "pairs.txt")
    done = run("batch pairs.txt --dict square.txt --json --precompute --workers 2 --encoding utf-8")
    assert (done.status, [row["steps"] for row in done.json_lines()]) == (2, [3, 2])
    assert [line.split(": ")[1] for line in done.err.splitlines()] == [
        f"pairs.txt, line {number}" for number in range(2, 7)
    ]


def test_batch_answers_before_its_input_ends():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "batch", "-"], text=True, **pipes) as child:
        child.stdin.write("cold warm\n")
        child.stdin.flush()
        assert child.stdout.readline() == "cold\twarm\t4\n"


@pytest.mark.parametrize("workers", [1, 3])
def test_ladders_and_reasons(run, english, workers):
    words = sorted(word for word in english if len(word) == 4)[::9]
    pairs = [*zip(words, reversed(words), strict=True), ("cold", "wram"), ("=a", "=a")]
    given = "".join(f"{begin} {end}\n" for begin, end in pairs).encode()
    rows = run(f"batch --ladders --json --workers {workers}", stdin=given).json_lines()
    assert [row["ladder"] for row in rows] == [english.ladder(*pair) for pair in pairs]
    assert [row["steps"] for row in rows] == english.distances(pairs)
    assert [row["reason"] for row in rows] == [english.ladders(*pair).reason for pair in pairs]
    *_, typo, formula = table = run("batch --ladders", stdin=given).out.splitlines()
    assert {line.count("\t") for line in table} == {4}
    assert typo.startswith("cold\twram\t\t\tno ladder: 'wram' is not in the dictionary")
    assert formula == "'=a\t'=a\t0\t'=a\t"
