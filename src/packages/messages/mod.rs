//! What is said about judge data and submissions, in English and in Chinese.

mod export;
mod load;
mod save;
mod submissions;

pub use export::{old_files, setup_advice};
pub use load::skipped_by_reason;
