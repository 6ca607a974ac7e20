//! Reads the tests of an FPS XML file.

use std::collections::HashSet;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use tempter_support::text::decode;

use super::data::MAX_FILES;
use super::names::Role;
use crate::walk::{ReadError, XmlError};

/// An input or an answer, named as if it were a file.
pub(super) struct Part {
    pub name: String,
    pub role: Role,
    pub bytes: Vec<u8>,
    /// The sample is usually among the tests too, so it is used only if there are no tests.
    pub is_unused_sample: bool,
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Part>, ReadError> {
    let xml = decode(bytes);
    let mut reader = Reader::from_str(&xml);
    reader.config_mut().expand_empty_elements = true;
    let items = read_items(&mut reader).map_err(|cause| {
        let read = xml.bytes().take(reader.buffer_position() as usize);
        ReadError::BadXml { line: 1 + read.filter(|&byte| byte == b'\n').count(), cause }
    })?;

    let has_several_items = items.len() > 1;
    let mut parts = Vec::new();
    for (number, Item { samples, tests }) in (1..).zip(items) {
        let folder = if has_several_items { format!("item{number}/") } else { String::new() };
        if tests.inputs.is_empty() && tests.answers.is_empty() {
            parts.extend(samples.into_parts(&folder));
            continue;
        }
        for sample in samples.into_parts(&format!("{folder}sample")) {
            parts.push(Part { is_unused_sample: true, ..sample });
        }
        parts.extend(tests.into_parts(&folder));
    }
    Ok(parts)
}

/// One problem.
#[derive(Default)]
struct Item {
    samples: Series,
    tests: Series,
}

/// The samples of a problem, or its tests.
#[derive(Default)]
struct Series {
    inputs: Vec<Element>,
    answers: Vec<Element>,
}

struct Element {
    name: Option<String>,
    text: String,
}

impl Series {
    /// An answer with no name takes that of its input. If there is still no name, or if the name is
    /// taken, the element's number is used.
    fn into_parts(self, prefix: &str) -> Vec<Part> {
        let input_names: Vec<_> = self.inputs.iter().map(|input| input.name.clone()).collect();
        let mut parts = Vec::new();
        for (role, extension, elements) in
            [(Role::Input, "in", self.inputs), (Role::Answer, "out", self.answers)]
        {
            let mut taken = HashSet::new();
            for (index, Element { name, text }) in elements.into_iter().enumerate() {
                let given = name.or_else(|| input_names.get(index)?.clone());
                let mut stem = given.unwrap_or_else(|| (index + 1).to_string());
                if !taken.insert(stem.clone()) {
                    stem = format!("{stem}#{}", index + 1);
                }
                let name = format!("{prefix}{stem}.{extension}");
                parts.push(Part { name, role, bytes: text.into_bytes(), is_unused_sample: false });
            }
        }
        parts
    }
}

fn read_items(reader: &mut Reader<&[u8]>) -> Result<Vec<Item>, XmlError> {
    let mut items = Vec::new();
    let mut item = Item::default();
    let (mut depth, mut count) = (0_usize, 0);
    while count <= MAX_FILES {
        match reader.read_event()? {
            Event::Start(tag) => {
                let elements = match tag.name().as_ref() {
                    "sample_input" => &mut item.samples.inputs,
                    "sample_output" => &mut item.samples.answers,
                    "test_input" => &mut item.tests.inputs,
                    "test_output" => &mut item.tests.answers,
                    _ => {
                        depth += 1;
                        continue;
                    }
                };
                elements.push(Element { name: name_of(&tag)?, text: read_text(reader)? });
                count += 1;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                if tag.name().as_ref() == "item" {
                    items.push(std::mem::take(&mut item));
                    count += 1;
                }
            }
            Event::Eof if depth == 0 => return Ok(items),
            Event::Eof => return Err(XmlError::CutShort),
            _ => {}
        }
    }
    Err(XmlError::TooManyTests(MAX_FILES))
}

/// The name of a test, without an extension. As Hydro does, it prefers `filename` to `name`.
pub(crate) fn name_of(tag: &BytesStart) -> Result<Option<String>, XmlError> {
    if let Some(file) = tag.try_get_attribute("filename")?
        && let Some((stem, _)) = file.value.rsplit_once('.')
    {
        return Ok(Some(stem.into()));
    }
    let name = tag.try_get_attribute("name")?.map(|name| name.value.into_owned());
    Ok(name.filter(|name| !name.is_empty()))
}

/// The text up to the end of the current element.
fn read_text(reader: &mut Reader<&[u8]>) -> Result<String, XmlError> {
    let mut text = String::new();
    loop {
        match reader.read_event()? {
            Event::Text(part) => text += &part.xml10_content(),
            Event::CData(part) => text += &part.xml10_content(),
            Event::GeneralRef(entity) => text += &unescape(&format!("&{};", &*entity))?,
            Event::Comment(_) => {}
            Event::End(_) => return Ok(text),
            Event::Eof => return Err(XmlError::CutShort),
            _ => return Err(XmlError::MarkupInTest),
        }
    }
}
