//! What the releases promised. `pins/` and `stored/` were written by the binary of ce6cf08, and
//! their folders `b71c128/` by that release's.
//!
//! Nothing here may be changed to make a test pass. Flags, keys and faults may be added to the
//! product without touching these files.

mod api;
mod api_b71c128;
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

/// The same, followed by what b71c128 added to it.
#[cfg(feature = "cli")]
fn pin_of_every_release(name: &str) -> String {
    pin(name) + &pin(&format!("b71c128/{name}"))
}
