//! What is said about edits to somebody's source.

use std::fmt::{self, Display, Formatter};

use super::{Shown, counted, grouped};
use crate::repair::mutants::MutantsError;
use crate::repair::{
    Change, Consequence, EditKind, MOST_DEPTH, MOST_SOURCE_BYTES, MOST_TOKENS, Turning, Unparsed,
    Value,
};
use crate::report::screen::clip;
use crate::solve::Verdict;

/// Longer code is left to the diff.
const QUOTED_WIDTH: usize = 28;

/// On one line, in backticks.
fn quoted(code: &str) -> String {
    let words: Vec<&str> = code.split_whitespace().collect();
    format!("`{}`", clip(&words.join(" "), QUOTED_WIDTH))
}

impl Change {
    /// What is wrong with the marked code.
    pub(in crate::report) fn complaint(&self) -> String {
        use EditKind::*;
        let (old, new) = (quoted(&self.old), quoted(&self.new));
        let is_short = self.old.len().max(self.new.len()) <= QUOTED_WIDTH;
        let words = match self.kind {
            Remove => "this must go",
            StraySemicolon => "this `;` ends the statement too early",
            Move => "this is in the wrong place",
            Braces => "this belongs in braces with the statement before",
            Step => "with this step, a direction is missing",
            Exchange => "these are the wrong way round",
            Reorder => "these are tested in the wrong order",
            DropPart => "this part must go",
            UseResult => "the result of this call is thrown away",
            TryOtherWays => "this returns before the other directions are tried",
            Reset => return format!("{} is not reset for each case", quoted(&self.related)),
            Undo => return format!("{} is not undone here", quoted(&self.related)),
            Mark => "a cell is not marked here",
            Jump => "it must not go on from here",
            Copy => "this skips what the next case needs",
            StopAtTheEnd => "it does not stop at `0 0 0`",
            ReadLineEnd => "a line end is left unread here",
            CheckBounds => "a bounds check is missing here",
            StopAtDoor => "the search must not go through the door",
            StopAtDepth => "a test of the step count is missing here",
            StopWhenFound => "the search goes on after a walk is found",
            ParityCut => "the parity cut is missing here",
            AddCondition => "a test is missing here",
            Initialise => "this is used before it has a value",
            Enlarge => "this is too small",
            Widen => "this type is too narrow",
            MakeLocal => "this is shared, but each call needs its own",
            Unshadow => "this hides another variable of the same name",
            OneReader => "the input must have one reader, made once",
            SharedRows => "every row of this is the same list",
            MissingGlobal => "this sets a local variable, not the outer one",
            Regroup if self.old.is_empty() => "this macro needs brackets",
            _ if self.new.is_empty() => return format!("{old} must go"),
            _ if self.old.is_empty() => return format!("{new} is missing here"),
            _ if is_short => return format!("{old} should be {new}"),
            Regroup => "brackets are missing here",
            Negate => "this test is the wrong way round",
            Absolute => "this can be negative",
            OffByOne => "this is off by one",
            Operator | Number | Literal | Name | Keyword | Idiom => "this must change",
        };
        words.into()
    }
}

/// What the edit does, whether that mends or spoils.
impl Display for Change {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (old, new) = (quoted(&self.old), quoted(&self.new));
        match self.kind {
            EditKind::Exchange => write!(f, "{old} and {new} exchanged"),
            EditKind::Move => write!(f, "{old} moved"),
            EditKind::Remove => write!(f, "{old} removed"),
            EditKind::DropPart => write!(f, "{} removed", quoted(&self.marked)),
            EditKind::Step => write!(f, "another step in the table"),
            EditKind::Braces => write!(f, "braces added"),
            EditKind::Regroup if self.old.is_empty() => write!(f, "brackets added"),
            _ if self.new.is_empty() => write!(f, "{old} removed"),
            _ if self.old.is_empty() => write!(f, "{new} added"),
            _ => write!(f, "{new} for {old}"),
        }
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Truth(truth) => write!(f, "{truth}"),
            Self::Letter(letter) => write!(f, "{letter:?}"),
        }
    }
}

impl Display for Turning {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "On the failing input, ")?;
        if !self.variables.is_empty() {
            let values = self.variables.iter().map(|(name, value)| format!("{name} = {value}"));
            write!(f, "with {}, ", values.collect::<Vec<_>>().join(", "))?;
        }
        let what = self.expression.as_deref().map_or("the condition".into(), quoted);
        write!(f, "{what} is {} where it should be {}", self.was, self.now)?;
        f.write_str(match self.consequence {
            Some(Consequence::TurnsBack) => ", so the search turns back.",
            Some(Consequence::GoesOn) => ", so the search goes on.",
            Some(Consequence::SkipsTheSearch) => ", so the search never starts.",
            None => ".",
        })
    }
}

impl Display for Unparsed {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Language => write!(f, "only C, C++, Java and Python can be edited"),
            Self::TooLarge => write!(
                f,
                "the source has more than {} KiB or {}",
                MOST_SOURCE_BYTES >> 10,
                counted(MOST_TOKENS, "token")
            ),
            Self::TooDeep { line } => {
                write!(f, "line {line} is nested more than {} deep", grouped(MOST_DEPTH))
            }
            Self::Syntax { line } => write!(f, "line {line} could not be parsed"),
        }
    }
}

impl Display for MutantsError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unparsed(path, why) => write!(f, "cannot make mutants of {}: {why}", Shown(path)),
            Self::NotRight(path, judgement) => {
                let (path, verdict) = (Shown(path), judgement.verdict);
                let advice = match verdict {
                    Verdict::TLE => "it may need a longer --time-limit",
                    _ => "`tempter fix` or `tempter grade` shows why",
                };
                write!(f, "--mutants needs a right solution, but {path} gets {verdict}; {advice}")
            }
            Self::Build(error) => write!(f, "{error}"),
            Self::Run(error) => write!(f, "{error}"),
        }
    }
}
