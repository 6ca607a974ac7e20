//! What a set of files covers, and which known faults each file kills, that is, makes fail.

use std::collections::BTreeMap;
use std::time::Duration;

use tempter_core::generate::timing::Profile;
use tempter_core::maze::{Maze, Shape};
use tempter_core::solve::contest::Style;
use tempter_core::solve::cost::{failing_nodes, takes_at_least};
use tempter_core::solve::faults::{Fault, Reply, Witness};
use tempter_core::solve::{Solved, answer};
use tempter_support::pool::Pool;
use tempter_support::progress::{Cancelled, Progress};

/// The nodes that a fault may use on each case in the first pass. Most faults fail on a cheap case.
pub(crate) const QUICK_PASS_NODES: u64 = 20_000;
/// A fault that survives the first pass gets this many, which is enough for nearly any maze.
const FULL_PASS_NODES: u64 = 50_000_000;

/// Counting a fault's failures in a file stops here.
pub const ENOUGH_FAILURES: u64 = 99;

/// How many mazes of each file are kept as examples.
const EXAMPLES: usize = 250;

pub struct Audit {
    pub coverage: Coverage,
    pub files: Vec<AuditedFile>,
    /// The kill matrix: one row for each fault, and one column for each file.
    pub matrix: Vec<KillRow>,
    pub survivors: Vec<Survivor>,
}

pub struct AuditedFile {
    pub answers: AnswerCounts,
    /// The file's first cases, for a report to draw.
    pub examples: Vec<Solved>,
}

#[derive(Clone, Copy, Default)]
pub struct AnswerCounts {
    pub yes: usize,
    pub no: usize,
}

impl AnswerCounts {
    pub(crate) fn add(&mut self, is_yes: bool) {
        if is_yes {
            self.yes += 1;
        } else {
            self.no += 1;
        }
    }

    pub fn of(self, is_yes: bool) -> usize {
        if is_yes { self.yes } else { self.no }
    }

    pub fn total(self) -> usize {
        self.yes + self.no
    }
}

#[derive(Default)]
pub struct Coverage {
    pub answers: AnswerCounts,
    pub by_shape: BTreeMap<Shape, AnswerCounts>,
    pub by_time: BTreeMap<usize, AnswerCounts>,
    /// Cases that the textbook cuts do not settle at the start.
    pub searched: usize,
}

impl Coverage {
    /// How many values of T occur with the answer YES.
    pub fn yes_times(&self) -> usize {
        self.by_time.values().filter(|answers| answers.yes > 0).count()
    }

    fn add(&mut self, maze: &Maze, is_yes: bool) {
        self.answers.add(is_yes);
        self.by_shape.entry(maze.shape()).or_default().add(is_yes);
        self.by_time.entry(maze.time()).or_default().add(is_yes);
        if !Style::TEXTBOOK.settles_at_once(maze) {
            self.searched += 1;
        }
    }
}

/// What one file does to one fault.
#[derive(Clone, Copy)]
pub enum Effect {
    /// For a fault that gives wrong output. The other variants are for a fault that is only slow.
    OnWrongFault(WrongCases),
    TooSlow,
    FastEnough,
    /// Another file was already too slow for the fault.
    NotCounted,
}

#[derive(Clone, Copy, Default)]
pub struct WrongCases {
    pub failed: u64,
    /// Cases too expensive to simulate.
    pub skipped: u64,
}

impl Effect {
    pub fn kills(self) -> bool {
        match self {
            Effect::OnWrongFault(cases) => cases.failed > 0,
            Effect::TooSlow => true,
            Effect::FastEnough | Effect::NotCounted => false,
        }
    }

    fn skipped(self) -> u64 {
        match self {
            Effect::OnWrongFault(cases) => cases.skipped,
            Effect::NotCounted => 1,
            Effect::TooSlow | Effect::FastEnough => 0,
        }
    }
}

/// One row of the kill matrix.
pub struct KillRow {
    pub fault: Fault,
    pub files: Vec<Effect>,
}

impl KillRow {
    pub fn is_killed(&self) -> bool {
        self.files.iter().any(|effect| effect.kills())
    }

    /// How many comparisons were left out because they were too expensive.
    pub fn skipped(&self) -> u64 {
        self.files.iter().map(|effect| effect.skipped()).sum()
    }
}

/// A fault that no file kills, with an input that would.
pub struct Survivor {
    pub witness: Witness,
    pub skipped: u64,
}

impl Audit {
    pub fn killed_by(&self, file: usize) -> impl Iterator<Item = Fault> {
        self.matrix.iter().filter(move |row| row.files[file].kills()).map(|row| row.fault)
    }
}

pub fn audit(
    files: &[&[Maze]],
    profile: Profile,
    limit: Duration,
    pool: Pool,
) -> Result<Audit, Cancelled> {
    let mut coverage = Coverage::default();
    let mut audited = Vec::new();
    for cases in files {
        let mut answers = AnswerCounts::default();
        for maze in *cases {
            let is_yes = answer(maze);
            answers.add(is_yes);
            coverage.add(maze, is_yes);
        }
        let examples = Solved::all(&cases[..cases.len().min(EXAMPLES)]);
        audited.push(AuditedFile { answers, examples });
    }

    let mut faults: Vec<Fault> = Fault::catalogue().collect();
    if profile == Profile::Hard {
        faults.push(Fault::TextbookOnly);
    }
    let matrix = pool.map(&faults, |&fault| {
        if fault.is_slow() {
            row_of_slow_fault(fault, files, limit, pool.progress)
        } else {
            row_of_wrong_fault(fault, files, pool.progress)
        }
    })?;
    let mut survivors = Vec::new();
    for row in matrix.iter().filter(|row| !row.is_killed()) {
        survivors.push(Survivor { witness: row.fault.witness(), skipped: row.skipped() });
    }
    Ok(Audit { coverage, files: audited, matrix, survivors })
}

/// Runs a fault over one input, with at most `nodes` for each case.
pub(crate) fn wrong_cases(fault: Fault, cases: &[Maze], nodes: u64) -> WrongCases {
    let mut count = WrongCases::default();
    for (maze, reply) in cases.iter().zip(fault.solver().replies(cases, nodes)) {
        if reply == Reply::Undecided {
            count.skipped += 1;
        } else if reply.is_wrong(answer(maze)) {
            count.failed += 1;
        }
        if count.failed == ENOUGH_FAILURES {
            break;
        }
    }
    count
}

fn row_of_wrong_fault(fault: Fault, files: &[&[Maze]], progress: &dyn Progress) -> KillRow {
    let pass = |nodes| {
        let mut row = KillRow { fault, files: Vec::new() };
        for cases in files {
            if progress.is_cancelled() {
                break;
            }
            row.files.push(Effect::OnWrongFault(wrong_cases(fault, cases, nodes)));
        }
        row
    };
    let row = pass(QUICK_PASS_NODES);
    if row.is_killed() || row.skipped() == 0 { row } else { pass(FULL_PASS_NODES) }
}

/// Counting the nodes of one file can take a second, so this stops at the first file that is too
/// slow. It starts with the last file, because heavy files tend to come last.
fn row_of_slow_fault(
    fault: Fault,
    files: &[&[Maze]],
    limit: Duration,
    progress: &dyn Progress,
) -> KillRow {
    let mut row = KillRow { fault, files: vec![Effect::NotCounted; files.len()] };
    for (cases, effect) in files.iter().zip(&mut row.files).rev() {
        let is_too_slow = takes_at_least(fault.style(), cases, failing_nodes(limit));
        *effect = if is_too_slow { Effect::TooSlow } else { Effect::FastEnough };
        if is_too_slow || progress.is_cancelled() {
            break;
        }
    }
    row
}
