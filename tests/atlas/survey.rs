//! The search that found the extreme mazes, by simulated annealing.
//!
//! With `TEMPTER_ATLAS` set to a folder, the tests here and in `survey_long` search for some minutes
//! and write new files there.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use strum::VariantArray;
use tempter_core::generate::measures::{Answer, Measure, reached};
use tempter_core::generate::{Constraints, Family, Generator, Seed, Stream, boards};
use tempter_core::maze::Times;
use tempter_core::maze::grid::{self, bit};
use tempter_core::solve::cost::light_cost;
use tempter_core::solve::frontier;
use tempter_support::pool::Pool;

use tempter_core::generate::atlas::*;
use tempter_core::generate::rng::Rng;
use tempter_core::maze::*;
use tempter_core::solve::frontier::answer;

const STEPS_PER_RUN: usize = 30_000;
const RUNS_TO_CHECK: usize = 4;
const RUNS_TO_WRITE: usize = 40;

/// A step that loses one unit is taken with odds of e to the minus one over the heat.
const FIRST_HEAT: f64 = 0.9;
const LAST_HEAT: f64 = 0.15;

/// A run remembers a board at these visits to a value, so that they are not all alike.
const VISITS_REMEMBERED: [u32; 3] = [1, 30, 300];
const BOARDS_PER_VALUE: usize = 40;

/// The mazes that the atlas is to have of a value. Of the greatest, a few are its own best, whatever
/// other measures have brought.
const KEPT_OF_AN_END: usize = 6;
const KEPT_OF_OTHERS: usize = 2;
const OWN_BEST: usize = 2;

/// A value is common if the families give it this often in this many mazes.
const COMMON: usize = 25;
const SAMPLE: usize = 100_000;

const RANDOM_COUNTS: u64 = 150;
const RUNS_FOR_A_RANDOM_COUNT: usize = 6;

/// Greater than any value.
const FAR_BEYOND: u32 = 1000;

/// Mazes by their value.
type Found = BTreeMap<u32, Vec<Maze>>;

struct Survey<'a> {
    rng: Rng,
    value: &'a dyn Fn(&Maze) -> Option<u32>,
    answer: Answer,
    found: Found,
}

impl Survey<'_> {
    /// One run towards the least `loss`, which remembers the boards that it passes.
    fn anneal(&mut self, loss: impl Fn(u32) -> u32) {
        let mut board: Maze = "6 6 1 S.X... .XX... ...... ...... ...... ....XD".parse().unwrap();
        let (mut current, mut visits) = (u32::MAX, BTreeMap::new());
        for step in 0..STEPS_PER_RUN {
            let heat = FIRST_HEAT + (LAST_HEAT - FIRST_HEAT) * step as f64 / STEPS_PER_RUN as f64;
            let Some(next) = changed(&mut self.rng, board) else { continue };
            let Some(value) = (self.value)(&next) else { continue };
            let odds = ((f64::from(current) - f64::from(loss(value))) / heat).exp();
            if (self.rng.word() as f64) < odds * u64::MAX as f64 && allows(self.answer, &next) {
                (board, current) = (next, loss(value));
                let visits = visits.entry(value).and_modify(|count| *count += 1).or_insert(1);
                let known = self.found.entry(value).or_default();
                if VISITS_REMEMBERED.contains(visits) && known.len() < BOARDS_PER_VALUE {
                    known.extend(with_best_time(self.answer, &board));
                }
            }
        }
        self.found.retain(|_, mazes| !mazes.is_empty());
    }

    fn both_ends_and_between(mut self, runs: usize) -> Found {
        for _ in 0..runs {
            self.anneal(|value| FAR_BEYOND - value);
        }
        for _ in 0..runs.div_ceil(10) {
            self.anneal(|value| value);
        }
        let values = Vec::from_iter(self.found.keys().copied());
        for pair in values.windows(2).filter(|_| runs > RUNS_TO_CHECK) {
            for wanted in pair[0] + 1..pair[1] {
                self.anneal(|value| value.abs_diff(wanted));
            }
        }
        self.found
    }
}

fn changed(rng: &mut Rng, board: Maze) -> Option<Maze> {
    let ((mut start, mut door), mut open) = (board.ends(), board.open());
    let cell = rng.member(grid::ALL)?;
    let near = rng.member(grid::beside(bit(cell) | grid::beside(bit(cell))))?;
    match rng.below(8) {
        0 => start = cell,
        1 => door = cell,
        2..=4 => open ^= bit(cell),
        _ => open ^= bit(cell) | bit(near),
    }
    boards::board(board.shape(), open, start, door)
}

/// Whether some T gives the board this answer. The oracle is slow, so it is asked last.
fn allows(answer: Answer, board: &Maze) -> bool {
    match answer {
        Answer::No => true,
        Answer::Yes => board.shortest().is_some(),
        Answer::SearchedNo if board.shortest() != Some(board.distance()) => {
            board.distance() < board.open_cells()
        }
        _ => answer.times(board, frontier::times(board)).first().is_some(),
    }
}

/// The longest T that is light, since the more cells a walk needs, the more a lost one matters.
fn with_best_time(answer: Answer, board: &Maze) -> Option<Maze> {
    let mut times = answer.times(board, frontier::times(board));
    if answer == Answer::No {
        times = times & Times::between(MIN_TIME, MIN_TIME + 1);
    }
    let mazes: Vec<Maze> = times.iter().filter_map(|time| board.with_time(time)).collect();
    let light = mazes.iter().take_while(|maze| light_cost(maze).is_some()).last();
    light.or(mazes.first().filter(|_| answer == Answer::Yes)).copied()
}

/// The lower, the likelier a wrong cell changes the answer: a YES has few cells to spare, and a NO
/// few walls that could be opened in vain.
fn slack(maze: &Maze) -> usize {
    if answer(maze) {
        return reached(maze).count_ones() as usize - maze.time();
    }
    let tips = |&wall: &u8| answer(&maze.with_open(maze.open() | bit(wall)));
    FAR_BEYOND as usize - grid::cells(maze.walls()).filter(tips).count()
}

/// Adds the best `count` of `mazes` that are new.
fn keep(atlas: &mut Vec<Maze>, mazes: &[Maze], count: usize) {
    let (mut mazes, wanted) = (mazes.to_vec(), atlas.len() + count);
    mazes.sort_by_cached_key(slack);
    for maze in mazes {
        if atlas.len() < wanted && Symmetry::ALL.iter().all(|&it| !atlas.contains(&maze.image(it)))
        {
            atlas.push(maze);
        }
    }
}

fn survey_all(seed: u64, answers: &[Answer], runs: usize) -> Vec<(Measure, Answer, Found)> {
    let goals = Measure::all().into_iter().flat_map(|it| answers.iter().map(move |&a| (it, a)));
    let survey = |&(measure, answer): &(Measure, Answer)| {
        let value = &|maze: &Maze| measure.of(maze);
        let survey = Survey { rng: Rng::new(seed, 0), value, answer, found: Found::new() };
        (measure, answer, survey.both_ends_and_between(runs))
    };
    Pool::unwatched().map(&Vec::from_iter(goals), survey).unwrap()
}

/// What the default mix gives without the atlas.
fn usual_mazes() -> Vec<(Maze, bool)> {
    let mut families = Vec::new();
    for &family in Family::VARIANTS.iter().filter(|&&family| family != Family::Extreme) {
        families.extend(std::iter::repeat_n(family, family.weight(Stream::NEWEST)));
    }
    let generator =
        Generator::unchecked(Seed::newest(0), &Constraints { families, ..Constraints::NONE });
    generator.mazes().take(SAMPLE).map(|maze| (maze, answer(&maze))).collect()
}

fn extremes_of_the_measures() -> Vec<Maze> {
    let (usual, mut atlas) = (usual_mazes(), Vec::new());
    for (measure, answer, found) in survey_all(0, Answer::VARIANTS, RUNS_TO_WRITE) {
        let mut often = HashMap::new();
        for (maze, _) in usual.iter().filter(|(_, is_yes)| *is_yes == (answer == Answer::Yes)) {
            *often.entry(measure.of(maze)).or_insert(0) += 1;
        }
        for (index, (&value, mazes)) in found.iter().enumerate().rev() {
            let is_rare = often.get(&Some(value)).is_none_or(|&count| count < COMMON);
            let (is_least, is_greatest) = (index == 0, index + 1 == found.len());
            let (wanted, own) = match answer {
                Answer::Yes | Answer::DeepNo | Answer::SearchedNo if is_greatest => {
                    (KEPT_OF_AN_END, OWN_BEST)
                }
                Answer::DeepNo | Answer::SearchedNo => continue,
                _ if (is_least || is_greatest) && is_rare => (KEPT_OF_AN_END, 0),
                _ if is_least || is_greatest || is_rare => (KEPT_OF_OTHERS, 0),
                _ => continue,
            };
            let is_alike =
                |it: &&Maze| measure.of(it) == Some(value) && Answer::all_of(it).contains(&answer);
            let missing = wanted.saturating_sub(atlas.iter().filter(is_alike).count());
            keep(&mut atlas, mazes, missing.max(own));
        }
    }
    atlas
}

/// The greatest of one random count, as a YES and as a NO. It counts the places where a few cells of
/// a 3x3 window are, or are not, among the open or the reached cells.
fn extremes_of_a_random_count(number: u64) -> Vec<Maze> {
    const WINDOW: [u32; 9] = [0, 1, 2, 8, 9, 10, 16, 17, 18];
    const CELLS_IN_A_PATTERN: (usize, usize) = (2, 5);
    let rng = &mut Rng::new(number, 1);
    let is_of_reached = !rng.one_in(3);
    let mut window = WINDOW;
    rng.shuffle(&mut window);
    let cells = &window[..rng.between(CELLS_IN_A_PATTERN.0, CELLS_IN_A_PATTERN.1)];
    // Each pattern has a cell that is there and one that is not.
    let is_there: Vec<bool> =
        (0..cells.len()).map(|at| at == 0 || at > 1 && rng.one_in(2)).collect();
    let symmetries = rng.pick(&[&[Symmetry::IDENTITY][..], Symmetry::KEEPING_ENDS]);

    let count_in = |maze: Maze| {
        let set = (if is_of_reached { reached(&maze) } else { maze.open() }) << WINDOW[4];
        let places =
            cells.iter().zip(&is_there).map(|(shift, &it)| if it { set } else { !set } >> shift);
        places.fold(grid::ALL, |all, places| all & places).count_ones()
    };
    let value = &|maze: &Maze| {
        let count: u32 = symmetries.iter().map(|&it| count_in(maze.image(it))).sum();
        // Scaled down, so that the same heat suits a sum over all images.
        Some(count.div_ceil(symmetries.len().isqrt() as u32))
    };
    let mut best = Vec::new();
    for answer in [Answer::Yes, Answer::DeepNo] {
        let mut survey = Survey { rng: Rng::new(number, 0), value, answer, found: Found::new() };
        for _ in 0..RUNS_FOR_A_RANDOM_COUNT {
            survey.anneal(|value| FAR_BEYOND - value);
        }
        keep(&mut best, survey.found.values().last().unwrap(), 1);
    }
    best
}

pub(super) fn one_line(maze: &Maze) -> String {
    maze.to_string().trim_end().replace('\n', " ") + "\n"
}

#[test]
#[ignore = "slow: a search of half a minute"]
fn a_new_search_gets_no_further_than_the_extremes() {
    if let Ok(folder) = std::env::var("TEMPTER_ATLAS") {
        let (mut atlas, numbers) = (extremes_of_the_measures(), Vec::from_iter(0..RANDOM_COUNTS));
        for mazes in Pool::unwatched().map(&numbers, |&it| extremes_of_a_random_count(it)).unwrap()
        {
            keep(&mut atlas, &mazes, mazes.len());
        }
        let text: String = atlas.iter().map(one_line).collect();
        return std::fs::write(folder + "/extremes.txt", text).unwrap();
    }
    for (measure, kind, found) in survey_all(1, &[Answer::Yes, Answer::No], RUNS_TO_CHECK) {
        let alike = EXTREMES.iter().filter(|maze| answer(maze) == (kind == Answer::Yes));
        let known: BTreeSet<u32> = alike.filter_map(|maze| measure.of(maze)).collect();
        let range = known.first().unwrap()..=known.last().unwrap();
        assert!(found.keys().all(|value| range.contains(&value)), "{measure:?}: {found:?}");
    }
}
