//! `tempter grade`: what existing data catches and misses, and how given programs do on it.

use std::path::PathBuf;

use tempter_core::generate::timing::Profile;
use tempter_core::maze::text::answers_text;
use tempter_packages::load::Pair;
use tempter_runner::{BuildError, Executor, Limits, Program, RunError};
use tempter_support::Verdict;
use tempter_support::pool::Pool;

use crate::data::audit::{Audit, audit};
use crate::data::inspect::{InspectedFile, Inspection};
use crate::judge::{Judgement, judge, judge_text};
use crate::repair::mutants::{
    Data, MutantOptions, MutantsError, MutationScore, mutation_score, score_on_text,
};

/// A source that is to be judged on the data.
pub struct ProgramToGrade {
    pub source: PathBuf,
    pub program: Result<Box<dyn Executor>, BuildError>,
}

pub struct Graded {
    pub path: PathBuf,
    pub inspection: Inspection,
    /// `None` for another problem.
    pub audit: Option<Audit>,
    pub programs: Vec<GradedProgram>,
    pub mutants: Option<MutationScore>,
}

pub struct GradedProgram {
    pub source: PathBuf,
    /// One for each file. It is `None` for an invalid file, on which nothing is run.
    pub judgements: Result<Vec<Option<Judgement>>, BuildError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    NotClean,
    /// Nothing was found to be wrong, but some of the data could not be checked.
    Incomplete,
    Clean,
}

#[derive(Debug, thiserror::Error)]
pub enum GradeError {
    /// It holds what was already known about the files.
    Interrupted(Inspection),
    Run(RunError),
}

impl Graded {
    /// The conclusion about the data. The verdicts of the programs do not affect it.
    pub fn conclusion(&self) -> Conclusion {
        let inspection = &self.inspection;
        let survivors = self.surviving_faults() + self.surviving_mutants();
        if inspection.faulty_files() + inspection.ambiguities() + survivors > 0 {
            Conclusion::NotClean
        } else if inspection.unchecked_files() > 0 {
            Conclusion::Incomplete
        } else {
            Conclusion::Clean
        }
    }

    pub fn surviving_faults(&self) -> usize {
        self.audit.as_ref().map_or(0, |audit| audit.survivors.len())
    }

    pub fn surviving_mutants(&self) -> usize {
        self.mutants.as_ref().map_or(0, |score| score.survivors.len())
    }

    /// Judges the mutants of `right` on the valid files.
    pub fn add_mutants(
        &mut self,
        right: &Program,
        options: MutantOptions,
        pool: Pool,
    ) -> Result<(), MutantsError> {
        let (mut files, as_is) = (Vec::new(), &self.inspection.as_is);
        for file in self.inspection.files.iter().filter(|file| file.invalid.is_none()) {
            let answer = match as_is {
                Some(_) => file.pair.answer.as_ref().map(|answer| answer.bytes.clone()),
                None => Some(answers_text(file.answers.iter().copied()).into()),
            };
            files.extend(answer.map(|answer| (file.pair.input.bytes.clone(), answer)));
        }
        self.mutants = Some(match as_is.clone() {
            Some(grader) => {
                score_on_text(right, &Data { files, grader, limits: options.limits }, None, pool)?
            }
            None => mutation_score(right, files, options, pool)?,
        });
        Ok(())
    }

    pub fn failed_programs(&self) -> usize {
        self.programs.iter().filter(|program| program.verdict() != Some(Verdict::AC)).count()
    }
}

impl GradedProgram {
    /// The index of the first file that it fails, and how.
    pub fn first_failure(&self) -> Option<(usize, &Judgement)> {
        let judgements = self.judgements.as_ref().ok()?;
        let file =
            judgements.iter().position(|it| it.as_ref().is_some_and(Judgement::is_failure))?;
        Some((file, judgements[file].as_ref()?))
    }

    /// The verdict on all files together, or `None` if there was no valid file.
    pub fn verdict(&self) -> Option<Verdict> {
        let Ok(judgements) = &self.judgements else { return Some(Verdict::CE) };
        match self.first_failure() {
            Some((_, judgement)) => Some(judgement.verdict),
            None => judgements.iter().any(Option::is_some).then_some(Verdict::AC),
        }
    }

    pub fn verdict_on(&self, file: usize) -> Option<Verdict> {
        match &self.judgements {
            Ok(judgements) => Some(judgements[file].as_ref()?.verdict),
            Err(_) => Some(Verdict::CE),
        }
    }
}

/// `to_grade` is an iterator so that each program is built only when its turn comes.
pub fn grade(
    path: PathBuf,
    inspection: Inspection,
    to_grade: impl Iterator<Item = ProgramToGrade>,
    profile: Profile,
    limits: Limits,
    pool: Pool,
) -> Result<Graded, GradeError> {
    let mut programs = Vec::new();
    for ProgramToGrade { source, program } in to_grade {
        let judgements = match program {
            Err(error) => Err(error),
            Ok(program) => match judge_on_each(&*program, &inspection, limits, pool) {
                Ok(judgements) => Ok(judgements),
                Err(RunError::Interrupted) => return Err(GradeError::Interrupted(inspection)),
                Err(error) => return Err(GradeError::Run(error)),
            },
        };
        programs.push(GradedProgram { source, judgements });
    }
    if inspection.as_is.is_some() {
        return Ok(Graded { path, inspection, audit: None, programs, mutants: None });
    }
    let cases: Vec<_> = inspection.files.iter().map(InspectedFile::usable_cases).collect();
    match audit(&cases, profile, limits.time, pool) {
        Ok(audit) => Ok(Graded { path, inspection, audit: Some(audit), programs, mutants: None }),
        Err(_) => Err(GradeError::Interrupted(inspection)),
    }
}

fn judge_on_each(
    program: &dyn Executor,
    inspection: &Inspection,
    limits: Limits,
    pool: Pool,
) -> Result<Vec<Option<Judgement>>, RunError> {
    let limits = program.limits(limits);
    let judge_on = |file: &InspectedFile| {
        let Pair { input, answer } = &file.pair;
        Ok(match (&inspection.as_is, answer) {
            (None, _) if file.invalid.is_none() => {
                Some(judge(&program.run(input.bytes.head(), limits)?, &file.answers))
            }
            (Some(grader), Some(answer)) => {
                let graded = grader.run(program, &input.bytes, &answer.bytes, limits)?;
                Some(judge_text(&graded, &answer.bytes.read()?))
            }
            _ => None,
        })
    };
    let results = pool.map(&inspection.files, judge_on).map_err(|_| RunError::Interrupted)?;
    results.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::inspect::inspect;
    use crate::data::load::load;
    use crate::fake::{Fake, Response};

    /// Grades the programs on three files: a YES, an invalid one and a NO.
    fn graded(programs: Vec<Result<Box<dyn Executor>, BuildError>>) -> Result<Graded, GradeError> {
        let dir = tempfile::tempdir().unwrap();
        for (name, text) in [("1.in", "2 2 1 SD .."), ("2.in", "2 2 1"), ("3.in", "2 2 2 SD ..")] {
            std::fs::write(dir.path().join(name), text).unwrap();
        }
        let inspection = inspect(load(dir.path()).unwrap()).unwrap();
        let to_grade =
            programs.into_iter().map(|program| ProgramToGrade { source: "a.c".into(), program });
        let pool = Pool::unwatched();
        grade("d".into(), inspection, to_grade, Profile::Classic, Limits::DEFAULT, pool)
    }

    #[test]
    fn every_program_gets_its_verdicts_whatever_became_of_the_others() {
        use Verdict::{AC, CE, RE, TLE, WA};
        let graded = graded(vec![
            Err(BuildError::EmptyCommand),
            Ok(Box::new(Fake::new(|_| Response::Hang))),
            Ok(Box::new(Fake::new(|_| Response::Crash))),
            Ok(Box::new(Fake::new(|_| Response::Answer(true)))),
            Ok(Box::new(Fake::new(|now| Response::right(now.maze)))),
        ]);
        let graded = graded.unwrap();
        let verdicts: Vec<_> = graded.programs.iter().filter_map(GradedProgram::verdict).collect();
        assert_eq!((verdicts, graded.failed_programs()), (vec![CE, TLE, RE, WA, AC], 4));
        let always_yes = [0, 1, 2].map(|file| graded.programs[3].verdict_on(file));
        assert_eq!(always_yes, [Some(AC), None, Some(WA)]);
    }

    #[test]
    fn an_interrupt_gives_no_grade_but_keeps_what_is_wrong_with_the_files() {
        let program = Fake::new(|now| Response::right(now.maze)).interrupted_at(0);
        let Err(GradeError::Interrupted(inspection)) = graded(vec![Ok(Box::new(program))]) else {
            panic!("it was interrupted");
        };
        assert_eq!(inspection.faulty_files(), 1);
    }
}
