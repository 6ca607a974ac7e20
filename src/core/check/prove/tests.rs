//! The proof covers what it claims, and refuses what is unsound.

use super::*;
use crate::generate::generate;

fn walks(max_cells: usize, shard: Shard) -> u64 {
    let scope = Scope { max_cells, shard };
    let outcome = scope.check_walks(&some_shipped_cut_drops_a_cell, Pool::unwatched());
    assert!(outcome.is_complete && matches!(outcome.proof, Proof::Sound { .. }));
    outcome.walks
}

#[test]
fn the_shipped_operations_give_what_their_definitions_do() {
    let mazes: Vec<Maze> = generate(1).take(20_000).collect();
    assert!(doubt_of_operations(&mazes, Pool::unwatched()).is_none());
}

#[test]
fn an_operation_that_is_wrong_only_beside_a_pocket_passes_the_walks_but_not_its_definition() {
    let dropping_the_gap_too = |operation: Operation, maze: &Maze| {
        let kept = operation.computed(maze);
        let dropped = maze.open() & !bit(maze.ends().0) & !kept;
        if operation == Operation::OnWalks { kept & !grid::beside(dropped) } else { kept }
    };
    let drops_a_cell = |maze: &Maze| {
        let kept = dropping_the_gap_too(Operation::OnWalks, maze).count_ones() as usize;
        maze.time() + 1 == maze.open_cells() && kept < maze.time()
    };
    let (scope, pool) = (Scope { max_cells: 12, shard: Shard::WHOLE }, Pool::unwatched());
    assert!(matches!(scope.check_walks(&drops_a_cell, pool).proof, Proof::Sound { .. }));

    let mazes: Vec<Maze> = generate(1).take(1000).collect();
    let wrong = operations::compare(&mazes, dropping_the_gap_too, pool).unwrap().unwrap();
    assert_eq!((wrong.operation, wrong.maze.area()), (Operation::OnWalks, 4));
}

#[test]
fn the_shipped_cuts_keep_every_walk_of_up_to_20_cells() {
    assert_eq!(walks(6, Shard::WHOLE), 24 + 2 * 98);
    assert_eq!(walks(9, Shard::WHOLE) - walks(8, Shard::WHOLE), 644);
    assert_eq!(walks(16, Shard::WHOLE) - walks(15, Shard::WHOLE), 28_496);
    assert_eq!(
        (0..3).map(|index| walks(20, Shard { index, count: 3 })).sum::<u64>(),
        walks(20, Shard::WHOLE)
    );
}

#[test]
fn no_unsound_cut_of_the_catalogue_passes() {
    for (name, cut) in Fault::catalogue().filter_map(|fault| Some((fault.name(), fault.cut()?))) {
        match prove_cut(36, cut) {
            Proof::Refuted(maze) => assert!(cut(&maze) && frontier::answer(&maze), "{name}"),
            other => panic!("{name}: {other:?}"),
        }
    }
}

#[test]
fn the_walks_alone_refute_a_cut_that_is_wrong_in_one_corner() {
    let cut = |maze: &Maze| {
        maze.shape() == (5, 4)
            && maze.door() == (4, 3)
            && maze.start() == (0, 1)
            && maze.time() == 18
    };
    let outcome = Scope { max_cells: 20, shard: Shard::WHOLE }.check_walks(&cut, Pool::unwatched());
    assert!(matches!(outcome.proof, Proof::Refuted(maze) if cut(&maze) && frontier::answer(&maze)));
}

#[test]
fn a_sound_cut_that_is_not_monotone_is_not_called_proved() {
    let proof = prove_cut(12, |maze| maze.time() == maze.open_cells());
    assert!(
        matches!(proof, Proof::NotMonotone { fires, silent } if fires.open_cells() == silent.open_cells() + 1)
    );
}
