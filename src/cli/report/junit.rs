//! The result of `stress` as one JUnit test case.

use quick_junit::{NonSuccessKind, SerializeError, TestCase, TestCaseStatus, TestSuite};
use tempter_support::Verdict;
use tempter_support::text::harmless;
use tempter_support::words::Shown;

use super::commands::Report;
use super::screen::Detail;
use crate::tasks::stress::Stressed;

const NAME: &str = "tempter stress";

pub(crate) fn stress(stressed: &Stressed) -> Result<String, SerializeError> {
    let text = match &stressed.findings {
        Ok(_) => stressed.screen(Detail::Everything).plain(Detail::Everything),
        Err(error) => harmless(&error.to_string()),
    };
    let mut status = match stressed.verdict() {
        Some(Verdict::AC) => TestCaseStatus::success(),
        Some(Verdict::CE) => TestCaseStatus::non_success(NonSuccessKind::Error),
        Some(_) => TestCaseStatus::non_success(NonSuccessKind::Failure),
        None => TestCaseStatus::skipped(),
    };
    // A success has no place for these, so its text goes with the case.
    status.set_type(stressed.label()).set_message(harmless(&stressed.headline()));
    status.set_description(text.as_str());
    let mut case = TestCase::new(Shown(&stressed.name).to_string(), status);
    case.set_classname("tempter.stress");
    if stressed.verdict() == Some(Verdict::AC) {
        case.set_system_out(text);
    }

    let mut suite = TestSuite::new(NAME);
    suite.add_test_case(case);
    quick_junit::Report::new(NAME).add_test_suite(suite).to_string()
}
