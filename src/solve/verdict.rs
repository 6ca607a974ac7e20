//! A judge's verdicts.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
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
