//! What the core's errors and findings say, in English and in Chinese.

mod failures;
mod faults;
mod input;
mod solvers;

pub use faults::{FaultWords, fault_words};
pub use solvers::{cut_meaning, family_purpose};
