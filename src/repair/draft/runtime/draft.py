"""Runs many candidates of a Python program in one interpreter.

`driver.rs` describes what it reads and prints.
"""

from __future__ import annotations

import _thread
import ast
import atexit
import contextlib
import faulthandler
import gc
import importlib
import io
import os
import signal
import sys
import threading
import time
import warnings
from types import CodeType, FrameType
from typing import Any, ClassVar

# Python cannot count its steps cheaply, so fuel is time.
SECONDS_PER_FUEL = 1e-7
SECONDS_BETWEEN_CHECKS = 0.004

# A run that does not stop when it is told to ends the driver. It first gets this much more time.
SECONDS_OF_GRACE = 0.5
GRACE_FACTOR = 4


class Stop(BaseException):
    """Ends a run that is out of fuel."""


class Run:
    """What the threads know of the current run."""

    deadline: float | None = None
    has_failed = False
    lines: ClassVar[set[int]] = set()


def watch() -> None:
    while True:
        time.sleep(SECONDS_BETWEEN_CHECKS)
        deadline = Run.deadline
        if deadline is not None and time.process_time() > deadline:
            _thread.interrupt_main()


def stop(_signal: int, _frame: FrameType | None) -> None:
    if Run.deadline is not None and time.process_time() > Run.deadline:
        Run.has_failed = True
        raise Stop


def fail(_thrown: object) -> None:
    Run.has_failed = True


def trace(frame: FrameType, _event: str, _argument: object) -> Any:
    """Records the lines of the program that run."""
    if frame.f_code.co_filename != sys.argv[1]:
        return None
    Run.lines.add(frame.f_lineno)
    return trace


def others_running() -> list[threading.Thread]:
    return [it for it in threading.enumerate() if it is not threading.current_thread()]


def execute(code: CodeType) -> None:
    """Does what the interpreter would do with this as its program."""
    try:
        exec(code, {"__name__": "__main__"})  # noqa: S102
    except SystemExit as leaving:
        Run.has_failed |= bool(leaving.code)
    for thread in others_running():
        thread.join()
    atexit._run_exitfuncs()
    sys.stdout.flush()


def run(code: CodeType, seconds: float) -> float:
    """Runs a candidate on descriptors 0 and 1, and gives the seconds that it took."""
    sys.stdin = open(0, closefd=False)  # noqa: SIM115
    sys.stdout = output = open(1, "w", closefd=False)  # noqa: SIM115
    depth, began = sys.getrecursionlimit(), time.process_time()
    faulthandler.dump_traceback_later(seconds * GRACE_FACTOR + SECONDS_OF_GRACE, exit=True)
    Run.has_failed = False
    try:
        try:
            Run.deadline = began + seconds
            execute(code)
        finally:
            Run.deadline = None
    except BaseException:  # noqa: BLE001
        Run.has_failed, Run.deadline = True, None
    if others_running():
        os._exit(1)
    sys.setrecursionlimit(depth)
    with contextlib.suppress(OSError):
        output.close()
    return time.process_time() - began


def preload_imports(path: str) -> None:
    """Imports the program's modules now, so that no candidate spends its fuel on that."""
    with open(path, "rb") as file:
        tree = ast.parse(file.read())
    for node in ast.walk(tree):
        with contextlib.suppress(ImportError):
            if isinstance(node, ast.Import):
                importlib.import_module(node.names[0].name)
            elif isinstance(node, ast.ImportFrom) and node.module:
                importlib.import_module(node.module)


def refill(file: io.FileIO, descriptor: int, contents: bytes) -> None:
    """Rewrites the file, and opens it as the descriptor, which a candidate may have closed."""
    file.seek(0)
    file.write(contents)
    file.truncate()
    file.seek(0)
    os.dup2(file.fileno(), descriptor)


def main() -> None:
    warnings.simplefilter("ignore")
    jobs = io.BytesIO(sys.stdin.buffer.read())
    results = io.FileIO(os.dup(1), "w")
    preload_imports(sys.argv[1])
    signal.signal(signal.SIGINT, stop)
    threading.excepthook = fail
    _thread.start_new_thread(watch, ())
    gc.freeze()
    is_traced = "TEMPTER_TRACE" in os.environ

    def number() -> int:
        return int.from_bytes(jobs.read(8), "big")

    tests = [(number(), number(), jobs.read(number())) for _ in range(number())]
    file_name = os.environ.get("TEMPTER_FILE_IO")
    given, printed = (io.FileIO(f"{file_name or 'draft'}.{end}", "w+") for end in ("in", "out"))
    for _ in range(number()):
        try:
            code = compile(jobs.read(number()), sys.argv[1], "exec")
        except (SyntaxError, ValueError):
            code = compile("raise SyntaxError", sys.argv[1], "exec")
        for fuel, output_limit, text in tests:
            refill(given, 0, text)
            refill(printed, 1, b"")
            if is_traced:
                Run.lines.clear()
                sys.settrace(trace)
                threading.settrace(trace)
            work = int(run(code, fuel * SECONDS_PER_FUEL) / SECONDS_PER_FUEL)
            if file_name:
                gc.collect()  # This closes the files that the candidate left open.
            printed.seek(0)
            output = b"" if Run.has_failed else printed.read(output_limit)
            numbers = [not Run.has_failed, work, len(output), *Run.lines]
            results.write(b" ".join(b"%d" % number for number in numbers) + b"\n" + output)
    os._exit(0)


main()
