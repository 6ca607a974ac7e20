//! Builds judge data, and measures what any judge data catches.
//!
//! Cases are chosen for breadth, with no look at the catalogue. Only afterwards does a fault that
//! fails on too few cases get some of its own, so the share that needs none measures how the suite
//! does against mistakes that nobody listed.

mod select;
#[cfg(test)]
mod tests;
mod traits;

use std::time::Duration;

use select::{Candidate, Selection};

use crate::data::audit;
use crate::generate::neighbours;
use crate::generate::rng::Rng;
use crate::generate::timing::{self, Cost, Profile};
use crate::maze::Maze;
use crate::maze::text::{SAMPLE, parse_cases};
use crate::solve::answer;
use crate::solve::faults::{CATALOGUE, Fault};
use crate::support::pool::Crew;

/// The suite stays under 1,000 cases with room for those added for single faults and programs.
const CASES: usize = 970;
/// Under a long time limit the timing cases alone are more, and breadth still gets this many.
const LEAST_BREADTH: usize = 500;
const LIGHT_NODES: u64 = 1_000_000;
const NEIGHBOUR_GROUPS: usize = 16;
/// Cheap YES cases for each timing file, so that guessing NO when time runs out gains nothing.
const DECOYS: usize = 16;
const KILLS_WANTED: u64 = 3;

/// What the files of a suite are for, in the manifest's words.
pub(crate) const PURPOSES: [&str; 11] = [
    "the sample",
    "small boards, of up to 12 cells",
    "T at or near the distance to the door",
    "T at, near or past the number of free cells",
    "forced walks and near misses on middling boards",
    "forced walks and near misses on the largest boards",
    "neighbours that expose state left over from an earlier case",
    "long walks and long searches on large boards",
    "time: open boards with the wrong parity",
    "time: open boards that punish searching on past step T or past the first walk",
    "time: sealed doors that the textbook cuts cannot see",
];

#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub seed: u64,
    pub profile: Profile,
    pub files: usize,
    pub time_limit: Duration,
}

#[derive(Clone)]
pub(crate) struct File {
    pub purpose: String,
    pub cases: Vec<Maze>,
}

pub(crate) struct Suite {
    /// The sample first.
    pub files: Vec<File>,
    /// The wrong faults that no case caught before any was added for a fault.
    pub missed_unaided: Vec<&'static str>,
    /// What all files cost the classic search together, the hard profile's timing file apart.
    pub cost: Cost,
}

fn file(purpose: &str, cases: Vec<Maze>) -> File {
    File { purpose: purpose.into(), cases }
}

fn exact_cost(maze: &Maze) -> Cost {
    Cost::of(maze, u64::MAX).unwrap_or(Cost::flat(0))
}

/// `None` if the watcher stopped it.
pub(crate) fn build(options: Options, crew: Crew) -> Option<Suite> {
    let Options { seed, time_limit, .. } = options;
    let (mut rng, mut chosen) = (Rng::new(seed, u64::MAX), Selection::new());
    let budget = timing::passing_nodes(time_limit);
    let stage = |share, chosen: &Selection| {
        (crew.watch)(share, chosen.answers.iter().sum::<usize>() as u64).then_some(())
    };

    let sample = file("the sample", parse_cases(SAMPLE).ok()?);
    sample.cases.iter().for_each(|maze| chosen.add(*maze, &exact_cost(maze)));
    let light = select::light_pool(seed, crew);
    stage(0.2, &chosen)?;
    let mut heavy_files = timing_files(options, &light, &mut chosen, &mut rng);
    let mut leaks = file("neighbours that expose state left over from an earlier case", Vec::new());
    let is_leak_bait = |c: &&Candidate| c.maze.area() < 36 && c.maze.time() < c.maze.open_cells();
    for group in light.iter().filter(is_leak_bait).map(|candidate| neighbours(candidate.maze)) {
        if leaks.cases.len() < NEIGHBOUR_GROUPS * group.len() {
            add_group(&group, &mut leaks, &mut chosen);
        }
    }

    let heavy = select::heavy_pool(seed, (budget / 8).min(1_500_000), crew);
    stage(0.7, &chosen)?;
    let total = CASES.max(chosen.answers.iter().sum::<usize>() + LEAST_BREADTH);
    let quota = [0, 1].map(|side| (total / 2).max(chosen.answers[side] + LEAST_BREADTH / 3));
    let quota = [quota[0], total - quota[0]];
    // A twentieth is kept for the cases added later, and the light cases get their share first.
    let budget = budget * 19 / 20;
    // A NO costs every form in full, so the roomy ones get a share of their own.
    let roomy = select::roomy_pool(seed, (budget / 12).min(900_000), crew);
    let mut long = chosen.choose(&roomy, quota, chosen.cost.worst() + budget / 4);
    long.extend(chosen.choose(&heavy, quota, budget - LIGHT_NODES.min(budget / 2)));
    let breadth = chosen.choose(&light, quota, budget);
    rng.shuffle(&mut long);
    heavy_files.insert(0, file("long walks and long searches on large boards", long));

    let mut light_files = by_theme(breadth, &mut rng);
    light_files.push(leaks);
    let mut suite = Suite {
        files: arrange(sample, light_files, heavy_files, options.files),
        missed_unaided: Vec::new(),
        cost: chosen.cost,
    };
    stage(0.8, &chosen)?;
    suite.top_up(&light, &mut chosen, crew);
    stage(0.9, &chosen).map(|()| suite)
}

/// Adds cases that must stay together, unless one is in the suite already or is dear.
fn add_group(group: &[Maze], file: &mut File, chosen: &mut Selection) -> bool {
    let fresh = |(index, maze): (usize, &Maze)| !chosen.has(maze) && !group[..index].contains(maze);
    let costs: Option<Vec<_>> = group.iter().map(timing::light_cost).collect();
    let Some(costs) = costs.filter(|_| group.iter().enumerate().all(fresh)) else { return false };
    group.iter().zip(costs).for_each(|(maze, nodes)| chosen.add(*maze, &Cost::flat(nodes)));
    file.cases.extend(group);
    true
}

fn timing_files(
    options: Options,
    pool: &[Candidate],
    chosen: &mut Selection,
    rng: &mut Rng,
) -> Vec<File> {
    let mut loads = timing::loads(options.profile, options.time_limit, 1).into_iter();
    let parity = loads.next().map_or(Vec::new(), |load| load.cases);
    let rest = loads.flat_map(|load| load.cases).collect();
    let second = match options.profile {
        Profile::Classic => {
            "time: open boards that punish searching on past step T or past the first walk"
        }
        Profile::Hard => "time: sealed doors that the textbook cuts cannot see",
    };
    let mut files =
        vec![file("time: open boards with the wrong parity", parity), file(second, rest)];
    for (index, file) in files.iter_mut().enumerate() {
        let is_classic = index == 0 || options.profile == Profile::Classic;
        for maze in &file.cases {
            chosen.add(*maze, &if is_classic { exact_cost(maze) } else { Cost::flat(0) });
        }
        let decoys = pool.iter().map(|c| c.maze).filter(|maze| maze.area() >= 30 && answer(maze));
        decoys.filter(|&maze| add_group(&[maze], file, chosen)).take(DECOYS).for_each(drop);
        rng.shuffle(&mut file.cases);
    }
    files
}

/// Sorts the light cases into files. No theme gives away the answer.
fn by_theme(cases: Vec<Maze>, rng: &mut Rng) -> Vec<File> {
    let mut files = [
        "small boards, of up to 12 cells",
        "T at or near the distance to the door",
        "T at, near or past the number of free cells",
        "forced walks and near misses on middling boards",
        "forced walks and near misses on the largest boards",
    ]
    .map(|purpose| file(purpose, Vec::new()));
    for maze in cases {
        let themes = [
            maze.area() <= 12,
            maze.time() <= maze.distance() + 2,
            maze.time() + 2 >= maze.open_cells(),
            maze.area() < 30,
        ];
        files[themes.iter().position(|&holds| holds).unwrap_or(themes.len())].cases.push(maze);
    }
    files.iter_mut().for_each(|file| rng.shuffle(&mut file.cases));
    files.into()
}

/// Splits or joins files until there are `count`. Heavy and light cases are joined last of all.
fn arrange(sample: File, light: Vec<File>, heavy: Vec<File>, count: usize) -> Vec<File> {
    let filled = |files: Vec<File>| {
        files.into_iter().filter(|file| !file.cases.is_empty()).collect::<Vec<_>>()
    };
    let (mut light, mut heavy) = (filled(light), filled(heavy));
    let join = |files: &mut Vec<File>| {
        if let Some(last) = files.pop() {
            let Some(before) = files.last_mut() else { return files.push(last) };
            before.purpose = format!("{}; {}", before.purpose, last.purpose);
            before.cases.extend(last.cases);
        }
    };
    while 1 + light.len() + heavy.len() < count {
        let largest = (0..light.len()).max_by_key(|&index| light[index].cases.len()).unwrap_or(0);
        let File { purpose, cases } = &mut light[largest];
        let half = file(purpose, cases.split_off(cases.len() / 2));
        light.insert(largest + 1, half);
    }
    while 1 + light.len() + heavy.len() > count.max(3) {
        join(if light.len() > 1 { &mut light } else { &mut heavy });
    }
    let mut files = [vec![sample], light, heavy].concat();
    while files.len() > count {
        join(&mut files);
    }
    files
}

impl Suite {
    /// Gives each wrong fault that fails on too few cases some more, at the end of the second file.
    fn top_up(&mut self, pool: &[Candidate], chosen: &mut Selection, crew: Crew) {
        let wrong: Vec<&Fault> = CATALOGUE.iter().filter(|fault| !fault.is_slow()).collect();
        let count = |fault: &&Fault| {
            let add = |total, file: &File| match total {
                KILLS_WANTED.. => total,
                _ => total + audit::wrong_cases(fault, &file.cases, audit::NODES).failed,
            };
            self.files.iter().fold(0, add)
        };
        let before = crew.map(&wrong, count);
        for (fault, kills) in wrong.into_iter().zip(before) {
            self.missed_unaided.extend((kills == 0).then_some(fault.name));
            let home = self.files.len().min(2) - 1;
            let singles = pool.iter().map(|candidate| vec![candidate.maze]);
            let groups =
                singles.chain(pool.iter().map(|candidate| neighbours(candidate.maze).to_vec()));
            let mut killers =
                groups.filter(|group| audit::wrong_cases(fault, group, audit::NODES).failed > 0);
            // A fault that fails once in each file, however long, cannot be helped; hence the bound.
            for _ in kills..KILLS_WANTED {
                killers.find(|group| add_group(group, &mut self.files[home], chosen));
            }
        }
        self.cost = chosen.cost;
    }

    /// Adds a file, unless that would make a classic search too slow for the classic profile.
    pub fn add_file(&mut self, file: File, options: Options) -> bool {
        let budget = timing::passing_nodes(options.time_limit);
        let cost = file
            .cases
            .iter()
            .try_fold(self.cost, |sum, maze| Some(sum.plus(&Cost::of(maze, budget)?)));
        let cost = cost.filter(|cost| cost.worst() <= budget);
        let is_admitted = cost.is_some() || options.profile == Profile::Hard;
        self.cost = cost.unwrap_or(self.cost);
        self.files.extend(is_admitted.then_some(file));
        is_admitted
    }
}
