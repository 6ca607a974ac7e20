//! FPS XML 1.2, kept to what its strictest importer, QingdaoU, accepts.

use quick_xml::escape::partial_escape;

use super::statement::{CHINESE, ENGLISH, SOURCE, paragraphs, samples};
use super::{MIB, PackError, PackWarning, Package, hydro, padded};

const HYDRO_LARGEST_FILE: u64 = 64 * MIB;

const QINGDAO_LONGEST_TITLE: usize = 128;

pub(super) fn check_settings(package: &Package) -> Result<(), PackError> {
    let characters = package.name.chars().count();
    if characters > QINGDAO_LONGEST_TITLE {
        return Err(PackError::LongNameInFps { most: QINGDAO_LONGEST_TITLE, characters });
    }
    package.mebibytes().map(drop)
}

pub(super) fn document(package: &Package) -> Result<String, PackError> {
    if let Some(index) = package.tests.iter().position(|test| test.answer.is_empty()) {
        return Err(PackError::EmptyAnswerInFps(index + 1));
    }
    let (time, unit) = package.time();
    let memory = package.mebibytes()?;
    let mut xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <fps version=\"1.2\">\n<item>\n\
         <title>{}</title>\n\
         <time_limit unit=\"{unit}\">{time}</time_limit>\n\
         <memory_limit unit=\"mb\">{memory}</memory_limit>\n",
        partial_escape(&package.name)
    );
    for (tag, english, chinese) in [
        ("description", ENGLISH.description, CHINESE.description),
        ("input", ENGLISH.input, CHINESE.input),
        ("output", ENGLISH.output, CHINESE.output),
    ] {
        xml += &element(tag, "", (paragraphs(english) + &paragraphs(chinese)).as_bytes());
    }
    for (input, answer) in samples(&package.tests) {
        xml += &element("sample_input", "", input);
        xml += &element("sample_output", "", answer);
    }
    for (id, group) in (1..).zip(package.groups()) {
        // FPS has no place for points. Importers pass over this attribute, and tempter reads it back.
        let points = match package.subtasks.is_empty() {
            true => String::new(),
            false => format!(" subtask_points=\"{}\"", group.points),
        };
        for index in group.indices {
            // Hydro makes an all-or-nothing subtask of the names that begin alike.
            let name = format!(" name=\"{id}-{}\"", padded(index + 1, package.tests.len()));
            xml += &element("test_input", &format!("{name}{points}"), &package.tests[index].input);
            xml += &element("test_output", &name, &package.tests[index].answer);
        }
    }
    let scoring = [ENGLISH, CHINESE].map(|statement| statement.scoring(&package.subtasks));
    xml += &match scoring {
        [Some(english), Some(chinese)] => {
            element("hint", "", (paragraphs(&english) + &paragraphs(&chinese)).as_bytes())
        }
        _ => "<hint></hint>\n".into(),
    };
    Ok(xml + &ending())
}

fn ending() -> String {
    // Hydro makes a tag of each word of the source.
    let source = SOURCE.replace(' ', "");
    format!("<source>{source}</source>\n</item>\n</fps>\n")
}

/// Whether the file has our statement and ends as ours do.
pub(super) fn is_ours(bytes: &[u8]) -> bool {
    let xml = String::from_utf8_lossy(bytes);
    xml.ends_with(&ending()) && xml.contains(&paragraphs(ENGLISH.description))
}

/// Importers store the text exactly as written, so nothing is indented.
fn element(tag: &str, attributes: &str, text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text).replace("]]>", "]]]]><![CDATA[>");
    format!("<{tag}{attributes}><![CDATA[{text}]]></{tag}>\n")
}

/// Hydro's limits, which the other importers do not share.
pub(super) fn warnings(package: &Package) -> Vec<PackWarning> {
    let mut warnings = Vec::new();
    if let Err(refusal) = hydro::check_total(package, package.tests.len()) {
        warnings.push(PackWarning::RefusedByOne(refusal));
    } else {
        warnings.extend(hydro::warning_for_java(package));
    }
    if package.size() > HYDRO_LARGEST_FILE {
        warnings.push(PackWarning::FpsTooLargeForHydro);
    }
    warnings
}
