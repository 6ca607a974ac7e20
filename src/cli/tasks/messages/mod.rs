//! What the tasks' errors and findings say, in English and in Chinese.

mod data;
mod grade;
mod marking;
mod purposes;
mod repairs;
mod setup;
mod suite;
mod symptoms;
mod verdicts;

pub(crate) use grade::data_problems;
pub(crate) use purposes::purpose_words;
pub(crate) use repairs::{complaint, edit_words};
pub(crate) use setup::setup_sentences;
