//! The subtasks and limits of a package, as its maker is told them.

use std::fmt::{self, Display, Formatter};

use tempter_packages::messages::setup_advice;
use tempter_support::tr;
use tempter_support::words::Shown;

use crate::data::export::Setup;
use crate::data::subtask::{Subtask, SubtaskBounds};

impl Display for Subtask {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let SubtaskBounds { max_side, max_open_cells } = self.bounds;
        let bounds = if self.bounds == SubtaskBounds::NONE {
            tr!("any maze", "无特殊限制")
        } else if self.bounds.asks_for_walls() {
            tr!(
                "N, M <= {max_side} with at most {max_open_cells} open cells",
                "N, M <= {max_side} 且非墙格子不超过 {max_open_cells} 个"
            )
        } else {
            format!("N, M <= {max_side}")
        };
        f.write_str(&tr!("{} points for {bounds}", "{} 分，{bounds}", self.points))
    }
}

/// The subtasks, the limits, and what is left to do on the site.
pub fn setup_sentences(
    Setup { format, limits, points, subtasks, statement }: &Setup,
) -> Vec<String> {
    let mut sentences = Vec::new();
    if !points.is_empty() {
        let mut subtasks: Vec<String> = subtasks.iter().map(Subtask::to_string).collect();
        if subtasks.is_empty() {
            subtasks = points.iter().map(|points| tr!("{points} points", "{points} 分")).collect();
        }
        sentences.push(tr!("Subtasks: {}.", "子任务：{}。", subtasks.join(&tr!("; ", "；"))));
    }
    sentences.extend(setup_advice(*format, limits, !points.is_empty()));
    if let Some(path) = statement {
        sentences.push(tr!("The statement is in {}.", "题面在 {} 中。", Shown(path)));
    }
    sentences
}
