//! What each cut saves: the nodes of a contestant's search with no cut, and with the cuts added in turn.

use super::Solved;
use super::contest::Style;
use crate::maze::Maze;

/// A search is stopped here, which is ten seconds of compiled code and many minutes of Python.
pub const MOST_NODES: u64 = 1_000_000_000;

/// In the order in which they are added.
pub const CUT_NAMES: [&str; 4] = ["free-cells", "distance", "parity", "flood-fill"];

/// One search with no cut, and one for each cut.
const SEARCHES: usize = CUT_NAMES.len() + 1;

/// The first so many mazes keep their own counts.
const MAZES_KEPT: usize = 8;

/// One maze for each cut: a T past the free cells, a far door, the wrong parity, a door walled in.
pub const EXAMPLES: &str = "\
6 6 40 S..... ...... ...... ...... ...... .....D
6 6 18 S..... ...... ...... ...... ...... .....D
6 6 21 S..... ...... ...... ...... ...... .....D
6 6 16 S..... ...... ...... ...... .....X ....XD
";

#[derive(Default)]
pub struct Savings {
    pub cases: u64,
    /// Entry `n` is for the search with the first `n` cuts.
    pub totals: [Nodes; SEARCHES],
    pub first_cases: Vec<(Solved, [Nodes; SEARCHES])>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Nodes {
    pub count: u64,
    /// Whether the search was stopped, so that the whole of it would take more.
    pub is_capped: bool,
}

impl Savings {
    pub fn add(&mut self, maze: &Maze) {
        let mut costs = [Nodes::default(); SEARCHES];
        for (cuts, total) in self.totals.iter_mut().enumerate() {
            let nodes_left = MOST_NODES - total.count;
            costs[cuts] = match with_first_cuts(cuts).nodes(maze, nodes_left) {
                Some(count) if count <= nodes_left => Nodes { count, is_capped: false },
                _ => Nodes { count: nodes_left, is_capped: true },
            };
            total.count += costs[cuts].count;
            total.is_capped |= costs[cuts].is_capped;
        }
        self.cases += 1;
        if self.first_cases.len() < MAZES_KEPT {
            self.first_cases.push((Solved::of(*maze), costs));
        }
    }
}

fn with_first_cuts(count: usize) -> Style {
    Style {
        free_cell_cut: (count >= 1).then_some(0),
        distance_cut: count >= 2,
        parity_cut: count >= 3,
        flood_fill_cut: count >= 4,
        ..Style::TEXTBOOK
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::maze;
    use crate::maze::text::parse_cases;

    #[test]
    fn on_the_examples_each_cut_saves_most_of_what_is_left() {
        let mut savings = Savings::default();
        parse_cases(EXAMPLES).unwrap().iter().for_each(|maze| savings.add(maze));
        for pair in savings.totals.windows(2) {
            assert!(!pair[0].is_capped && pair[0].count > 4 * pair[1].count, "{pair:?}");
        }
    }

    #[test]
    fn a_search_is_stopped_at_the_cap() {
        let mut savings = Savings::default();
        for _ in 0..60 {
            savings.add(&maze("6 6 33/S...../....../....../....../....../.....D"));
        }
        assert_eq!(savings.first_cases[0].1[0], Nodes { count: 18_460_231, is_capped: false });
        assert_eq!(savings.totals[0], Nodes { count: MOST_NODES, is_capped: true });
        assert_eq!(savings.totals[3], Nodes { count: 60, is_capped: false });
    }
}
