//! `stress` on fake programs, which take no real time.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use tempter_core::generate::timing::Profile;
use tempter_core::generate::{Seed, Stream, atlas};
use tempter_core::maze::{Maze, Symmetry};
use tempter_core::solve::contest::{Style, UNLIMITED};
use tempter_core::solve::cost::{is_affordable, light_cost, passing_nodes};
use tempter_core::solve::faults::{Fault, Reply};
use tempter_core::solve::{Solved, answer};
use tempter_support::progress::Unwatched;

use super::*;
use crate::fake::{Case, Fake, Response};

const OPTIONS: StressOptions = StressOptions {
    seed: Seed::newest(1),
    search: Duration::from_secs(3),
    limits: Limits::DEFAULT,
    profile: Profile::Classic,
};

/// Only the fixed batches are run.
const NO_TIME: StressOptions = StressOptions { search: Duration::from_nanos(1), ..OPTIONS };

fn hang_if(is_stuck: bool, maze: &Maze) -> Response {
    if is_stuck { Response::Hang } else { Response::right(maze) }
}

fn findings_of(program: &dyn Executor) -> Findings {
    stress(program, OPTIONS, Pool { jobs: 1, progress: &Unwatched }).unwrap()
}

fn failure_of(behaviour: impl Fn(Case) -> Response + Sync) -> Failure {
    findings_of(&Fake::new(behaviour)).failure.expect("a failure")
}

fn has_wrong_parity(maze: &Maze) -> bool {
    maze.distance() % 2 != maze.time() % 2
}

/// A search with no parity cut, which takes a fifth of a second on an open board.
fn without_parity_cut(Case { maze, .. }: Case) -> Response {
    if has_wrong_parity(maze) && maze.open_cells() == 36 && maze.time() > 30 {
        return Response::Take(Duration::from_millis(200));
    }
    Response::right(maze)
}

#[test]
fn a_right_program_passes_every_stage() {
    let Findings { passed, failure, fragile_on, is_interrupted, .. } =
        findings_of(&Fake::new(|case| Response::right(case.maze)));
    assert!(failure.is_none() && fragile_on.is_empty() && !is_interrupted);
    assert!(passed.all_tiny && passed.timing_cases > 0 && passed.skipped == 0);
    assert_eq!((passed.shapes.len(), passed.times.len()), (25, 49));
}

#[test]
fn a_wrong_answer_is_shrunk_and_gets_no_cause_that_does_not_fit() {
    let failure = failure_of(|Case { maze, .. }| {
        Response::wrong_if(maze.rows() >= 4 && maze.time() >= 5, maze)
    });
    let [shrunk] = failure.mazes()[..] else { panic!("{:?}", failure.cases) };
    assert_eq!((shrunk.shape(), shrunk.time(), shrunk.open_cells()), ((4, 2), 5, 2));
    assert_eq!((failure.judgement.verdict, failure.cause), (Verdict::WA, None));
    assert!(failure.is_deterministic && failure.is_fully_shrunk);
}

#[test]
fn a_fault_of_the_catalogue_is_named() {
    for fault in [Fault::StartNotMarked, Fault::NoUnmark, Fault::DoorCrossed] {
        assert_eq!(with_fault(fault).cause, Some(fault));
    }
}

fn answering(rule: impl Fn(&Maze) -> bool + Sync) -> Failure {
    failure_of(|case| Response::Answer(rule(case.maze)))
}

fn with_fault(fault: Fault) -> Failure {
    answering(|maze| {
        fault.solver().replies(&[*maze], UNLIMITED).next() == Some(Reply::Answer(true))
    })
}

#[test]
fn what_fits_many_mistakes_gets_symptoms_and_no_cause() {
    use Symptom::*;
    let a_step_early = |maze: &Maze| maze.with_time(maze.time() - 1).is_some_and(|it| answer(&it));
    let has_walled_corner = |maze: &Maze| !maze.is_open((0, 0));
    let failures = [
        answering(|_| false),
        answering(|_| true),
        answering(|maze| !answer(maze)),
        answering(a_step_early),
        answering(|maze| answer(maze) && maze.rows() <= maze.cols()),
        answering(|maze| answer(maze) && !has_walled_corner(maze)),
        answering(|maze| answer(maze) || has_walled_corner(maze)),
        failure_of(|_| Response::Crash),
    ];
    assert!(failures.iter().all(|failure| failure.cause.is_none()));
    let symptoms = failures.each_ref().map(|failure| &failure.symptoms[..]);
    let is_as_expected = matches!(
        symptoms,
        [
            [OneAnswer { is_yes: false, .. }],
            [OneAnswer { is_yes: true, .. }],
            [Inverted { .. }],
            [AnswersForOtherTime { shift: -1, .. }],
            [RightOnSquares { .. }, OnlyLosesWalks { .. }],
            [OnlyLosesWalks { .. }],
            [OnlyInventsWalks { .. }],
            [DiesOnEveryMaze],
        ]
    );
    assert!(is_as_expected, "{symptoms:?}");
}

#[test]
fn a_failure_that_needs_a_larger_maze_first_is_called_so() {
    let failure = failure_of(|Case { maze, earlier, .. }| {
        Response::wrong_if(earlier.iter().any(|earlier| earlier.rows() > maze.rows()), maze)
    });
    assert_eq!((failure.cause, failure.symptoms), (None, vec![Symptom::OnlyAfterLargerMaze]));
}

#[test]
fn faults_that_behave_alike_are_left_to_the_source() {
    let failure = with_fault(Fault::ShortestAndParity);
    assert_eq!(failure.cause, None);
    assert!(failure.look_alikes.contains(&Fault::ShortestAndParity));
    assert!(failure.look_alikes.contains(&Fault::NoMarks));
}

#[test]
fn state_left_from_an_earlier_case_keeps_two_cases() {
    let failure =
        failure_of(|case| Response::Answer(answer(case.maze) || case.earlier.iter().any(answer)));
    assert_eq!(failure.cases.iter().map(Solved::is_yes).collect::<Vec<_>>(), [true, false]);
    assert_eq!(failure.cause, Some(Fault::FoundNotReset));
}

#[test]
fn a_crash_is_traced_to_its_case_although_the_answers_are_lost() {
    let failure = failure_of(|case| {
        if case.maze.cols() == 5 { Response::Crash } else { Response::right(case.maze) }
    });
    assert_eq!(failure.judgement.verdict, Verdict::RE);
    assert_eq!(failure.mazes().iter().map(Maze::shape).collect::<Vec<_>>(), [(2, 5)]);
}

#[test]
fn a_flaky_program_is_called_so_and_gets_no_cause() {
    for is_wrong_in_run in [|run| run == 0, |run| run % 3 == 0] {
        let failure = failure_of(|case| Response::wrong_if(is_wrong_in_run(case.run), case.maze));
        assert!(!failure.is_deterministic && failure.cause.is_none());
    }
}

#[test]
fn a_slow_program_keeps_the_cases_that_add_up_to_the_limit() {
    let failure = failure_of(without_parity_cut);
    assert_eq!((failure.judgement.verdict, failure.cause), (Verdict::TLE, Some(Fault::NoParity)));
    // Eight cases take one and a half times the limit.
    assert!((8..=10).contains(&failure.cases.len()), "{}", failure.cases.len());
    assert!(failure.is_deterministic && failure.is_fully_shrunk);
}

#[test]
fn a_slow_input_of_no_known_kind_shrinks_to_its_expensive_cases() {
    let is_expensive = |maze: &Maze| maze.area() == 36 && maze.wall_count() == 3 && maze.time() < 9;
    let failure = failure_of(|Case { maze, .. }| {
        if is_expensive(maze) {
            Response::Take(Duration::from_millis(450))
        } else {
            Response::right(maze)
        }
    });
    assert_eq!((failure.judgement.verdict, failure.cause), (Verdict::TLE, None));
    let cases = failure.mazes();
    assert!(cases.len() <= 5 && cases.iter().all(is_expensive), "{cases:?}");
}

#[test]
fn the_core_is_completed_with_no_time_at_all() {
    for stream in Stream::ALL {
        let seen = Mutex::new(HashSet::new());
        let program = Fake::new(|case| {
            seen.lock().unwrap().insert(*case.maze);
            Response::right(case.maze)
        });
        let options = StressOptions { seed: Seed { stream, number: 1 }, ..NO_TIME };
        let findings = stress(&program, options, Pool::unwatched());
        assert!(findings.unwrap().passed.longest_fixed_search > Some(2_000_000));

        let seen = seen.lock().unwrap();
        assert!(atlas::extreme_cases(&Symmetry::ALL).iter().all(|maze| seen.contains(maze)));
        let yes_times: HashSet<_> =
            seen.iter().filter(|maze| answer(maze)).map(Maze::time).collect();
        assert_eq!(yes_times.len(), 35);
    }
}

#[test]
fn giving_up_is_found_in_the_core_in_any_order_and_from_either_end() {
    for (order, from_door, guess) in
        [(7, false, false), (16, false, false), (13, true, false), (22, true, true)]
    {
        let style = Style { order, from_door, ..Style::TEXTBOOK };
        let program = Fake::new(|Case { maze, .. }| match style.nodes(maze, 2_000_000) {
            Some(_) => Response::right(maze),
            None => Response::Answer(guess),
        });
        let failure = stress(&program, NO_TIME, Pool::unwatched()).unwrap().failure;
        let Failure { judgement, cause, .. } = failure.unwrap();
        assert_eq!((judgement.verdict, cause), (Verdict::WA, None));
    }
}

#[test]
fn a_wrong_answer_just_after_a_hang_counts_alike_with_any_number_of_jobs() {
    let plan = plan::Plan::new(OPTIONS.seed, passing_nodes(Limits::DEFAULT.time));
    let mut batches = fixed_batches::remaining(&plan, 1).batches;
    batches.retain(|batch| batch.purpose == plan::Purpose::Extremes);
    let (stuck, wrong) = (batches[20].cases[0], batches[21].cases[0]);
    let verdicts = [1, 4].map(|jobs| {
        let program = Fake::new(|case| {
            if *case.maze == stuck {
                Response::Hang
            } else {
                Response::wrong_if(*case.maze == wrong, case.maze)
            }
        });
        let findings = stress(&program, NO_TIME, Pool { jobs, progress: &Unwatched }).unwrap();
        findings.failure.unwrap().judgement.verdict
    });
    assert_eq!(verdicts, [Verdict::TLE; 2]);
}

#[test]
fn a_hang_that_only_a_heavy_batch_meets_is_a_failure_if_every_classic_search_ends_there() {
    let plan = plan::Plan::new(OPTIONS.seed, passing_nodes(Limits::DEFAULT.time));
    let heavy = (0..).map(|index| plan.batch(index)).filter(|batch| batch.strategy.is_heavy());
    let mut mazes =
        heavy.filter(|batch| batch.most_cases == 64).flat_map(|it| plan.cases(it)).skip(40);
    let stuck =
        mazes.find(|it| light_cost(it).is_none() && is_affordable(it, plan.budget)).unwrap();

    let program = Fake::new(|case| hang_if(*case.maze == stuck, case.maze));
    let options = StressOptions { search: Duration::from_secs(8), ..OPTIONS };
    let failure = stress(&program, options, Pool::unwatched()).unwrap().failure.unwrap();
    assert_eq!((failure.judgement.verdict, failure.mazes()), (Verdict::TLE, vec![stuck]));
}

#[test]
fn a_slow_program_that_is_also_wrong_is_shown_its_wrong_answer() {
    let failure = failure_of(|case| match case.maze.time() {
        13 => Response::Answer(false),
        _ => without_parity_cut(case),
    });
    assert_eq!(failure.judgement.verdict, Verdict::WA);
}

#[test]
fn one_stall_is_reported_as_not_deterministic() {
    let failure = failure_of(|case| hang_if(case.run == 0, case.maze));
    assert!(failure.judgement.verdict == Verdict::TLE && !failure.is_deterministic);
}

#[test]
fn a_hang_is_shrunk_to_one_maze() {
    let failure = failure_of(|case| hang_if(answer(case.maze), case.maze));
    assert_eq!(failure.judgement.verdict, Verdict::TLE);
    let [smallest] = failure.mazes()[..] else { panic!("{:?}", failure.mazes()) };
    assert_eq!((smallest.open_cells(), smallest.wall_count(), smallest.time()), (2, 2, 1));
}

#[test]
fn a_hang_on_a_timing_case_is_not_taken_for_a_missing_cut() {
    let failure = failure_of(|case| match without_parity_cut(case) {
        Response::Take(_) => Response::Hang,
        act => act,
    });
    assert_eq!((failure.judgement.verdict, failure.cause), (Verdict::TLE, None));
    assert_eq!(failure.cases.len(), 1);
}

#[test]
fn running_out_of_time_where_a_classic_search_may_is_counted_and_is_no_failure() {
    let program = Fake::new(|Case { maze, .. }| {
        let is_long = maze.open_cells() > 33 && maze.time() > 28;
        hang_if(is_long && !is_affordable(maze, passing_nodes(Limits::DEFAULT.time)), maze)
    });
    let options = StressOptions { search: Duration::from_secs(8), ..OPTIONS };
    let findings = stress(&program, options, Pool::unwatched()).unwrap();
    assert!(findings.failure.is_none() && findings.passed.skipped > 0);
}

#[test]
fn shrinking_stops_when_its_time_is_up() {
    let failure = failure_of(|Case { maze, earlier, .. }| match earlier {
        [] => Response::Take(Duration::from_millis(800)),
        _ => Response::wrong_if(maze.rows() == 3, maze),
    });
    assert!(failure.judgement.verdict == Verdict::WA && !failure.is_fully_shrunk);
}

#[test]
fn an_interrupt_at_any_run_keeps_what_was_found_and_claims_no_more() {
    let behaviour = |Case { maze, .. }: Case| Response::wrong_if(maze.cols() == 3, maze);
    let whole = Fake::new(behaviour);
    assert!(!findings_of(&whole).is_interrupted);
    let mut had_failure = false;
    for run in 0..whole.runs() {
        let findings = findings_of(&Fake::new(behaviour).interrupted_at(run));
        assert!(findings.is_interrupted, "at run {run}");
        match findings.failure {
            Some(failure) => {
                assert!(failure.mazes().iter().any(|maze| maze.cols() == 3));
                had_failure = true;
            }
            None => assert!(!had_failure, "lost at run {run}"),
        }
    }
    assert!(had_failure);
}

#[test]
fn an_interrupt_keeps_a_timeout_that_the_search_had_put_aside() {
    let timed_out_at = AtomicUsize::new(usize::MAX);
    let behaviour = |Case { maze, run, .. }: Case| {
        if maze.area() <= TINY_CELLS {
            return Response::right(maze);
        }
        timed_out_at.fetch_min(run, Ordering::Relaxed);
        Response::Hang
    };
    findings_of(&Fake::new(behaviour));
    let next_run = timed_out_at.load(Ordering::Relaxed) + 1;
    let findings = findings_of(&Fake::new(behaviour).interrupted_at(next_run));
    assert!(findings.is_interrupted);
    assert_eq!(findings.failure.unwrap().judgement.verdict, Verdict::TLE);
}

#[test]
fn the_failure_is_the_same_with_any_number_of_jobs() {
    let [one, four] = [1, 4].map(|jobs| {
        let program = Fake::new(|case| Response::wrong_if(case.maze.open_cells() == 17, case.maze));
        stress(&program, OPTIONS, Pool { jobs, progress: &Unwatched }).unwrap().failure.unwrap()
    });
    assert_eq!(one.mazes(), four.mazes());
}
