//! Mazes that took a long search to find: no family would draw them in a lifetime.
//!
//! `tests/atlas` has that search. The files are part of stream 2, so their bytes are fixed.

use std::sync::LazyLock;

use super::rng::Rng;
use crate::maze::{LONGEST_WALK, MIN_TIME, Maze, Symmetry};
use crate::solve::frontier::answer;

/// Cheap mazes that give each measure its least and its greatest value, and those between that the
/// families seldom give, both as a YES and as a NO. The last are the ends of random counts of small
/// patterns, which stand for measures that nobody listed.
pub static EXTREMES: LazyLock<Vec<Maze>> = LazyLock::new(|| mazes(include_str!("extremes.txt")));

/// Mazes with the answer YES on which even the pruned solver takes many wrong turns, found by `climb`.
/// Whatever a search remembers of its failures is used most here. They are in no stream.
pub static BACKTRACKS: LazyLock<Vec<Maze>> =
    LazyLock::new(|| mazes(include_str!("backtracks.txt")));

/// A maze or two, whose costs are known.
#[derive(Clone, Debug, PartialEq)]
pub struct Priced {
    pub mazes: Vec<Maze>,
    /// In each order of the directions, one of them takes the textbook search from S this many nodes.
    pub least: u64,
    /// No classic search takes more, on any of them or on any image.
    pub most: u64,
}

impl Priced {
    pub fn is_yes(&self) -> bool {
        answer(&self.mazes[0])
    }

    /// The same, turned or mirrored at random.
    pub fn turned(&self, rng: &mut Rng) -> Priced {
        let symmetry = rng.pick(Symmetry::KEEPING_ENDS);
        Priced { mazes: self.mazes.iter().map(|maze| maze.image(symmetry)).collect(), ..*self }
    }

    /// The same, and each with its ends swapped, for a search from the door.
    pub fn both_ways(mut self) -> Priced {
        for index in 0..self.mazes.len() {
            self.mazes.push(self.mazes[index].image(Symmetry::SWAP_ENDS));
        }
        self
    }
}

/// For each T up to 35, some of the mazes with the answer YES that cost the classic search least.
pub static WALKS: LazyLock<Vec<Priced>> = LazyLock::new(|| priced(include_str!("walks.txt")));

/// Searches of either answer that are long in every order of the directions, and in none far longer
/// than they need be. A YES takes two mazes: on any one, some order is lucky.
pub static LONG_SEARCHES: LazyLock<Vec<Priced>> =
    LazyLock::new(|| priced(include_str!("long-searches.txt")));

/// For each rule of thumb and each long T, cheap mazes whose every walk goes against it.
pub static FORCED_WALKS: LazyLock<Vec<Priced>> =
    LazyLock::new(|| priced(include_str!("forced-walks.txt")));

/// Round numbers of nodes after which a program might give up or guess, plus three tenths, since
/// programs do not all count the same calls.
pub const SEARCH_MARKS: [u64; 8] =
    [13_000, 65_000, 130_000, 390_000, 650_000, 1_300_000, 2_600_000, 6_500_000];

/// The long searches with this answer for which `mark` is the greatest that they pass.
pub fn searches_past(mark: u64, is_yes: bool) -> Vec<Priced> {
    let greatest = |it: &Priced| SEARCH_MARKS.into_iter().rfind(|&mark| it.least >= mark);
    let is_wanted = |it: &&Priced| greatest(it) == Some(mark) && it.is_yes() == is_yes;
    LONG_SEARCHES.iter().filter(is_wanted).cloned().collect()
}

/// Each extreme maze under each of `symmetries`, with the values of T that are worth trying.
pub fn extreme_cases(symmetries: &[Symmetry]) -> Vec<Maze> {
    let mut cases = Vec::new();
    for maze in EXTREMES.iter().flat_map(with_other_times) {
        cases.extend(symmetries.iter().map(|&symmetry| maze.image(symmetry)));
    }
    cases
}

/// A YES comes with its shortest walk too, which a wrong distance loses, as a wrong count of cells
/// does the longest. It also comes with the next T, if that is a NO.
fn with_other_times(maze: &Maze) -> Vec<Maze> {
    let mut mazes = vec![*maze];
    if answer(maze) {
        let shortest = maze.shortest().filter(|&steps| steps < maze.time());
        mazes.extend(shortest.and_then(|steps| maze.with_time(steps)));
        let next = maze.with_time(maze.time() + 2).filter(|it| it.time() < it.open_cells());
        mazes.extend(next.filter(|next| !answer(next)));
    }
    mazes
}

/// A YES for each T, as far as one costs no classic search more than `nodes`.
pub fn walk_of_each_length(rng: &mut Rng, nodes: u64) -> Vec<Priced> {
    let mut walks = Vec::new();
    for time in MIN_TIME..=LONGEST_WALK {
        let of_this_length =
            WALKS.iter().filter(|it| it.mazes[0].time() == time).cloned().collect();
        walks.extend(pick_affordable(rng, of_this_length, nodes));
    }
    walks
}

/// A YES and a NO for each mark, shortest first, as far as one costs no classic search more than
/// `nodes`. Each comes both ways.
pub fn long_searches(rng: &mut Rng, nodes: u64) -> Vec<Priced> {
    let mut searches = Vec::new();
    for mark in SEARCH_MARKS {
        for is_yes in [true, false] {
            let picked = pick_affordable(rng, searches_past(mark, is_yes), nodes);
            searches.extend(picked.map(Priced::both_ways));
        }
    }
    searches
}

/// The forced walks that cost no classic search more than `nodes`. Each comes both ways.
pub fn forced_walks(rng: &mut Rng, nodes: u64) -> Vec<Priced> {
    let affordable = FORCED_WALKS.iter().filter(|it| it.most <= nodes);
    let mut walks: Vec<Priced> = affordable.map(|it| it.turned(rng).both_ways()).collect();
    rng.shuffle(&mut walks);
    walks
}

fn pick_affordable(rng: &mut Rng, mut choices: Vec<Priced>, nodes: u64) -> Option<Priced> {
    choices.retain(|it| it.most <= nodes);
    Some(choices.get(rng.below(choices.len()))?.turned(rng))
}

/// A line is `least`, `most` and the mazes.
fn priced(text: &str) -> Vec<Priced> {
    let read = |line: &str| {
        let (least, rest) = line.split_once(' ')?;
        let (most, mazes) = rest.split_once(' ')?;
        Some(Priced {
            mazes: self::mazes(mazes),
            least: least.parse().ok()?,
            most: most.parse().ok()?,
        })
    };
    text.lines().map(|line| read(line).expect("a test reads the atlas")).collect()
}

/// The readers are under test in the fuzzer, so the mazes that it tests them with do not pass through them.
fn mazes(text: &str) -> Vec<Maze> {
    let mut words = text.split_whitespace().peekable();
    let mut mazes = Vec::new();
    while words.peek().is_some() {
        mazes.push(next_maze(&mut words).expect("a test reads the atlas"));
    }
    mazes
}

fn next_maze<'a>(words: &mut impl Iterator<Item = &'a str>) -> Option<Maze> {
    let mut number = || words.next()?.parse().ok();
    let (rows, cols, time) = (number()?, number()?, number()?);
    let cells: String = words.take(rows).collect();
    let place = |index| (index / cols, index % cols);
    let walls = cells.match_indices('X').map(|(index, _)| place(index));
    Maze::new((rows, cols), place(cells.find('S')?), place(cells.find('D')?), walls, time).ok()
}
