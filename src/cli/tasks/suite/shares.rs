//! How a suite's cases and its budget of nodes are shared out.

use tempter_core::generate::Stream;

use crate::tasks::data::audit::AnswerCounts;

/// Judges' data has under 1,000 cases. This leaves 30 for single faults and programs.
const CASES: usize = 970;

/// Some 900 light cases need about this many.
const ENOUGH_FOR_LIGHT: u64 = 1_000_000;

struct Balance {
    percent_no: usize,
    /// Under a long time limit the timing cases alone are more than [`CASES`], and breadth still gets
    /// this many. A third of them are NO.
    least_for_breadth: usize,
    least_yes_for_breadth: usize,
}

/// How many cases of each answer the suite is to have in all.
pub(super) fn quota(stream: Stream, so_far: AnswerCounts) -> AnswerCounts {
    let balance = match stream {
        Stream::One => Balance { percent_no: 50, least_for_breadth: 500, least_yes_for_breadth: 0 },
        // It has more timing cases, and under `classic` most are a YES that tests no cut.
        _ => Balance { percent_no: 45, least_for_breadth: 430, least_yes_for_breadth: 250 },
    };
    let total = CASES.max(so_far.total() + balance.least_for_breadth);
    let least_no = so_far.no + balance.least_for_breadth / 3;
    let most_no = total - so_far.yes - balance.least_yes_for_breadth;
    let no = (total * balance.percent_no / 100).clamp(least_no, most_no);
    AnswerCounts { yes: total - no, no }
}

pub(super) struct NodeShares {
    /// What the suite may cost once the choice for breadth is done.
    pub ceiling: u64,
    /// What the heavy mazes must leave under the ceiling.
    pub kept_for_light: u64,
    pub for_all_open_no: u64,
    pub for_one_open_no: u64,
    pub for_one_heavy: u64,
    /// How many heavy mazes of each answer it may have, if the budget alone does not see to that.
    pub most_heavy: Option<AnswerCounts>,
    pub for_the_atlas: Option<AtlasShares>,
}

pub(super) struct AtlasShares {
    pub for_long_yes: u64,
    pub for_long_no: u64,
    pub for_one_long_walk: u64,
    pub for_one_forced_walk: u64,
}

impl NodeShares {
    pub fn of(stream: Stream, budget: u64) -> NodeShares {
        // A twentieth is left for the few light cases that are added later.
        let ceiling = budget * 19 / 20;
        match stream {
            Stream::One => NodeShares::without_the_atlas(budget, ceiling),
            _ => NodeShares::with_the_atlas(budget, ceiling),
        }
    }

    fn without_the_atlas(budget: u64, ceiling: u64) -> NodeShares {
        // Costlier mazes take too long to find, however large the budget.
        const MOST_FOR_ONE_HEAVY: u64 = 1_500_000;
        const MOST_FOR_ONE_OPEN_NO: u64 = 900_000;
        // An open NO costs every form of the search in full, so those get a quarter of their own,
        // which is to buy at least three. The whole is to buy at least eight heavy mazes.
        let for_all_open_no = ceiling / 4;
        NodeShares {
            ceiling,
            kept_for_light: (ceiling / 2).min(ENOUGH_FOR_LIGHT),
            for_all_open_no,
            for_one_open_no: (for_all_open_no / 3).min(MOST_FOR_ONE_OPEN_NO),
            for_one_heavy: (budget / 8).min(MOST_FOR_ONE_HEAVY),
            most_heavy: None,
            for_the_atlas: None,
        }
    }

    /// The long searches get about half, so the other heavy mazes are many and cheap.
    fn with_the_atlas(budget: u64, ceiling: u64) -> NodeShares {
        // Just enough for the cheapest walk over the whole board.
        const MOST_FOR_ONE_LONG_WALK: u64 = 500_000;
        const MOST_FOR_ONE_HEAVY: u64 = 500_000;
        let kept_for_light = (ceiling / 2).min(ENOUGH_FOR_LIGHT);
        let for_heavy = ceiling - kept_for_light;
        let for_all_open_no = for_heavy / 12;
        NodeShares {
            ceiling,
            kept_for_light,
            for_all_open_no,
            for_one_open_no: (for_all_open_no / 3).min(MOST_FOR_ONE_HEAVY),
            for_one_heavy: (for_heavy / 50).min(MOST_FOR_ONE_HEAVY),
            most_heavy: Some(AnswerCounts { yes: 50, no: 8 }),
            for_the_atlas: Some(AtlasShares {
                for_long_yes: for_heavy * 7 / 20,
                for_long_no: for_heavy * 3 / 10,
                for_one_long_walk: (budget / 8).min(MOST_FOR_ONE_LONG_WALK),
                for_one_forced_walk: for_heavy / 200,
            }),
        }
    }
}
