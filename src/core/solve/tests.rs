//! The solvers against each other, and their node counts, which show a weakened cut.

use super::contest::Style;
use super::*;
use crate::generate::{generate, small};
use crate::maze::grid::{self, bit};
use crate::maze::{Symmetry, maze};

fn sample() -> impl Iterator<Item = Maze> {
    generate(1).take(20_000)
}

fn work(cuts: Cuts, mazes: impl IntoIterator<Item = Maze>) -> Pruned {
    let mut solver = Pruned::new(cuts);
    for maze in mazes {
        let walk = solver.solve(&maze);
        assert_eq!(walk.is_some(), frontier::answer(&maze), "{maze:?}");
        assert_eq!(walk.map_or(Ok(()), |walk| walk.check(&maze)), Ok(()), "{maze:?}");
    }
    solver
}

#[test]
fn the_oracles_agree_with_each_other() {
    let tiny = small::shapes(8).flat_map(small::mazes);
    for maze in tiny.chain(sample().filter(|maze| maze.open_cells() <= 18)) {
        let times = frontier::times(&maze);
        assert_eq!(reference::times(&maze), times, "{maze:?}");
        let fast = fast_reference::answers(&maze, u64::MAX);
        assert!(fast.known.contains(maze.time()) && fast.yes == times & fast.known, "{maze:?}");
        assert_eq!(solve_reference(&maze), times.contains(maze.time()), "{maze:?}");
    }
}

#[test]
fn the_pruned_solver_does_exactly_this_much_work() {
    let solver = work(Cuts::ALL, sample());
    assert_eq!((solver.nodes, solver.hits), (117_890, [1423, 549, 1027, 6661, 1782, 337, 201]));
}

#[test]
fn the_regressions_get_their_answers_within_their_node_budgets() {
    let folder =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../corpus/regressions"))
            .unwrap();
    let texts: Vec<_> =
        folder.map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap()).collect();
    assert!(texts.len() >= 10);
    for text in texts {
        let field = |name| text.lines().find_map(|line| line.strip_prefix(name));
        let maze = crate::parse_cases(&text).unwrap()[0];
        // A maze that `fuzz --replay` saved has neither field.
        let (Some(expected), Some(nodes)) = (field("answer: "), field("nodes: ")) else { continue };
        assert_eq!(answer(&maze), expected == "YES", "{text}");
        let worst = Symmetry::ALL
            .iter()
            .map(|&symmetry| work(Cuts::ALL, [maze.image(symmetry)]).nodes)
            .max()
            .unwrap();
        assert!(worst <= nodes.parse().unwrap(), "{worst} nodes for {text}");
    }
}

#[test]
fn every_cut_can_be_switched_off_without_changing_an_answer() {
    let mazes = || sample().filter(|maze| maze.open_cells() <= 24).take(3000);
    for cut in Cut::ALL {
        assert!(work(Cuts::ALL, mazes()).hits[cut as usize] > 0, "{cut:?}");
        assert_eq!(work(Cuts::ALL.without(cut), mazes()).hits[cut as usize], 0);
    }
    assert_eq!(work(Cut::ALL.into_iter().fold(Cuts::ALL, Cuts::without), mazes()).hits, [0; 7]);
}

#[test]
fn each_cut_fires_where_it_should_and_says_why() {
    let cases = [
        (Cut::FreeCells, "free-cells", "fewer free cells", "2 2 3/SD/.X"),
        (Cut::Distance, "distance", "too far", "2 3 1/S../..D"),
        (Cut::Parity, "parity", "colour", "2 2 2/SD/.."),
        (Cut::Reach, "reach", "reached", "2 3 2/SXD/..."),
        (Cut::Reach, "reach", "reached", "2 4 3/SD../XX.."),
        (Cut::DeadEnds, "dead-ends", "dead ends", "3 3 4/S.D/X.X/X.."),
        (Cut::Colours, "colours", "colours", "3 3 8/.S./D../..."),
        (Cut::Pockets, "pockets", "gap", "4 3 4/S.D/X.X/X../X.."),
    ];
    for (cut, name, words, text) in cases {
        let maze = maze(text);
        let (at, door) = maze.ends();
        assert_eq!(cut.keep(at, door, maze.open() & !bit(at), maze.time() as u32), 0, "{name}");
        assert!(cut.name() == name && crate::messages::cut_meaning(cut).contains(words));
    }
}

#[test]
fn pockets_keeps_exactly_the_cells_of_some_walk() {
    for maze in sample().filter(|maze| maze.open_cells() <= 14).take(3000) {
        let ((at, door), mut walked) = (maze.ends(), 0);
        let mut walks = vec![(at, 0)];
        while let Some((cell, used)) = walks.pop() {
            let onward = grid::cells(grid::beside(bit(cell)) & maze.open() & !used & !bit(at));
            if cell == door {
                walked |= used
            } else {
                walks.extend(onward.map(|next| (next, used | bit(next))))
            }
        }
        assert_eq!(Cut::Pockets.keep(at, door, maze.open() & !bit(at), 1), walked, "{maze:?}");
    }
}

#[test]
fn contest_searches_are_right_in_every_style() {
    for (index, maze) in sample().filter(|maze| maze.open_cells() <= 16).enumerate() {
        let flag = |bit: usize| index >> bit & 1 == 1;
        let style = Style {
            order: index % Style::ORDERS,
            from_door: flag(3),
            crosses_door: flag(4),
            free_cell_cut: flag(5).then_some(index % 3),
            distance_cut: flag(6),
            parity_cut: flag(7),
            flood_fill_cut: flag(10),
            stops_at_depth: flag(8),
            stops_at_first_walk: flag(9),
        };
        assert_eq!(
            style.solve(&maze, u64::MAX).unwrap().is_yes,
            answer(&maze),
            "{style:?}\n{maze:?}"
        );
    }
}

#[test]
fn there_are_24_different_orders() {
    let orders = (0..Style::ORDERS).map(|order| Style { order, ..Style::TEXTBOOK }.steps());
    let orders: std::collections::HashSet<_> = orders.collect();
    assert_eq!(orders.len(), 24);
    assert!(orders.iter().all(|steps| grid::STEPS.iter().all(|step| steps.contains(step))));
}

#[test]
fn contest_searches_take_exactly_these_nodes() {
    let classic = Style::CLASSIC;
    let styles = [
        Style::TEXTBOOK,
        Style { free_cell_cut: Some(1), order: 13, ..Style::TEXTBOOK },
        classic,
        Style { from_door: true, ..classic },
        Style { parity_cut: false, ..classic },
        Style { stops_at_depth: false, ..classic },
        Style { stops_at_first_walk: false, ..classic },
    ];
    let mazes: Vec<_> = sample().filter(|maze| maze.open_cells() <= 16).take(1000).collect();
    let total =
        |style: Style| mazes.iter().filter_map(|maze| style.nodes(maze, u64::MAX)).sum::<u64>();
    assert_eq!(styles.map(total), [14795, 14897, 30250, 29393, 36840, 37412, 67445]);
}

#[test]
fn contest_node_counts_match_the_known_ones() {
    let corners = maze("6 6 33/S...../....../....../....../....../.....D");
    assert_eq!(Style::TEXTBOOK.nodes(&corners, 1), Some(1));
    let unpruned = Style { parity_cut: false, crosses_door: false, ..Style::CLASSIC };
    assert_eq!(unpruned.nodes(&corners, u64::MAX), Some(18_460_231));
    let tiny = maze("2 2 2/SD/..");
    assert_eq!((unpruned.nodes(&tiny, 4), unpruned.nodes(&tiny, 3)), (Some(4), None));
}

#[test]
fn the_public_functions_answer() {
    assert!(Solved::of(maze("2 2 3/SD/..")).is_yes() && !Solved::of(maze("2 2 2/SD/..")).is_yes());
    assert_eq!(feasible_times(&maze("2 3 2/SD./...")), [1, 3, 5]);
    assert!(solve(&maze("2 3 5/SD./...")).is_some() && solve(&maze("2 3 4/SD./...")).is_none());
}

#[test]
fn counting_a_search_gives_what_running_it_does() {
    let is_middling = |maze: &Maze| (20..=29).contains(&maze.open_cells());
    let mut longest = 0;
    for (index, maze) in sample().filter(is_middling).take(700).enumerate() {
        let flag = |bit: usize| (index * 37) >> bit & 1 == 1;
        let style = Style {
            order: index % Style::ORDERS,
            from_door: flag(0),
            crosses_door: flag(1),
            free_cell_cut: flag(2).then_some(0),
            distance_cut: flag(3),
            parity_cut: flag(4),
            flood_fill_cut: false,
            stops_at_depth: flag(5) || !flag(6),
            stops_at_first_walk: flag(6),
        };
        let nodes = style.solve(&maze, u64::MAX).unwrap().nodes;
        let counted =
            |cap| Some(census::Census::of(style, &maze, &[style.order], cap)?[style.order]);
        assert_eq!(
            (counted(nodes), counted(nodes - 1)),
            (Some(nodes), None),
            "{style:?}\n{maze:?}"
        );
        longest = longest.max(nodes);
    }
    assert!(longest > 200_000);
}

#[test]
fn the_cost_of_all_images_is_the_sum_of_their_costs() {
    use super::cost::Cost;
    let maze = maze("4 5 11/S..../.X.../...D./.....");
    let costs = Symmetry::ALL.map(|symmetry| Cost::of(&maze.image(symmetry)));
    let sum = costs.iter().fold(Cost::ZERO, Cost::plus);
    assert!(Cost::of(&maze).with_all_images() == sum && sum.least() < sum.worst());
}

#[test]
fn a_light_maze_costs_what_its_bound_says() {
    for maze in sample().take(2000) {
        let bound = cost::cost_bound(&maze);
        assert_eq!(cost::light_cost(&maze), (bound <= 4000).then_some(bound), "{maze:?}");
    }
}
