//! What a set of files covers, and which faults each of them kills.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::generate::timing::{self, Profile};
use crate::maze::Maze;
use crate::solve::answer;
use crate::solve::contest::Style;
use crate::solve::faults::{CATALOGUE, Fault, Reply, TEXTBOOK_ONLY};
use crate::support::pool::Crew;

/// A fault's nodes for each case at first, and for a second look if that killed nothing.
pub(crate) const NODES: u64 = 20_000;
const MORE_NODES: u64 = 50_000_000;

/// Counting a fault's failures in a file stops here.
pub(crate) const ENOUGH: u64 = 99;

#[derive(Clone, Copy, Default)]
pub(crate) struct Kills {
    /// Cases answered wrongly; for a slow fault, 1 if the file takes it too long.
    pub failed: u64,
    /// Cases too costly to simulate; for a slow fault, 1 if the file was not counted.
    pub skipped: u64,
}

pub(crate) fn wrong_cases(fault: &Fault, cases: &[Maze], nodes: u64) -> Kills {
    let mut kills = Kills::default();
    for (maze, reply) in cases.iter().zip(fault.replies(cases, nodes)) {
        kills.failed += u64::from(reply.is_wrong(answer(maze)));
        kills.skipped += u64::from(reply == Reply::Undecided);
        if kills.failed == ENOUGH {
            break;
        }
    }
    kills
}

/// One row of the kill matrix.
pub(crate) struct Row {
    pub fault: &'static Fault,
    pub files: Vec<Kills>,
}

impl Row {
    pub fn is_killed(&self) -> bool {
        self.files.iter().any(|kills| kills.failed > 0)
    }

    pub fn skipped(&self) -> u64 {
        self.files.iter().map(|kills| kills.skipped).sum()
    }
}

#[derive(Default)]
pub(crate) struct Coverage {
    /// How many cases are NO and how many YES: in all, by shape and by T.
    pub answers: [u64; 2],
    pub by_shape: BTreeMap<(usize, usize), [u64; 2]>,
    pub by_time: BTreeMap<usize, [u64; 2]>,
    /// Cases that the textbook cuts do not settle at the start.
    pub searched: u64,
}

impl Coverage {
    pub fn cases(&self) -> u64 {
        self.answers.iter().sum()
    }

    /// How many values of T occur with the answer YES.
    pub fn yes_times(&self) -> usize {
        self.by_time.values().filter(|answers| answers[1] > 0).count()
    }
}

pub(crate) struct Audit {
    pub coverage: Coverage,
    pub matrix: Vec<Row>,
}

impl Audit {
    pub fn survivors(&self) -> impl Iterator<Item = &Row> {
        self.matrix.iter().filter(|row| !row.is_killed())
    }
}

/// `None` if the watcher stopped it.
pub(crate) fn audit(
    files: &[&[Maze]],
    profile: Profile,
    limit: Duration,
    crew: Crew,
) -> Option<Audit> {
    let mut coverage = Coverage::default();
    for maze in files.iter().copied().flatten() {
        let side = usize::from(answer(maze));
        coverage.answers[side] += 1;
        coverage.by_shape.entry(maze.shape()).or_default()[side] += 1;
        coverage.by_time.entry(maze.time()).or_default()[side] += 1;
        coverage.searched += u64::from(Style::TEXTBOOK.solve(maze, 1).is_none());
    }
    let faults: Vec<_> =
        CATALOGUE.iter().chain((profile == Profile::Hard).then_some(&TEXTBOOK_ONLY)).collect();
    let row = |index: u64| {
        let fault = faults[index as usize];
        let pass = |nodes| {
            let files = files.iter().take_while(|_| crew.goes_on());
            Row { fault, files: files.map(|cases| wrong_cases(fault, cases, nodes)).collect() }
        };
        if fault.is_slow() {
            return Row { fault, files: too_slow(fault, files, limit) };
        }
        Some(pass(NODES))
            .filter(|row| row.is_killed() || row.skipped() == 0)
            .unwrap_or_else(|| pass(MORE_NODES))
    };
    let (mut matrix, mut goes_on) = (Vec::new(), true);
    crew.run(faults.len() as u64, row, |row| {
        matrix.push(row);
        goes_on = (crew.watch)(matrix.len() as f64 / faults.len() as f64, coverage.cases());
        goes_on
    });
    goes_on.then_some(Audit { coverage, matrix })
}

/// Each file may take a second to count, so counting ends at the first that is too slow. It goes
/// backwards, because heavy files tend to come last.
fn too_slow(fault: &Fault, files: &[&[Maze]], limit: Duration) -> Vec<Kills> {
    let (enough, mut row) =
        (timing::failing_nodes(limit), vec![Kills { failed: 0, skipped: 1 }; files.len()]);
    for (cases, kills) in files.iter().zip(&mut row).rev() {
        *kills = Kills {
            failed: u64::from(timing::nodes_up_to(fault.style, cases, enough) == enough),
            skipped: 0,
        };
        if kills.failed > 0 {
            break;
        }
    }
    row
}
