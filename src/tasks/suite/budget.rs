//! How many cases a suite has, and how many nodes each kind of case may cost.

use tempter_core::generate::Stream;

use crate::data::audit::AnswerCounts;

/// Judges' data has under 1,000 cases. This leaves 30 to be added for single faults and programs.
const CASES: usize = 970;

/// The nodes that some 900 light cases need.
const ENOUGH_FOR_LIGHT: u64 = 1_000_000;

struct Balance {
    percent_no: usize,
    /// At least this many cases are chosen for their features, and at least a third of them are NO.
    /// It matters under a long time limit, when the timing cases alone are more than [`CASES`].
    min_chosen: usize,
    min_chosen_yes: usize,
}

/// How many cases of each answer the suite should have, including those that it has `so_far`.
pub(super) fn quota(stream: Stream, so_far: AnswerCounts) -> AnswerCounts {
    let balance = match stream {
        Stream::One => Balance { percent_no: 50, min_chosen: 500, min_chosen_yes: 0 },
        // Later streams have more timing cases, and under `classic` most are a YES that tests no cut.
        _ => Balance { percent_no: 45, min_chosen: 430, min_chosen_yes: 250 },
    };
    let total = CASES.max(so_far.total() + balance.min_chosen);
    let min_no = so_far.no + balance.min_chosen / 3;
    let max_no = total - so_far.yes - balance.min_chosen_yes;
    let no = (total * balance.percent_no / 100).clamp(min_no, max_no);
    AnswerCounts { yes: total - no, no }
}

pub(super) struct NodeBudget {
    /// What the suite may cost before cases are added for single faults and programs.
    pub total: u64,
    /// The part of the total that heavy mazes may not use.
    pub kept_for_light: u64,
    pub for_all_open_no: u64,
    pub for_one_open_no: u64,
    pub for_one_heavy: u64,
    /// How many heavy mazes of each answer the suite may have. With `None`, only nodes limit them.
    pub max_heavy_cases: Option<AnswerCounts>,
    /// `None` in stream 1, which does not use the atlas.
    pub for_the_atlas: Option<AtlasBudget>,
}

pub(super) struct AtlasBudget {
    pub for_long_yes: u64,
    pub for_long_no: u64,
    pub for_one_long_walk: u64,
    pub for_one_forced_walk: u64,
}

impl NodeBudget {
    /// `affordable` is the most nodes that a classic search can visit and still pass.
    pub fn new(stream: Stream, affordable: u64) -> NodeBudget {
        // A twentieth is left for the few light cases that are added later.
        let total = affordable * 19 / 20;
        match stream {
            Stream::One => NodeBudget::without_the_atlas(affordable, total),
            _ => NodeBudget::with_the_atlas(affordable, total),
        }
    }

    fn without_the_atlas(affordable: u64, total: u64) -> NodeBudget {
        // Costlier mazes take too long to find, however large the budget.
        const MAX_FOR_ONE_HEAVY: u64 = 1_500_000;
        const MAX_FOR_ONE_OPEN_NO: u64 = 900_000;
        // An open NO is expensive for every style of search, so a quarter is set aside for those.
        // That is enough for at least three, and the whole is enough for eight heavy mazes.
        let for_all_open_no = total / 4;
        NodeBudget {
            total,
            kept_for_light: (total / 2).min(ENOUGH_FOR_LIGHT),
            for_all_open_no,
            for_one_open_no: (for_all_open_no / 3).min(MAX_FOR_ONE_OPEN_NO),
            for_one_heavy: (affordable / 8).min(MAX_FOR_ONE_HEAVY),
            max_heavy_cases: None,
            for_the_atlas: None,
        }
    }

    /// The long searches get about half, so the other heavy mazes are many and cheap.
    fn with_the_atlas(affordable: u64, total: u64) -> NodeBudget {
        // Just enough for the cheapest walk over the whole board.
        const MAX_FOR_ONE_LONG_WALK: u64 = 500_000;
        const MAX_FOR_ONE_HEAVY: u64 = 500_000;
        let kept_for_light = (total / 2).min(ENOUGH_FOR_LIGHT);
        let for_heavy = total - kept_for_light;
        let for_all_open_no = for_heavy / 12;
        NodeBudget {
            total,
            kept_for_light,
            for_all_open_no,
            for_one_open_no: (for_all_open_no / 3).min(MAX_FOR_ONE_HEAVY),
            for_one_heavy: (for_heavy / 50).min(MAX_FOR_ONE_HEAVY),
            max_heavy_cases: Some(AnswerCounts { yes: 50, no: 8 }),
            for_the_atlas: Some(AtlasBudget {
                for_long_yes: for_heavy * 7 / 20,
                for_long_no: for_heavy * 3 / 10,
                for_one_long_walk: (affordable / 8).min(MAX_FOR_ONE_LONG_WALK),
                for_one_forced_walk: for_heavy / 200,
            }),
        }
    }
}
