"""Help, advice and completion."""

import shutil
import subprocess

import pytest
from processes import posix_only

import wordladder

COMMANDS = [
    "solve",
    "fill",
    "batch",
    "neighbors",
    "edges",
    "stats",
    "words",
    "index",
    "generate",
    "check",
    "play",
    "bench",
]


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_and_version(run, command):
    done = run(f"{command} --help")
    assert (done.status, f"examples:\n  wordladder {command}" in done.out) == (0, True)
    assert run(f"{command} --version").out == f"wordladder {wordladder.__version__}\n"


def test_the_rarer_dictionary_options_have_a_topic_of_their_own(run):
    own, topic = run("solve --help").out, run("help dictionary").out
    assert all(f"\n  {flag} " in own for flag in ("--level", "--language", "--dict", "--moves"))
    assert ("wordladder help dictionary" in own, "\n  --inflect" in own) == (True, False)
    assert topic.count("\n  --") == 20
    assert "inflect" in run("completion fish").out


def test_a_missing_command_is_suggested(run):
    assert "`wordladder solve cold warm`" in run("cold warm").err
    assert "`wordladder generate`" in run("genrate").err
    assert run("help solve").out == run("solve --help").out


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_completion(run, shell):
    script = run("completion", shell).out
    assert "related" in script
    if shutil.which(shell) and shutil.which("sh"):
        subprocess.run([shell, "-n"], input=script, text=True, check=True)


@pytest.mark.parametrize(
    ("line", "offered"),
    [("batch pa", "pairs.csv"), ("solve --language p", "pt"), ("solve --moves an", "anagram")],
)
@pytest.mark.parametrize("shell", ["bash", "fish"])
@posix_only
def test_completion_offers_files_and_values(run, file_with, shell, line, offered):
    if not shutil.which(shell):
        pytest.skip(f"needs {shell}")
    file_with("", "pairs.csv")
    asking = {
        "bash": f"COMP_WORDS=(wordladder {line}); COMP_CWORD={len(line.split())}; "
        '_shtab_wordladder; echo "${COMPREPLY[@]}"',
        "fish": f"complete -C 'wordladder {line}'",
    }
    script = f"{run('completion', shell).out}\n{asking[shell]}"
    assert offered in subprocess.check_output([shell], input=script, text=True).split()


@pytest.mark.parametrize("command", COMMANDS)
def test_help_starts_with_a_short_usage_and_has_no_long_list(run, command):
    usage, *sections = run(command, "--help").out.split("\n\n")
    assert usage.count("--") <= 1
    assert max(section.count("\n  -") for section in sections) <= 8
