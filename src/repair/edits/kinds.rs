//! The kinds of edit, and the order in which they are preferred.

/// The cost of correcting code that is always a mistake. It is less than that of any token.
pub const SURE_MISTAKE: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EditKind {
    // One token for another.
    Operator,
    Number,
    Literal,
    Name,
    Keyword,

    // Within an expression.
    OffByOne,
    Negate,
    Exchange,
    Regroup,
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
    FirstValue,
    Reset,
    Undo,
    Mark,
    Copy,
    StopWhenFound,

    // Declarations.
    Initialise,
    Enlarge,
    Widen,
    MakeLocal,
    Unshadow,

    // What is printed.
    Prompt,
    Format,

    // Traps of one language.
    SharedRows,
    MissingGlobal,
    OneReader,
    Idiom,

    /// A kind that only one problem has. The caller, which proposes it, knows it by its name.
    Custom {
        name: &'static str,
        cost: u32,
    },
}

impl EditKind {
    pub(crate) fn changes_a_declaration(self) -> bool {
        use EditKind::*;
        matches!(self, Initialise | Enlarge | Widen | MakeLocal | Unshadow)
    }

    /// Whether a program has hundreds of such edits, so that some of them help by chance.
    pub(crate) fn is_one_of_many(self) -> bool {
        use EditKind::*;
        matches!(self, Operator | Number | Name | OffByOne | Move | AddCondition)
    }

    /// The usual cost of an edit of this kind. Replacing one token costs 10, and correcting
    /// something costs less than removing it.
    pub(crate) fn cost(self) -> u32 {
        use EditKind::*;
        match self {
            Operator | Number | Literal | Keyword => 10,
            Prompt | Format => 10,
            SharedRows | MissingGlobal | StraySemicolon | Braces => 10,
            Initialise | MakeLocal | Unshadow | Idiom | Widen => 11,
            Name | Enlarge | UseResult | TryOtherWays => 12,
            OneReader | Exchange | Regroup | Reset | FirstValue => 13,
            OffByOne | Negate | Undo | Mark => 15,
            Reorder | StopWhenFound | Copy => 17,
            Move | AddCondition => 19,
            DropPart => 21,
            Remove => 23,
            Custom { cost, .. } => cost,
        }
    }
}
