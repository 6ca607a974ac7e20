//! Chooses a suite's cases.
//!
//! They are chosen for breadth, with no look at the catalogue. Only afterwards does a fault that
//! fails on too few cases get some of its own. Two things limit the choice: the number of cases, and
//! a budget of nodes that every classic search can afford for all files together.

use std::collections::HashMap;

use tempter_core::generate::atlas::Priced;
use tempter_core::generate::rng::{FOR_SHUFFLING, FOR_THE_ATLAS, Rng};
use tempter_core::generate::timing::{Profile, TimingCases, timing_cases, unreachable_doors};
use tempter_core::generate::{Stream, with_neighbours};
use tempter_core::maze::text::{SAMPLE, parse_cases};
use tempter_core::maze::{LARGE_BOARD_CELLS, MAX_CELLS, Maze};
use tempter_core::solve::answer;
use tempter_core::solve::cost::{Cost, passing_nodes};
use tempter_core::solve::faults::Fault;
use tempter_support::pool::Pool;
use tempter_support::progress::Cancelled;

use super::candidates::{self, Candidate};
use super::select::Selection;
use super::shares::{self, NodeShares};
use super::{LongestSearches, Suite, SuiteOptions, far_ends, files, subtasks};
use crate::tasks::data::audit::{AnswerCounts, FIRST_LOOK_NODES, wrong_cases};
use crate::tasks::data::subtask::SubtaskBounds;
use crate::tasks::data::{TestFile, purposes};

/// Each is a maze between its two neighbours.
const NEIGHBOUR_GROUPS: usize = 16;

/// Cheap YES cases for a timing file, so that guessing NO when time runs out gains nothing.
const DECOYS: usize = 16;

/// Fewer failing cases than this could be luck that a slightly different program would not have.
const KILLS_WANTED: u64 = 3;

pub(super) fn build(options: SuiteOptions, pool: Pool) -> Result<Suite, Cancelled> {
    let seed = options.seed;
    let shares = NodeShares::of(seed.stream, passing_nodes(options.limits.time));
    let mut light = candidates::light(seed, pool)?;
    let mut heavy = candidates::heavy(seed, shares.for_one_heavy, pool)?;
    let open_no = candidates::open_no(seed, shares.for_one_open_no, pool)?;
    let mut rng = Rng::new(seed.number, FOR_SHUFFLING);
    let mut chosen = Selection::new();

    // 1. The cases that every suite has.
    let sample = sample_file(&mut chosen);
    let timing = timing_files(options, &light, &mut chosen, &mut rng);
    let neighbours = neighbours_file(&light, &mut chosen);
    let (mut long, mut searches, mut longest_searches) = (Vec::new(), None, None);
    if let Some(shares) = &shares.for_the_atlas {
        let rng = &mut Rng::new(seed.number, FOR_THE_ATLAS);
        light.extend(far_ends::extremes(rng, pool)?);
        heavy.extend(far_ends::forced(rng, shares.for_one_forced_walk, pool)?);
        long = far_ends::long_walks(rng, shares.for_one_long_walk, &mut chosen);
        let yes = far_ends::long_search(rng, true, shares.for_long_yes, &mut chosen);
        let no = far_ends::long_search(rng, false, shares.for_long_no, &mut chosen);
        let nodes = |search: &Option<Priced>| search.as_ref().map_or(0, |it| it.least);
        longest_searches = Some(LongestSearches { yes: nodes(&yes), no: nodes(&no) });
        searches = Some([yes, no].map(|search| search.map_or(Vec::new(), |it| it.mazes)));
    }

    // 2. Those that add most breadth. The expensive kinds choose first, each within its share.
    let quota = shares::quota(seed.stream, chosen.answers);
    long.extend(chosen.choose(&open_no, quota, chosen.cost.worst() + shares.for_all_open_no));
    let heavy_quota = shares.most_heavy.map_or(quota, |most| AnswerCounts {
        yes: quota.yes.min(chosen.answers.yes + most.yes),
        no: quota.no.min(chosen.answers.no + most.no),
    });
    long.extend(chosen.choose(&heavy, heavy_quota, shares.ceiling - shares.kept_for_light));
    let short = chosen.choose(&light, quota, shares.ceiling);

    // 3. The files.
    rng.shuffle(&mut long);
    let mut heavy_files = match searches {
        Some(searches) => files::long_searches(searches, &long, &mut rng),
        None => vec![TestFile::new(purposes::LONG_SEARCHES, long)],
    };
    heavy_files.extend(timing);
    let mut files = if options.has_subtasks {
        subtasks::arrange(sample, short, neighbours, heavy_files, options.files, &mut rng)
    } else {
        let light_files = [files::by_theme(short, &mut rng), vec![neighbours]].concat();
        files::arrange(sample, light_files, heavy_files, options.files)
    };

    // 4. Cases for the faults that too few catch.
    let missed_unaided = if options.has_subtasks {
        subtasks::top_up(&mut files, &light, &mut chosen, pool)?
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

/// One file for the missing parity cut, and one for the profile's other slow searches.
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
    // Under a long limit the cases repeat.
    let mut costs = HashMap::new();
    for file in [&mut parity, &mut others] {
        // The sealed doors are meant to be too much for the classic search, so they are not charged.
        let is_charged = file.purpose != purposes::SEALED_DOORS;
        for maze in &file.cases {
            let price = || if is_charged { Cost::of(maze) } else { Cost::ZERO };
            chosen.add(*maze, costs.entry(*maze).or_insert_with(price));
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
        let is_fit = candidate.is_yes && candidate.maze.area() >= LARGE_BOARD_CELLS;
        if is_fit && chosen.add_light_group(&[candidate.maze]) {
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
        // It must be smaller than the board before it, and get as far as a search.
        let is_fit = maze.area() < MAX_CELLS && maze.time() < maze.open_cells();
        if is_fit && chosen.add_light_group(&with_neighbours(maze)) {
            groups.push(with_neighbours(maze));
        }
        if groups.len() == NEIGHBOUR_GROUPS {
            break;
        }
    }
    TestFile::new(purposes::NEIGHBOURS, groups.concat())
}

/// Gives each fault that fails on too few cases some more within `bounds`, at the end of the second
/// file. Returns the faults that failed on none before.
pub(super) fn top_up(
    files: &mut [TestFile],
    light: &[Candidate],
    bounds: SubtaskBounds,
    chosen: &mut Selection,
    pool: Pool,
) -> Result<Vec<Fault>, Cancelled> {
    // The slow faults have the timing cases.
    let faults: Vec<Fault> = Fault::with_wrong_output().collect();
    let kills = pool.map(&faults, |&fault| count_kills(fault, files))?;
    let home = match files {
        [_, second, ..] => second,
        [only] => only,
        [] => unreachable!("a suite has a file"),
    };
    let mut missed = Vec::new();
    for (fault, mut kills) in faults.into_iter().zip(kills) {
        if kills == 0 {
            missed.push(fault);
        }
        let alone = light.iter().map(|candidate| vec![candidate.maze]);
        let in_company = light.iter().map(|candidate| with_neighbours(candidate.maze).to_vec());
        for group in alone.chain(in_company) {
            if kills >= KILLS_WANTED {
                break;
            }
            let is_within_bounds = group.iter().all(|maze| bounds.admit(maze));
            if is_within_bounds && fails_on(fault, &group) && chosen.add_light_group(&group) {
                home.cases.extend(group);
                kills += 1;
            }
        }
    }
    Ok(missed)
}

/// Counting stops once there are enough.
fn count_kills(fault: Fault, files: &[TestFile]) -> u64 {
    let mut kills = 0;
    for file in files {
        kills += wrong_cases(fault, &file.cases, FIRST_LOOK_NODES).failed;
        if kills >= KILLS_WANTED {
            break;
        }
    }
    kills
}

fn fails_on(fault: Fault, cases: &[Maze]) -> bool {
    wrong_cases(fault, cases, FIRST_LOOK_NODES).failed > 0
}
