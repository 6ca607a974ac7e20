//! The promises that the generator makes.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use strum::VariantArray;

use super::rng::Rng;
use super::*;
use crate::maze::Symmetry;
use crate::maze::text::{Validator, judge_input};
use crate::solve::answer;

fn only(family: Family) -> Constraints {
    Constraints { families: vec![family], ..Constraints::NONE }
}

fn drawn(constraints: &Constraints, count: usize) -> Vec<Maze> {
    Generator::new(Seed::newest(1), constraints).unwrap().mazes().take(count).collect()
}

fn share(mazes: &[Maze], holds: impl Fn(&Maze) -> bool) -> usize {
    100 * mazes.iter().filter(|maze| holds(maze)).count() / mazes.len()
}

#[test]
fn the_default_mix_is_balanced_and_needs_searching() {
    for seed in [Seed::first(0), Seed::first(1), Seed::newest(0), Seed::newest(1)] {
        let mazes: Vec<_> = Generator::default_mix(seed).mazes().take(20_000).collect();
        let searched = share(&mazes, |maze| boards::plausible(maze).contains(maze.time()));
        let (yes, large) = (share(&mazes, answer), share(&mazes, |maze| maze.area() >= 30));
        assert!(
            (40..60).contains(&yes) && searched >= 75 && large >= 28,
            "{yes} {searched} {large}"
        );
        assert_eq!(mazes.iter().map(Maze::shape).collect::<HashSet<_>>().len(), 25);
        assert_eq!(mazes.iter().map(Maze::time).collect::<HashSet<_>>().len(), 49);
        let yes_times: HashSet<_> =
            mazes.iter().filter(|maze| answer(maze)).map(Maze::time).collect();
        assert_eq!(yes_times.len(), 35);
    }
}

#[test]
fn every_family_passes_the_strict_reader_and_keeps_its_word() {
    for &family in Family::VARIANTS {
        let mazes = drawn(&only(family), 1000);
        assert_eq!(
            Validator::new(judge_input(&mazes).as_bytes()).collect::<Result<Vec<_>, _>>().as_ref(),
            Ok(&mazes)
        );
        let yes = mazes.iter().filter(|maze| answer(maze)).count();
        let expected = match family {
            Family::Planted | Family::Full => 1000..=1000,
            Family::Gaps | Family::Sealed | Family::Parity => 0..=0,
            _ => 1..=999,
        };
        assert!(expected.contains(&yes), "{family:?}: {yes}");
    }
}

#[test]
fn constraints_hold_even_when_they_are_tight() {
    for (rows, cols, time, yes) in
        [(6..=6, 6..=6, 35..=35, true), (2..=6, 2..=6, 33..=49, true), (2..=2, 2..=3, 1..=1, false)]
    {
        let constraints = Constraints { rows, cols, time, answer: Some(yes), families: vec![] };
        for maze in drawn(&constraints, 300) {
            assert!(
                constraints.rows.contains(&maze.rows()) && constraints.cols.contains(&maze.cols())
            );
            assert!(constraints.time.contains(&maze.time()) && answer(&maze) == yes, "{maze:?}");
        }
    }
}

#[test]
fn impossible_constraints_are_refused_with_the_reason() {
    let refusal =
        |constraints| Generator::new(Seed::newest(1), &constraints).err().unwrap().to_string();
    let too_long =
        Constraints { rows: 2..=2, cols: 2..=2, time: 4..=9, answer: Some(true), families: vec![] };
    assert_eq!(
        refusal(too_long),
        "no maze can be YES: 4 steps need 5 cells, but a 2x2 board has 4"
    );
    assert!(
        refusal(Constraints { answer: Some(false), ..only(Family::Planted) }).contains("`planted`")
    );
    assert!(
        refusal(Constraints { rows: 3..=6, cols: 3..=6, ..only(Family::Narrow) })
            .contains("`narrow`")
    );
}

#[test]
fn the_library_refuses_what_gen_does() {
    let refusal = |mazes: Mazes| mazes.generate().err().unwrap().to_string();
    let mazes = || Mazes::new(Stream::Two, 1);
    assert!(refusal(mazes().cols(1..=3)).starts_with("M (columns) is 1"));
    assert!(refusal(mazes().time(RangeInclusive::new(9, 3))).contains("empty"));
    assert!(refusal(mazes().families([Family::Sealed]).answer(true)).contains("`sealed`"));
}

#[test]
fn measures_have_their_values_on_a_known_board() {
    use measures::Measure;
    let maze = crate::maze::maze("6 6 23/S...../XXXXX./...X../.X...X/..XXXD/X.....");
    let values = |maze| Vec::from_iter(Measure::all().iter().map(|it| it.of(&maze)));
    let of_swapped = values(maze.image(Symmetry::SWAP_ENDS));
    for symmetry in Symmetry::KEEPING_ENDS {
        assert_eq!(values(maze.image(*symmetry)), values(maze));
    }
    for (index, measure) in Measure::all().into_iter().enumerate() {
        assert!(measure.depends_on_the_start() || measure.of(&maze) == of_swapped[index]);
    }
    let of = |figure| Measure::Of(measures::CellSet::Open, figure).of(&maze).unwrap();
    use measures::Figure::*;
    assert_eq!([Cells, DeadEnds, Bends, Straights, Loops].map(of), [24, 2, 11, 11, 0]);
    assert_eq!([CutCells, Bridges, Rooms, PeelRounds, Diameter].map(of), [22, 23, 0, 12, 23]);
}

#[test]
fn small_boards_are_all_there() {
    let boards = small::shapes(9).flat_map(small::placements).flat_map(small::wallings);
    assert_eq!(boards.collect::<HashSet<_>>().len() * 49, 852_208);
}

#[test]
fn climbing_raises_the_cost() {
    let walls = |maze: &Maze| 36 - maze.open_cells() as u64;
    let climb::Summit { maze, cost } = climb::climb(&mut Rng::new(1, 0), 500, walls);
    assert!(cost >= 20 && cost == walls(&maze));
}
