"""Turns a solution's file into a command that runs it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from wordladder._base import limits
from wordladder._base.messages import shown
from wordladder._errors import WordLadderError
from wordladder._files.text import Text

_RUNNERS = Path(__file__).parent / "runners"
_COMPILING_SECONDS = 120
_MOST_LINES = 20  # of a compiler's complaint
_JAVA_PACKAGES = "util util.function util.stream util.concurrent util.regex math io"
_JAVA_IMPORTS = "".join(f"import java.{name}.*; " for name in _JAVA_PACKAGES.split())
_JAVA_IMPORTS += "import javafx.util.*; "


class LoadError(WordLadderError):
    """A solution that cannot be compiled or started. ``details`` are its language's own lines."""

    def __init__(self, message: str, details: str = "") -> None:
        super().__init__(message)
        self.details = [line[:400] for line in details.expandtabs().splitlines()[:_MOST_LINES]]


class Program(NamedTuple):
    name: str
    folder: Path  # where it runs
    command: list[str]
    answers_once: bool = False  # as only a new process forgets its global variables
    needs_warming: bool = False


def program_from(path: str, folder: Path) -> Program:
    suffix = os.path.splitext(path)[1].lower()
    makers = {".py": python_program, ".java": _java, ".cpp": _cpp, ".cc": _cpp, ".cxx": _cpp}
    if suffix not in makers:
        raise WordLadderError(
            f"{shown(path)} is not a .py, .java or .cpp file; a word list goes after --dict"
        )
    text = Text(path)
    source = "".join(text.chunks())
    text.warn()
    if suffix != ".py" and not re.search(r"\b(?:class|struct)\s+Solution\b", source):
        raise LoadError(f"{path} has no class Solution")
    return makers[suffix](source, path, folder)


def python_program(source: str, name: str, folder: Path, imports_from: str = "") -> Program:
    (folder / "source.py").write_text(source, "utf-8")
    imports_from = imports_from or os.path.dirname(os.path.abspath(name))
    arguments = _RUNNERS / "python.py", folder / "source.py", name, imports_from
    command = [sys.executable, "-BP", *map(str, arguments), str(limits.SOLUTION_BYTES)]
    return Program(name, folder, command)


def _java(source: str, name: str, folder: Path) -> Program:
    javac = _tool(name, "a JDK, such as Debian's default-jdk-headless", "javac")
    java = shutil.which("java", path=os.path.dirname(javac)) or _tool(name, "a JDK", "java")
    public = re.search(r"(?m)^public\s+(?:final\s+)?class\s+(\w+)", source)
    copy = f"{public[1] if public else 'Solution'}.java"
    # The imports share the first line, so that the others keep their numbers.
    source = _JAVA_IMPORTS + re.sub(r"(?m)^[ \t]*package[ \t]+[\w.]+[ \t]*;", "", source)
    (folder / copy).write_text(source, "utf-8")
    ours = [str(_RUNNERS / file) for file in ("Pair.java", "Runner.java")]
    small = ["-XX:+UseSerialGC", "-XX:CompressedClassSpaceSize=256m", "-XX:-UsePerfData"]
    command = [javac, "-J-Xmx512m", *(f"-J{flag}" for flag in small), "-encoding", "UTF-8"]
    complaint = _compile([*command, "-nowarn", "-d", "classes", copy, *ours], folder)
    if complaint is not None:
        complaint = re.sub(rf"(?m)^{copy}(?=:)", lambda _: name, complaint)
        first_line = rf"(?m)^{re.escape(_JAVA_IMPORTS)}(.*\n) {{{len(_JAVA_IMPORTS)}}}"
        raise LoadError(f"{name} does not compile", re.sub(first_line, r"\1", complaint))
    command = [java, f"-Xmx{limits.SOLUTION_BYTES}", *small, "-XX:-OmitStackTraceInFastThrow"]
    command += ["-cp", "classes", "wordladder.Runner", name]
    return Program(name, folder, command, needs_warming=True)


def _cpp(source: str, name: str, folder: Path) -> Program:
    compiler = _tool(name, "a C++ compiler, such as Debian's g++", "g++", "c++", "clang++")
    before, after = ((_RUNNERS / f"{it}.cpp").read_text("utf-8") for it in ("before", "after"))
    quoted = os.path.abspath(name).replace("\\", "\\\\").replace('"', '\\"')
    (folder / "source.cpp").write_text(f'{before}#line 1 "{quoted}"\n{source}{after}', "utf-8")
    command = [compiler, "-std=c++2b", "-O2", "-pthread", "-w", "-o", "solution"]
    command += [
        f"-DMEMORY_BYTES={limits.SOLUTION_BYTES}U",
        "-iquote",
        str(Path(name).resolve().parent),
    ]
    complaint = _compile([*command, "source.cpp", str(_RUNNERS / "channel.cpp")], folder)
    if complaint is not None:
        raise LoadError(f"{name} does not compile", complaint.replace(os.path.abspath(name), name))
    return Program(name, folder, [str(folder / "solution")], answers_once=True)


def _tool(name: str, what: str, *programs: str) -> str:
    if found := next(filter(None, map(shutil.which, programs)), None):
        return os.path.abspath(found)
    raise LoadError(
        f"{name} needs {' or '.join(programs)}, which is not on the PATH; install {what}"
    )


def _compile(command: list[str], folder: Path) -> str | None:
    """Return the compiler's complaint, if it fails."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_COMPILING_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return f"the compiler was stopped after {_COMPILING_SECONDS} seconds"
    return (done.stderr or done.stdout).decode(errors="replace") if done.returncode else None
