//! The searches that made the atlas, and the checks that it still holds what they found.

mod survey;
mod survey_long;
