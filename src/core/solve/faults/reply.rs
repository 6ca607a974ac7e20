//! What a wrong solver can do with a case.

/// What a program makes of one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Answer(bool),
    /// The simulation ran out of nodes, so nothing is known.
    Undecided,
    /// `Yes` or `No`.
    Miscased(bool),
    /// The answer, with some other line before it.
    Noisy(bool),
    /// The last answer, and one more after it.
    Surplus(bool),
    Missing,
    /// The program has lost its place in the input and may do anything.
    OutOfStep,
    Crash,
    Hang,
}

impl Reply {
    pub fn is_wrong(self, answer: bool) -> bool {
        self != Reply::Answer(answer) && self != Reply::Undecided
    }
}
