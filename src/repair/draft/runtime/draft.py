"""Runs many candidates of a Python program from one interpreter.

`driver.rs` describes what it reads and prints.
"""

import atexit
import importlib
import io
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
import warnings
from typing import IO, NoReturn

# Python cannot count its steps cheaply, so fuel is time.
SECONDS_PER_FUEL = 1e-7
SECONDS_TO_START = 0.5

# Loaded once, and not by each candidate.
USUAL_MODULES = ["collections", "copy", "functools", "heapq", "itertools", "math", "re"]


def become(source: bytes, seconds: float) -> NoReturn:
    """Runs the program in this process, whose standard streams are set."""
    status = 1
    try:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        sys.stdin = open(0, closefd=False)  # noqa: SIM115
        sys.stdout = open(1, "w", closefd=False)  # noqa: SIM115
        try:
            exec(compile(source, "solution.py", "exec"), {"__name__": "__main__"})  # noqa: S102
        except SystemExit as leaving:
            if leaving.code:
                raise
        for thread in threading.enumerate():
            if thread is not threading.current_thread():
                thread.join()
        atexit._run_exitfuncs()
        sys.stdout.flush()
        status = 0
    finally:
        os._exit(status)


def run(source: bytes, given: IO[bytes], printed: IO[bytes], seconds: float) -> tuple[bool, float]:
    """Whether the program ended well, and the seconds that it took."""
    if not hasattr(os, "fork"):
        return run_apart(source, given, printed, seconds)
    child = os.fork()
    if child == 0:
        os.dup2(given.fileno(), 0)
        os.dup2(printed.fileno(), 1)
        become(source, seconds)
    _, status, usage = os.wait4(child, 0)
    return status == 0, usage.ru_utime + usage.ru_stime


def run_apart(
    source: bytes, given: IO[bytes], printed: IO[bytes], seconds: float
) -> tuple[bool, float]:
    """The same in a new interpreter."""
    name = f"candidate{os.getpid()}.py"
    with open(name, "wb") as file:
        file.write(source)
    began = time.monotonic()
    try:
        command = [sys.executable, "-B", name]
        limit = SECONDS_TO_START + seconds
        subprocess.run(command, stdin=given, stdout=printed, timeout=limit, check=True)
    except subprocess.SubprocessError:
        return False, seconds
    return True, time.monotonic() - began


def main() -> None:
    warnings.simplefilter("ignore")
    for module in USUAL_MODULES:
        importlib.import_module(module)
    jobs = io.BytesIO(sys.stdin.buffer.read())

    def number() -> int:
        return int.from_bytes(jobs.read(8), "big")

    exams = [(number(), jobs.read(number())) for _ in range(number())]
    with tempfile.TemporaryFile(buffering=0) as given, tempfile.TemporaryFile(buffering=0) as printed:
        for _ in range(number()):
            source = jobs.read(number())
            for fuel, text in exams:
                for file, contents in [(given, text), (printed, b"")]:
                    file.seek(0)
                    file.write(contents)
                    file.truncate()
                    file.seek(0)
                ended_well, seconds = run(source, given, printed, fuel * SECONDS_PER_FUEL)
                printed.seek(0)
                output = printed.read(len(text)) if ended_well else b""
                work = int(seconds / SECONDS_PER_FUEL)
                sys.stdout.buffer.write(b"%d %d %d\n" % (ended_well, work, len(output)) + output)
                sys.stdout.buffer.flush()


main()
