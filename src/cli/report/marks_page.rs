//! The marks of a class as one self-contained page.

use askama::Template;
use tempter_core::messages::fault_words;
use tempter_packages::marking::Outcome;
use tempter_support::tr;
use tempter_tasks::data::marking::{Marks, failure_of};

use super::commands::failure::{caveats, facts};
use super::commands::judge_text as text;
use super::drawing::{input_of, other_times};
use super::html::{FigureSize, figure, render};
use super::screen::Detail;

#[derive(Template)]
#[template(path = "marks.html")]
struct MarksPage<'a> {
    marks: &'a Marks,
    names: Vec<String>,
}

pub(crate) fn page(marks: &Marks) -> askama::Result<String> {
    render(MarksPage { marks, names: text::names(marks) })
}
