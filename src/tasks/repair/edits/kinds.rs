//! The kinds of edit that only the maze has. Their costs are on the scale of the engine's own kinds.

use tempter_repair::edits::EditKind;

pub const DIRECTION: EditKind = EditKind::Custom { name: "direction", cost: 13 };
pub const STOP_AT_THE_END: EditKind = EditKind::Custom { name: "stop at the end", cost: 15 };
pub const STOP_AT_DEPTH: EditKind = EditKind::Custom { name: "stop at depth", cost: 17 };
pub const STOP_AT_DOOR: EditKind = EditKind::Custom { name: "stop at door", cost: 17 };
pub const PARITY_CUT: EditKind = EditKind::Custom { name: "parity cut", cost: 17 };
pub const CHECK_BOUNDS: EditKind = EditKind::Custom { name: "check bounds", cost: 19 };
