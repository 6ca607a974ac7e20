//! Edits somebody's program: to repair a wrong one, or to make wrong ones out of a right one.
//!
//! It works for any problem. The caller gives its tests as text, and may give [`edits::Hints`].
//!
//! [`find_repair`] works in these steps:
//!
//! 1. **Parse.** [`syntax`] reads C, C++, Java and Python into one kind of tree.
//! 2. **Propose.** [`edits`] lists a few thousand small changes, each with a cost. The program with
//!    one of them is a *candidate*.
//! 3. **Build.** A build takes a thousand times as long as a run. So `draft` builds many edits into
//!    one program, a *draft*, in which each is behind a switch. A draft counts its work in *fuel*,
//!    and stops when it has used too much.
//! 4. **Filter.** The candidates run on the failing input, and then on the [`QuickTests`]. `coverage`
//!    leaves out edits of code that the failing run does not reach, and orders the others.
//! 5. **Confirm.** The best one that passes is built normally and with the sanitizers, and the caller
//!    tests it in full.
//!
//! If no single edit is enough, the candidates that make progress are edited again. In the end,
//! [`Outcome::suspects`] names the lines that are most likely wrong.
//!
//! [`mutants`] uses the first three steps on a right program, to measure a set of test data.

mod cases;
mod coverage;
mod distance;
mod draft;
pub mod edits;
mod fuzz;
mod messages;
pub mod mutants;
mod search;
mod suspects;
pub mod syntax;
mod version;

pub use cases::{Case, Counterexample, QuickTests, Test};
pub use draft::Divergence;
pub use fuzz::fuzz_source;
pub use search::{Confirmation, MAX_EDITS, Options, Outcome, Repair, find_repair};
pub use suspects::{Evidence, Suspect};
pub use version::Change;
