//! Chooses the lines to name, each with its evidence.

use tempter_runner::clues::{Clue, Origin};
use tempter_support::Verdict;

use super::Repair;
use super::version::{Change, Version};
use crate::tasks::stress::Failure;

pub(crate) const MOST_SUSPECTS: usize = 3;

/// Edits are evidence only if they mend at least one in so many of the wrong answers.
const LEAST_SHARE_MENDED: usize = 2;

pub(crate) struct Suspect {
    pub line: usize,
    pub grounds: Grounds,
}

pub(crate) enum Grounds {
    /// The repair changes it.
    Repaired,
    /// What the repair clears or undoes is declared or done there.
    Related,
    /// This edit passes the same quick exams as the repair.
    Rival(Change),
    /// With this edit, and `others` more, only `left` of the gauge's answers are wrong.
    Helps {
        change: Change,
        others: usize,
        left: usize,
        /// What `stress` then made of it, if it got that far.
        refusal: Option<Verdict>,
    },
    Tool(Clue),
}

/// What a search has seen, so that one that finds no repair or is cut short still has something to say.
#[derive(Default)]
pub(crate) struct Trail {
    pub tried: usize,
    pub is_out_of_time: bool,
    /// The program's wrong answers on the gauge, and the gauge's cases.
    pub gauge: (usize, usize),
    helps: Vec<Help>,
}

struct Help {
    changes: Vec<Change>,
    cost: u32,
    left: usize,
    text: String,
    refusal: Option<Verdict>,
}

impl Trail {
    /// This version mends an input that the program fails, and has `left` wrong answers on the gauge.
    pub(super) fn note(&mut self, version: Version, left: usize) {
        let (cost, Version { changes, text, .. }) = (version.cost(), version);
        self.helps.push(Help { cost, changes, left, text, refusal: None });
    }

    pub(super) fn note_refusal(&mut self, version: &Version, verdict: Verdict) {
        for help in self.helps.iter_mut().filter(|help| help.text == version.text) {
            help.refusal = Some(verdict);
        }
    }
}

pub(super) fn of_repair(repair: &Repair) -> Vec<Suspect> {
    let repaired = |line| Suspect { line, grounds: Grounds::Repaired };
    let mut all: Vec<Suspect> = repair.changes.iter().map(|change| repaired(change.line)).collect();
    all.extend(repair.changes.iter().flat_map(|change| &change.more_lines).copied().map(repaired));
    let related = repair.changes.iter().filter_map(|change| change.related_line);
    all.extend(related.map(|line| Suspect { line, grounds: Grounds::Related }));
    for rival in &repair.rivals {
        all.push(Suspect { line: rival.line, grounds: Grounds::Rival(rival.clone()) });
    }
    first_of_each_line(all)
}

/// Where the program died comes first, then where edits help, and last what the compiler doubts.
pub(super) fn without_repair(trail: &Trail, failure: &Failure) -> Vec<Suspect> {
    let (clues, verdict) = (&failure.clues, failure.judgement.verdict);
    let mut helps: Vec<&Help> = trail.helps.iter().collect();
    helps.retain(|help| help.left * LEAST_SHARE_MENDED <= trail.gauge.0);
    // Any disturbance may hide a mistake that is too rare for the gauge.
    helps.retain(|help| trail.gauge.0 > 0 || help.refusal.is_some_and(|it| it != verdict));
    // Enough edits fit any answers, so a further one must earn its place.
    helps.sort_by_key(|help| (help.left + (help.changes.len() - 1) * trail.gauge.0 / 4, help.cost));
    let mut by_edits = Vec::new();
    for help in helps {
        for change in &help.changes {
            let grounds = Grounds::Helps {
                change: change.clone(),
                others: help.changes.len() - 1,
                left: help.left,
                refusal: help.refusal,
            };
            by_edits.push(Suspect { line: change.line, grounds });
        }
    }
    let suspect = |clue: &Clue| Suspect { line: clue.line, grounds: Grounds::Tool(clue.clone()) };
    let (warnings, deaths): (Vec<&Clue>, Vec<&Clue>) =
        clues.iter().partition(|it| it.origin == Origin::Compiler);
    let mut by_edits = first_of_each_line(by_edits).into_iter();
    let mut all: Vec<Suspect> = deaths.into_iter().map(suspect).chain(by_edits.next()).collect();
    all.extend(warnings.into_iter().map(suspect).chain(by_edits));
    first_of_each_line(all)
}

fn first_of_each_line(all: Vec<Suspect>) -> Vec<Suspect> {
    let mut kept: Vec<Suspect> = Vec::new();
    for suspect in all {
        if kept.len() < MOST_SUSPECTS && kept.iter().all(|other| other.line != suspect.line) {
            kept.push(suspect);
        }
    }
    kept
}
