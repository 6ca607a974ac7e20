//! Sifts variants through the exams, from the cheapest up.

use super::draft::{Variant, Workshop};
use super::exams::{Exam, Exams, Mark};
use crate::maze::Maze;
use crate::program::RunError;

/// What an edit costs more if it makes the program do so many times the work of the quickest. One
/// that corrects a cut then comes before one that switches it off.
const SLOWER: [(f64, u32); 2] = [(3.0, 15), (1.5, 3)];

/// One that will most likely be too slow for the judge comes after all others.
const TOO_SLOW: u32 = 30;

/// How the program does before the edit.
pub(super) struct Standing {
    pub glance: usize,
    pub gauge: Vec<Mark>,
}

/// A variant that passes every exam.
pub(super) struct Finalist {
    pub variant: Variant,
    work: u64,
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
        let variants = self.keep(variants, failing, 0)?;
        let variants = self.keep(variants, &self.exams.glance, standing.glance)?;

        let gauge: Vec<&Exam> = self.exams.gauge.iter().collect();
        let (mut sifted, mut flawless) = (Sifted::default(), Vec::new());
        for (gauge, variant) in self.workshop.run(&variants, &gauge)?.into_iter().zip(variants) {
            match wrong_in(&gauge) {
                0 => flawless.push(variant),
                wrong if wrong < wrong_in(&standing.gauge) => sifted.improvers.push(Improver {
                    edit: variant.edit,
                    gauge,
                    later_failure: Vec::new(),
                }),
                _ => {}
            }
        }

        let mut last = vec![&self.exams.pace, &self.exams.speed, &self.exams.last];
        last.extend(self.killers);
        for (marks, variant) in self.workshop.run(&flawless, &last)?.into_iter().zip(flawless) {
            let [pace, speed, required @ ..] = &marks[..] else { continue };
            let mut failures =
                last[2..].iter().zip(required).map(|(exam, it)| exam.up_to_failure(it));
            match failures.find(Option::is_some).flatten() {
                Some(later_failure) => {
                    sifted.improvers.push(Improver {
                        edit: variant.edit,
                        gauge: Vec::new(),
                        later_failure,
                    });
                }
                None => sifted.finalists.push(Finalist {
                    variant,
                    work: pace.work,
                    is_slow: speed.has_died,
                }),
            }
        }
        Ok(sifted)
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
        let least = all.iter().map(|other| other.work).min().unwrap_or(0).max(1);
        let step = SLOWER.into_iter().find(|&(factor, _)| self.work as f64 > least as f64 * factor);
        step.map_or(0, |(_, cost)| cost)
    }
}
