//! What is said about judge data and submissions, in English and in Chinese.

mod config;
mod export;
mod load;
mod save;
mod setup;
mod submissions;

pub use export::old_files;
pub use load::skipped_by_reason;
pub use setup::setup_advice;
