//! A judge's verdicts.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
#[allow(clippy::upper_case_acronyms)] // Judges spell them so.
pub(crate) enum Verdict {
    AC,
    WA,
    PE,
    TLE,
    MLE,
    RE,
    OLE,
    CE,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}"))
    }
}
