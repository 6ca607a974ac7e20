//! FPS XML 1.2, kept to what its strictest importer, QingdaoU, accepts.

use quick_xml::escape::partial_escape;
use tempter_runner::MIB;
use tempter_support::text::decode;

use super::files::padded;
use super::findings::{PackError, PackWarning};
use super::hydro;
use super::package::{Package, Problem};
use super::statement::paragraphs;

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
        return Err(PackError::EmptyAnswerInFps(index + 1, package.problem.case_name));
    }
    let (time, unit) = package.time_with_unit();
    let memory = package.mebibytes()?;
    let mut xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <fps version=\"1.2\">\n<item>\n\
         <title>{}</title>\n\
         <time_limit unit=\"{unit}\">{time}</time_limit>\n\
         <memory_limit unit=\"mb\">{memory}</memory_limit>\n",
        partial_escape(&package.name)
    );
    let statements = &package.problem.statements;
    xml += &html_element("description", statements.iter().map(|it| it.description.clone()));
    xml += &html_element("input", statements.iter().map(|it| it.input.clone()));
    xml += &html_element("output", statements.iter().map(|it| it.output.clone()));
    for sample in package.samples() {
        xml += &element("sample_input", "", &sample.input);
        xml += &element("sample_output", "", &sample.answer);
    }
    for (id, group) in (1..).zip(package.groups()) {
        // FPS has no place for points. Importers ignore this attribute, and tempter reads it back.
        let mut points = String::new();
        if !package.subtasks.is_empty() {
            points = format!(" subtask_points=\"{}\"", group.points);
        }
        for index in group.indices {
            // Hydro makes an all-or-nothing subtask of the names that begin alike.
            let name = format!(" name=\"{id}-{}\"", padded(index + 1, package.tests.len()));
            xml += &element("test_input", &format!("{name}{points}"), &package.tests[index].input);
            xml += &element("test_output", &name, &package.tests[index].answer);
        }
    }
    if package.subtasks.is_empty() {
        xml += "<hint></hint>\n";
    } else {
        xml += &html_element("hint", statements.iter().map(|it| it.scoring(&package.subtasks)));
    }
    Ok(xml + &ending(&package.problem))
}

fn ending(problem: &Problem) -> String {
    format!("<source>{}</source>\n</item>\n</fps>\n", problem.id())
}

/// Whether the file has the problem's first statement, and ends as ours do.
pub(super) fn is_ours(bytes: &[u8], problem: &Problem) -> bool {
    let Some(statement) = problem.statements.first() else { return false };
    let xml = decode(bytes);
    xml.ends_with(&ending(problem)) && xml.contains(&paragraphs(&statement.description))
}

/// An element with the paragraphs of each text in turn.
fn html_element(tag: &str, texts: impl Iterator<Item = String>) -> String {
    let html: String = texts.map(|text| paragraphs(&text)).collect();
    element(tag, "", html.as_bytes())
}

/// Importers store the text exactly as written, so nothing is indented.
fn element(tag: &str, attributes: &str, text: &[u8]) -> String {
    let text = decode(text).replace("]]>", "]]]]><![CDATA[>");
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
