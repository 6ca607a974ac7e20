//! What every part of tempter shares: messages in two languages, and ordered work on all cores.

mod lang;
pub mod phrases;
pub mod pool;
pub mod progress;
pub mod text;
mod verdict;
pub mod words;

pub use lang::{Lang, is_chinese};
pub use verdict::Verdict;
