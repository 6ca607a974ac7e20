//! Chooses a suite's cases.
//!
//! They are chosen for their variety, without looking at the catalogue of faults. Only afterwards
//! are cases added for a fault that fails on too few. Two things limit the choice: the number of
//! cases, and a budget of nodes that every classic search can afford for all files together.

use std::collections::HashMap;

use tempter_core::generate::rng::{FOR_SHUFFLING, FOR_THE_ATLAS, Rng};
use tempter_core::generate::timing::{Profile, TimingCases, timing_cases, unreachable_doors};
use tempter_core::generate::{Seed, Stream, with_neighbours};
use tempter_core::maze::text::{SAMPLE, parse_cases};
use tempter_core::maze::{LARGE_BOARD_CELLS, MAX_CELLS, Maze};
use tempter_core::solve::answer;
use tempter_core::solve::cost::{Cost, passing_nodes};
use tempter_core::solve::faults::Fault;
use tempter_runner::Limits;
use tempter_support::pool::Pool;
use tempter_support::progress::Cancelled;

use super::budget::{self, NodeBudget};
use super::candidates::{self, Candidate};
use super::select::Selection;
use super::top_up::top_up;
use super::{files, from_atlas, subtasks};
use crate::data::audit::AnswerCounts;
use crate::data::subtask::SubtaskBounds;
use crate::data::{TestFile, purposes};

/// How many mazes are put between two neighbours, to expose state that leaks between cases.
const NEIGHBOUR_GROUPS: usize = 16;

/// How many cheap YES cases a timing file gets, so that guessing NO when time runs out fails.
const DECOYS: usize = 16;

#[derive(Clone, Copy)]
pub struct SuiteOptions {
    pub seed: Seed,
    pub profile: Profile,
    pub files: usize,
    pub has_subtasks: bool,
    pub limits: Limits,
}

/// The cases, before they are packed.
pub(super) struct Suite {
    /// The first file is the sample.
    pub files: Vec<TestFile>,
    /// The faults with wrong output that failed on no case until cases were added for them.
    pub missed_unaided: Vec<Fault>,
    /// What all files together cost a classic search, without the cases that only `hard` allows.
    pub cost: Cost,
    /// `None` in stream 1, which has no long searches.
    pub longest_searches: Option<LongestSearches>,
}

/// The nodes that the textbook search needs for the suite's longest YES and its longest NO, in any
/// order of directions and from either end.
#[derive(Clone, Copy)]
pub struct LongestSearches {
    pub yes: u64,
    pub no: u64,
}

impl Suite {
    /// Adds a file to the last subtask, which allows any maze.
    pub fn add_file(&mut self, purpose: &str, cases: Vec<Maze>) {
        let subtask = self.files.last().map_or(0, |last| last.subtask);
        self.files.push(TestFile { subtask, ..TestFile::new(purpose, cases) });
    }

    /// Adds the cost of `cases` to the suite's, if the budget allows it. Returns whether the suite
    /// may have them, which under `hard` it always may.
    pub fn try_pay_for(&mut self, cases: &[Maze], options: SuiteOptions) -> bool {
        let budget = passing_nodes(options.limits.time);
        let add = |sum: Cost, maze| Some(sum.plus(&Cost::up_to(maze, budget)?));
        match cases.iter().try_fold(self.cost, add) {
            Some(cost) if cost.worst() <= budget => {
                self.cost = cost;
                true
            }
            _ => options.profile == Profile::Hard,
        }
    }
}

pub(super) fn build(options: SuiteOptions, pool: Pool) -> Result<Suite, Cancelled> {
    let seed = options.seed;
    let budget = NodeBudget::new(seed.stream, passing_nodes(options.limits.time));
    let mut light = candidates::light(seed, pool)?;
    let mut heavy = candidates::heavy(seed, budget.for_one_heavy, pool)?;
    let open_no = candidates::open_no(seed, budget.for_one_open_no, pool)?;
    let mut rng = Rng::new(seed.number, FOR_SHUFFLING);
    let mut chosen = Selection::new();

    // 1. Add the cases that every suite has.
    let sample = sample_file(&mut chosen);
    let timing = timing_files(options, &light, &mut chosen, &mut rng);
    let neighbours = neighbours_file(&light, &mut chosen);
    let mut heavy_cases = Vec::new();
    let mut long_searches = None;
    if let Some(budget) = &budget.for_the_atlas {
        let rng = &mut Rng::new(seed.number, FOR_THE_ATLAS);
        light.extend(from_atlas::extremes(rng, pool)?);
        heavy.extend(from_atlas::forced_walks(rng, budget.for_one_forced_walk, pool)?);
        heavy_cases = from_atlas::add_long_walks(rng, budget.for_one_long_walk, &mut chosen);
        let yes = from_atlas::add_long_search(rng, true, budget.for_long_yes, &mut chosen);
        let no = from_atlas::add_long_search(rng, false, budget.for_long_no, &mut chosen);
        long_searches = Some((yes, no));
    }

    // 2. Add those with most new features. The expensive kinds go first, each within its budget.
    let quota = budget::quota(seed.stream, chosen.answers);
    let open_no_nodes = chosen.cost.worst() + budget.for_all_open_no;
    heavy_cases.extend(chosen.choose(&open_no, quota, open_no_nodes));
    let heavy_quota = match budget.max_heavy_cases {
        Some(max) => AnswerCounts {
            yes: quota.yes.min(chosen.answers.yes + max.yes),
            no: quota.no.min(chosen.answers.no + max.no),
        },
        None => quota,
    };
    heavy_cases.extend(chosen.choose(&heavy, heavy_quota, budget.total - budget.kept_for_light));
    let light_cases = chosen.choose(&light, quota, budget.total);

    // 3. Put them into files.
    rng.shuffle(&mut heavy_cases);
    let longest_searches =
        long_searches.as_ref().map(|(yes, no)| LongestSearches { yes: yes.nodes, no: no.nodes });
    let mut heavy_files = match long_searches {
        Some((yes, no)) => files::with_long_searches([yes.mazes, no.mazes], &heavy_cases, &mut rng),
        None => vec![TestFile::new(purposes::LONG_SEARCHES, heavy_cases)],
    };
    heavy_files.extend(timing);
    let mut files = if options.has_subtasks {
        subtasks::arrange(sample, light_cases, neighbours, heavy_files, options.files, &mut rng)
    } else {
        let mut light_files = files::by_theme(light_cases, &mut rng);
        light_files.push(neighbours);
        files::arrange(sample, light_files, heavy_files, options.files)
    };

    // 4. Add cases for the faults that fail on too few.
    let missed_unaided = if options.has_subtasks {
        subtasks::top_up_each(&mut files, &light, &mut chosen, pool)?
    } else {
        top_up(&mut files, &light, SubtaskBounds::NONE, &mut chosen, pool)?
    };
    Ok(Suite { files, missed_unaided, cost: chosen.cost, longest_searches })
}

pub(super) fn sample_file(chosen: &mut Selection) -> TestFile {
    let cases = parse_cases(SAMPLE).expect("the sample is valid");
    for maze in &cases {
        chosen.add(*maze, &Cost::of(maze));
    }
    TestFile::new(purposes::SAMPLE, cases)
}

/// Makes one file that is too slow for a search with no parity cut, and one for the other searches
/// that the profile rejects.
fn timing_files(
    options: SuiteOptions,
    light: &[Candidate],
    chosen: &mut Selection,
    rng: &mut Rng,
) -> Vec<TestFile> {
    let (mut parity, mut others) = (Vec::new(), Vec::new());
    for TimingCases { fault, cases } in
        timing_cases(options.seed, options.profile, options.limits.time, 1)
    {
        match fault {
            Fault::NoParity => parity.extend(cases),
            _ => others.extend(cases),
        }
    }
    let mut parity = TestFile::new(purposes::WRONG_PARITY, parity);
    let mut others = match options.profile {
        Profile::Classic => TestFile::new(purposes::NO_STOP, others),
        Profile::Hard => TestFile::new(purposes::SEALED_DOORS, others),
    };
    // Under a long time limit the cases repeat, so each cost is computed only once.
    let mut costs = HashMap::new();
    for file in [&mut parity, &mut others] {
        // Sealed doors are meant to be too slow for a classic search, so the budget ignores them.
        let is_charged = file.purpose != purposes::SEALED_DOORS;
        for maze in &file.cases {
            let cost = || if is_charged { Cost::of(maze) } else { Cost::ZERO };
            chosen.add(*maze, costs.entry(*maze).or_insert_with(cost));
        }
        if !file.cases.iter().all(answer) {
            add_decoys(file, light, chosen);
        }
        if file.purpose == purposes::NO_STOP && options.seed.stream != Stream::One {
            for maze in unreachable_doors(options.seed.number, options.limits.time) {
                chosen.add(maze, &Cost::of(&maze));
                file.cases.push(maze);
            }
        }
        rng.shuffle(&mut file.cases);
    }
    vec![parity, others]
}

fn add_decoys(file: &mut TestFile, light: &[Candidate], chosen: &mut Selection) {
    let mut added = 0;
    for candidate in light {
        // As large as the timing cases, so that size does not give the answer away.
        let is_suitable = candidate.is_yes && candidate.maze.area() >= LARGE_BOARD_CELLS;
        if is_suitable && chosen.try_add_light(&[candidate.maze]) {
            file.cases.push(candidate.maze);
            added += 1;
        }
        if added == DECOYS {
            break;
        }
    }
}

fn neighbours_file(light: &[Candidate], chosen: &mut Selection) -> TestFile {
    let mut groups = Vec::new();
    for &Candidate { maze, .. } in light {
        // It must be smaller than the board before it, and have enough cells to need a search.
        let is_suitable = maze.area() < MAX_CELLS && maze.time() < maze.open_cells();
        if is_suitable && chosen.try_add_light(&with_neighbours(maze)) {
            groups.push(with_neighbours(maze));
        }
        if groups.len() == NEIGHBOUR_GROUPS {
            break;
        }
    }
    TestFile::new(purposes::NEIGHBOURS, groups.concat())
}
