//! The versions of the program that wait to be edited further, and which of them is next.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::MAX_EDITS;
use super::filter::Improved;
use super::queue::BuildMode;
use crate::cases::{Score, Test};
use crate::edits::{Edit, EditKind};
use crate::version::Version;

/// Of the candidates of one starting point, so many become starting points for each reason: they are
/// closest to the answers, they get furthest before a wrong one, or their edit is the cheapest.
const CLOSEST: usize = 3;
const FURTHEST: usize = 2;
const CHEAPEST: usize = 2;

#[derive(Clone)]
pub(super) struct StartingPoint {
    pub version: Version,
    pub failing: Test,
    /// See [`crate::Counterexample::likely_kinds`].
    pub likely_kinds: Vec<EditKind>,
    /// On the scoring tests.
    pub score: Score,
    /// For the user's own program, the quickest way to build it that shows its failure is looked for.
    pub mode: BuildMode,
    pub scope: Scope,
    pub builds: SeparateBuilds,
    /// Whether it is explored before those with a better score.
    pub is_urgent: bool,
}

/// Which edits of a starting point are tried.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Scope {
    /// Only those that correct a sure mistake, if there is one.
    SureFirst,
    All,
    CheaperThan(u32),
}

/// How many of the edits that need a build of their own are tried. They are slow, so only the program
/// as the user meant it gets them all.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum SeparateBuilds {
    /// All, but if another edit makes clear progress, they are put off until that has been explored.
    AllUnlessProgress,
    All,
    Few,
}

impl StartingPoint {
    pub fn is_unedited(&self) -> bool {
        self.version.edits.is_empty()
    }

    /// Of two rivals, the one that is explored first gets the separate builds.
    pub fn first_if(self, is_first: bool) -> StartingPoint {
        let builds = if is_first { self.builds } else { SeparateBuilds::Few };
        StartingPoint { is_urgent: is_first, builds, ..self }
    }

    /// This repair without its edits of that line, to be explored for a cheaper one. `None` if they
    /// are just one, which is the last or is no edit that often helps by chance.
    pub fn without_doubtful_edits(&self, line: usize, original: &str) -> Option<StartingPoint> {
        let Version { edits, changes, .. } = &self.version;
        let on_line: Vec<usize> = (0..edits.len()).filter(|&it| changes[it].line == line).collect();
        let is_doubtful = |index: usize| {
            let Edit { kind, cost, .. } = edits[index];
            index + 1 < edits.len() && kind.is_one_of_many() && cost > EditKind::Operator.cost()
        };
        if on_line.len() < 2 && !is_doubtful(*on_line.first()?) {
            return None;
        }
        let mut version = self.version.clone();
        for &index in on_line.iter().rev() {
            version = version.without(index, original)?;
        }
        // Two corrections are still better than one removal.
        let scope = Scope::CheaperThan(
            (self.version.cost() - version.cost()).min(EditKind::DropPart.cost()),
        );
        Some(StartingPoint { version, scope, builds: SeparateBuilds::Few, ..self.clone() })
    }

    fn distance(&self) -> usize {
        self.version.edits.iter().fold(self.score.distance, doubted)
    }
}

/// Of hundreds of edits, the luckiest comes about a fifth closer to the answers. That is no progress.
fn doubted(distance: usize, edit: &Edit) -> usize {
    if edit.kind.is_one_of_many() { distance + distance / 4 } else { distance }
}

#[derive(Default)]
pub(super) struct StartingPoints {
    waiting: Vec<StartingPoint>,
    /// The text, the failing input and the choice of edits of every one so far.
    seen: HashSet<(String, String, Scope, SeparateBuilds)>,
    closest_so_far: Option<usize>,
    /// How many were taken since that changed.
    taken: usize,
}

impl StartingPoints {
    pub fn add(&mut self, start: StartingPoint) {
        let key = (start.version.text.clone(), start.failing.input(), start.scope, start.builds);
        if start.version.edits.len() < MAX_EDITS && self.seen.insert(key) {
            self.waiting.push(start);
        }
    }

    /// Any one measure can lead far into a dead end, so three take turns: the closest to the answers, the
    /// furthest before a wrong one, and the closest of those with the fewest edits.
    pub fn take(&mut self) -> Option<StartingPoint> {
        // As long as the closest keeps coming much closer, it is most likely on the right way.
        let distances = self.waiting.iter().map(StartingPoint::distance);
        let closest = distances.min()?;
        if closest > 0 && self.closest_so_far.is_none_or(|before| 4 * closest <= 3 * before) {
            (self.closest_so_far, self.taken) = (Some(closest), 0);
        }
        if let Some(urgent) = self.waiting.iter().position(|start| start.is_urgent) {
            return Some(self.waiting.remove(urgent));
        }
        let turn = self.taken % 3;
        self.taken += 1;
        let rank = |index: &usize| {
            let start @ StartingPoint { version, score, .. } = &self.waiting[*index];
            let (first_wrong, edits) = (Reverse(score.first_wrong), version.edits.len());
            let first = ((turn == 1).then_some(first_wrong), (turn == 2).then_some(edits));
            // One that has passed every quick test needs only its last edit.
            (score.distance > 0, first, start.distance(), edits, version.cost())
        };
        let best = (0..self.waiting.len()).min_by_key(rank)?;
        Some(self.waiting.remove(best))
    }
}

/// The few candidates that are worth another edit. `before` is the score of the program with none of them.
pub(super) fn most_promising(
    mut all: Vec<Improved>,
    edits: &[Edit],
    before: Score,
) -> Vec<Improved> {
    let distance_of = |it: &Improved| doubted(it.score.distance, &edits[it.edit]);
    all.retain(|it| it.passes_failing || distance_of(it) < before.distance);
    let fuel_of = |it: &Improved| it.scoring.iter().map(|result| result.fuel_used).sum::<u64>();
    let results_of = |it: &Improved| {
        Vec::from_iter(it.scoring.iter().map(|result| (result.wrong.clone(), result.distance)))
    };
    all.sort_by_key(|it| edits[it.edit].cost);
    all.sort_by_cached_key(results_of);
    // Edits with the same results most likely do the same thing, so the cheapest is enough. But one
    // that leaves the program much less to do may only have switched it off.
    let mut left: Vec<Improved> = Vec::new();
    for same in all.chunk_by(|a, b| results_of(a) == results_of(b)) {
        let busiest = same.iter().max_by_key(|it| fuel_of(it)).map_or(0, fuel_of);
        let cheapest_busy = same.iter().position(|it| 2 * fuel_of(it) >= busiest);
        // If a removal does exactly the same as the cheapest edit, that edit only turns code off.
        let is_disguised = |it: &&Improved| {
            edits[it.edit].may_be_disguised_as(&edits[same[0].edit])
                && fuel_of(it) == fuel_of(&same[0])
        };
        left.push(same.iter().find(is_disguised).unwrap_or(&same[0]).clone());
        left.extend(cheapest_busy.filter(|&index| index > 0).map(|index| same[index].clone()));
    }

    let mut chosen = Vec::new();
    left.sort_by_key(|it| (distance_of(it), edits[it.edit].cost));
    chosen.extend(left.drain(..CLOSEST.min(left.len())));
    left.retain(|it| it.passes_failing);
    left.sort_by_key(|it| Reverse(it.score.first_wrong));
    chosen.extend(left.drain(..FURTHEST.min(left.len())));
    left.sort_by_key(|it| edits[it.edit].cost);
    chosen.extend(left.drain(..CHEAPEST.min(left.len())));
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::version::tests::edit;

    fn start(version: Version, score: Score) -> StartingPoint {
        StartingPoint {
            version,
            failing: Test::new(Vec::new(), ""),
            likely_kinds: Vec::new(),
            score,
            mode: BuildMode::Draft,
            scope: Scope::All,
            builds: SeparateBuilds::Few,
            is_urgent: false,
        }
    }

    #[test]
    fn an_edit_that_may_help_by_chance_must_come_much_closer_and_an_urgent_one_need_not() {
        let mut starts = StartingPoints::default();
        for (text, kind, distance, is_urgent) in [
            ("a", EditKind::Name, 90, false),
            ("b", EditKind::Undo, 100, false),
            ("c", EditKind::Reset, 500, true),
        ] {
            let version = Version::of("x".into()).with(&Edit { kind, ..edit(0..1, text) }, "x");
            let score = Score { distance, first_wrong: (0, 0) };
            starts.add(StartingPoint { is_urgent, ..start(version, score) });
        }
        let order = std::iter::from_fn(|| starts.take()).map(|start| start.version.text);
        assert_eq!(order.collect::<String>(), "cba");
    }

    #[test]
    fn a_cheaper_edit_is_sought_for_an_early_one_and_for_two_on_one_line() {
        let original = "a\nb c\nd\n";
        let mut version = Version::of(original.into());
        for at in [0, 2, 4, 6] {
            version = version.with(&edit(at..at + 1, "x"), original);
        }
        let repair = start(version, Score::PERFECT);
        let without = |line| Some(repair.without_doubtful_edits(line, original)?.version.text);
        let expected = [Some("a\nx x\nx\n".into()), Some("x\nb c\nx\n".into()), None];
        assert_eq!([1, 2, 3].map(without), expected);
    }

    #[test]
    fn the_closest_and_the_furthest_take_turns_and_none_is_added_twice() {
        let mut starts = StartingPoints::default();
        for (text, distance, test) in
            [("a", 1, 0), ("b", 2, 0), ("c", 3, 0), ("d", 9, 5), ("a", 0, 9)]
        {
            starts.add(start(Version::of(text.into()), Score { distance, first_wrong: (test, 0) }));
        }
        let order = std::iter::from_fn(|| starts.take()).map(|start| start.version.text);
        assert_eq!(order.collect::<String>(), "adbc");
    }
}
