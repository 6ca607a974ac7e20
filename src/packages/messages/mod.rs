//! What is said about judge data and submissions, in English and in Chinese.

mod save;
