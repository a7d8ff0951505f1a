"""solve, batch, neighbors and stats, and how the command fails."""

import json
import os
import subprocess
from decimal import Decimal

import pytest
from processes import COMMAND, PATIENCE, linux_only, on_terminal, posix_only, process
from worst_cases import many_answers

import wordladder
from wordladder import WordGraph

SQUARE = "cat\ncot\ncog\ndot\ndog\nemu\n"
HOSTILE = ["=cmd", "\x1bcmd", "+cmd", "<cmd"]
COMMANDS = [
    "solve",
    "fill",
    "batch",
    "neighbors",
    "stats",
    "words",
    "index",
    "generate",
    "check",
    "play",
]


@pytest.fixture(autouse=True)
def square(file_with):
    return file_with(SQUARE, "square.txt")


@pytest.mark.parametrize(
    ("arguments", "out"),
    [
        ("COLD warm", "cold cord word ward warm\n"),
        ("cat dog --dict square.txt --all", "cat cot cog dog\ncat cot dot dog\n"),
        ("cat dog --dict square.txt --limit 1", "cat cot cog dog\n"),
        ("cat dog --dict square.txt --count", "2\n"),
        ("cat --dict square.txt dog --avoid emu,COG --avoid x", "cat cot dot dog\n"),
        ("cat dig --dict square.txt --unlisted-end --limit 1", "cat cot cog dog dig\n"),
        ("cat dog --dict square.txt --avoid emu;cog", "cat cot dot dog\n"),
        ("cot dot --dict square.txt --steps 3", "cot cog dog dot\n"),
        ("cat horse --moves change,insert-delete", "cat hat hot host hose horse\n"),
    ],
)
def test_solve(run, arguments, out):
    done = run(f"solve {arguments}")
    assert (done.status, done.out, done.err) == (0, out, "")


def test_solve_as_json(run):
    assert run("solve cat dog --dict - --all --json", stdin=SQUARE.encode()).json() == {
        "begin": "cat",
        "end": "dog",
        "steps": 3,
        "count": 2,
        "ladders": [["cat", "cot", "cog", "dog"], ["cat", "cot", "dot", "dog"]],
        "reason": None,
    }
    none = run("solve cat emu --dict square.txt --json")
    assert (none.status, none.json()["steps"], none.json()["count"]) == (1, None, 0)
    assert (none.json()["ladders"], none.json()["reason"][:12]) == ([], "'emu' has no")


@pytest.mark.parametrize("costs", ["cog 5\ndot 0.5", "word,count,Cost\ncog,1,5\ndot,9,0.5"])
def test_solve_by_cost(run, file_with, costs):
    file_with(costs, "costs.txt")
    done = run("solve cat dog --dict square.txt --costs costs.txt")
    assert (done.out, done.err) == ("cat cot dot dog\n", "wordladder: cost 2.5\n")
    assert run("solve cat dog --dict square.txt --cost alphabetic --json").json()["cost"] == 28


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("cold wram", "'wram' is not in the dictionary (near spellings: 'warm',"),
        ("cold hot", "different lengths"),
        (
            "ugly cute",
            "'ugly' has no neighbours in the dictionary; there is one with --level large",
        ),
        ("opal ruby", "separate components"),
        ("cat dog --dict square.txt --steps 4", "none has exactly 4 steps"),
    ],
)
def test_no_ladder_says_why(run, arguments, reason):
    done = run(f"solve {arguments}")
    assert (done.status, done.out, reason in done.err) == (1, "", True)


def test_an_unlisted_begin_is_noted(run):
    done = run("solve xold warm")
    assert (done.status, done.out[:5]) == (0, "xold ")
    assert "'xold' is not in the dictionary (near spellings: 'old'," in done.err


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


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_and_version(run, command):
    done = run(f"{command} --help")
    assert (done.status, f"examples:\n  wordladder {command}" in done.out) == (0, True)
    assert run(f"{command} --version").out == f"wordladder {wordladder.__version__}\n"


def test_a_count_of_over_4300_digits(run, file_with):
    case = many_answers(14_400)
    file_with("\n".join(case.words), "many.txt")
    question = f"solve {case.begin} {case.end} --dict many.txt --count"
    assert Decimal(run(question).out) == 2**14_400
    assert json.loads(run(question, "--json").out, parse_int=Decimal)["count"] == 2**14_400
    assert "about 6.79e+4334" in repr(
        wordladder.WordGraph(case.words).ladders(case.begin, case.end)
    )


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


def test_neighbors(run):
    done = run("neighbors cot --dict square.txt cag")
    assert done.out == "word  count  neighbors\ncot       3  cat cog dot\ncag       2  cat cog\n"
    assert "'cag' is not in the dictionary" in done.err
    counts = run("neighbors --dict square.txt --counts --tsv").out
    assert counts == "word\tcount\ncat\t1\ncog\t2\ncot\t3\ndog\t2\ndot\t2\nemu\t0\n"
    assert run("neighbors --dict square.txt --tsv").out.splitlines()[2] == "cog\t2\tcot dog"
    assert run("neighbors cat --dict square.txt --within 2 --json").json() == {
        "word": "cat",
        "count": 3,
        "neighbors": ["cot", "cog", "dot"],
        "distances": [1, 2, 2],
    }


def test_stats(run):
    assert run("stats --dict square.txt --length 3 --json").json() == {
        "lengths": [
            {
                "length": 3,
                "words": 6,
                "edges": 5,
                "components": 2,
                "largest": 5,
                "isolated": 1,
                "best_connected": "cot",
                "most_neighbors": 3,
                "diameter": 3,
                "longest_ladder": ["cat", "cot", "cog", "dog"],
            }
        ],
        "histogram": {"1": 5, "2": 4, "3": 1},
    }
    _, row, _, _, *bars = run("stats --dict square.txt --length 3").out.splitlines()
    assert " ".join(row.split()) == "3 6 5 2 5 1 cot (3) cat to dog (3)"
    assert [len(bar.split()[2]) for bar in bars] == [50, 40, 10]
    assert run("stats --dict square.txt --components").out == "cat cog cot dog dot\nemu\n"
    assert run("stats --dict square.txt --farthest --json").json_lines() == [["cat", "dog"]]
    assert "\n   all  " in run("stats --dict square.txt --moves change,insert-delete").out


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
    path = file_with("\n".join(many_answers(40_000).words))
    with on_terminal("stats --histogram --dict", path) as terminal:
        terminal.wait_for("Measuring")
        terminal.type("\x03")
        assert (terminal.finish(), "Traceback" in terminal.screen) == (130, False)


def test_words_to_avoid_may_have_spaces_between_them(run):
    assert run("solve cold warm --avoid", "card word").out == "cold cord corm worm warm\n"


def test_a_repeated_option_is_noted(run, file_with):
    file_with("cat\ncot")
    done = run("solve cat dog --dict words.txt --dict square.txt")
    assert (done.status, done.err) == (
        0,
        "wordladder: --dict was given more than once, and only the last is used\n",
    )


@pytest.mark.parametrize(
    "arguments", ["solve ship shit", "neighbors shit", "check ship shit ship shit"]
)
def test_a_filtered_word_is_called_so(run, arguments):
    done = run(arguments)
    assert (
        "--offensive" in done.out + done.err,
        "not in the dictionary" in done.out + done.err,
    ) == (True, False)


@pytest.mark.parametrize(
    ("costs", "cost"),
    [("cog,5\nCog,5\ndot,7", 7), ("cog inf\ndot 7", 9), ("cog,inf\ndot,inf", None)],
)
def test_costs_agree_with_the_library(run, file_with, costs, cost):
    file_with(costs, "costs.txt")
    assert run("solve cat dog --dict square.txt --costs costs.txt --json").json()["cost"] == cost


def test_a_doubtful_file_of_costs_does_not_recommend_dictionary_options(run, file_with):
    file_with("cog,kalt,5\ndot,Punkt,6", "costs.txt")
    done = run("solve cat dog --dict square.txt --costs costs.txt")
    assert (done.status, "--column" in done.err, "'word' and 'cost'" in done.err) == (
        2,
        False,
        True,
    )


@pytest.mark.parametrize(
    "arguments",
    [
        "generate --length 3 --steps 2 --dict square.txt --output ./square.txt",
        "generate --length 3 --steps 2 --block square.txt --output square.txt",
        "index square.txt --dict square.txt",
    ],
)
def test_an_input_is_never_overwritten(run, square, arguments):
    done = run(arguments)
    assert (done.status, "also an input" in done.err, square.read_text()) == (2, True, SQUARE)


def test_a_read_only_file_is_not_replaced(run, square):
    square.chmod(0o444)
    done = run("generate --length 3 --steps 2 --force --output square.txt")
    assert (done.status, "read-only" in done.err, square.read_text()) == (2, True, SQUARE)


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


def test_neighbors_of_standard_input(run):
    assert run("neighbors - --dict square.txt", stdin=b"cot\r\n\r\nCat\n") == run(
        "neighbors cot cat --dict square.txt"
    )
    assert run("neighbors - --json").out == ""


def test_an_empty_list_or_a_saved_graph_can_be_blocked(run, file_with, tmp_path):
    file_with("# none yet\n", "empty.txt")
    WordGraph(["card"]).save(tmp_path / "card.graph")
    assert (
        run("solve cold warm --block empty.txt --add empty.txt").out == run("solve cold warm").out
    )
    assert run("solve cold warm --block card.graph").out == run("solve cold warm --avoid card").out


def test_costs_that_match_no_word_are_reported(run, file_with):
    file_with("cord 5\ncrod 2\nlonger 1\nzzzz 4\n", "costs.txt")
    assert (
        "no listed word matches 2 rows, such as 'crod'"
        in run("solve cold warm --costs costs.txt").err
    )


@pytest.mark.parametrize("flags", ["", "--moves change,insert-delete", "--letters graphemes"])
@pytest.mark.parametrize("within", [1, 3])
def test_rows_agree_with_the_library(run, file_with, flags, within):
    words = [
        *SQUARE.split(),
        "=at",
        'c"t',
        "c\\t",
        "cöt",
        "coat",
        "at",
        *(it + "ot" for it in "bfghijklmnpqrsuvw"),
    ]
    file_with("\n".join(words))
    line = f"neighbors --dict words.txt --verbatim {flags} --within {within}"
    graph = WordGraph(words, moves=flags.split()[1].split(",") if "moves" in flags else "change")
    rows = run(line, "--json").json_lines()
    assert [row["word"] for row in rows] == list(graph)
    for row in rows:
        near = list(graph.distances_from(row["word"], within=within).items())[1:]
        assert (row["count"], list(zip(row["neighbors"], row["distances"], strict=True))) == (
            len(near),
            near,
        )
    for style in ("--json", "--tsv", "--counts"):
        assert run(line, style, *graph).out == run(line, style).out
