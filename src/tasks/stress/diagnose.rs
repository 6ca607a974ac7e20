//! Names the fault of the catalogue that gives exactly the program's answers, if only one does.
//!
//! A fault's answers can depend on the order of the directions and on the cuts, so each fault is
//! tried in many styles. A fault in one style is a *guess*. It must predict every reply of the runs
//! that are compared, except for cases that cost it too many nodes. A guess that almost fits is not
//! named. If several faults fit, they are kept as look-alikes, for the source to decide.

use tempter_core::generate::rng::Rng;
use tempter_core::generate::{atlas, generate};
use tempter_core::maze::Maze;
use tempter_core::maze::text::judge_input;
use tempter_core::solve::contest::Style;
use tempter_core::solve::cost::{light_cost, passing_nodes};
use tempter_core::solve::faults::{Fault, WrongSolver};
use tempter_runner::RunError;

use super::evidence::{CASES_COMPARED, Evidence, NODES_PER_CASE, Observation, wrong_cases};
use super::failure::Failure;
use super::plan::cheap_variety;
use super::tester::Tester;

/// Each guess that is put to the test costs a run of the program.
const MOST_GUESSES_TESTED: usize = 6;

/// A guess with no rival needs no test if it has predicted this many wrong answers already.
const CONVINCING_WRONG_ANSWERS: usize = 10;

/// The mazes for testing a guess are picked from this many. On more open cells, most guesses would
/// run out of nodes.
const TEST_POOL: usize = 4000;
const TEST_POOL_OPEN_CELLS: usize = 24;

/// The walks of all lengths together cost less than this many times the costliest of them.
const WALKS_TO_A_BUDGET: u64 = 8;

/// Other mistakes give exactly the same answers as these faults, so answers alone cannot prove
/// them.
const NEEDS_SOURCE_TO_CONFIRM: [Fault; 4] = [
    Fault::DistanceOffByOne,
    Fault::DistanceReversed,
    Fault::MarkBeforeBounds,
    Fault::NoRoomForTerminator,
];

/// A program that has lost its place in the input may print anything, so these faults fit too many
/// programs. Each is named only if the program is right on input that is adapted to that fault.
const READING_FAULTS: [Fault; 2] = [Fault::NewlineAsCell, Fault::RowsNotRead];

/// Sets the `cause` of the failure or its `look_alikes`, if any fault fits.
pub(super) fn diagnose(
    tester: &Tester,
    evidence: &mut Evidence,
    failure: &mut Failure,
) -> Result<(), RunError> {
    let shrunk = evidence.shrunk.cases.clone();
    if shrunk.iter().any(|maze| Style::TEXTBOOK.nodes(maze, NODES_PER_CASE).is_none()) {
        return Ok(());
    }
    for fault in READING_FAULTS {
        if passes_adapted_input(tester, fault, &shrunk)? {
            failure.cause = Some(fault);
            return Ok(());
        }
    }
    if evidence.shrunk.crash_or_hang().is_none()
        && shrunk.iter().any(|maze| light_cost(maze).is_none())
    {
        // Cheap long walks tell a program that gives up on long searches from one that fails on
        // every long walk.
        let nodes = passing_nodes(tester.equivalent_compiled_time()) / WALKS_TO_A_BUDGET;
        let walks = atlas::walk_of_each_length(&mut Rng::new(0, 0), nodes);
        let walks: Vec<Maze> = walks.into_iter().flat_map(|walk| walk.mazes).collect();
        evidence.others.push(Observation::of(&tester.test(&walks, tester.limits.time)?));
    }
    evidence.add_variety(tester)?;

    // A program that dies on everything, or has only one answer, fits too many mistakes to blame
    // one.
    if evidence.always_dies() || evidence.has_only_one_answer() {
        return Ok(());
    }
    let fitting = faults_that_fit(tester, evidence)?;
    match fitting[..] {
        [only] if !NEEDS_SOURCE_TO_CONFIRM.contains(&only) => failure.cause = Some(only),
        _ => failure.look_alikes = fitting,
    }
    Ok(())
}

/// Whether the program gets the shrunk input and a variety right if they are written as a reader
/// with this fault expects them.
fn passes_adapted_input(tester: &Tester, fault: Fault, shrunk: &[Maze]) -> Result<bool, RunError> {
    let adapted = |maze: &Maze| {
        let text = maze.to_string();
        let (header, rows) = text.split_once('\n').expect("a maze has rows");
        match fault {
            Fault::NewlineAsCell => format!("{header}{}", rows.replace('\n', "")),
            _ if maze.time() >= maze.area() => format!("{header}\n"),
            _ => text,
        }
    };
    // The shrunk input comes first, since it fails sooner.
    for cases in [shrunk.to_vec(), cheap_variety(CASES_COMPARED)] {
        let text = cases.iter().map(adapted).collect::<String>() + &judge_input(&[]);
        let is_same_as_failed = cases == shrunk && text == judge_input(shrunk);
        if is_same_as_failed || tester.test_text(&cases, &text, tester.short_limit())?.failed() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Many mistakes fit a few failures. So a guess must also predict new ones, and win on the cases
/// where it differs from its rivals. Several faults are given only if no maze tried tells them
/// apart.
fn faults_that_fit(tester: &Tester, evidence: &mut Evidence) -> Result<Vec<Fault>, RunError> {
    let variety = cheap_variety(CASES_COMPARED);
    let mut fitting: Vec<WrongSolver> = guesses().collect();
    let mut confirmed = Vec::new();
    for _ in 0..MOST_GUESSES_TESTED {
        let Some((guess, rivals)) = first_and_rivals(&mut fitting, evidence) else { break };
        let faults: Vec<Fault> = [&guess].into_iter().chain(&rivals).map(|it| it.fault).collect();
        let needs_no_test =
            rivals.is_empty() && wrong_cases(guess, &variety).count() >= CONVINCING_WRONG_ANSWERS;
        if evidence.shrunk.crash_or_hang().is_some() || needs_no_test || faults == confirmed {
            return Ok(faults);
        }
        evidence.observe(tester, &cases_to_test(guess, &rivals))?;
        confirmed = faults;
        if !evidence.is_explained_by(guess) {
            confirmed.clear();
        } else if !rivals.iter().all(|&rival| evidence.is_explained_by(rival)) {
            confirmed = vec![guess.fault];
        }
    }
    Ok(Vec::new())
}

/// The first guess that fits, and its rivals: the first that fits of each other fault. Guesses that
/// are found not to fit are removed from `guesses`.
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
        if fits {
            firsts.push(guess);
        }
        fits
    });
    let (&first, rivals) = firsts.split_first()?;
    Some((first, rivals.to_vec()))
}

/// Cases that test a guess. Up to half are those on which a rival differs. On the others, the guess
/// is wrong.
fn cases_to_test(guess: WrongSolver, rivals: &[WrongSolver]) -> Vec<Maze> {
    let mut pool: Vec<Maze> = generate(1).take(TEST_POOL).collect();
    pool.retain(|maze| maze.open_cells() <= TEST_POOL_OPEN_CELLS);
    let mut cases = Vec::new();
    for rival in rivals {
        let enough = cases.len() + (CASES_COMPARED / 2 / rivals.len());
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
    cases.extend(wrong_cases(guess, &pool).take(CASES_COMPARED - cases.len()));
    cases
}

/// Every fault as the catalogue has it, then in every other style.
fn guesses() -> impl Iterator<Item = WrongSolver> {
    let faults = || Fault::with_wrong_output().filter(|it| !READING_FAULTS.contains(it));
    let in_style = move |style| faults().flat_map(move |fault| fault.solvers_in(style));
    faults().map(Fault::solver).chain(styles().into_iter().flat_map(in_style))
}

/// All styles of search, the commonest first.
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
