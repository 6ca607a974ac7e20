//! The result of `stress` as one JUnit test case.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use tempter_support::Verdict;
use tempter_support::text::harmless;
use tempter_support::words::Shown;
use tempter_tasks::stress::Stressed;

use super::commands::Report;
use super::commands::stress::{headline, label};
use super::screen::Detail;

pub(crate) fn stress(stressed: &Stressed) -> io::Result<String> {
    let outcome = match stressed.verdict() {
        Some(Verdict::AC) => "system-out",
        Some(Verdict::CE) => "error",
        Some(_) => "failure",
        None => "skipped",
    };
    let count = |kind| if outcome == kind { "1" } else { "0" };
    let common = [("name", "tempter stress"), ("tests", "1"), ("skipped", count("skipped"))];
    let (failures, errors) = (("failures", count("failure")), ("errors", count("error")));

    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 4);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let suites = xml.create_element("testsuites").with_attributes(common);
    suites.with_attributes([failures, errors]).write_inner_content(|xml| {
        let suite = xml.create_element("testsuite").with_attributes(common);
        suite
            .with_attributes([errors, failures])
            .write_inner_content(|xml| write_case(xml, stressed, outcome))?;
        Ok(())
    })?;
    Ok(String::from_utf8_lossy(&xml.into_inner()).into_owned() + "\n")
}

pub(super) fn is_our_junit(text: &str) -> bool {
    text.contains("<testsuites name=\"tempter stress\"")
}

/// `outcome` is the name of the element that holds the report.
fn write_case(xml: &mut Writer<Vec<u8>>, stressed: &Stressed, outcome: &str) -> io::Result<()> {
    let report = match &stressed.findings {
        Ok(_) => stressed.screen(Detail::Everything).plain(Detail::Everything),
        Err(error) => harmless(&error.to_string()),
    };
    let name = Shown(&stressed.name).to_string();
    let attributes = [("name", name.as_str()), ("classname", "tempter.stress")];
    xml.create_element("testcase").with_attributes(attributes).write_inner_content(|xml| {
        let mut element = xml.create_element(outcome);
        if stressed.verdict() != Some(Verdict::AC) {
            element = element
                .with_attribute(("message", harmless(&headline(stressed)).as_str()))
                .with_attribute(("type", label(stressed).as_str()));
        }
        element.write_text_content(BytesText::new(&report))?;
        Ok(())
    })?;
    Ok(())
}
