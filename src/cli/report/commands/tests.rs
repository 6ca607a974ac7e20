//! Whole reports as people see them. `SNAPSHOTS=overwrite cargo test --lib` accepts a change.

use std::time::Duration;

use snapbox::{Data, assert_data_eq, file};
use tempter_core::generate::Seed;
use tempter_core::generate::timing::Profile;
use tempter_core::solve::answer;
use tempter_core::solve::faults::Fault;
use tempter_runner::{Executor, Limits};
use tempter_support::pool::Pool;
use tempter_tasks::data::inspect::inspect;
use tempter_tasks::data::load::load;
use tempter_tasks::fake::{Case, Fake, Response};
use tempter_tasks::grade::{ProgramToGrade, grade};
use tempter_tasks::stress::{Inputs, StressOptions, Stressed, stress};

use super::*;
use crate::report::screen::WIDTH;

#[track_caller]
fn assert_one_screen(report: &impl Report, snapshot: Data) {
    let text = report.screen(Detail::OneScreen).plain(Detail::OneScreen);
    let fits = |line| textwrap::core::display_width(line) <= WIDTH;
    assert!(text.lines().count() <= HEIGHT && text.lines().all(fits), "{text}");
    assert_data_eq!(text, snapshot.raw());
}

fn stressed(behaviour: impl Fn(Case) -> Response + Sync) -> Stressed {
    let search = Duration::from_secs(3);
    let options = StressOptions {
        seed: Seed::newest(1),
        search,
        limits: Limits::DEFAULT,
        profile: Profile::Classic,
    };
    let findings = stress(&Fake::new(behaviour), options, Pool { jobs: 1, ..Pool::unwatched() });
    Stressed {
        name: "my.cpp".into(),
        options,
        inputs: Inputs::Mazes,
        notes: Vec::new(),
        findings: Ok(findings.unwrap()),
    }
}

#[test]
fn stress_of_a_right_program() {
    assert_one_screen(
        &stressed(|case| Response::right(case.maze)),
        file!["snapshots/stress_of_a_right_program.txt"],
    );
}

#[test]
fn stress_with_a_walk_over_the_largest_board() {
    let report = stressed(|case| Response::Answer(answer(case.maze) && case.maze.time() < 32));
    assert_one_screen(&report, file!["snapshots/stress_with_a_walk_over_the_largest_board.txt"]);
}

#[test]
fn stress_with_two_of_the_largest_cases() {
    let report = stressed(|Case { maze, earlier, .. }| {
        let follows_largest = earlier.iter().any(|earlier| earlier.area() == 36);
        Response::Answer(answer(maze) && !(follows_largest && maze.area() == 36))
    });
    assert_one_screen(&report, file!["snapshots/stress_with_two_of_the_largest_cases.txt"]);
}

#[test]
fn stress_of_a_slow_program() {
    let report = stressed(|Case { maze, .. }| {
        let has_wrong_parity = maze.distance() % 2 != maze.time() % 2;
        if has_wrong_parity && maze.wall_count() == 0 && maze.time() > 30 && maze.area() == 36 {
            return Response::Take(Duration::from_millis(200));
        }
        Response::right(maze)
    });
    assert_one_screen(&report, file!["snapshots/stress_of_a_slow_program.txt"]);
}

#[test]
fn grade_with_more_of_everything_than_fits() {
    let dir = tempfile::tempdir().unwrap();
    for number in 1..=30 {
        let files = [("in", "2 2 1\nSD\n..\n0 0 0\n"), ("out", "NO\n"), ("cpp", "int main;")];
        for (ending, text) in files {
            std::fs::write(dir.path().join(format!("测试{number}.{ending}")), text).unwrap();
        }
    }
    let entrants = (1..=29).map(|number| {
        let program: Box<dyn Executor> = Box::new(Fake::new(move |_| Response::Answer(number < 4)));
        ProgramToGrade { source: format!("{number}.c").into(), program: Ok(program) }
    });
    let inspection = inspect(load(dir.path()).unwrap()).unwrap();
    let (profile, pool) = (Profile::Classic, Pool::unwatched());
    let graded =
        grade("data".into(), inspection, entrants, profile, Limits::DEFAULT, pool).unwrap();
    assert_one_screen(&graded, file!["snapshots/grade_with_more_of_everything_than_fits.txt"]);

    let everything = graded.screen(Detail::Everything).plain(Detail::Everything);
    for words in ["29.c", "测试30.out", "测试30.cpp", "no-depth-stop", "cases failed in file"] {
        assert!(everything.contains(words), "{words}");
    }
}

#[test]
fn the_catalogue() {
    assert_one_screen(
        &Fault::catalogue().map(Fault::witness).collect::<Vec<_>>(),
        file!["snapshots/the_catalogue.txt"],
    );
}
