//! What the tasks' errors and findings say, in English and in Chinese.

mod data;
mod grade;
mod purposes;
mod repairs;
mod setup;
mod suite;
mod symptoms;
mod verdicts;

pub use grade::data_problems;
pub use purposes::purpose_words;
pub use repairs::{complaint, edit_words};
pub use setup::setup_sentences;
