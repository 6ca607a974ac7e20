"""Prints the points that problemtools gives a program that always answers YES, for each package."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import MagicMock, patch

from problemtools.context import Context
from problemtools.judge.result import SubmissionResult
from problemtools.judge.submission_judge import SubmissionJudge
from problemtools.metadata import load_metadata
from problemtools.model import Graders
from problemtools.model.testdata import load_testdata


def run(_judge: Any, case: Any, _seconds: float) -> Any:
    result = SubmissionResult("AC" if case.ansfile.read_text().strip() == "YES" else "WA")
    result.test_node = case
    return result


with TemporaryDirectory() as scratch, patch.object(SubmissionJudge, "_run", run):
    for package in map(Path, sys.argv[1:]):
        metadata = load_metadata(package)
        tests = load_testdata(package, metadata)
        unused = MagicMock()
        judge = SubmissionJudge(
            unused, unused, metadata, tests, Path(scratch), Context(), Graders(), unused
        )
        print(judge.judge(1.0)[-1].score)
