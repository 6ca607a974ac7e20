//! What the first release, ce6cf08, promised. `pins/` and `stored/` were written by its binary.
//!
//! Nothing here may be changed to make a test pass. Flags, keys and faults may be added to the
//! product without touching these files.

mod api;
#[cfg(feature = "cli")]
mod bytes;
#[cfg(feature = "cli")]
#[path = "../common/mod.rs"]
mod common;
#[cfg(feature = "cli")]
mod interface;
#[cfg(feature = "cli")]
mod stored;

/// The text of a file in `pins/`.
#[cfg(feature = "cli")]
fn pin(name: &str) -> String {
    std::fs::read_to_string(common::project("tests/released/pins").join(name)).unwrap()
}
