"""Runs a Python solution: python.py SOURCE NAME FOLDER MEMORY, where NAME is the user's own."""

import gc
import json
import linecache
import operator
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from types import CodeType, ModuleType
from typing import Any

NAMES = {
    "ladderLength": ("ladderLength", "ladder_length"),
    "findLadders": ("findLadders", "find_ladders"),
}
# What the exercise's site supplies. Where two have the same name, the later counts.
MODULES = "typing string re datetime collections heapq bisect copy math random statistics "
MODULES += "itertools functools operator io sys json"
STACK_BYTES, DEEPEST = 2**28 - 2**20, 100_000
FRAMES_SHOWN = 6


def site_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    for module in [*MODULES.split(), "builtins"]:
        exec(f"from {module} import *", names)
    exec(f"import {', '.join(MODULES.split())}", names)
    return names


def loaded(code: CodeType, supplied: dict[str, Any]) -> ModuleType:
    """Run the file afresh, so that nothing is left from an earlier call."""
    sys.modules["solution"] = module = ModuleType("solution")
    vars(module).update(supplied, __file__=code.co_filename)
    exec(code, vars(module))
    return module


def functions_in(module: ModuleType) -> dict[str, Callable[..., Any]]:
    owners = [module.Solution(), module] if hasattr(module, "Solution") else [module]
    return {
        function: getattr(owner, name)
        for function, names in NAMES.items()
        for owner in reversed(owners)
        for name in names
        if hasattr(owner, name)
    }


def as_json(value: Any) -> Any:
    if hasattr(value, "__index__"):
        return operator.index(value)
    return list(value) if isinstance(value, Iterable) else repr(value)


def fault_of(error: BaseException, name: str) -> dict[str, Any]:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename == name][-FRAMES_SHOWN:]
    text = "".join(traceback.format_list(own) + traceback.format_exception_only(error))
    return {"error": text, "out_of_memory": isinstance(error, MemoryError)}


def replies(source: str, name: str, orders: Iterator[str]) -> Iterator[dict[str, Any]]:
    with open(source, encoding="utf-8") as file:
        text = file.read()
    linecache.cache[name] = len(text), None, text.splitlines(keepends=True), name
    code, supplied = compile(text, name, "exec", dont_inherit=True), site_names()
    module = loaded(code, supplied)
    yield {"functions": list(functions_in(module))}
    question = os.path.join(os.path.dirname(source), "question.txt")
    for order in orders:
        with open(question, encoding="utf-8", errors="surrogatepass", newline="") as file:
            begin, end, *words = file.read().split("\n")
        function, *is_warm = order.split()
        module = module if is_warm else loaded(code, supplied)
        call = functions_in(module)[function]
        gc.freeze()  # so that the call does not pay to collect what it did not make
        yield {}
        next(orders)
        start = time.perf_counter()
        got = call(begin, end, words)
        got = list(got) if isinstance(got, Iterator) else got
        seconds = time.perf_counter() - start
        gc.unfreeze()
        yield {"got": got, "seconds": seconds}


def serve(source: str, name: str) -> None:
    orders, signals = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)

    def reply(fields: dict[str, Any]) -> None:
        text = json.dumps(fields, default=as_json, skipkeys=True)
        with open(os.path.join(os.path.dirname(source), "reply.json"), "w") as file:
            file.write(text)
        print("replied", file=signals, flush=True)

    try:
        for fields in replies(source, name, orders):
            reply(fields)
    except BaseException as error:
        traceback.clear_frames(error.__traceback__)  # which may hold all the memory
        reply(fault_of(error, name))


def main() -> None:
    source, name, folder, memory = sys.argv[1:]
    with suppress(ImportError, ValueError, OSError):  # Windows has no limit, and ours may be lower
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (int(memory) + STACK_BYTES,) * 2)
    sys.path.append(folder)
    sys.argv[:] = [name]
    sys.setrecursionlimit(DEEPEST)
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=serve, args=(source, name))
    thread.start()
    thread.join()


if __name__ == "__main__":
    main()
