//! Turns files of mazes into what a package holds: tests, and solutions that get their verdicts.

use std::time::Duration;

use anyhow::Result;

use crate::data::audit::{NODES, wrong_cases};
use crate::data::export::{Expect, Format, SOLUTIONS, Solution, Test};
use crate::data::suite::File;
use crate::generate::timing::{failing_nodes, nodes_up_to, passing_nodes};
use crate::maze::text::{SAMPLE, answers_text, judge_input};
use crate::solve::agreed_answer;
use crate::solve::faults::{Fault, TEXTBOOK_ONLY};

pub(crate) fn tests(files: &[File]) -> Result<Vec<Test>> {
    let test = |file: &File| {
        let answers = file.cases.iter().map(agreed_answer).collect::<Result<Vec<_>, _>>()?;
        let input = judge_input(&file.cases);
        let (purpose, answer) = (file.purpose.clone(), answers_text(answers).into());
        Ok(Test { purpose, sample: input == SAMPLE, input: input.into(), answer })
    };
    files.iter().map(test).collect()
}

/// A package is invalid if a solution misses its verdict, so any that might is left out.
pub(crate) fn solutions(files: &[File], format: Format, limit: Duration) -> Vec<Solution> {
    if format != Format::Icpc {
        return Vec::new();
    }
    // A verifier works out its own limit, in whole seconds, and wants it exceeded twice over.
    let limit = limit.max(Duration::from_secs(1));
    let takes = |fault: &Fault, nodes| {
        files.iter().any(|file| nodes_up_to(fault.style, &file.cases, nodes) == nodes)
    };
    let is_too_slow = |fault| takes(fault, failing_nodes(limit * 5 / 2));
    let with_verdict = |solution: &Solution| {
        let expect = match (solution.fault.and_then(Fault::named), solution.expect) {
            (None, _) if solution.fault.is_none() => Expect::Accepted,
            (None, _) if !takes(&TEXTBOOK_ONLY, passing_nodes(limit)) => Expect::Accepted,
            (None, _) => is_too_slow(&TEXTBOOK_ONLY).then_some(Expect::TooSlow)?,
            (Some(fault), Expect::TooSlow) => is_too_slow(fault).then_some(Expect::TooSlow)?,
            (Some(fault), wrong) => files
                .iter()
                .any(|file| wrong_cases(fault, &file.cases, NODES).failed > 0)
                .then_some(wrong)?,
        };
        Some(Solution { expect, ..*solution })
    };
    SOLUTIONS.iter().filter_map(with_verdict).collect()
}
