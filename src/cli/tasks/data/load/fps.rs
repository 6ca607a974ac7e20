//! Reads the tests of an FPS XML file.

use std::collections::HashSet;

use quick_xml::Reader;
use quick_xml::escape::{EscapeError, unescape};
use quick_xml::events::attributes::AttrError;
use quick_xml::events::{BytesStart, Event};

use super::names::Side;
use super::{MAX_FILES, ReadError};

/// An input or an answer, named as if it were a file.
pub(super) struct Part {
    pub name: String,
    pub side: Side,
    pub bytes: Vec<u8>,
    /// The sample is usually among the tests too, so it counts only when there are none.
    pub is_spare_sample: bool,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum XmlError {
    Syntax(#[from] quick_xml::Error),
    Attribute(#[from] AttrError),
    Entity(#[from] EscapeError),
    CutShort,
    MarkupInTest,
    TooManyTests,
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Part>, ReadError> {
    // The tests are ASCII, so a statement in another encoding does no harm.
    let xml = tempter_core::maze::text::decoded(bytes);
    let mut reader = Reader::from_str(&xml);
    reader.config_mut().expand_empty_elements = true;
    let items = read_items(&mut reader).map_err(|cause| {
        let read = xml.bytes().take(reader.buffer_position() as usize);
        ReadError::BadXml { line: 1 + read.filter(|&byte| byte == b'\n').count(), cause }
    })?;

    let has_several = items.len() > 1;
    let mut parts = Vec::new();
    for (number, Item { samples, tests }) in (1..).zip(items) {
        let folder = if has_several { format!("item{number}/") } else { String::new() };
        if tests.inputs.is_empty() && tests.answers.is_empty() {
            parts.extend(samples.into_parts(&folder));
            continue;
        }
        for sample in samples.into_parts(&format!("{folder}sample")) {
            parts.push(Part { is_spare_sample: true, ..sample });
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
    /// An element with no name, or with one that is taken, is known by its number.
    fn into_parts(self, prefix: &str) -> Vec<Part> {
        let input_names: Vec<_> = self.inputs.iter().map(|input| input.name.clone()).collect();
        let mut parts = Vec::new();
        for (side, ending, elements) in
            [(Side::Input, "in", self.inputs), (Side::Answer, "out", self.answers)]
        {
            let mut taken = HashSet::new();
            for (index, Element { name, text }) in elements.into_iter().enumerate() {
                let given = name.or_else(|| input_names.get(index)?.clone());
                let mut stem = given.unwrap_or_else(|| (index + 1).to_string());
                if !taken.insert(stem.clone()) {
                    stem = format!("{stem}#{}", index + 1);
                }
                let name = format!("{prefix}{stem}.{ending}");
                parts.push(Part { name, side, bytes: text.into_bytes(), is_spare_sample: false });
            }
        }
        parts
    }
}

fn read_items(reader: &mut Reader<&[u8]>) -> Result<Vec<Item>, XmlError> {
    let mut items = Vec::new();
    let mut item = Item::default();
    let (mut depth, mut kept) = (0_usize, 0);
    while kept <= MAX_FILES {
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
                kept += 1;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                if tag.name().as_ref() == "item" {
                    items.push(std::mem::take(&mut item));
                    kept += 1;
                }
            }
            Event::Eof if depth == 0 => return Ok(items),
            Event::Eof => return Err(XmlError::CutShort),
            _ => {}
        }
    }
    Err(XmlError::TooManyTests)
}

fn name_of(tag: &BytesStart) -> Result<Option<String>, XmlError> {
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
