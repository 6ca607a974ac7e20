//! What errors and findings say to people.

mod data;
mod save;

pub(crate) use data::{old_files, skipped_by_reason};

use std::fmt::{self, Display, Formatter};
use std::path::Path;

use crate::support::text::harmless_line;

/// A path or a file's name, on one line whatever it holds.
pub(crate) struct Shown<P>(pub P);

impl<P: AsRef<Path>> Display for Shown<P> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(&harmless_line(&self.0.as_ref().to_string_lossy()))
    }
}

/// `a, b, c`
pub(crate) fn listed(names: &[impl AsRef<Path>]) -> String {
    names.iter().map(|name| Shown(name).to_string()).collect::<Vec<_>>().join(", ")
}
