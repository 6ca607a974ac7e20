//! A client of what b71c128 added to the public API, spelled out as in `api`.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::rc::Rc;

use arbitrary::{Arbitrary, Unstructured};
use tempter::{
    Check, Counterexample, Family, InvalidWalk, Maze, Mazes, NoSuchMazes, PlantedMaze, Stream, Walk,
};

fn is_plain_value<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {
}
fn is_error<T: Error + Eq>() {}
fn is_copied<T: Copy>() {}
fn is_key<T: Eq + Hash>() {}

fn maze(text: &str) -> Maze {
    text.parse().unwrap()
}

#[test]
fn a_fuzzers_bytes_keep_their_meaning_as_a_planted_maze() {
    is_plain_value::<PlantedMaze>();
    is_copied::<PlantedMaze>();
    let counting: Vec<u8> = (0..45_u8).map(|index| index.wrapping_mul(37) ^ 5).collect();
    let meanings: [(&[u8], &str); 5] = [
        (&[], "2 2 3 S. D."),
        (&[5, 5], "6 6 35 S..... ...... ...... ...... ...... ....D."),
        (
            &[3, 6, 7, 9, 1, 2, 4, 8, 16, 32, 193, 194, 200, 1],
            "5 6 20 ...... .S.... ...... ...X.. ..D.X.",
        ),
        (&counting, "6 2 4 X. .. XX .S D. .."),
        (&[255; 45], "6 6 25 ...SXX ...XXX .XXXXX .....D ...... ......"),
    ];
    for (bytes, text) in meanings {
        let planted = PlantedMaze::arbitrary(&mut Unstructured::new(bytes)).unwrap();
        let (found, walk): (Maze, Walk) = (planted.maze(), planted.walk());
        assert_eq!(found, maze(text));
        assert_eq!(format!("{planted:?}"), format!("{found:?}"));
        assert_eq!(tempter::check_walk(&found, walk.cells()), Ok(()));
    }
    assert_eq!(PlantedMaze::size_hint(0), (0, Some(45)));
}

#[test]
fn mazes_are_chosen_by_stream_family_size_and_answer() {
    is_plain_value::<Mazes>();
    is_plain_value::<NoSuchMazes>();
    is_error::<NoSuchMazes>();
    is_plain_value::<(Stream, Family)>();
    is_copied::<(Stream, Family)>();
    is_key::<(Stream, Family)>();
    assert!(Stream::One < Stream::Two);

    use Family::*;
    let families = [
        Uniform, Planted, Full, Shortest, Longest, FreeCells, Gaps, DeadEnds, Bottleneck, Split,
        Sealed, Colours, Parity, Corners, Narrow, Adjacent, Snakes, Combs, Trees, Scattered,
        Pillars, Extreme,
    ];
    assert!(Mazes::new(Stream::Two, 1_u64).families(families).generate().is_ok());
    let chosen = Mazes::new(Stream::One, 1).rows(3..=3).cols(4..=4).time(7..=7).answer(true);
    let first: Maze = chosen.generate().unwrap().next().unwrap();
    assert_eq!((first.rows(), first.cols(), first.time()), (3, 4, 7));
    let refusal: Option<NoSuchMazes> = chosen.rows(2..=7).generate().err();
    assert!(refusal.unwrap().to_string().contains('7'));
}

#[test]
fn a_check_takes_a_solver_that_borrows_and_cannot_be_sent() {
    is_plain_value::<Check>();
    is_copied::<Check>();
    is_plain_value::<Counterexample>();
    is_error::<Counterexample>();
    let longest = Rc::new(2);
    let short_walks_only = |it: &Maze| it.time() <= *longest && tempter::solve(it).is_some();
    let check: Check = Check::default().seed(7_u64).count(10_usize).heavy(false);
    let result: Result<usize, Counterexample> = check.run(short_walks_only);
    let found = result.unwrap_err();
    let (smallest, answer): (Maze, bool) = (found.maze(), found.answer());
    assert_eq!((smallest.time(), answer), (3, true));
    assert!(found.to_string().contains(&format!("{smallest:?}")));
    assert_eq!(Check::new().run(short_walks_only).unwrap_err().maze().time(), 3);

    let passed: Result<usize, Counterexample> =
        tempter::check_mazes(vec![maze("2 2 1 SD ..")], short_walks_only);
    assert_eq!(passed, Ok(1));
}

#[test]
fn a_walk_is_checked_and_a_maze_shrunk() {
    is_plain_value::<InvalidWalk>();
    is_error::<InvalidWalk>();
    let checked: Result<(), InvalidWalk> = tempter::check_walk(&maze("2 2 1 SD .."), [(0, 0)]);
    assert!(checked.is_err());
    let large = maze("3 3 4 S.. ... ..D");
    let small: Maze = tempter::shrink_maze(large, |maze: &Maze| maze.time() > 2);
    assert_eq!((small.rows(), small.cols(), small.time()), (2, 2, 3));
}
