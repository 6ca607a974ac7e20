//! Results as text for people and tools. Everything here returns a string and prints nothing.

pub(crate) mod text;
