//! The result of `prove`.

use serde::Serialize;

use super::{Report, in_best_layout};
use crate::check::prove::{CutsChecked, ProofConclusion, ProofRun, Scope, WrongOperation};
use crate::maze::text::judge_input;
use crate::maze::{MAX_CELLS, shapes};
use crate::report::drawing::{Layout, OUTPUT_FLAG, failing_input, one_line};
use crate::report::screen::{Detail, Screen, Tone, fact};
use crate::report::words::grouped;

impl ProofRun {
    fn cut_names(&self) -> Vec<&'static str> {
        match &self.cuts {
            CutsChecked::Shipped(cuts) => cuts.iter().map(|cut| cut.name()).collect(),
            CutsChecked::Fault(fault) => vec![fault.name()],
        }
    }

    fn screen_in(&self, layout: Layout) -> Screen {
        let Scope { max_cells, shard } = self.scope;
        let (names, walks) = (self.cut_names().join(", "), grouped(self.walks));
        let boards = match max_cells {
            MAX_CELLS => format!("all {} shapes", shapes().len()),
            cells => format!("boards of at most {cells} cells"),
        };
        let mut screen = Screen::default();
        let section = screen.essential();
        match &self.conclusion {
            ProofConclusion::Refuted(case) => {
                let rest = format!(": {names} cuts a position from which a walk exists.");
                section.lead(Tone::Bad, "Refuted", &rest).blank();
                failing_input(section, &[*case], Some(case), layout, OUTPUT_FLAG);
            }
            ProofConclusion::NotMonotone { fires, silent } => {
                let (fires, silent) = (one_line(fires), one_line(silent));
                let rest =
                    format!(": {names} is not monotone. It fires on {fires} but not on {silent}.");
                section.lead(Tone::Bad, "Not provable", &rest);
            }
            ProofConclusion::WrongOperation(WrongOperation { operation, maze }) => {
                let (name, maze) = (operation.name(), one_line(maze));
                let rest = format!(": Cells::{name} differs from its definition on {maze}.");
                section.lead(Tone::Bad, "Not provable", &rest);
            }
            ProofConclusion::Interrupted => {
                let rest = format!(": stopped after {walks} walks, none of them cut.");
                section.lead(Tone::Warning, "Not proved", &rest);
            }
            ProofConclusion::Sound if shard.count > 1 => {
                let part = format!("Part {} of {} holds", shard.index + 1, shard.count);
                let rest = format!(": none of its {walks} walks on {boards} is cut by {names}.");
                section.lead(Tone::Good, &part, &rest);
            }
            ProofConclusion::Sound => {
                let premise = match self.cuts {
                    CutsChecked::Shipped(_) => format!(
                        "the cuts are monotone, which their type ensures if its operations are; \
                         those were only tested, against their definitions on {} mazes",
                        grouped(self.premise_mazes as u64)
                    ),
                    CutsChecked::Fault(_) => "the cut is monotone, which was only tested".into(),
                };
                let rest = format!(" for {boards}: none of the {walks} walks is cut.");
                section.lead(Tone::Good, "Proved", &rest);
                section.facts(&[fact("cuts", names), fact("premise", premise)]);
            }
        }
        screen
    }
}

impl Report for ProofRun {
    fn screen(&self, detail: Detail) -> Screen {
        in_best_layout(detail, |layout| self.screen_in(layout))
    }

    fn json(&self) -> impl Serialize {
        let (result, input) = match self.conclusion {
            ProofConclusion::Sound => ("sound", None),
            ProofConclusion::Interrupted => ("interrupted", None),
            ProofConclusion::Refuted(case) => ("refuted", Some(judge_input(&[case.maze]))),
            ProofConclusion::NotMonotone { fires, silent } => {
                ("not-monotone", Some(judge_input(&[fires, silent])))
            }
            ProofConclusion::WrongOperation(wrong) => {
                ("wrong-operation", Some(judge_input(&[wrong.maze])))
            }
        };
        let (walks, max_cells, cuts) = (self.walks, self.scope.max_cells, self.cut_names());
        ProveJson { result, input, walks, max_cells, cuts }
    }
}

#[derive(Serialize)]
struct ProveJson {
    result: &'static str,
    input: Option<String>,
    walks: u64,
    max_cells: usize,
    cuts: Vec<&'static str>,
}
