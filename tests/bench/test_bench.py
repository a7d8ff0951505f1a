"""wordladder bench, on right and subtly wrong solutions in each language."""

import json
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest
import reference
from processes import COMMAND, PATIENCE, linux_only, needs_memory_cap

from wordladder._base import limits
from wordladder._bench import workloads

FILES = {"py": "right.py.txt", "java": "Right.java", "cpp": "right.cpp"}
TOOLS = {"java": "javac", "cpp": "g++"}
WORDS = "cat\ncot\ncog\ndot\ndog\n"
START = {
    "py": "        unseen, level, parents =",
    "java": "        Set<String> unseen =",
    "cpp": "        unordered_set<string> unseen(",
}


def in_each_language(**changes):
    """Each is the pairs of text to replace in the right solution. A str goes before its search."""
    cases = [
        pytest.param(language, change, id=language, marks=[pytest.mark.long] * (language in TOOLS))
        for language, change in changes.items()
    ]
    return pytest.mark.parametrize(("language", "change"), cases)


def solution_in(language, change=()):
    if language in TOOLS and not shutil.which(TOOLS[language]):
        pytest.skip(f"needs {TOOLS[language]}")
    source = (Path(__file__).parent / "solutions" / FILES[language]).read_text("utf-8")
    if isinstance(change, str):
        change = START[language], f"        {change}\n{START[language]}"
    for old, new in zip(change[::2], change[1::2], strict=True):
        assert old in source
        source = source.replace(old, new, 1)
    Path(f"mine.{language}").write_text(source, "utf-8")
    return f"mine.{language}"


@pytest.fixture
def bench(run, file_with):
    def judged(language, change=(), *options, words=WORDS):
        return run("bench --dict", file_with(words), solution_in(language, change), *options)

    return judged


def failure_of(done, kind):
    failure = done.json()["failure"]
    assert (done.status, failure["kind"], done.json()["timings"]) == (1, kind, [])
    ladders = reference.ladders(failure["begin"], failure["end"], failure["words"][:600])
    length = len(ladders[0]) if ladders else 0
    assert failure["expected"] == (length if failure["function"] == "ladderLength" else ladders)
    return failure


def line_of(text, language):
    lines = Path(f"mine.{language}").read_text("utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)


def test_the_race_without_a_solution(run, monkeypatch):
    monkeypatch.setattr(workloads, "_ALPHABETS", {300: 3, 3000: 5})
    monkeypatch.setattr(workloads, "_MOST_QUESTIONS", 2)
    pytest.importorskip("matplotlib")
    done = run("bench --chart times.svg")
    rows = [line.split("  ")[0] for line in done.out.splitlines()]
    assert (done.status, rows.count("3,000 seeded"), rows.count("growth")) == (0, 2, 2)
    assert "racing on 5,237 words (English)" in done.err
    assert ">wildcard keys<" in Path("times.svg").read_text("utf-8")
    assert "holds something else" in run("bench --chart times.svg").err


@in_each_language(
    py=(
        *("class S", "kept = []\nprint('replied')\nclass S"),
        *("        return parents", "        assert not kept\n        kept.append(1)\n"
          "        wordList.clear()\n        print('replied')\n        return parents"),
    ),
    java=(
        *("private final List<List", "private static final List<List"),
        *("return parents;", 'wordList.clear(); System.out.println("replied"); return parents;'),
    ),
    cpp=(
        *("class Solution {\n", "#define int long long\n"),
        *("    void search", 'auto _ = puts("replied");\nclass Solution {\nvoid search'),
        *("return found;", 'wordList.clear(); puts("replied"); return found;'),
        *("\n};", "\n};\nsigned main() { return 1; }"),
    ),
)  # fmt: skip
def test_a_right_one_passes_though_it_prints_and_keeps_state(bench, language, change):
    done = bench(language, change, "--json")
    timings = done.json()["timings"]
    assert (done.status, done.json()["failure"]) == (0, None)
    assert "findLadders is right only when it is loaded afresh" in done.err
    assert [timing["solver"] for timing in timings].count(f"mine.{language}") == 2
    assert all(timing["words"] == 5 and timing["seconds"] > 0 for timing in timings)


@in_each_language(
    py=("string.ascii_lowercase", "string.ascii_lowercase[: 25 + (i != 8)]"),
    java=("<= 'z'", "<= (i == 8 ? 'y' : 'z')"),
    cpp=("<= 'z'", "<= (i == 8 ? 'y' : 'z')"),
)
def test_one_letter_that_is_missed_in_one_place(bench, language, change):
    failure = failure_of(bench(language, change, "--json"), "wrong")
    assert (failure["words"], failure["end"][8:], failure["got"]) == ([failure["end"]], "z", 0)


@in_each_language(
    py=("following.add(other)", "following.add(other); unseen.remove(other)"),
    java=("following.add(", "unseen.remove(step.getKey()); following.add("),
    cpp=("following.insert(other);", "following.insert(other); unseen.erase(other);"),
)
def test_a_word_that_is_crossed_off_too_soon(bench, language, change):
    failure = failure_of(bench(language, change, "--json"), "wrong")
    assert (len(failure["words"]) <= 5, len(failure["expected"]), len(failure["got"])) == (
        True,
        2,
        1,
    )
    assert failure["explanation"].startswith("A ladder is missing")


@pytest.mark.parametrize("base", [26, 31])
def test_words_that_are_known_only_by_a_hash(run, file_with, base):
    source = f"""def ladder_length(begin, end, words):
    key = lambda word: reduce(lambda total, it: (total * {base} + ord(it)) % 2**32, word, 0)
    listed, level, length = {{key(word): word for word in words}}, [begin], 1
    while level and end not in level:
        cuts = [(word[:i], word[i + 1 :]) for word in level for i in range(len(word))]
        near = [head + letter + tail for head, tail in cuts for letter in ascii_lowercase]
        level, length = [listed.pop(key(word)) for word in near if key(word) in listed], length + 1
    return length if level else 0"""
    assert failure_of(run("bench --json", file_with(source, "hashed.py")), "wrong")["expected"] == 0


def test_steps_counted_for_words(bench):
    done = bench("py", ("endWord, 1", "endWord, 0"))
    assert (done.status, "as if it counted steps" in done.out) == (1, True)
    assert "  expected   2\n  got        1\n" in done.out


@in_each_language(
    py="wordList[3 if len(wordList) == 3 else 0]",
    java="wordList.get(wordList.size() == 3 ? 3 : 0);",
    cpp="wordList.at(wordList.size() == 3 ? 3 : 0);",
)
def test_an_error_points_into_the_users_file(bench, language, change):
    failure, line = (
        failure_of(bench(language, change, "--json"), "error"),
        line_of(change, language),
    )
    place = {"py": f'"mine.py", line {line}', "java": f"(mine.java:{line})", "cpp": "range"}
    assert (len(failure["words"]), place[language] in failure["explanation"]) == (3, True)


@in_each_language(py="import os; os._exit(3)", java="System.exit(3);", cpp="abort();")
def test_a_crash(bench, language, change):
    assert len(failure_of(bench(language, change, "--json"), "error")["words"]) == 1


@needs_memory_cap
@in_each_language(
    py="bytearray(2**30)",
    java="wordList.add(new String(new char[1 << 29]));",
    cpp="static vector<char> all(1 << 30);",
)
def test_the_limit_on_memory(bench, language, change, monkeypatch):
    monkeypatch.setattr(limits, "SOLUTION_BYTES", 2**28)
    explanation = failure_of(bench(language, change, "--json"), "error")["explanation"]
    assert "MemoryError" in explanation or "bad_alloc" in explanation


@in_each_language(py="x = (", java="int x = y;", cpp="int x = y;")
def test_one_that_does_not_compile(bench, language, change):
    done, line = bench(language, change), line_of(change, language)
    place = f'"mine.py", line {line}' if language == "py" else f"mine.{language}:{line}:"
    assert (done.status, done.out, place in done.err) == (2, "", True)


@pytest.mark.parametrize(
    ("name", "source", "complaint"),
    [
        ("a.py", "def other(): pass", "no class Solution with a public ladderLength"),
        ("a.py", "input()", "EOFError"),
        ("a.txt", "cat", "a word list goes after --dict"),
        ("a.java", "class Solution {}", "needs javac"),
        ("a.cpp", "class Solution {};", "needs g++ or c++ or clang++"),
    ],
)
def test_what_cannot_be_loaded(run, file_with, monkeypatch, name, source, complaint):
    monkeypatch.setenv("PATH", "")
    done = run("bench", file_with(source, name))
    assert (done.status, complaint in done.err) == (2, True)


@pytest.mark.long
def test_a_search_that_follows_every_dead_end(run, file_with):
    source = """def find_ladders(begin, end, words):
    unseen, paths = set(words) - {begin}, [[begin]]
    while paths and all(path[-1] != end for path in paths):
        near = {it[-1]: None for it in paths}
        near = {it: [w for w in unseen if sum(map(ne, w, it)) == 1] for it in near}
        paths = [path + [word] for path in paths for word in near[path[-1]]]
        unseen -= {path[-1] for path in paths}
    return [path for path in paths if path[-1] == end]"""
    done = run("bench --time-limit 10", file_with(source, "slow.py"))
    assert (done.status, "on a case of many dead ends" in done.out) == (1, True)
    begin, end, words = map(json.loads, Path("slow-case.txt").read_text("utf-8").splitlines())
    assert (begin in words, end in words, 400 < len(words) <= 500) == (True, True, True)


def test_a_saved_case_replaces_no_other_file(bench):
    Path("mine-case.txt").write_text("notes")
    failure = failure_of(bench("py", "while True: pass", "--json", "--time-limit", 0.1), "timeout")
    assert (failure["saved"], Path("mine-case.txt").read_text()) == ("mine-case-2.txt", "notes")
    assert Path(failure["saved"]).read_text().startswith('"hit"\n"cog"\n["hot","dot",')


def test_letters_outside_a_to_z_do_not_count_against_it(bench):
    done = bench("py", words="кот\nкит\nрот\n")
    assert "afresh" not in done.err
    assert (done.status, "other answer" in done.out, "outside a to z" in done.err) == (
        0,
        True,
        True,
    )


def is_running(number):
    try:
        return Path(f"/proc/{number}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@linux_only
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGTERM"])
def test_nothing_outlives_the_command(tmp_path, ending):
    mark, scratch = tmp_path / "ids", tmp_path / "scratch"
    source = f"""import os, subprocess
def ladder_length(*_):
    child = subprocess.Popen(["sleep", "1000"])
    open("ids", "w").write(f"{{os.getpid()}} {{child.pid}}")
    os.replace("ids", {str(mark)!r})
    return 9 ** 9 ** 9"""
    (tmp_path / "stuck.py").write_text(source)
    scratch.mkdir()
    line = [*COMMAND, "bench", "stuck.py", "--time-limit", "1000"]
    with subprocess.Popen(line, cwd=tmp_path, env=os.environ | {"TMPDIR": str(scratch)}) as command:
        wait_until(mark.exists)
        command.send_signal(getattr(signal, ending))
    wait_until(lambda: not any(map(is_running, mark.read_text().split())))
    wait_until(lambda: not any(scratch.iterdir()))
