//! Names the mistake of the catalogue that behaves just as the program did, if nothing else does.
//!
//! What a mistake answers can depend on the order of the directions and on the cuts around it, so
//! each is tried in many styles. A guess must foretell every reply of the runs compared, but for
//! cases that cost it too many nodes. A near miss names nothing, and a tie is left to the source.

use tempter_core::generate::rng::Rng;
use tempter_core::generate::{atlas, generate};
use tempter_core::maze::Maze;
use tempter_core::maze::text::judge_input;
use tempter_core::solve::contest::Style;
use tempter_core::solve::cost::{light_cost, passing_nodes};
use tempter_core::solve::faults::{Fault, WrongSolver};
use tempter_runner::RunError;

use super::observation::{CASES_COMPARED, Evidence, NODES_PER_CASE, Observation, wrong_cases};
use super::plan::cheap_variety;
use super::trial::Trial;

/// The cases of a run that is made to test a guess. All of them are compared.
const CASES_IN_A_TEST: usize = CASES_COMPARED;

/// Each guess that is put to the test costs a run of the program.
const MOST_GUESSES_TESTED: usize = 6;

/// A guess with no rival needs no test if it has foretold this many wrong answers already.
const CONVINCING_WRONG_ANSWERS: usize = 10;

/// The mazes for testing a guess are picked from this many. On more open cells, most guesses would
/// run out of nodes.
const TEST_POOL: usize = 4000;
const TEST_POOL_OPEN_CELLS: usize = 24;

/// The cheapest walks of each length cost less together than this many of the costliest.
const WALKS_TO_A_BUDGET: u64 = 8;

/// Mistakes in other lines give these very answers, so behaviour alone never names them.
const TOLD_ONLY_BY_THE_SOURCE: [Fault; 4] = [
    Fault::DistanceOffByOne,
    Fault::DistanceReversed,
    Fault::MarkBeforeBounds,
    Fault::NoRoomForTerminator,
];

/// A reader that has lost its place may do anything, so these fit too much. Each is named only if
/// the program is right on input that is written to suit it.
const TOLD_BY_OTHER_INPUT: [Fault; 2] = [Fault::NewlineAsCell, Fault::RowsNotRead];

#[derive(Default)]
pub(super) struct Diagnosis {
    pub cause: Option<Fault>,
    pub look_alikes: Vec<Fault>,
}

pub(super) fn diagnosis(trial: &Trial, evidence: &mut Evidence) -> Result<Diagnosis, RunError> {
    let shrunk = evidence.shrunk.cases.clone();
    if shrunk.iter().any(|maze| Style::TEXTBOOK.nodes(maze, NODES_PER_CASE).is_none()) {
        return Ok(Diagnosis::default());
    }
    for fault in TOLD_BY_OTHER_INPUT {
        if is_right_when_suited(trial, fault, &shrunk)? {
            return Ok(Diagnosis { cause: Some(fault), look_alikes: Vec::new() });
        }
    }
    if evidence.shrunk.death().is_none() && shrunk.iter().any(|maze| light_cost(maze).is_none()) {
        // A program that gives up on a long search is not one that fails on every long walk.
        let nodes = passing_nodes(trial.time_as_compiled()) / WALKS_TO_A_BUDGET;
        let walks = atlas::walk_of_each_length(&mut Rng::new(0, 0), nodes);
        let walks: Vec<Maze> = walks.into_iter().flat_map(|walk| walk.mazes).collect();
        evidence.others.push(Observation::of(&trial.attempt(&walks, trial.limits.time)?));
    }
    evidence.add_variety(trial)?;

    // One that dies on everything, or has only one answer, fits too many mistakes to blame one.
    let is_featureless = evidence.always_dies() || evidence.only_answer().is_some();
    let fitting = if is_featureless { Vec::new() } else { faults_that_fit(trial, evidence)? };
    Ok(match fitting[..] {
        [only] if !TOLD_ONLY_BY_THE_SOURCE.contains(&only) => {
            Diagnosis { cause: Some(only), look_alikes: Vec::new() }
        }
        _ => Diagnosis { cause: None, look_alikes: fitting },
    })
}

/// Whether the program gets the shrunk input and a variety right if they are written as a reader with
/// this fault expects them.
fn is_right_when_suited(trial: &Trial, fault: Fault, shrunk: &[Maze]) -> Result<bool, RunError> {
    let suited = |maze: &Maze| {
        let text = maze.to_string();
        let (header, rows) = text.split_once('\n').expect("a maze has rows");
        match fault {
            Fault::NewlineAsCell => format!("{header}{}", rows.replace('\n', "")),
            _ if maze.time() >= maze.area() => format!("{header}\n"),
            _ => text,
        }
    };
    // The first run is the quicker to fail.
    for cases in [shrunk.to_vec(), cheap_variety(CASES_IN_A_TEST)] {
        let text = cases.iter().map(suited).collect::<String>() + &judge_input(&[]);
        let is_same_as_failed = cases == shrunk && text == judge_input(shrunk);
        if is_same_as_failed || trial.attempt_text(&cases, &text, trial.short_limit())?.failed() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Many mistakes fit a few failures. So a guess must also foretell new ones, and win on the cases
/// where it differs from its rivals. Several faults are given only if no maze tried tells them apart.
fn faults_that_fit(trial: &Trial, evidence: &mut Evidence) -> Result<Vec<Fault>, RunError> {
    let variety = cheap_variety(CASES_IN_A_TEST);
    let mut fitting: Vec<WrongSolver> = guesses().collect();
    let mut stood_the_test = Vec::new();
    for _ in 0..MOST_GUESSES_TESTED {
        let Some((guess, rivals)) = first_and_rivals(&mut fitting, evidence) else { break };
        let faults: Vec<Fault> = [&guess].into_iter().chain(&rivals).map(|it| it.fault).collect();
        let needs_no_test =
            rivals.is_empty() && wrong_cases(guess, &variety).count() >= CONVINCING_WRONG_ANSWERS;
        if evidence.shrunk.death().is_some() || needs_no_test || faults == stood_the_test {
            return Ok(faults);
        }
        evidence.observe(trial, &test_of(guess, &rivals))?;
        stood_the_test = faults;
        if !evidence.is_explained_by(guess) {
            stood_the_test.clear();
        } else if !rivals.iter().all(|&rival| evidence.is_explained_by(rival)) {
            stood_the_test = vec![guess.fault];
        }
    }
    Ok(Vec::new())
}

/// The first guess that fits, and the first of each other fault. Those seen not to fit are removed.
fn first_and_rivals(
    guesses: &mut Vec<WrongSolver>,
    evidence: &Evidence,
) -> Option<(WrongSolver, Vec<WrongSolver>)> {
    let mut firsts: Vec<WrongSolver> = Vec::new();
    guesses.retain(|&guess| {
        if firsts.iter().any(|first| first.fault == guess.fault) {
            return true;
        }
        let fits = evidence.is_explained_by(guess);
        firsts.extend(fits.then_some(guess));
        fits
    });
    let (&first, rivals) = firsts.split_first()?;
    Some((first, rivals.to_vec()))
}

/// Up to half of the cases are those on which a rival differs. On the rest, the guess is wrong.
fn test_of(guess: WrongSolver, rivals: &[WrongSolver]) -> Vec<Maze> {
    let mut pool: Vec<Maze> = generate(1).take(TEST_POOL).collect();
    pool.retain(|maze| maze.open_cells() <= TEST_POOL_OPEN_CELLS);
    let mut cases = Vec::new();
    for rival in rivals {
        let enough = cases.len() + (CASES_IN_A_TEST / 2 / rivals.len());
        let both = guess.replies(&pool, NODES_PER_CASE).zip(rival.replies(&pool, NODES_PER_CASE));
        for (&maze, (ours, theirs)) in pool.iter().zip(both) {
            if cases.len() == enough {
                break;
            }
            if ours != theirs {
                cases.push(maze);
            }
        }
    }
    cases.extend(wrong_cases(guess, &pool).take(CASES_IN_A_TEST - cases.len()));
    cases
}

/// Every fault as the catalogue has it, then in every other style.
fn guesses() -> impl Iterator<Item = WrongSolver> {
    let faults = || Fault::with_wrong_output().filter(|it| !TOLD_BY_OTHER_INPUT.contains(it));
    let in_style = move |style| faults().flat_map(move |fault| fault.solvers_in(style));
    faults().map(Fault::solver).chain(styles().into_iter().flat_map(in_style))
}

/// The commonest first.
fn styles() -> Vec<Style> {
    fn vary<T: Copy>(styles: &[Style], values: &[T], set: fn(&mut Style, T)) -> Vec<Style> {
        let mut varied = Vec::new();
        for &value in values {
            for mut style in styles.iter().copied() {
                set(&mut style, value);
                varied.push(style);
            }
        }
        varied
    }
    let mut all: Vec<_> =
        (0..Style::ORDERS).map(|order| Style { order, ..Style::TEXTBOOK }).collect();
    let (tight, loose) = (Some(0), Some(1));
    all = vary(&all, &[tight, None, loose], |style, cut| style.free_cell_cut = cut);
    all = vary(&all, &[true, false], |style, cuts| style.distance_cut = cuts);
    all = vary(&all, &[true, false], |style, cuts| style.parity_cut = cuts);
    all = vary(&all, &[false, true], |style, crosses| style.crosses_door = crosses);
    vary(&all, &[false, true], |style, from_door| style.from_door = from_door)
}
