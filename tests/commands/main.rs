//! The real binary, used as people use it. These are one test program because that builds sooner.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

#[cfg(unix)]
mod chinese;
mod classes;
mod cli;
#[cfg(target_os = "linux")]
mod compilers;
#[cfg(unix)]
mod docs;
mod fix;
#[cfg(unix)]
mod job_control;
mod judge;
mod judges;
mod mutants;
#[cfg(unix)]
mod other_problems;
mod pasted;
#[cfg(unix)]
mod plain_text;
#[cfg(unix)]
mod scores;
#[cfg(target_os = "linux")]
mod signals;
#[cfg(unix)]
mod streams;
mod stress;
mod suite;
mod users_files;
#[cfg(target_os = "linux")]
mod windows;
