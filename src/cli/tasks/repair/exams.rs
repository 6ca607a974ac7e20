//! The inputs by which candidates are sifted, before any is given a whole `stress` run.

use tempter_core::generate::{Generator, Seed, atlas, plausible, with_neighbours};
use tempter_core::maze::text::{judge_input, parse_cases};
use tempter_core::maze::{MAX_CELLS, Maze, Symmetry};
use tempter_core::solve::answer;
use tempter_core::solve::cost::{Cost, light_cost, walks_within_time};
use tempter_runner::{Executor, Limits, Program, RunError};

use crate::tasks::judge::{answered_rightly, submit};

/// Fuel for starting, for reading and setting up a case, and for a node of its search.
pub(super) const FUEL_TO_START: u64 = 60_000;
const FUEL_FOR_A_CASE: u64 = 20_000;
const FUEL_FOR_A_NODE: u64 = 50;

/// Of an input that is only too slow, no more is kept than gets this much.
const MOST_FUEL_FOR_SLOW_CASES: u64 = 500_000;

/// With no more open cells than this, a search is let off every cut.
const FEW_OPEN_CELLS: usize = 14;

const CASES_IN_A_GLANCE: usize = 10;
const PARTS_OF_THE_GAUGE: usize = 4;
const CASES_IN_A_PART: usize = 36;
const EXTREMES_IN_THE_LAST: usize = 100;
const COMPANY_IN_THE_LAST: usize = 200;
const OTHERS_IN_THE_LAST: usize = 300;

/// Each is quick with one of the usual cuts, and slow without it: parity, free cells, distance,
/// stopping at the first walk.
const PACE: [&str; 4] = [
    "4 5 14 S.... ..... ..... ....D",
    "4 5 21 S.... ..... ..... ....D",
    "6 6 10 S..... ...... ...... ...... .....X ....XD",
    "4 5 15 S.... ..... ..... ....D",
];
const FUEL_FOR_THE_PACE: u64 = 3_000_000;

/// Any classic search is done with these at once. They take millions of nodes with no parity cut,
/// and with no stop at step T.
const SPEED: &str = "6 6 35 S..... ...... ...... ...... ...... .....D \
    6 6 1 S..... D..... ...... ...... ...... ......";

pub(super) struct Exam {
    pub cases: Vec<Maze>,
    pub input: String,
    answers: Vec<bool>,
    /// Ample for any right program.
    pub fuel: u64,
}

/// How a program did on an exam.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Mark {
    /// The cases that it got wrong: all, if it died.
    pub wrong: Vec<usize>,
    pub work: u64,
    /// It crashed, or ran out of fuel.
    pub has_died: bool,
}

impl Mark {
    pub fn is_pass(&self) -> bool {
        self.wrong.is_empty()
    }
}

fn fuel_for(maze: &Maze) -> u64 {
    let nodes = match maze.with_time(maze.open_cells()) {
        Some(endless) if maze.open_cells() <= FEW_OPEN_CELLS => walks_within_time(&endless),
        _ => light_cost(maze).unwrap_or_else(|| Cost::of(maze).worst()),
    };
    FUEL_FOR_A_CASE + nodes * FUEL_FOR_A_NODE
}

impl Exam {
    pub fn new(cases: Vec<Maze>) -> Exam {
        Exam {
            input: judge_input(&cases),
            answers: cases.iter().map(answer).collect(),
            fuel: FUEL_TO_START + cases.iter().map(fuel_for).sum::<u64>(),
            cases,
        }
    }

    /// A file of judge data, as it is written.
    pub fn of_file(input: &[u8], answers: &[bool], fuel: u64) -> Exam {
        let input = String::from_utf8_lossy(input).into();
        Exam { cases: Vec::new(), input, answers: answers.to_vec(), fuel }
    }

    pub fn is_passed_by(&self, program: &Program, limits: Limits) -> Result<bool, RunError> {
        let run = submit(program, self.input.as_bytes(), &self.answers, program.limits(limits))?;
        Ok(!run.judgement.is_failure())
    }

    /// Fuel tells a slow search by one case, where a clock needs many.
    pub fn of_slow_cases(mut cases: Vec<Maze>) -> Exam {
        let mut fuels: Vec<u64> = cases.iter().map(fuel_for).collect();
        while cases.len() > 1 && fuels.iter().sum::<u64>() > MOST_FUEL_FOR_SLOW_CASES {
            let costliest = (0..cases.len()).max_by_key(|&index| fuels[index]).unwrap_or(0);
            cases.remove(costliest);
            fuels.remove(costliest);
        }
        Exam::new(cases)
    }

    /// The cases that it takes to get a wrong answer, if the mark has one.
    pub fn up_to_failure(&self, mark: &Mark) -> Option<Vec<Maze>> {
        let &last = if mark.has_died { mark.wrong.last() } else { mark.wrong.first() }?;
        let first = if mark.has_died { 0 } else { last.saturating_sub(CASES_IN_A_PART) };
        Some(self.cases[first..=last].to_vec())
    }

    /// `output` is `None` if the run did not end well.
    pub fn mark(&self, output: Option<&[u8]>, work: u64) -> Mark {
        let right = output.map(|output| answered_rightly(output, &self.answers));
        let wrong =
            (0..self.answers.len()).filter(|&case| !right.as_ref().is_some_and(|it| it[case]));
        Mark { wrong: wrong.collect(), work, has_died: output.is_none() }
    }
}

pub(super) struct Exams {
    /// A few small mazes, which most edits get wrong.
    pub glance: Exam,
    /// Tells how wrong a program is. It is in parts, so that a crash costs only one.
    pub gauge: Vec<Exam>,
    /// For those that pass all that.
    pub last: Exam,
    /// Each shows which of those has lost one cut. Nobody fails by them.
    pub pace: [Exam; PACE.len()],
    /// Shows which lack one that the judge demands.
    pub speed: Exam,
}

fn is_light(maze: &Maze) -> bool {
    light_cost(maze).is_some()
}

fn is_searched(maze: &Maze) -> bool {
    plausible(maze).contains(maze.time())
}

/// Each maze between neighbours that show what is left over from one case to the next.
fn in_company(generator: &Generator) -> impl Iterator<Item = Maze> {
    let smaller = generator.mazes().filter(|maze| maze.area() < MAX_CELLS && is_searched(maze));
    smaller.filter(is_light).flat_map(with_neighbours).filter(is_light)
}

impl Exams {
    pub fn new(seed: Seed) -> Exams {
        let generator = Generator::default_mix(seed);
        let light = || generator.mazes().filter(is_light);
        let mut small = light().filter(|maze| maze.open_cells() <= FEW_OPEN_CELLS);
        let mut part = |cases| Exam::new(small.by_ref().take(cases).collect());
        let mut gauge: Vec<Exam> = (1..PARTS_OF_THE_GAUGE).map(|_| part(CASES_IN_A_PART)).collect();

        let of_answer = |is_yes| {
            light().filter(move |it| {
                it.open_cells() <= FEW_OPEN_CELLS && is_searched(it) && answer(it) == is_yes
            })
        };
        let by_turns = of_answer(true).zip(of_answer(false)).flat_map(|(yes, no)| [yes, no]);
        let glance = Exam::new(by_turns.take(CASES_IN_A_GLANCE).collect());

        gauge.push(Exam::new(in_company(&generator).take(CASES_IN_A_PART).collect()));

        let timed = |text| {
            let cases = parse_cases(text).expect("they are mazes");
            Exam { fuel: FUEL_FOR_THE_PACE, ..Exam::new(cases) }
        };
        Exams { glance, gauge, last: Exams::last(seed), pace: PACE.map(timed), speed: timed(SPEED) }
    }

    /// Some extreme boards, some mazes in company, and the rest as they come.
    pub fn last(seed: Seed) -> Exam {
        let generator = Generator::default_mix(seed);
        let extremes = atlas::extreme_cases(&[Symmetry::IDENTITY]);
        let stride = extremes.len() / EXTREMES_IN_THE_LAST;
        let mut cases: Vec<Maze> = extremes.into_iter().step_by(stride).filter(is_light).collect();
        cases.extend(in_company(&generator).skip(CASES_IN_A_PART).take(COMPANY_IN_THE_LAST));
        cases.extend(generator.mazes().filter(is_light).take(OTHERS_IN_THE_LAST));
        Exam::new(cases)
    }

    pub fn gauge_cases(&self) -> usize {
        self.gauge.iter().map(|part| part.cases.len()).sum()
    }
}
