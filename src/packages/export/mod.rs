//! Packs finished tests for upload to a judge.
//!
//! The caller fills in a [`Package`]. [`pack`] turns it into the files of one format, and
//! [`Destination::write`] puts them on disk. The bytes depend only on the package, never
//! on the clock or the platform.

mod archive;
mod dmoj;
mod files;
mod findings;
mod flat;
mod fps;
mod hydro;
mod icpc;
mod icpc_earlier;
mod pack;
mod package;
mod rebuild;
mod regroup;
mod statement;
mod write;

pub use findings::{PackError, PackWarning, PackageField};
pub use flat::{plain, plain_stem};
pub use pack::{
    Artifact, check_settings, is_folder, is_our_file, pack, statement_folder, unchanged_files,
    unchanged_statement, warnings,
};
pub use package::{
    ExpectedVerdict, Format, Licence, Package, Problem, Solution, Statement, Subtask, Test,
};
pub use rebuild::{Rebuilder, read_if_exported};
pub use regroup::{subtask_order, subtask_points};
pub use statement::read_statement;
pub use write::{Destination, OldFiles};
