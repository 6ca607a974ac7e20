//! Reads the tests of an FPS XML file.

use anyhow::{Context, Result, bail, ensure};
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::{Budget, Found, Role};

/// Other XML has no tests, which is not an error: folders hold XML files of many kinds.
pub(super) fn read(bytes: &[u8], budget: &mut Budget) -> Result<Vec<Found>> {
    // The tests are ASCII, so a statement in another encoding does no harm.
    let xml = String::from_utf8_lossy(bytes);
    let mut reader = Reader::from_str(&xml);
    reader.config_mut().expand_empty_elements = true;
    let items = items(&mut reader, budget).with_context(|| {
        let read = xml.bytes().take(reader.buffer_position() as usize);
        format!("bad XML near line {}", 1 + read.filter(|&byte| byte == b'\n').count())
    })?;

    let several = items.len() > 1;
    let mut found = Vec::new();
    for (number, item) in (1..).zip(items) {
        // The sample is usually among the tests too, so it counts only when there are none.
        let files = if item.tests.is_empty() { item.samples } else { item.tests };
        let place =
            |file: Found| if several { file.within(&format!("item{number}")) } else { file };
        found.extend(files.into_iter().map(place));
    }
    Ok(found)
}

/// One problem.
#[derive(Default)]
struct Item {
    samples: Vec<Found>,
    tests: Vec<Found>,
}

fn items(reader: &mut Reader<&[u8]>, budget: &mut Budget) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    let mut item = Item::default();
    let mut depth = 0_usize;
    loop {
        match reader.read_event()? {
            Event::Start(tag) => {
                let (files, role) = match tag.name().as_ref() {
                    "sample_input" => (&mut item.samples, Role::Input),
                    "sample_output" => (&mut item.samples, Role::Answer),
                    "test_input" => (&mut item.tests, Role::Input),
                    "test_output" => (&mut item.tests, Role::Answer),
                    _ => {
                        depth += 1;
                        continue;
                    }
                };
                budget.count(1)?;
                let number = 1 + files.iter().filter(|file| file.role == role).count();
                let stem = name(&tag)?.unwrap_or_else(|| number.to_string());
                let name = format!("{stem}.{}", if role == Role::Input { "in" } else { "out" });
                files.push(Found::new(&name, role, &stem, text(reader)?.into_bytes()));
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                if tag.name().as_ref() == "item" {
                    budget.count(1)?;
                    items.push(std::mem::take(&mut item));
                }
            }
            Event::Eof => {
                ensure!(depth == 0, "the file is cut short");
                return Ok(items);
            }
            _ => {}
        }
    }
}

fn name(tag: &BytesStart) -> Result<Option<String>> {
    let name = tag.try_get_attribute("name")?.map(|name| name.value.into_owned());
    Ok(name.filter(|name| !name.is_empty()))
}

/// The text up to the end of the current element.
fn text(reader: &mut Reader<&[u8]>) -> Result<String> {
    let mut text = String::new();
    loop {
        match reader.read_event()? {
            Event::Text(part) => text += &part.xml10_content(),
            Event::CData(part) => text += &part.xml10_content(),
            Event::GeneralRef(entity) => text += &unescape(&format!("&{};", &*entity))?,
            Event::Comment(_) => {}
            Event::End(_) => return Ok(text),
            Event::Eof => bail!("the file is cut short"),
            _ => bail!("a test holds markup instead of text"),
        }
    }
}
