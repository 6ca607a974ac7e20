//! A client of the whole public API. Each signature and trait is spelled out, so that a change
//! which would break somebody's code does not compile here.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe, catch_unwind};
use std::str::FromStr;

use arbitrary::{Arbitrary, Unstructured};
use tempter::{InvalidMaze, Maze, ParseError, Proof, Walk};

type Cell = (usize, usize);

fn is_plain_value<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {
}
fn is_error<T: Error + Eq>() {}
fn is_copied<T: Copy>() {}
fn is_key<T: Eq + Hash>() {}
fn is_text<T: Display + FromStr<Err = ParseError>>() {}
fn is_sendable<T: Send + Sync + Unpin>(value: T) -> T {
    value
}

#[test]
fn a_maze_is_built_read_and_written() {
    is_plain_value::<Maze>();
    is_copied::<Maze>();
    is_key::<Maze>();
    is_text::<Maze>();
    let built: Result<Maze, InvalidMaze> = Maze::new((2, 3), (0, 0), (1, 2), vec![(0, 2)], 3);
    let maze = built.unwrap();
    let numbers: [fn(&Maze) -> usize; 4] = [Maze::rows, Maze::cols, Maze::time, Maze::open_cells];
    assert_eq!(numbers.map(|number| number(&maze)), [2, 3, 3, 5]);
    let ends: [fn(&Maze) -> Cell; 2] = [Maze::start, Maze::door];
    assert_eq!(ends.map(|end| end(&maze)), [(0, 0), (1, 2)]);
    let is_open: fn(&Maze, Cell) -> bool = Maze::is_open;
    assert_eq!([(0, 1), (0, 2), (9, 9)].map(|cell| is_open(&maze, cell)), [true, false, false]);
    assert_eq!(maze.to_string(), "2 3 3\nS.X\n..D\n");
    assert_eq!(format!("{maze:?}"), "2 3 3\nS.X\n..D\n0 0 0\n");
    assert_eq!("2 3 3 s.x ..d".parse(), Ok(maze));
}

#[test]
fn errors_say_where_and_why() {
    is_plain_value::<InvalidMaze>();
    is_error::<InvalidMaze>();
    let invalid = Maze::new((7, 2), (0, 0), (0, 1), [], 1).unwrap_err();
    assert!(invalid.to_string().contains('7'));

    is_plain_value::<ParseError>();
    is_error::<ParseError>();
    let parsed: Result<Vec<Maze>, ParseError> = tempter::parse_cases(b"2 2 1 SD ..\n2 2 1\nS#\n.D");
    let error = parsed.unwrap_err();
    let place: (u64, usize, u64) = (error.line(), error.column(), error.case());
    let cause: &str = error.cause();
    assert_eq!(place, (3, 2, 2));
    assert!(cause.contains('#') && error.to_string().contains(cause));
    assert_eq!(tempter::parse_cases(String::from("0 0 0")), Ok(Vec::new()));
}

#[test]
fn the_solvers_answer() {
    is_plain_value::<Walk>();
    is_copied::<Walk>();
    let solve: fn(&Maze) -> Option<Walk> = tempter::solve;
    let solve_reference: fn(&Maze) -> bool = tempter::solve_reference;
    let feasible_times: fn(&Maze) -> Vec<usize> = tempter::feasible_times;
    let maze: Maze = "2 2 3 SD ..".parse().unwrap();
    let walk = solve(&maze).unwrap();
    assert_eq!(is_sendable(walk.cells()).len(), 4);
    assert_eq!(walk.cells().collect::<Vec<Cell>>(), [(0, 0), (1, 0), (1, 1), (0, 1)]);
    assert!(solve_reference(&maze));
    assert_eq!(feasible_times(&maze), [1, 3]);
}

#[test]
fn the_generator_is_an_endless_iterator() {
    let mazes: Vec<Maze> = is_sendable(tempter::generate(1_u64)).take(1000).collect();
    assert_eq!(mazes.len(), 1000);
}

#[test]
fn a_fuzzers_bytes_keep_their_meaning() {
    let meanings: [(&[u8], &str); 3] = [
        (&[], "2 2 1 SD .."),
        (&[1, 2, 5, 3, 6, 1, 0, 8], "3 4 7 X... .S.. .D.X"),
        (&[255; 11], "2 2 11 DX XS"),
    ];
    for (bytes, text) in meanings {
        assert_eq!(Maze::arbitrary(&mut Unstructured::new(bytes)), Ok(text.parse().unwrap()));
    }
    assert_eq!(Maze::size_hint(0), (0, Some(11)));
}

#[test]
fn a_solver_that_keeps_state_can_be_checked() {
    let mut calls = 0;
    let () = tempter::check_solver(|maze: &Maze| {
        calls += 1;
        tempter::solve(maze).is_some()
    });
    assert!(calls >= 20_000);
    assert!(catch_unwind(|| tempter::check_solver(|_| false)).is_err());
}

#[test]
fn a_cut_is_proved_refuted_or_found_not_monotone() {
    is_plain_value::<Proof>();
    let sound = tempter::prove_cut(4_usize, |maze: &Maze| maze.time() >= maze.open_cells());
    assert_eq!(sound, Proof::Sound { walks: 24_u64 });
    let refuted = tempter::prove_cut(4, |maze| maze.time() + 1 >= maze.open_cells());
    assert_eq!(refuted, Proof::Refuted("2 2 1 SD XX".parse().unwrap()));
    let Proof::NotMonotone { fires, silent } =
        tempter::prove_cut(4, |maze| maze.time() == maze.open_cells())
    else {
        panic!("the cut is not monotone");
    };
    assert_eq!(fires.open_cells(), silent.open_cells() + 1);
}
