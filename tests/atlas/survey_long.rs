//! The search that made the walks, the forced walks and the long searches, by hill climbing.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use strum::VariantArray;
use tempter_core::generate::atlas::*;
use tempter_core::generate::choices::{Preference, forced};
use tempter_core::generate::climb::climb_from;
use tempter_core::generate::rng::Rng;
use tempter_core::generate::{Constraints, Family, Generator, Seed, boards};
use tempter_core::maze::{LONGEST_WALK, MAX_SIDE, MIN_TIME, Symmetry, grid, *};
use tempter_core::solve::contest::Style;
use tempter_core::solve::cost::Cost;
use tempter_core::solve::frontier::answer;
use tempter_support::pool::Pool;

use crate::survey::one_line;

const TIMES: RangeInclusive<usize> = MIN_TIME..=LONGEST_WALK;
const WALKS_TRIED: usize = 3000;

/// Shorter walks that are forced are common among the light mazes.
const FORCED_TIMES: RangeInclusive<usize> = 21..=30;
const FORCED_WALKS_TRIED: usize = 60_000;
const MOVES_PASSED_OVER: usize = 2;

/// The climbs start from the best of this many blocks of generated mazes.
const BLOCKS_DRAWN: u64 = 150;
const LEAST_TIME_OF_A_SEARCH: usize = 22;
const CLIMBS: u64 = 10;
const STEPS_PER_CLIMB: usize = 400;

/// For each T, and for each mark and answer.
const KEPT: usize = 5;

fn price(mazes: Vec<Maze>) -> Priced {
    let (mut longest, mut most) = ([0; Style::ORDERS], 0);
    for maze in &mazes {
        let textbook = Style::TEXTBOOK.nodes_in_each_order(maze);
        longest = std::array::from_fn(|order| longest[order].max(textbook[order]));
        most = most.max(Cost::of(maze).worst());
    }
    Priced { mazes, least: longest.into_iter().min().unwrap(), most }
}

/// The first few that are no image of an earlier one.
fn first_distinct(groups: impl Iterator<Item = Vec<Maze>>) -> Vec<Priced> {
    let mut kept: Vec<Vec<Maze>> = Vec::new();
    for group in groups {
        let is_known = |&it: &Symmetry| kept.iter().any(|other| other[0] == group[0].image(it));
        if kept.len() < KEPT && !Symmetry::ALL.iter().any(is_known) {
            kept.push(group);
        }
    }
    kept.into_iter().map(price).collect()
}

fn drawn_walks(time: usize, count: usize) -> Vec<Maze> {
    let constraints = Constraints {
        time: time..=time,
        families: vec![Family::Full, Family::Planted],
        ..Constraints::of_shape((MAX_SIDE, MAX_SIDE))
    };
    Generator::unchecked(Seed::newest(0), &constraints).mazes().take(count).collect()
}

fn cheapest(mut mazes: Vec<Maze>) -> Vec<Priced> {
    mazes.sort_by_cached_key(|maze| Cost::of(maze).worst());
    first_distinct(mazes.into_iter().map(|maze| vec![maze]))
}

/// The rules of thumb whose best moves no walk from S keeps to.
fn defied(maze: &Maze) -> Vec<Preference> {
    let mut all = forced(maze);
    all.retain(|it| !it.from_door && it.moves >= MOVES_PASSED_OVER);
    all.iter().map(|it| it.preference).collect()
}

fn cheapest_forced_walks(time: usize) -> Vec<Priced> {
    let drawn = drawn_walks(time, FORCED_WALKS_TRIED);
    let drawn: Vec<_> = drawn.into_iter().map(|maze| (maze, defied(&maze))).collect();
    let mut walks = Vec::new();
    for preference in Preference::VARIANTS {
        let fit = drawn.iter().filter(|(_, defied)| defied.contains(preference));
        walks.extend(cheapest(fit.map(|&(maze, _)| maze).take(WALKS_TRIED).collect()));
    }
    walks
}

/// A maze with one of its images, or alone, that may be worth listing.
#[derive(Clone, Copy)]
struct LongSearch {
    maze: Maze,
    partner: Symmetry,
    is_yes: bool,
    least: u64,
    /// What they cost the classic search, if they come both ways.
    both_ways: u64,
}

/// For each rotation or reflection and each order, the order that does on a maze what that one does
/// on its image.
static ORDERS_TURNED: LazyLock<Vec<[usize; Style::ORDERS]>> = LazyLock::new(|| {
    let steps = |order| Style { order, ..Style::TEXTBOOK }.steps();
    let turned = |step: i8, symmetry| {
        let middle = grid::cell(2, 2);
        let probe =
            boards::board((MAX_SIDE, MAX_SIDE), 0, middle, middle.wrapping_add_signed(step));
        let (from, to) = probe.unwrap().image(symmetry).ends();
        to as i8 - from as i8
    };
    let of_symmetry = |&symmetry: &Symmetry| {
        let is_it = |other, order| steps(other).map(|step| turned(step, symmetry)) == steps(order);
        std::array::from_fn(|order| (0..Style::ORDERS).find(|&it| is_it(it, order)).unwrap())
    };
    Symmetry::KEEPING_ENDS.iter().map(of_symmetry).collect()
});

impl LongSearch {
    /// The maze with each partner, unless it is plainly short of `least_wanted`.
    fn of(maze: &Maze, least_wanted: u64) -> Vec<LongSearch> {
        let is_short =
            |order| Style { order, ..Style::TEXTBOOK }.nodes(maze, least_wanted).is_some();
        // A NO whose door cannot be reached would be no search for a program with a flood fill.
        if maze.shortest().is_none() || (0..Style::ORDERS).step_by(7).all(is_short) {
            return Vec::new();
        }
        let (textbook, cost) = (Style::TEXTBOOK.nodes_in_each_order(maze), Cost::of(maze));
        let classic = |order| cost.of_form(order, false) + cost.of_form(order, true);
        let mut searches = Vec::new();
        for (&partner, turned) in Symmetry::KEEPING_ENDS.iter().zip(&*ORDERS_TURNED) {
            let (mut least, mut both_ways) = (u64::MAX, 0);
            for (order, &other) in turned.iter().enumerate() {
                let of_partner = if partner == Symmetry::IDENTITY { 0 } else { classic(other) };
                least = least.min(textbook[order].max(textbook[other]));
                both_ways = both_ways.max(classic(order) + of_partner);
            }
            searches.push(LongSearch {
                maze: *maze,
                partner,
                is_yes: answer(maze),
                least,
                both_ways,
            });
        }
        searches
    }

    fn mazes(self) -> Vec<Maze> {
        let mut mazes = vec![self.maze, self.maze.image(self.partner)];
        mazes.dedup();
        mazes
    }

    /// The cheaper the better, and one that falls short of the mark is charged much more.
    fn merit(self, mark: u64, is_yes: bool) -> u64 {
        let shortfall = (mark as f64 / self.least as f64).max(1.0);
        let price = self.both_ways as f64 * shortfall.powi(6);
        if self.is_yes == is_yes { (u64::MAX as f64 / price) as u64 } else { 0 }
    }
}

fn drawn_searches(block: u64) -> Vec<LongSearch> {
    let constraints = Constraints {
        time: LEAST_TIME_OF_A_SEARCH..=LONGEST_WALK,
        families: vec![Family::Full, Family::Longest, Family::Colours, Family::FreeCells],
        ..Constraints::of_shape((MAX_SIDE, MAX_SIDE))
    };
    let mazes = Generator::unchecked(Seed::newest(0), &constraints).block(block);
    mazes.iter().flat_map(|maze| LongSearch::of(maze, SEARCH_MARKS[0])).collect()
}

fn cheapest_searches(drawn: &[LongSearch], mark: u64, is_yes: bool) -> Vec<Priced> {
    let mut drawn = drawn.to_vec();
    drawn.sort_by_key(|search| Reverse(search.merit(mark, is_yes)));
    drawn.dedup_by_key(|search| search.merit(mark, is_yes));
    // Every maze that a climb passes may be one of the best.
    let seen = RefCell::new(drawn.clone());
    let merit = |maze: &Maze| {
        let searches = LongSearch::of(maze, mark / 2);
        seen.borrow_mut().extend(&searches);
        searches.iter().map(|search| search.merit(mark, is_yes)).max().unwrap_or(0)
    };
    for (index, first) in (0..CLIMBS).zip(drawn) {
        climb_from(first.maze, &mut Rng::new(mark, index), STEPS_PER_CLIMB, merit);
    }
    let mut seen = seen.into_inner();
    seen.retain(|it| it.is_yes == is_yes && (mark..mark * 3 / 2).contains(&it.least));
    seen.sort_by_key(|search| search.both_ways);
    first_distinct(seen.into_iter().map(LongSearch::mazes))
}

fn write(path: String, lists: Vec<Vec<Priced>>) {
    let line = |it: Priced| {
        let mazes: String = it.mazes.iter().map(one_line).collect();
        format!("{} {} {}\n", it.least, it.most, mazes.trim_end().replace('\n', " "))
    };
    std::fs::write(path, lists.into_iter().flatten().map(line).collect::<String>()).unwrap();
}

#[test]
fn the_forced_walks_go_against_every_rule_of_thumb() {
    let times = Vec::from_iter(FORCED_TIMES);
    if let Ok(folder) = std::env::var("TEMPTER_ATLAS") {
        let walks = Pool::unwatched().map(&times, |&time| cheapest_forced_walks(time)).unwrap();
        return write(folder + "/forced-walks.txt", walks);
    }
    for time in times {
        let mazes = FORCED_WALKS.iter().map(|it| it.mazes[0]).filter(|maze| maze.time() == time);
        let all: Vec<Preference> = mazes.flat_map(|maze| defied(&maze)).collect();
        assert!(Preference::VARIANTS.iter().all(|it| all.contains(it)), "{time}");
    }
}

#[test]
fn the_priced_mazes_have_the_costs_that_they_are_listed_with() {
    if let Ok(folder) = std::env::var("TEMPTER_ATLAS") {
        let (pool, times) = (Pool::unwatched(), Vec::from_iter(TIMES));
        let walks = pool.map(&times, |&time| cheapest(drawn_walks(time, WALKS_TRIED))).unwrap();
        write(folder.clone() + "/walks.txt", walks);
        let kinds = SEARCH_MARKS.map(|mark| [(mark, true), (mark, false)]).concat();
        let drawn = pool.map(&Vec::from_iter(0..BLOCKS_DRAWN), |&block| drawn_searches(block));
        let drawn = drawn.unwrap().concat();
        let searches =
            pool.map(&kinds, |&(mark, yes)| cheapest_searches(&drawn, mark, yes)).unwrap();
        return write(folder + "/long-searches.txt", searches);
    }
    for listed in WALKS.iter().chain(&*FORCED_WALKS).chain(&*LONG_SEARCHES) {
        assert_eq!(price(listed.mazes.clone()), *listed);
    }
    for time in TIMES {
        assert!(WALKS.iter().any(|it| it.mazes[0].time() == time && it.is_yes()), "{time}");
    }
}
