//! Adds cases for the known faults that fail on too few.

use tempter_core::generate::with_neighbours;
use tempter_core::maze::Maze;
use tempter_core::solve::faults::Fault;
use tempter_support::pool::Pool;
use tempter_support::progress::Cancelled;

use super::candidates::Candidate;
use super::select::Selection;
use crate::data::TestFile;
use crate::data::audit::{QUICK_PASS_NODES, wrong_cases};
use crate::data::subtask::SubtaskBounds;

/// With fewer failing cases than this, a slightly different program could pass by luck.
const KILLS_WANTED: u64 = 3;

/// Adds cases within `bounds` until each fault fails on [`KILLS_WANTED`]. Returns the faults that
/// failed on no case before.
pub(super) fn top_up(
    files: &mut [TestFile],
    light: &[Candidate],
    bounds: SubtaskBounds,
    chosen: &mut Selection,
    pool: Pool,
) -> Result<Vec<Fault>, Cancelled> {
    // Faults that are only slow are left to the timing cases.
    let faults: Vec<Fault> = Fault::with_wrong_output().collect();
    let kills = pool.map(&faults, |&fault| count_kills(fault, files))?;
    // The first file may be the sample, so new cases go into the second, if there is one.
    let target = if files.len() > 1 { &mut files[1] } else { &mut files[0] };
    let mut missed = Vec::new();
    for (fault, mut kills) in faults.into_iter().zip(kills) {
        if kills == 0 {
            missed.push(fault);
        }
        // A fault that keeps state between cases fails only if a maze has neighbours.
        let single = light.iter().map(|candidate| vec![candidate.maze]);
        let groups = light.iter().map(|candidate| with_neighbours(candidate.maze).to_vec());
        for group in single.chain(groups) {
            if kills >= KILLS_WANTED {
                break;
            }
            if !group.iter().all(|maze| bounds.admit(maze)) || failures(fault, &group) == 0 {
                continue;
            }
            if chosen.try_add_light(&group) {
                target.cases.extend(group);
                kills += 1;
            }
        }
    }
    Ok(missed)
}

/// Counts the cases that the fault fails, and stops once there are enough.
fn count_kills(fault: Fault, files: &[TestFile]) -> u64 {
    let mut kills = 0;
    for file in files {
        kills += failures(fault, &file.cases);
        if kills >= KILLS_WANTED {
            break;
        }
    }
    kills
}

fn failures(fault: Fault, cases: &[Maze]) -> u64 {
    wrong_cases(fault, cases, QUICK_PASS_NODES).failed
}
