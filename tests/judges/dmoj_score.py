"""Prints the points that DMOJ gives a program that always answers YES, for each problem folder."""

import sys
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from dmoj.judge import IPC, JudgeWorker, Submission
from dmoj.result import Result


def grade(_grader: Any, case: Any) -> Any:
    is_right = case.output_data().strip() == b"YES"
    return Result(case, result_flag=Result.AC if is_right else Result.WA, proc_output=b"")


def points(folder: str) -> float:
    submission = Submission(1, folder, "C", "", 1.0, 1024, False, {})
    worker = SimpleNamespace(submission=submission, _abort_requested=False)
    # As on DMOJ's site, a batch is worth the least of its cases.
    earned: dict[tuple[str, int], float] = {}
    for kind, message in JudgeWorker._grade_cases(worker):
        if kind == IPC.RESULT:
            batch, number, result = message
            won = result.case.points if result.result_flag == Result.AC else 0
            key = ("batch", batch) if batch else ("case", number)
            earned[key] = min(earned.get(key, won), won)
    return sum(earned.values())


with (
    patch("dmoj.problem.get_problem_root", str),
    patch("dmoj.graders.StandardGrader._generate_binary"),
    patch("dmoj.graders.StandardGrader.grade", grade),
):
    for argument in sys.argv[1:]:
        print(points(argument))
