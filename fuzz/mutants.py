#!/usr/bin/env python3
"""Shows which mutants of the pruned solver the fuzzers catch, with no help from the unit tests.

    fuzz/mutants.py

It needs cargo-mutants, which lists the mutants, and cargo-fuzz. To save a build for each, a copy of
the project gets them all at once, and the variable MUTANT says which one runs.
"""

import json
import os
import re
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
FILES = ["src/solve/cuts.rs", "src/solve/monotone/mod.rs", "src/solve/pruned.rs"]
LIBFUZZER_SECONDS = 10
# A default `tempter fuzz` takes 3 seconds, so one that takes this long is stuck.
STUCK_SECONDS = 15
# A mutant that both fuzzers pass is swept, to see whether it changes any answer.
SWEEP = ["--exhaustive", "12"]

SWITCH = """
pub(crate) fn mutant() -> usize {
    static NUMBER: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
    *NUMBER.get_or_init(|| std::env::var("MUTANT").map_or(0, |text| text.parse().unwrap()))
}
"""


@dataclass
class Mutant:
    number: int
    name: str
    file: str
    body: tuple[int, int]  # The braces of its function, as offsets in the file.
    changed_body: str


def offset(text: str, place: dict[str, int]) -> int:
    lines = text.splitlines(keepends=True)
    return sum(map(len, lines[: place["line"] - 1])) + place["column"] - 1


def list_mutants() -> list[Mutant]:
    command = ["cargo", "mutants", "--no-config", "--list", "--json"]
    command += [f"--file={file}" for file in FILES]
    mutants = []
    for number, entry in enumerate(json.loads(subprocess.check_output(command, cwd=PROJECT)), 1):
        function = entry["function"]
        text = (PROJECT / entry["file"]).read_text()
        if function is None or "const fn" in text_of(text, function["span"]):
            print(f"skipped, as it runs at compile time: {entry['name']}")
            continue
        signature = text.index("fn ", offset(text, function["span"]["start"]))
        begin, end = text.index("{", signature), offset(text, function["span"]["end"])
        first, last = (offset(text, entry["span"][side]) for side in ("start", "end"))
        changed = text[begin:first] + entry["replacement"] + text[last:end]
        mutants.append(Mutant(number, entry["name"], entry["file"], (begin, end), changed))
    return mutants


def text_of(text: str, span: dict[str, dict[str, int]]) -> str:
    return text[offset(text, span["start"]) : offset(text, span["end"])]


def plant(copy: Path, mutants: list[Mutant]) -> None:
    """Each mutant becomes one line, so that the compiler's errors say which do not build."""
    for file in FILES:
        text = (PROJECT / file).read_text()
        for begin, end in sorted({it.body for it in mutants if it.file == file}, reverse=True):
            arms = ""
            for it in mutants:
                if (it.file, it.body) == (file, (begin, end)):
                    body = re.sub(r"//.*", "", it.changed_body).replace("\n", " ")
                    arms += f"\n{it.number} => {body},"
            switch = f"{{ match crate::mutant() {{{arms}\n_ => {text[begin:end]} }} }}"
            text = text[:begin] + switch + text[end:]
        # Inlining every version of each function into every version of the next takes for ever.
        (copy / file).write_text(text.replace("#[inline(always)]", "#[inline(never)]"))


def viable(copy: Path, mutants: list[Mutant]) -> list[Mutant]:
    while True:
        plant(copy, mutants)
        command = ["cargo", "check", "--no-default-features", "--message-format=short"]
        check = subprocess.run(command, cwd=copy, capture_output=True, text=True, check=False)
        if check.returncode == 0:
            return mutants
        broken = set()
        for file, line in re.findall(r"^(\S+):(\d+):\d+: error", check.stderr, re.MULTILINE):
            broken.add((copy / file).read_text().splitlines()[int(line) - 1].split(" ")[0])
        if not any(str(it.number) in broken for it in mutants):
            raise SystemExit(check.stderr)
        mutants = [it for it in mutants if str(it.number) not in broken]


def outcome(command: list[str], number: int, seconds: float) -> str:
    environment = os.environ | {"MUTANT": str(number)}
    try:
        run = subprocess.run(
            command, env=environment, capture_output=True, timeout=seconds, check=False
        )
    except subprocess.TimeoutExpired:
        return "stuck"
    return "passed" if run.returncode == 0 else "caught"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "tempter"
        shutil.copytree(PROJECT, copy, ignore=shutil.ignore_patterns("target", ".git"))
        library = copy / "src/lib.rs"
        library.write_text("#![allow(warnings)]\n" + library.read_text() + SWITCH)
        mutants = viable(copy, list_mutants())
        subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=copy, check=True)
        build = ["cargo", "fuzz", "build", "--sanitizer=none", "differential"]
        subprocess.run(build, cwd=copy, check=True)

        fuzz = [str(copy / "target/release/tempter"), "fuzz"]
        target = next(copy.glob("fuzz/target/*/release/differential"))
        libfuzzer = [str(target), f"-max_total_time={LIBFUZZER_SECONDS}", "-timeout=2"]
        libfuzzer += ["-seed=1", f"-artifact_prefix={folder}/"]
        assert outcome(fuzz, 0, STUCK_SECONDS) == outcome(libfuzzer, 0, STUCK_SECONDS) == "passed"

        def report(it: Mutant) -> str:
            results = [outcome(run, it.number, STUCK_SECONDS) for run in (fuzz, libfuzzer)]
            is_alive = results == ["passed", "passed"]
            swept = outcome(fuzz + SWEEP, it.number, 10 * STUCK_SECONDS) if is_alive else "-"
            return f"{results[0]} {results[1]} {swept} {it.name}"

        print("tempter fuzz, libFuzzer from an empty corpus, the sweep, the mutant")
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for line in pool.map(report, mutants):
                print(line, flush=True)


if __name__ == "__main__":
    main()
