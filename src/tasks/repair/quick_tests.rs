//! Turns mazes into the repair engine's tests, and chooses those that filter its candidates.

use strum::VariantArray;
use tempter_core::generate::{Generator, Seed, atlas, plausible, with_neighbours};
use tempter_core::maze::text::{TERMINATOR, answers_text, parse_cases};
use tempter_core::maze::{MAX_CELLS, Maze, Symmetry};
use tempter_core::solve::answer;
use tempter_core::solve::cost::{Cost, light_cost, walks_within_time};
use tempter_repair::{Case, Counterexample, QuickTests, Test};

use super::edits::kinds;
use crate::stress::{Failure, UntidyForm};

/// The fuel for reading and setting up a case, and for each cell that its search enters.
const FUEL_FOR_A_CASE: u64 = 20_000;
const FUEL_FOR_A_NODE: u64 = 50;

/// A maze with at most this many open cells gets enough fuel for a search with no cuts at all.
const FEW_OPEN_CELLS: usize = 14;

const SCREENING_CASES: usize = 10;
const MAZES_ALONE: usize = 24;

/// The first scoring test has mazes of these sizes, in this order. Each size has so many whose answer is
/// YES, and as many others.
const TINY_SIZES: [(usize, usize); 4] = [(2, 2), (2, 3), (3, 2), (3, 3)];
const TINY_MAZES_OF_A_KIND: usize = 4;

/// The later scoring tests are this many of small mazes, and one of mazes with their neighbours.
const SMALL_SCORING_TESTS: usize = 3;
const CASES_IN_A_SCORING_TEST: usize = 36;

/// The parts of the thorough test.
const EXTREME_CASES: usize = 100;
const CASES_WITH_NEIGHBOURS: usize = 200;
const GENERATED_CASES: usize = 300;

/// Each is quick with one of the usual cuts, and slow without it. The cuts are parity, free cells,
/// distance, and stopping at the first walk.
const EFFICIENCY: [&str; 4] = [
    "4 5 14 S.... ..... ..... ....D",
    "4 5 21 S.... ..... ..... ....D",
    "6 6 10 S..... ...... ...... ...... .....X ....XD",
    "4 5 15 S.... ..... ..... ....D",
];

/// Any classic search finishes these at once. The first takes millions of nodes without the parity
/// cut, and the second if the search does not stop at step T.
const SPEED: &str = "6 6 35 S..... ...... ...... ...... ...... .....D \
    6 6 1 S..... D..... ...... ...... ...... ......";

const FUEL_FOR_EFFICIENCY_AND_SPEED: u64 = 3_000_000;

pub(super) fn test_of(mazes: impl IntoIterator<Item = Maze>) -> Test {
    let case = |maze: Maze| Case {
        input: maze.to_string(),
        answer: answers_text([answer(&maze)]),
        fuel: fuel_for(&maze),
    };
    Test::new(mazes.into_iter().map(case).collect(), TERMINATOR)
}

pub(super) fn counterexample(failure: &Failure) -> Counterexample {
    Counterexample {
        test: test_of(failure.mazes()),
        verdict: failure.judgement.verdict,
        likely_kinds: failure.cause.map(kinds::for_cause).unwrap_or_default(),
    }
}

fn fuel_for(maze: &Maze) -> u64 {
    let nodes = match maze.with_time(maze.open_cells()) {
        Some(without_time_limit) if is_small(maze) => walks_within_time(&without_time_limit),
        _ => light_cost(maze).unwrap_or_else(|| Cost::of(maze).worst()),
    };
    FUEL_FOR_A_CASE + nodes * FUEL_FOR_A_NODE
}

pub(super) fn quick_tests(seed: Seed) -> QuickTests {
    let generator = Generator::default_mix(seed);
    let small = || generator.mazes().filter(is_light).filter(is_small);

    let with_answer = |is_yes| small().filter(move |it| needs_a_search(it) && answer(it) == is_yes);
    let alternating = with_answer(true).zip(with_answer(false)).flat_map(|(yes, no)| [yes, no]);

    let mut scoring = vec![tiny_test(&generator), test_of(alternating.take(SCREENING_CASES))];
    let (screening, mut mazes) = (scoring.len(), small());
    for _ in 0..SMALL_SCORING_TESTS {
        scoring.push(test_of(mazes.by_ref().take(CASES_IN_A_SCORING_TEST)));
    }
    scoring.push(test_of(mazes_with_neighbours(&generator).take(CASES_IN_A_SCORING_TEST)));

    let fixed = |text| Test {
        fuel: FUEL_FOR_EFFICIENCY_AND_SPEED,
        ..test_of(parse_cases(text).expect("they are mazes"))
    };
    let scoring_sample = scoring[screening].clone();
    QuickTests {
        screening,
        scoring,
        thorough: vec![thorough_test(seed)],
        efficiency: EFFICIENCY.map(fixed).into(),
        speed: vec![fixed(SPEED)],
        untidy: UntidyForm::VARIANTS.iter().map(|&form| untidy(&scoring_sample, form)).collect(),
        alone: small().take(MAZES_ALONE).map(|maze| test_of([maze])).collect(),
    }
}

fn tiny_test(generator: &Generator) -> Test {
    let mut mazes = Vec::new();
    for size in TINY_SIZES {
        let of_size = || generator.mazes().filter(|maze| (maze.rows(), maze.cols()) == size);
        // A cut at the start would answer the others, and hide the search.
        let fits =
            |maze: &Maze| maze.time() <= maze.area() && maze.time() % 2 == maze.distance() % 2;
        let with_answer =
            |is_yes| of_size().filter(move |maze| fits(maze) && answer(maze) == is_yes);
        for (yes, no) in with_answer(true).zip(with_answer(false)).take(TINY_MAZES_OF_A_KIND) {
            mazes.extend([yes, no]);
        }
    }
    test_of(mazes)
}

fn untidy(test: &Test, form: UntidyForm) -> Test {
    let mut test = test.clone();
    for case in &mut test.cases {
        case.input = case.input.replace('\n', form.line_end());
    }
    test
}

pub(super) fn thorough_test(seed: Seed) -> Test {
    let generator = Generator::default_mix(seed);
    let extremes = atlas::extreme_cases(&[Symmetry::IDENTITY]);
    let stride = extremes.len() / EXTREME_CASES;
    let mut mazes: Vec<Maze> = extremes.into_iter().step_by(stride).filter(is_light).collect();
    mazes.extend(
        mazes_with_neighbours(&generator).skip(CASES_IN_A_SCORING_TEST).take(CASES_WITH_NEIGHBOURS),
    );
    mazes.extend(generator.mazes().filter(is_light).take(GENERATED_CASES));
    test_of(mazes)
}

/// Puts each maze between others that expose any state which is left over from case to case.
fn mazes_with_neighbours(generator: &Generator) -> impl Iterator<Item = Maze> {
    let smaller = generator.mazes().filter(|maze| maze.area() < MAX_CELLS && needs_a_search(maze));
    smaller.filter(is_light).flat_map(with_neighbours).filter(is_light)
}

fn is_small(maze: &Maze) -> bool {
    maze.open_cells() <= FEW_OPEN_CELLS
}

/// Whether the maze is known to be cheap for any classic search.
fn is_light(maze: &Maze) -> bool {
    light_cost(maze).is_some()
}

/// Whether the simple checks of T leave the answer open.
fn needs_a_search(maze: &Maze) -> bool {
    plausible(maze).contains(maze.time())
}
