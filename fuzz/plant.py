#!/usr/bin/env python3
"""Plants bugs in a copy of the real code, and shows how soon the real fuzz targets catch each.

The copy gets all the bugs at once, each behind a switch, so that one build serves for all. Times
are CPU seconds from the committed corpus until the process ends, explanation included. The exit
status is 1 if a bug was missed, or if an explanation lacks what it should say.
"""

import argparse
import math
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import tomllib
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
WORK = PROJECT / "target/planted"

# A fuzzer that has found nothing after this long has missed the bug. One that has not even
# stopped some time later is stuck.
FUZZ_SECONDS = 30
STUCK_SECONDS = 45

SWITCH = """
pub(crate) fn planted_bug() -> usize {
    static NUMBER: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
    *NUMBER.get_or_init(|| std::env::var("PLANTED_BUG").unwrap().parse().unwrap())
}
"""

CHECK_SOLVER = """//! What a user of the library would run.
fn main() {
    let check = tempter::Check::new().heavy(std::env::args().len() > 1);
    check.run(|maze| tempter::solve(maze).is_some()).unwrap();
}
"""


@dataclass
class Bug:
    number: int
    name: str
    part: str
    says: str
    edits: list[dict[str, str]]

    def target(self) -> str:
        return "roundtrip" if self.part == "reader" else "differential"


@dataclass
class Run:
    is_red: bool
    is_stuck: bool
    cpu_seconds: float
    output: str


def read_bugs(path: Path) -> list[Bug]:
    entries = tomllib.loads(path.read_text())["bug"]
    return [
        Bug(number, entry["name"], entry["part"], entry.get("says", ""), entry["edit"])
        for number, entry in enumerate(entries, 1)
    ]


def export(revision: str | None, copy: Path) -> None:
    """Copies a commit, or else the working tree without what git ignores."""
    shutil.rmtree(copy, ignore_errors=True)
    copy.mkdir(parents=True)
    if revision:
        archive = subprocess.check_output(["git", "archive", revision], cwd=PROJECT)
        subprocess.run(["tar", "-x", "-C", copy], input=archive, check=True)
        return
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=PROJECT, text=True).splitlines():
        if (PROJECT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(PROJECT / name, copy / name)


def plant(bugs: list[Bug], copy: Path) -> list[Bug]:
    """Gives the bugs that have a place in this version of the code."""
    library = copy / "src/core/lib.rs"
    if not library.exists():
        library = copy / "src/lib.rs"  # In b71c128 the core is no crate of its own.
    sources = {path: path.read_text() for path in library.parent.rglob("*.rs")}
    planted = []
    for bug in bugs:
        counts = [sum(text.count(edit["old"]) for text in sources.values()) for edit in bug.edits]
        if any(count != 1 for count in counts):
            continue
        for edit in bug.edits:
            new = re.sub(r"\bBUG\b", f"(crate::planted_bug() == {bug.number})", edit["new"])
            sources = {path: text.replace(edit["old"], new) for path, text in sources.items()}
        planted.append(bug)
    sources[library] = "#![allow(warnings)]\n" + sources[library] + SWITCH
    for path, text in sources.items():
        path.write_text(text)
    return planted


def build(copy: Path, wants_all: bool) -> None:
    """Leaves the programs in the copy. The project's own build folders save building libFuzzer."""
    host = subprocess.check_output(["rustc", "--print", "host-tuple"], text=True).strip()
    built = PROJECT / "fuzz/target"
    for target in ("differential", "roundtrip"):
        command = ["cargo", "fuzz", "build", "--sanitizer=none", f"--target-dir={built}", target]
        subprocess.run(command, cwd=copy, check=True)
        shutil.move(built / host / "release" / target, copy / target)
    if wants_all:
        (copy / "examples").mkdir(exist_ok=True)
        (copy / "examples/check.rs").write_text(CHECK_SOLVER)
        built = WORK / "target"
        command = ["cargo", "build", f"--target-dir={built}", "--bins", "--example=check"]
        subprocess.run(command, cwd=copy, check=True)
        shutil.move(built / "debug/tempter", copy / "tempter")
        shutil.move(built / "debug/examples/check", copy / "check")


def run(command: list[str], bug_number: int) -> Run:
    environment = os.environ | {"PLANTED_BUG": str(bug_number), "RUST_BACKTRACE": "0"}
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        timer = threading.Timer(STUCK_SECONDS, process.kill)
        timer.start()
        _, status, usage = os.wait4(process.pid, 0)
        is_stuck = not timer.is_alive()
        timer.cancel()
        log.seek(0)
        output = log.read().decode(errors="replace")
    return Run(status != 0 and not is_stuck, is_stuck, usage.ru_utime + usage.ru_stime, output)


def libfuzzer(copy: Path, target: str, seed: int, seconds: int) -> list[str]:
    flags = [f"-seed={seed}", f"-max_total_time={seconds}", "-timeout=20", "-verbosity=0"]
    return [str(copy / target), ".", str(copy / "corpus" / target), *flags]


def median_time(runs: list[Run]) -> str:
    seconds = statistics.median(it.cpu_seconds if it.is_red else math.inf for it in runs)
    if seconds < math.inf:
        return f"{seconds:.1f} s"
    return "never ends" if any(it.is_stuck for it in runs) else "MISSED"


def check_solver(copy: Path, bug: Bug) -> str:
    if bug.part != "solver":
        return ""
    quick = run([str(copy / "check")], bug.number)
    if quick.is_red or quick.is_stuck:
        return median_time([quick])
    return median_time([run([str(copy / "check"), "heavy"], bug.number)]) + " with `heavy`"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only these bugs, with all that the fuzzer says")
    parser.add_argument("--bugs", type=Path, default=PROJECT / "fuzz/bugs.toml")
    parser.add_argument("--seeds", type=int, default=1, help="give the median of so many runs")
    parser.add_argument("--revision", help="plant them in this commit, not in the working tree")
    parser.add_argument("--all", action="store_true", help="try `tempter fuzz` and `Check` too")
    options = parser.parse_args()

    bugs = read_bugs(options.bugs)
    if unknown := set(options.names) - {bug.name for bug in bugs}:
        parser.error(f"{options.bugs} has no bug named {', '.join(sorted(unknown))}")
    copy = WORK / (options.revision or "working-tree")
    export(options.revision, copy)
    planted = plant(bugs, copy)
    build(copy, options.all)
    for target in ("differential", "roundtrip"):
        control = run(libfuzzer(copy, target, 1, 1), 0)
        if control.is_red or control.is_stuck:
            sys.exit(f"{control.output}\n`{target}` fails with no bug switched on")

    is_fine = True
    seeds = range(1, options.seeds + 1)
    print("| bug | cargo fuzz |" + " tempter fuzz | check_solver |" * options.all)
    for bug in bugs:
        if options.names and bug.name not in options.names:
            continue
        if bug not in planted:
            print(f"| {bug.name} | has no place in this code |")
            is_fine = False
            continue
        runs = [run(libfuzzer(copy, bug.target(), seed, FUZZ_SECONDS), bug.number) for seed in seeds]
        cells = [bug.name, median_time(runs)]
        if options.all:
            fuzz = [str(copy / "tempter"), "fuzz", "--seed"]
            cells.append(median_time([run([*fuzz, str(seed)], bug.number) for seed in seeds]))
            cells.append(check_solver(copy, bug))
        print(f"| {' | '.join(cells)} |", flush=True)
        is_explained = all(it.is_red and bug.says in it.output for it in runs)
        if options.names or not (is_explained or options.revision):
            print(runs[0].output, file=sys.stderr)
        is_fine &= is_explained
    return 0 if is_fine else 1


if __name__ == "__main__":
    sys.exit(main())
