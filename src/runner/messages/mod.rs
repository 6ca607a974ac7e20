//! What is said about building and running a program, in English and in Chinese.

mod building;
mod clues;
mod hints;
mod programs;
mod sources;

pub use building::compiler_message;
