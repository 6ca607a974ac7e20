//! A judge's verdicts.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[allow(clippy::upper_case_acronyms)] // Judges spell them so.
pub enum Verdict {
    AC,
    WA,
    PE,
    TLE,
    MLE,
    RE,
    OLE,
    CE,
}
