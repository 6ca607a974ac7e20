//! What timing cases cost, counted for each form of a search and without the families' short cuts.

use std::collections::HashSet;

use super::*;
use crate::maze::grid::{self, bit};
use crate::solve::contest::{Style, UNLIMITED};
use crate::solve::cost::{Cost, passing_nodes};

const SECOND: Duration = Duration::from_secs(1);

fn cases_for(fault: Fault, profile: Profile, seed: u64) -> Vec<Maze> {
    let all = timing_cases(Seed::newest(seed), profile, SECOND, 1);
    all.into_iter().find(|it| it.fault == fault).unwrap().cases
}

fn total(style: Style, cases: &[Maze]) -> Cost {
    let costs = cases.iter().map(|maze| Cost::in_style(style, maze, UNLIMITED).unwrap());
    costs.fold(Cost::ZERO, |sum, cost| sum.plus(&cost))
}

#[test]
fn the_classic_cases_are_cheap_for_every_classic_form() {
    for stream in Stream::ALL {
        for (millis, slowdown) in [(1000, 1), (100, 1), (10, 1), (3000, 50)] {
            let limit = Duration::from_millis(millis);
            let all = timing_cases(Seed { stream, number: 1 }, Profile::Classic, limit, slowdown);
            let cases: Vec<Maze> = all.into_iter().flat_map(|it| it.cases).collect();
            let nodes = total(Style::CLASSIC, &cases).worst();
            assert!(nodes < passing_nodes(limit / slowdown) * 2 / 3, "{limit:?}");
        }
    }
}

#[test]
fn no_form_of_a_slow_search_is_lucky() {
    let no_depth_stop = Style { crosses_door: false, ..Fault::NoDepthStop.style() };
    let no_early_exit = Style { stops_at_first_walk: false, ..Style::TEXTBOOK };
    for (fault, style, limit) in [
        (Fault::NoParity, Fault::NoParity.style(), SECOND * WIDE_MARGIN),
        (Fault::NoDepthStop, no_depth_stop, with_narrow_margin(SECOND)),
        (Fault::NoEarlyExit, no_early_exit, with_narrow_margin(SECOND)),
    ] {
        let cases = cases_for(fault, Profile::Classic, 2);
        assert!(total(style, &cases).least() >= failing_nodes(limit), "{fault:?}");
    }
}

#[test]
fn no_cut_at_the_root_helps_a_search_that_does_not_stop_at_step_t() {
    let has_detour = |maze: &Maze| crate::solve::answer(maze) && maze.time() > maze.distance();
    assert!(cases_for(Fault::NoDepthStop, Profile::Classic, 3).iter().all(has_detour));
}

#[test]
fn the_hard_cases_need_a_flood_fill_and_no_more() {
    let mut cases = cases_for(Fault::TextbookOnly, Profile::Hard, 4);
    assert!(cases.iter().all(|maze| maze.shortest().is_none()));
    let from_start =
        |cases: &[Maze]| -> u64 { cases.iter().map(|it| Style::TEXTBOOK.all_nodes(it)).sum() };
    assert!(from_start(&cases) >= failing_nodes(SECOND * WIDE_MARGIN));
    assert!(total(Style::TEXTBOOK, &cases).least() >= failing_nodes(with_narrow_margin(SECOND)));

    let is_walled_in = |maze: &Maze, cell| grid::beside(bit(cell)) & maze.open() == 0;
    cases.retain(|maze| !is_walled_in(maze, maze.ends().0) && !is_walled_in(maze, maze.ends().1));
    assert!(from_start(&cases) >= failing_nodes(with_narrow_margin(SECOND)));
}

#[test]
fn seeds_give_different_cases_and_a_long_limit_repeats_them() {
    for (fault, profile) in [
        (Fault::NoParity, Profile::Classic),
        (Fault::NoDepthStop, Profile::Classic),
        (Fault::NoEarlyExit, Profile::Classic),
        (Fault::TextbookOnly, Profile::Hard),
    ] {
        let [a, b] = [5, 6].map(|seed| HashSet::<Maze>::from_iter(cases_for(fault, profile, seed)));
        assert!(a.difference(&b).count() >= a.len() / 8, "{fault:?}");
    }
    let all = timing_cases(Seed::newest(1), Profile::Hard, SECOND * 60, 1);
    assert!(HashSet::<&Maze>::from_iter(&all[1].cases).len() < all[1].cases.len() / 10);
}

#[test]
fn unreachable_doors_get_past_the_textbook_cuts_and_cost_a_classic_search_little() {
    let cases = unreachable_doors(1, SECOND);
    assert_eq!(HashSet::<&Maze>::from_iter(&cases).len(), 64);
    assert!(
        cases.iter().all(|maze| maze.shortest().is_none() && Style::TEXTBOOK.all_nodes(maze) > 1)
    );
    assert!(total(Style::CLASSIC, &cases).worst() < passing_nodes(SECOND) / 100);
}
