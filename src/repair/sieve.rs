//! Sifts variants through the exams, from the cheapest up.

use super::draft::{Variant, Workshop};
use super::exams::{Exam, Exams, Mark};
use crate::program::RunError;

/// What an edit costs more if it makes the program do so many times the work of the quickest. One
/// that corrects a cut then comes before one that switches it off.
const SLOWER: [(f64, u32); 2] = [(3.0, 15), (1.5, 3)];

/// How the program does before the edit.
pub(super) struct Standing {
    pub glance: usize,
    pub gauge: Vec<Mark>,
}

/// A variant that passes every exam.
pub(super) struct Finalist {
    pub variant: Variant,
    work: u64,
}

/// One that fails less than the program does.
pub(super) struct Improver {
    pub edit: usize,
    pub gauge: Vec<Mark>,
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
    pub fn standing(&self, unedited: &Variant) -> Result<Standing, RunError> {
        let exams: Vec<&Exam> = [&self.exams.glance].into_iter().chain(&self.exams.gauge).collect();
        let mut gauge = self.workshop.run(std::slice::from_ref(unedited), &exams)?.remove(0);
        Ok(Standing { glance: gauge.remove(0).wrong.len(), gauge })
    }

    /// `failing` is an input that the program fails.
    pub fn sift(
        &self,
        variants: Vec<Variant>,
        failing: &Exam,
        standing: &Standing,
    ) -> Result<Sifted, RunError> {
        let variants = self.keep(variants, &[failing], |wrong| wrong == 0)?;
        let variants =
            self.keep(variants, &[&self.exams.glance], |wrong| wrong <= standing.glance)?;

        let gauge: Vec<&Exam> = self.exams.gauge.iter().collect();
        let (mut sifted, mut flawless) = (Sifted::default(), Vec::new());
        for (gauge, variant) in self.workshop.run(&variants, &gauge)?.into_iter().zip(variants) {
            match wrong_in(&gauge) {
                0 => flawless.push(variant),
                wrong if wrong < wrong_in(&standing.gauge) => {
                    sifted.improvers.push(Improver { edit: variant.edit, gauge })
                }
                _ => {}
            }
        }

        let last: Vec<&Exam> =
            [&self.exams.pace, &self.exams.last].into_iter().chain(self.killers).collect();
        for (marks, variant) in self.workshop.run(&flawless, &last)?.into_iter().zip(flawless) {
            if wrong_in(&marks[1..]) == 0 {
                sifted.finalists.push(Finalist { variant, work: marks[0].work });
            } else {
                sifted.improvers.push(Improver { edit: variant.edit, gauge: Vec::new() });
            }
        }
        Ok(sifted)
    }

    /// The variants whose number of wrong answers is as wanted.
    pub fn keep(
        &self,
        variants: Vec<Variant>,
        exams: &[&Exam],
        is_wanted: impl Fn(usize) -> bool,
    ) -> Result<Vec<Variant>, RunError> {
        let marked = self.workshop.run(&variants, exams)?.into_iter().zip(variants);
        Ok(marked
            .filter(|(marks, _)| is_wanted(wrong_in(marks)))
            .map(|(_, variant)| variant)
            .collect())
    }
}

impl Finalist {
    pub fn cost_of_slowness(&self, all: &[Finalist]) -> u32 {
        let least = all.iter().map(|other| other.work).min().unwrap_or(0).max(1);
        let step = SLOWER.into_iter().find(|&(factor, _)| self.work as f64 > least as f64 * factor);
        step.map_or(0, |(_, cost)| cost)
    }
}
