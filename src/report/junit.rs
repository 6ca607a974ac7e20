//! The outcome of `stress` as one JUnit test case.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::stress::Summary;
use super::text::harmless;
use crate::solve::verdict::Verdict;

pub(crate) fn stress(summary: &Summary) -> io::Result<String> {
    let element = match summary.verdict() {
        Verdict::AC if summary.interrupted => "skipped",
        Verdict::AC => "system-out",
        Verdict::CE => "error",
        _ => "failure",
    };
    let count = |kind| if element == kind { "1" } else { "0" };
    let counts = [
        ("tests", "1"),
        ("failures", count("failure")),
        ("errors", count("error")),
        ("skipped", count("skipped")),
    ];
    let (name, headline, verdict) =
        (harmless(&summary.name), harmless(&summary.headline()), summary.verdict().to_string());
    let report = anstream::adapter::strip_str(&summary.text()).to_string();
    let body = harmless(summary.outcome.as_ref().err().unwrap_or(&report));
    let details = [("message", headline.as_str()), ("type", verdict.as_str())];

    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let case = |xml: &mut Writer<Vec<u8>>| {
        let details = details.into_iter().filter(|_| matches!(element, "failure" | "error"));
        xml.create_element(element)
            .with_attributes(details)
            .write_text_content(BytesText::new(&body))
            .map(drop)
    };
    xml.create_element("testsuites").write_inner_content(|xml| {
        let suite = xml
            .create_element("testsuite")
            .with_attribute(("name", "tempter stress"))
            .with_attributes(counts);
        let attributes = [("name", name.as_str()), ("classname", "tempter.stress")];
        suite
            .write_inner_content(|xml| {
                xml.create_element("testcase")
                    .with_attributes(attributes)
                    .write_inner_content(case)
                    .map(drop)
            })
            .map(drop)
    })?;
    Ok(String::from_utf8_lossy(&xml.into_inner()).into_owned() + "\n")
}
