//! `--subtasks`: groups the chosen cases by how much pruning they need.
//!
//! The first two subtasks have few open cells, and so few walks. A right search passes both even if
//! it cuts nothing and never stops early. The last subtask has the timing cases.

use tempter_core::generate::rng::Rng;
use tempter_core::maze::Maze;
use tempter_core::solve::faults::Fault;
use tempter_support::pool::Pool;
use tempter_support::progress::Cancelled;

use super::candidates::Candidate;
use super::files;
use super::select::Selection;
use super::top_up::top_up;
use crate::data::subtask::{POINTS, SubtaskBounds};
use crate::data::{TestFile, purposes};

const LAST: usize = POINTS.len() - 1;

const BOUNDS: [SubtaskBounds; POINTS.len()] = [
    SubtaskBounds { max_side: 4, max_open_cells: 16 },
    SubtaskBounds { max_open_cells: 20, ..SubtaskBounds::NONE },
    SubtaskBounds::NONE,
];

const PURPOSES: [&str; POINTS.len()] =
    [purposes::SHORT_SIDES, purposes::FEW_OPEN_CELLS, purposes::MANY_OPEN_CELLS];

/// One file for the sample, and one for each subtask.
pub const MIN_FILES_FOR_SUBTASKS: usize = 1 + POINTS.len();

/// Makes `count` files, in the order of their subtasks. The sample belongs to the first subtask.
pub(super) fn arrange(
    sample: TestFile,
    mut cases: Vec<Maze>,
    neighbours: TestFile,
    mut heavy: Vec<TestFile>,
    count: usize,
    rng: &mut Rng,
) -> Vec<TestFile> {
    let mut light = Vec::new();
    rng.shuffle(&mut cases);
    for (subtask, bounds) in BOUNDS.into_iter().enumerate() {
        let own = cases.extract_if(.., |maze| bounds.admit(maze)).collect();
        light.push(TestFile { subtask, ..TestFile::new(PURPOSES[subtask], own) });
    }
    light.push(TestFile { subtask: LAST, ..neighbours });
    light.retain(|file| !file.cases.is_empty());
    heavy.retain(|file| !file.cases.is_empty());
    for file in &mut heavy {
        file.subtask = LAST;
    }

    while 1 + light.len() + heavy.len() < count {
        files::split_largest(&mut light);
    }
    if 1 + light.len() + heavy.len() > count && light.len() > POINTS.len() {
        files::join_last_two(&mut light);
    }
    let mut files = [vec![sample], light, heavy].concat();
    while files.len() > count {
        files::join_last_two(&mut files);
    }
    files
}

/// Tops up each subtask separately, so that a wrong program loses every subtask in which its mistake
/// can show. Returns the faults that failed in no subtask before.
pub(super) fn top_up_each(
    files: &mut [TestFile],
    light: &[Candidate],
    chosen: &mut Selection,
    pool: Pool,
) -> Result<Vec<Fault>, Cancelled> {
    let mut missed_by_all: Vec<Fault> = Fault::with_wrong_output().collect();
    for own in files.chunk_by_mut(|one, other| one.subtask == other.subtask) {
        let bounds = BOUNDS[own[0].subtask];
        let missed = top_up(own, light, bounds, chosen, pool)?;
        missed_by_all.retain(|fault| missed.contains(fault));
    }
    Ok(missed_by_all)
}
