//! Sifts variants through the exams, from the cheapest up.

use tempter_core::maze::Maze;
use tempter_runner::RunError;

use super::draft::{Variant, Workshop};
use super::exams::{Exam, Exams, Mark};

/// What an edit costs more if it makes the program do so many times the work of the quickest. One
/// that corrects a cut then comes before one that switches it off.
const SLOWER: [(f64, u32); 2] = [(3.0, 15), (1.5, 3)];

/// Differences of less fuel than this mean nothing.
const SLIGHT_WORK: u64 = 10_000;

/// One that will most likely be too slow for the judge comes after all others.
const TOO_SLOW: u32 = 30;

/// How the program does before the edit.
pub(super) struct Baseline {
    pub glance: usize,
    pub gauge: Vec<Mark>,
}

/// A variant that passes every exam.
pub(super) struct Finalist {
    pub variant: Variant,
    /// On each exam of the pace.
    work: Vec<u64>,
    is_slow: bool,
}

/// One that fails less than the program does.
pub(super) struct Improver {
    pub edit: usize,
    pub gauge: Vec<Mark>,
    /// If it passes the gauge, an input that it fails.
    pub later_failure: Vec<Maze>,
}

#[derive(Default)]
pub(super) struct Sifted {
    pub finalists: Vec<Finalist>,
    pub improvers: Vec<Improver>,
}

pub(super) fn wrong_in(marks: &[Mark]) -> usize {
    marks.iter().map(|mark| mark.wrong.len()).sum()
}

pub(super) struct Sieve<'a> {
    pub workshop: &'a Workshop<'a>,
    pub exams: &'a Exams,
    /// Each has failed some candidate that passed the other exams.
    pub killers: &'a [Exam],
}

impl Sieve<'_> {
    pub fn baseline(&self, unedited: &Variant) -> Result<Baseline, RunError> {
        let exams: Vec<&Exam> = [&self.exams.glance].into_iter().chain(&self.exams.gauge).collect();
        let mut gauge = self.workshop.run(std::slice::from_ref(unedited), &exams)?.remove(0);
        Ok(Baseline { glance: gauge.remove(0).wrong.len(), gauge })
    }

    /// `failing` is an input that the program fails.
    pub fn sift(
        &self,
        variants: Vec<Variant>,
        failing: &Exam,
        baseline: &Baseline,
    ) -> Result<Sifted, RunError> {
        let variants = self.keep(variants, failing, 0)?;
        let variants = self.keep(variants, &self.exams.glance, baseline.glance)?;

        let gauge: Vec<&Exam> = self.exams.gauge.iter().collect();
        let (mut sifted, mut flawless) = (Sifted::default(), Vec::new());
        for (gauge, variant) in self.workshop.run(&variants, &gauge)?.into_iter().zip(variants) {
            match wrong_in(&gauge) {
                0 => flawless.push(variant),
                wrong if wrong < wrong_in(&baseline.gauge) => sifted.improvers.push(Improver {
                    edit: variant.edit,
                    gauge,
                    later_failure: Vec::new(),
                }),
                _ => {}
            }
        }

        self.add_the_flawless(flawless, &mut sifted)?;
        Ok(sifted)
    }

    /// Those that pass the gauge take the remaining exams.
    fn add_the_flawless(
        &self,
        variants: Vec<Variant>,
        sifted: &mut Sifted,
    ) -> Result<(), RunError> {
        let required: Vec<&Exam> = [&self.exams.last].into_iter().chain(self.killers).collect();
        let mut all = required.clone();
        all.extend(&self.exams.pace);
        all.push(&self.exams.speed);
        for (mut marks, variant) in self.workshop.run(&variants, &all)?.into_iter().zip(variants) {
            let is_slow = marks.pop().is_some_and(|speed| speed.has_died);
            let work = marks.drain(required.len()..).map(|pace| pace.work).collect();
            match required.iter().zip(&marks).find_map(|(exam, mark)| exam.up_to_failure(mark)) {
                Some(later_failure) => {
                    let (edit, gauge) = (variant.edit, Vec::new());
                    sifted.improvers.push(Improver { edit, gauge, later_failure });
                }
                None => sifted.finalists.push(Finalist { variant, work, is_slow }),
            }
        }
        Ok(())
    }

    /// The variants with no more wrong answers than this.
    pub fn keep(
        &self,
        variants: Vec<Variant>,
        exam: &Exam,
        most_wrong: usize,
    ) -> Result<Vec<Variant>, RunError> {
        let marked = self.workshop.run(&variants, &[exam])?.into_iter().zip(variants);
        Ok(marked.filter(|(marks, _)| wrong_in(marks) <= most_wrong).map(|it| it.1).collect())
    }
}

impl Finalist {
    pub fn cost_of_slowness(&self, all: &[Finalist]) -> u32 {
        if self.is_slow {
            return TOO_SLOW;
        }
        let mut worst_ratio: f64 = 1.0;
        for other in all {
            for (own, others) in self.work.iter().zip(&other.work) {
                worst_ratio =
                    worst_ratio.max((own + SLIGHT_WORK) as f64 / (others + SLIGHT_WORK) as f64);
            }
        }
        let step = SLOWER.into_iter().find(|&(factor, _)| worst_ratio > factor);
        step.map_or(0, |(_, cost)| cost)
    }
}
