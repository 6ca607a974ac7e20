//! The kinds of edit that only the maze has. Their costs are on the scale of the engine's own kinds.

use tempter_core::solve::faults::Fault;
use tempter_repair::edits::{EditKind, SURE_MISTAKE};

pub const DIRECTION: EditKind = EditKind::Custom { name: "direction", cost: 13 };
pub const STOP_AT_THE_END: EditKind = EditKind::Custom { name: "stop at the end", cost: 15 };
pub const STOP_AT_DEPTH: EditKind = EditKind::Custom { name: "stop at depth", cost: 17 };
pub const STOP_AT_DOOR: EditKind = EditKind::Custom { name: "stop at door", cost: 17 };
pub const PARITY_CUT: EditKind = EditKind::Custom { name: "parity cut", cost: 17 };
pub const CHECK_BOUNDS: EditKind = EditKind::Custom { name: "check bounds", cost: 20 };
pub const READ_WHOLE_ROWS: EditKind =
    EditKind::Custom { name: "read whole rows", cost: SURE_MISTAKE };
pub const ANSWER_ONCE: EditKind = EditKind::Custom { name: "answer once", cost: SURE_MISTAKE };

/// The kinds of edit that correct this cause, where those are not just edits of one token.
pub(in crate::repair) fn for_cause(cause: Fault) -> Vec<EditKind> {
    use EditKind::*;
    match cause {
        Fault::NoParity => vec![PARITY_CUT],
        Fault::NoDepthStop => vec![STOP_AT_DEPTH],
        Fault::NoEarlyExit => vec![StopWhenFound],
        Fault::DoorCrossed => vec![STOP_AT_DOOR],
        Fault::WrapRight => vec![CHECK_BOUNDS],
        Fault::StartNotMarked | Fault::NoMarks => vec![Mark],
        Fault::NoUnmark => vec![Undo],
        Fault::FoundNotReset | Fault::WallsNotReset | Fault::MarksNotReset => vec![Reset],
        Fault::FirstBranchOnly | Fault::ResultOverwritten => vec![TryOtherWays, UseResult],
        Fault::MissingDirection | Fault::DiagonalStep => vec![DIRECTION],
        Fault::AnswersTerminator => vec![STOP_AT_THE_END],
        Fault::CellTimeMemo => vec![DropPart, Remove],
        Fault::SkippedHeader => vec![Copy],
        Fault::NoRoomForTerminator => vec![Enlarge],
        _ => Vec::new(),
    }
}
