//! The kinds of edit, and the order in which they are preferred.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum EditKind {
    // One token for another.
    Operator,
    Number,
    Literal,
    Name,
    Keyword,

    // Within an expression.
    Step,
    OffByOne,
    Negate,
    Exchange,
    Regroup,
    Absolute,
    Reorder,
    DropPart,
    AddCondition,

    // A statement that is there.
    Remove,
    Move,
    Braces,
    StraySemicolon,
    UseResult,
    TryOtherWays,

    // A statement that is missing.
    Reset,
    Undo,
    Mark,
    Jump,
    Copy,
    StopAtTheEnd,
    ReadLineEnd,
    CheckBounds,
    StopAtDoor,
    StopAtDepth,
    StopWhenFound,
    ParityCut,

    // Declarations.
    Initialise,
    Enlarge,
    Widen,
    MakeLocal,
    Unshadow,

    // Traps of one language.
    SharedRows,
    MissingGlobal,
    OneReader,
    Idiom,
}

impl EditKind {
    pub(in crate::tasks::repair) fn is_to_a_declaration(self) -> bool {
        use EditKind::*;
        matches!(self, Initialise | Enlarge | Widen | MakeLocal | Unshadow)
    }

    /// A token is 10. Correcting something costs less than removing it.
    pub(in crate::tasks::repair) fn cost(self) -> u32 {
        use EditKind::*;
        match self {
            Operator | Number | Literal | Keyword => 10,
            SharedRows | MissingGlobal | StraySemicolon | Braces => 10,
            Initialise | MakeLocal | Unshadow | Idiom | Widen => 11,
            Name | Enlarge | UseResult | TryOtherWays => 12,
            OneReader | Step | Exchange | Regroup | Absolute | Reset => 13,
            OffByOne | Negate | Undo | Mark | Jump | StopAtTheEnd | ReadLineEnd => 15,
            Reorder | StopAtDepth | StopWhenFound | StopAtDoor | ParityCut => 17,
            Move | AddCondition | CheckBounds => 19,
            DropPart | Copy => 21,
            Remove => 23,
        }
    }
}
