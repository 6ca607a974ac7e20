//! FPS XML 1.2, kept to what its strictest importer, QingdaoU, accepts.

use anyhow::{Result, ensure};
use quick_xml::escape::partial_escape;

use super::statement::{CHINESE, ENGLISH, SOURCE, paragraphs, samples};
use super::{MIB, Package, hydro, padded};

pub(super) fn document(package: &Package) -> Result<String> {
    let (time, unit) = package.time();
    let memory = package.mebibytes("FPS")?;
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
    for (number, test) in (1..).zip(&package.tests) {
        let name = format!(" name=\"{}\"", padded(number, package.tests.len()));
        xml += &element("test_input", &name, &test.input);
        xml += &element("test_output", &name, &test.answer);
    }
    // Hydro makes a tag of each word of the source.
    let source = SOURCE.replace(' ', "");
    Ok(xml + &format!("<hint></hint>\n<source>{source}</source>\n</item>\n</fps>\n"))
}

/// Importers store the text exactly as written, so nothing is indented.
fn element(tag: &str, attributes: &str, text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text).replace("]]>", "]]]]><![CDATA[>");
    format!("<{tag}{attributes}><![CDATA[{text}]]></{tag}>\n")
}

pub(super) fn check(package: &Package) -> Result<()> {
    package.mebibytes("FPS")?;
    for (number, test) in (1..).zip(&package.tests) {
        ensure!(
            !test.answer.is_empty(),
            "test {number} has no maze, and QingdaoU refuses an FPS file with an empty answer"
        );
    }
    Ok(())
}

/// Hydro's limits, which the other importers do not share.
pub(super) fn warnings(package: &Package) -> Vec<String> {
    let total = hydro::check_total(package).err().map(|error| error.to_string());
    let size = (package.size() > 64 * MIB).then(|| "Hydro refuses FPS files above 64 MiB".into());
    total.into_iter().chain(size).collect()
}
