//! An FPS file: its limits, and the subtasks that the names of its tests make.

use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use tempter_core::maze::text::decoded;

use super::{MB, Terms, TermsFlaw, TestNames, bad_value, groups_by_name, memory, time};
use crate::tasks::data::load::DataFile;

pub(super) fn read(file: &DataFile, tests: &TestNames) -> Result<Option<Terms>, TermsFlaw> {
    let folder = if file.name.is_empty() { String::new() } else { format!("{}/", file.name) };
    if tests.in_folder(&folder).is_empty() {
        return Ok(None);
    }
    let groups = groups_by_name(&folder, tests).unwrap_or_default();
    let (mut terms, mut points) = (Terms { groups, ..Terms::default() }, HashMap::new());

    let xml = decoded(&file.bytes);
    let mut reader = Reader::from_str(&xml);
    // The loader has found it to be well formed.
    while let Ok(event) = reader.read_event() {
        let tag = match event {
            Event::Start(tag) => tag,
            Event::Eof => break,
            _ => continue,
        };
        match tag.name().as_ref() {
            "time_limit" => {
                let text = with_unit(&tag, &mut reader);
                terms.time = terms.time.max(Some(time("time_limit", &text, 1.0)?));
            }
            "memory_limit" => {
                let text = with_unit(&tag, &mut reader);
                terms.memory = terms.memory.max(Some(memory("memory_limit", &text, MB)?));
            }
            "test_input" => {
                if let Some(text) = attribute(&tag, "subtask_points") {
                    let name = attribute(&tag, "name").unwrap_or_default();
                    let number = text.parse().map_err(|_| bad_value("subtask_points", text))?;
                    points.insert(tests.find(&folder, &format!("{name}.in"))?, number);
                }
            }
            _ => {}
        }
    }
    for group in &mut terms.groups {
        group.points = points.get(&group.tests[0]).copied().unwrap_or(group.points);
    }
    Ok(Some(terms))
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.value.into_owned())
}

/// The text of the element that `tag` has opened, and its unit.
fn with_unit(tag: &BytesStart, reader: &mut Reader<&[u8]>) -> String {
    let mut text = String::new();
    loop {
        match reader.read_event() {
            Ok(Event::Text(part)) => text += part.xml10_content().trim(),
            Ok(Event::CData(part)) => text += part.xml10_content().trim(),
            _ => return text + &attribute(tag, "unit").unwrap_or_default(),
        }
    }
}
