//! The result of `stress` as a web page.

use askama::Template;
use tempter_core::messages::fault_words;
use tempter_support::tr;
use tempter_tasks::stress::Stressed;

use super::commands::stress::{headline, label};
use super::drawing::{input_of, other_times};
use super::html::{FigureSize, figure, render};
use super::screen::Detail;

#[derive(Template)]
#[template(path = "stress.html")]
struct StressPage<'a> {
    stressed: &'a Stressed,
}

pub(crate) fn page(stressed: &Stressed) -> askama::Result<String> {
    render(StressPage { stressed })
}
