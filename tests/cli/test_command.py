"""How the command fails, and how it treats pipes, terminals and files."""

import os
import subprocess
from itertools import product

import pytest
from processes import COMMAND, PATIENCE, linux_only, on_terminal, posix_only, process

import wordladder
from wordladder._bench.worst_cases import many_answers

HOSTILE = ["=cmd", "\x1bcmd", "+cmd", "<cmd"]

pytestmark = pytest.mark.usefixtures("square")


def test_notes_on_the_file_are_a_line_each(run, file_with):
    file_with("2\nbår/A\nbär\nco-op\n".encode("latin-1"), "sv.dic")
    done = run("solve bår bär --dict sv.dic")
    assert (done.out, len(done.err.splitlines())) == ("bår bär\n", 3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "usage:"),
        ("fly", "not a command"),
        ("solve cold", "required: END"),
        ("solve a b --limit -1", "not a whole number"),
        ("solve a b --dict missing.txt", "missing.txt: No such file"),
        ("solve a b --dict .", "wordladder: .: "),
        ("solve a b --dict square.txt --level large", "cannot go with --dict"),
        ("solve a b --column 5", "--column describes a file"),
        ("solve a b --moves fly", "'fly' is not a move"),
        ("solve a b --steps 3 --all", "cannot be combined with --all"),
        ("solve a b --steps 3 --cost rarity", "cannot be combined with --cost"),
        ("solve a b --count --all", "cannot be combined with --all"),
        ("solve a b --cost alphabetic --moves anagram", "cannot be combined"),
        ("solve a b --budget 5", "add --steps"),
        ("solve a b --draw x.pdf", ".dot, .svg or .png"),
        ("solve cold warm --draw missing/x.dot", "missing/x.dot: No such file"),
        ("solve cold warm --steps 40 --budget 10", "gave up"),
        ("solve cat dog --costs square.txt", "a word and a number"),
        ("solve cat dog --costs blank.txt", "line 2: the cost '' is not a finite number"),
        ("batch - --dict -", "standard input"),
        ("batch missing.txt", "No such file"),
        ("stats --length 99", "no words of 99 letters"),
        ("stats --length 3 --moves insert-delete", "cannot be combined"),
    ],
)
def test_bad_usage_and_input(run, file_with, arguments, message):
    file_with("cog,5\ndot,\ncot,1", "blank.txt")
    done = run(arguments)
    assert (done.status, done.out, message in done.err) == (2, "", True)


@pytest.mark.parametrize(
    "arguments",
    [
        "solve =cmd \x1bcmd",
        "solve \x1bcmd \x1bcmx --json",
        "solve a b \x1b",
        "neighbors",
        "neighbors --tsv",
        "words",
        "fill \x1bcmd _ =cmd",
        "stats --components",
        "stats",
        "batch -",
        "generate --length 4 --steps 1 --count 6",
        "generate --length 4 --steps 1 --count 6 --format csv",
        "check \x1bcmd =cmd \x1bcmx",
        "play \x1bcmd =cmd",
    ],
)
def test_words_stay_text(run, file_with, arguments):
    file_with("\n".join(HOSTILE), "hostile.txt")
    done = run(f"{arguments} --dict hostile.txt --verbatim", stdin=b"=cmd \x1bcmd\n")
    assert "\x1b" not in done.out + done.err
    assert "\\x1b" in done.out + done.err
    if "sv" in arguments or "batch" in arguments:
        cells = done.out.replace(",", "\n").replace("\t", "\n").splitlines()
        assert not any(cell.startswith(("=", "+")) for cell in cells)


def test_a_terminal_that_cannot_print_a_letter(file_with):
    path = file_with("żaba\nbaba")
    done = process("solve żaba baba --dict", path, env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stdout.strip(), done.stderr) == (0, b"\\u017caba baba", b"")


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_all_streams_and_a_closed_pipe_is_quiet(file_with, unbuffered):
    case = many_answers(70)
    line = [
        *COMMAND,
        "solve",
        case.begin,
        case.end,
        "--all",
        "--dict",
        file_with("\n".join(case.words)),
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        line, env=os.environ | {"PYTHONUNBUFFERED": unbuffered}, **pipes
    ) as child:
        assert len(child.stdout.readline().split()) == case.length
        child.stdout.close()
        assert (child.stderr.read(), child.wait(PATIENCE)) == (b"", 0)


@linux_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_full_disk(unbuffered):
    with open("/dev/full", "w") as full:
        done = process("solve cold warm", stdout=full, env={"PYTHONUNBUFFERED": unbuffered})
    assert done.returncode == 2
    assert done.stderr == b"wordladder: cannot write the output: No space left on device\n"


@posix_only
def test_a_file_appears_whole_or_not_at_all(tmp_path):
    import resource

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

    target = tmp_path / "puzzles.csv"
    target.write_text("before")
    done = process(
        "generate --length 4 --steps 4 --count 50 --force --output", target, preexec_fn=small_disk
    )
    assert (done.returncode, b"puzzles.csv: File too large" in done.stderr) == (2, True)
    assert (target.read_text(), sorted(os.listdir(tmp_path))) == (
        "before",
        ["puzzles.csv", "square.txt"],
    )


@posix_only
@pytest.mark.parametrize("closing", [">&-", "2>&-", "<&-"])
def test_closed_streams(closing):
    line = ["sh", "-c", f'"$@" {closing}', "sh", *COMMAND, "batch", "-"]
    done = subprocess.run(line, input=b"cold\n", capture_output=True)
    assert (done.returncode in (0, 2), b"Traceback" in done.stderr + done.stdout) == (True, False)


@posix_only
def test_changed_letters_are_highlighted_on_a_terminal():
    with on_terminal("solve cold warm") as terminal:
        assert terminal.finish() == 0
        assert terminal.screen.startswith("cold co\x1b[1;4;33mr\x1b[0md \x1b[1;4;33mw\x1b[0mord")
    with on_terminal("solve cold warm", env={"NO_COLOR": "1"}) as terminal:
        assert (terminal.finish(), terminal.screen) == (0, "cold cord word ward warm\r\n")


@posix_only
@pytest.mark.parametrize("line", ["neighbors --tsv", "stats --components", "solve cat dog --top 5"])
def test_progress_shows_on_a_terminal(file_with, tmp_path, line):
    os.mkfifo(slow := tmp_path / "slow")
    with on_terminal(line, "--dict", slow) as terminal:
        terminal.wait_for("Reading words")
        slow.write_text("cat 1\ncot 2\ndot 3\ndog 4\n")
        assert terminal.finish() == 0
        assert "cat" in terminal.screen.rpartition("Reading words")[2]


@posix_only
def test_progress_shows_in_work_that_has_no_name(tmp_path):
    os.mkfifo(slow := tmp_path / "slow.dot")
    with on_terminal("solve cold warm --draw", slow) as terminal:
        terminal.wait_for("Working")
        assert "digraph" in slow.read_text()
        assert terminal.finish() == 0


@posix_only
def test_ctrl_c_during_long_work(file_with):
    # Measuring a million words takes hours, so it cannot end before the key is pressed.
    path = file_with("\n".join(map("".join, product("acgt", repeat=10))))
    with on_terminal("stats --histogram --dict", path) as terminal:
        terminal.wait_for("Measuring")
        assert (terminal.interrupt(), "Traceback" in terminal.screen) == (130, False)


@pytest.mark.parametrize(
    "arguments",
    [
        "generate --length 3 --steps 2 --dict square.txt --output ./square.txt",
        "generate --length 3 --steps 2 --block square.txt --output square.txt",
        "index square.txt --dict square.txt",
    ],
)
def test_an_input_is_never_overwritten(run, square, arguments):
    words = square.read_text()
    done = run(arguments)
    assert (done.status, "also an input" in done.err, square.read_text()) == (2, True, words)


def test_a_read_only_file_is_not_replaced(run, square):
    words = square.read_text()
    square.chmod(0o444)
    done = run("generate --length 3 --steps 2 --force --output square.txt")
    assert (done.status, "read-only" in done.err, square.read_text()) == (2, True, words)


@posix_only
def test_with_no_standard_output_the_work_is_done_and_the_status_tells(tmp_path):
    def status(*arguments):
        return subprocess.run(["sh", "-c", '"$@" >&-', "sh", *COMMAND, *arguments]).returncode

    assert status("generate", "--length=3", "--steps=2", f"--output={tmp_path}/p.csv") == 0
    assert len(wordladder.read_puzzles(tmp_path / "p.csv")) == 1
    assert (status("check", "cat", "dog", "cat,dog"), status("check", "cat", "cot", "cat,cot")) == (
        1,
        0,
    )
