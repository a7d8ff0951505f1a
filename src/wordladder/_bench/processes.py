"""Calls a solution in a process of its own, within limits. runners/ describes the exchange."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any, NamedTuple

from wordladder._base import limits
from wordladder._bench.exercise import PARTS, Case, Part
from wordladder._bench.programs import LoadError, Program
from wordladder._bench.runners import keeper

_STARTING_SECONDS = 15  # to load a solution, or to read a question
_REPLYING_SECONDS = 0.2  # beyond a call's limit


class Outcome(NamedTuple):
    got: Any = None
    seconds: float = 0
    peak_bytes: int | None = None  # that the call added; known only on Linux
    error: str | None = None
    is_too_slow: bool = False
    is_too_large: bool = False


class Workplace(NamedTuple):
    root: Path
    keeper: IO[bytes]

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.root))

    def watch(self, process: int) -> None:
        self.keeper.write(b"%d\n" % process)


@contextmanager
def workplace() -> Iterator[Workplace]:
    root = Path(tempfile.mkdtemp(prefix="wordladder-"))
    command = [sys.executable, "-IS", keeper.__file__, str(root)]
    with subprocess.Popen(command, bufsize=0, **_apart(subprocess.DEVNULL)) as process:
        assert process.stdin is not None
        yield Workplace(root, process.stdin)


def _apart(output: int) -> dict[str, Any]:
    streams = {"stdin": subprocess.PIPE, "stdout": output, "stderr": subprocess.DEVNULL}
    return streams | {"start_new_session": True}


class _Stopped(Exception):
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class Solver:
    """Its process is started when it is needed, and again after any fault."""

    def __init__(self, program: Program, place: Workplace) -> None:
        self.program, self._place = program, place
        self._process: subprocess.Popen[bytes] | None = None
        self._replied: SimpleQueue[bool] = SimpleQueue()

    def parts(self) -> list[Part]:
        """Return those that it solves."""
        name = self.program.name
        try:
            functions = self._start()["functions"]
        except _Stopped as stop:
            cause = stop.outcome.error or f"it was still running after {_STARTING_SECONDS} seconds"
            raise LoadError(f"{name} cannot be loaded", cause) from None
        finally:
            self.stop()
        if not functions:
            raise LoadError(
                f"{name} has no class Solution with a public ladderLength or findLadders that "
                "takes two words and a list"
            )
        return [part for part in PARTS if part.function in functions]

    def call(self, part: Part, case: Case, limit: float, *, warm: bool = False) -> Outcome:
        """If it is ``warm``, the solution keeps its state, and in Java its compiled code."""
        question = "\n".join([case.begin, case.end, *case.words]).encode("utf-8", "surrogatepass")
        (self.program.folder / "question.txt").write_bytes(question)
        try:
            if self._process is None:
                self._start()
            self._ask(part.function + " warm" * warm, _STARTING_SECONDS)
            before = self._memory("VmRSS", forget_peak=True)
            reply = self._ask("go", limit + _REPLYING_SECONDS)
            peak = self._memory("VmHWM")
        except _Stopped as stop:
            self.stop()
            return stop.outcome
        if self.program.answers_once and not warm:
            self.stop()
        added = None if peak is None or before is None else max(0, peak - before)
        return Outcome(reply["got"], reply["seconds"], added, is_too_slow=reply["seconds"] > limit)

    def stop(self) -> None:
        if (process := self._process) is not None:
            self._process = None
            keeper.end_process(process.pid)
            process.wait()
            self._place.watch(0)
            assert process.stdin is not None
            process.stdin.close()

    def _start(self) -> dict[str, Any]:
        self._process = process = subprocess.Popen(
            self.program.command,
            bufsize=0,
            cwd=self.program.folder,
            env=os.environ | {"PYTHONHASHSEED": "0"},  # so that a fault comes again
            **_apart(subprocess.PIPE),
        )
        self._place.watch(process.pid)
        self._replied = SimpleQueue()
        Thread(target=_listen, args=(process.stdout, self._replied), daemon=True).start()
        return self._reply(_STARTING_SECONDS)

    def _ask(self, order: str, seconds: float) -> dict[str, Any]:
        assert self._process is not None
        assert self._process.stdin is not None
        with suppress(OSError):  # it has ended, which the wait for its reply will find
            self._process.stdin.write(f"{order}\n".encode())
        return self._reply(seconds)

    def _reply(self, seconds: float) -> dict[str, Any]:
        try:
            has_replied = self._replied.get(timeout=seconds)
        except Empty:
            raise _Stopped(Outcome(is_too_slow=True)) from None
        if not has_replied:
            raise _Stopped(Outcome(error=self._how_it_ended()))
        path = self.program.folder / "reply.json"
        if path.stat().st_size > limits.SOLUTION_ANSWER_BYTES:
            raise _Stopped(Outcome(error="its answer is far too large to be right"))
        text = path.read_text("utf-8", "replace")
        try:
            reply: dict[str, Any] = json.loads(text, parse_constant=str)
        except (ValueError, RecursionError):
            raise _Stopped(Outcome(error="its answer cannot be read")) from None
        if "error" in reply:
            raise _Stopped(
                Outcome(error=reply["error"], is_too_large=bool(reply.get("out_of_memory")))
            )
        return reply

    def _how_it_ended(self) -> str:
        process = self._process
        assert process is not None
        with suppress(subprocess.TimeoutExpired):
            process.wait(1)
        if (status := process.returncode or 0) < 0:
            return f"it crashed: {signal.strsignal(-status)}"
        return f"it ended its process, with status {status}"

    def _memory(self, field: str, *, forget_peak: bool = False) -> int | None:
        assert self._process is not None
        with suppress(OSError):
            folder = Path(f"/proc/{self._process.pid}")
            if forget_peak:
                (folder / "clear_refs").write_text("5")
            if found := re.search(rf"{field}:\s*(\d+)", (folder / "status").read_text()):
                return 1024 * int(found[1])
        return None


def _listen(output: IO[bytes], replied: SimpleQueue[bool]) -> None:
    with output:
        for line in output:
            if line.strip() == b"replied":
                replied.put(True)
    replied.put(False)
