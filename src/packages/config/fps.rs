//! An FPS file: its limits, and the subtasks that the names of its tests make.

use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use tempter_support::text::decode;

use super::model::{ConfigFlaw, JudgeConfig};
use super::test_names::TestNames;
use super::values::{MB, SECOND, parse_memory, parse_time};
use crate::load::DataFile;

pub(super) fn read(file: &DataFile, tests: &TestNames) -> Result<Option<JudgeConfig>, ConfigFlaw> {
    let folder = if file.name.is_empty() { String::new() } else { format!("{}/", file.name) };
    if tests.in_folder(&folder).is_empty() {
        return Ok(None);
    }
    let groups = tests.groups_by_name(&folder).unwrap_or_default();
    let mut config = JudgeConfig { groups, ..JudgeConfig::default() };
    let mut points_by_test = HashMap::new();

    let xml = decode(&file.bytes);
    let mut reader = Reader::from_str(&xml);
    // Errors need no report here, because the loader has already parsed this file.
    while let Ok(event) = reader.read_event() {
        let tag = match event {
            Event::Start(tag) => tag,
            Event::Eof => break,
            _ => continue,
        };
        match tag.name().as_ref() {
            "time_limit" => {
                let text = text_with_unit(&tag, &mut reader);
                config.time = config.time.max(Some(parse_time("time_limit", &text, SECOND)?));
            }
            "memory_limit" => {
                let text = text_with_unit(&tag, &mut reader);
                config.memory = config.memory.max(Some(parse_memory("memory_limit", &text, MB)?));
            }
            "test_input" => {
                if let Some(text) = attribute(&tag, "subtask_points") {
                    let name = attribute(&tag, "name").unwrap_or_default();
                    let number =
                        text.parse().map_err(|_| ConfigFlaw::bad_value("subtask_points", text))?;
                    points_by_test.insert(tests.find(&folder, &format!("{name}.in"))?, number);
                }
            }
            _ => {}
        }
    }
    for group in &mut config.groups {
        if let Some(&points) = points_by_test.get(&group.tests[0]) {
            group.points = points;
        }
    }
    Ok(Some(config))
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.value.into_owned())
}

/// The text of the element that `tag` has opened, and its unit.
fn text_with_unit(tag: &BytesStart, reader: &mut Reader<&[u8]>) -> String {
    let mut text = String::new();
    loop {
        match reader.read_event() {
            Ok(Event::Text(part)) => text += part.xml10_content().trim(),
            Ok(Event::CData(part)) => text += part.xml10_content().trim(),
            _ => return text + &attribute(tag, "unit").unwrap_or_default(),
        }
    }
}
