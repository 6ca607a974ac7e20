//! Puts the chosen cases into files.

use tempter_core::generate::rng::Rng;
use tempter_core::maze::{LARGE_BOARD_CELLS, Maze};

use crate::data::{TestFile, purposes};

const SMALL_BOARD_CELLS: usize = 12;

/// T is *near* a bound if it differs from it by at most this many steps.
const NEAR: usize = 2;

/// The kinds are the sample, the light cases and the heavy cases.
const KINDS_OF_FILE: usize = 3;

/// Sorts the light cases into files. No theme reveals the answer of a maze.
pub(super) fn by_theme(cases: Vec<Maze>, rng: &mut Rng) -> Vec<TestFile> {
    use purposes::*;
    let mut files = Vec::new();
    for theme in [SMALL_BOARDS, NEAR_THE_DISTANCE, NEAR_THE_FREE_CELLS, MIDDLE_BOARDS, LARGE_BOARDS]
    {
        let mut own: Vec<Maze> =
            cases.iter().copied().filter(|maze| theme_of(maze) == theme).collect();
        rng.shuffle(&mut own);
        files.push(TestFile::new(theme, own));
    }
    files
}

fn theme_of(maze: &Maze) -> &'static str {
    if maze.area() <= SMALL_BOARD_CELLS {
        purposes::SMALL_BOARDS
    } else if maze.time() <= maze.distance() + NEAR {
        purposes::NEAR_THE_DISTANCE
    } else if maze.time() + NEAR >= maze.open_cells() {
        purposes::NEAR_THE_FREE_CELLS
    } else if maze.area() < LARGE_BOARD_CELLS {
        purposes::MIDDLE_BOARDS
    } else {
        purposes::LARGE_BOARDS
    }
}

/// Makes two files, each with one long search and half of the other heavy cases. In a single file,
/// the two searches would use most of the time that Python is allowed.
pub(super) fn with_long_searches(
    searches: [Vec<Maze>; 2],
    others: &[Maze],
    rng: &mut Rng,
) -> Vec<TestFile> {
    let mut files = Vec::new();
    let (front, back) = others.split_at(others.len() / 2);
    for (mut cases, half) in searches.into_iter().zip([front, back]) {
        cases.extend(half);
        rng.shuffle(&mut cases);
        files.push(TestFile::new(purposes::LONG_SEARCHES, cases));
    }
    files
}

/// Splits or joins files until there are `count`. Files of different kinds are joined last.
pub(super) fn arrange(
    sample: TestFile,
    mut light: Vec<TestFile>,
    mut heavy: Vec<TestFile>,
    count: usize,
) -> Vec<TestFile> {
    light.retain(|file| !file.cases.is_empty());
    heavy.retain(|file| !file.cases.is_empty());
    while 1 + light.len() + heavy.len() < count {
        split_largest(&mut light);
    }
    while 1 + light.len() + heavy.len() > count.max(KINDS_OF_FILE) {
        join_last_two(if light.len() > 1 { &mut light } else { &mut heavy });
    }
    let mut files = [vec![sample], light, heavy].concat();
    while files.len() > count {
        join_last_two(&mut files);
    }
    files
}

pub(super) fn split_largest(files: &mut Vec<TestFile>) {
    let largest = (0..files.len()).max_by_key(|&index| files[index].cases.len()).unwrap_or(0);
    let TestFile { purpose, cases, subtask } = &mut files[largest];
    let cases = cases.split_off(cases.len() / 2);
    let second_half = TestFile { purpose: purpose.clone(), cases, subtask: *subtask };
    files.insert(largest + 1, second_half);
}

pub(super) fn join_last_two(files: &mut Vec<TestFile>) {
    let last = files.pop().expect("there are two files");
    let before = files.last_mut().expect("there are two files");
    before.purpose = [before.purpose.as_str(), &last.purpose].join(purposes::SEPARATOR);
    before.cases.extend(last.cases);
}
