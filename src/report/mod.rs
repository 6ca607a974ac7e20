//! Results as text for people and tools. Everything here returns a string and prints nothing.

pub(crate) mod data;
pub(crate) mod html;
pub(crate) mod junit;
pub(crate) mod stress;
pub(crate) mod text;
pub(crate) mod words;
