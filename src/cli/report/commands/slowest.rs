//! The result of `slowest`. Standard output is judge input, so the costs go to standard error.

use serde::Serialize;
use tempter_core::generate::climb::{Slowest, Summit};
use tempter_core::maze::text::judge_input;
use tempter_support::tr;
use tempter_support::words::{Noun, counted, grouped};

use super::Report;
use crate::report::drawing::one_line;
use crate::report::screen::{Detail, Importance, Screen, columns};

pub(crate) fn costs(slowest: &Slowest) -> Screen {
    let row = |Summit { maze, cost }: &Summit| {
        vec![tr!("{} nodes", "{} 个结点", grouped(cost)), one_line(maze)]
    };
    let table = columns(slowest.summits.iter().map(row).collect(), |column| column == 0);
    let mut screen = Screen::default();
    screen.essential().say(tr!(
        "seed {}, {}",
        "随机种子 {}，{}",
        slowest.seed,
        counted(slowest.climbs, Noun::Climb)
    ));
    screen.section(Importance::Wanted).verbatim("", table);
    screen
}

impl Report for Slowest {
    fn screen(&self, _: Detail) -> Screen {
        let mazes: Vec<_> = self.summits.iter().map(|summit| summit.maze).collect();
        let mut screen = Screen::default();
        screen.essential().verbatim("", judge_input(&mazes));
        screen
    }

    fn json(&self) -> impl Serialize {
        let summit_json = |&Summit { maze, cost }: &Summit| SummitJson {
            input: judge_input(&[maze]),
            nodes: cost,
        };
        let mazes = self.summits.iter().map(summit_json).collect();
        SlowestJson { seed: self.seed, climbs: self.climbs, mazes }
    }
}

#[derive(Serialize)]
struct SlowestJson {
    seed: u64,
    climbs: u64,
    mazes: Vec<SummitJson>,
}

#[derive(Serialize)]
struct SummitJson {
    input: String,
    nodes: u64,
}
