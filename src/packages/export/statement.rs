//! Writes the statement of a problem as TeX, Markdown and HTML.

use std::path::Path;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use quick_xml::escape::partial_escape;
use sha2::{Digest, Sha256};
use tempter_runner::MIB;
use tempter_runner::build::NotASource;
use tempter_support::Lang;
use tempter_support::text::{decode, harmless};

use super::findings::PackError;
use super::package::{Package, Statement, Subtask};
use crate::walk::{Walker, open_file};

const MAX_BYTES: u64 = 4 * MIB;

/// How the last line of a statement's own file begins.
const SEAL: &str = "\n<!-- tempter ";

/// Reads the user's own Markdown.
pub fn read_statement(path: &Path) -> Result<String, PackError> {
    let bytes = open_file(path).and_then(|file| Walker::new(0, MAX_BYTES).read_all(file));
    let bytes = bytes.map_err(|error| PackError::UnreadableStatement(path.into(), error))?;
    let text = harmless(&decode(&bytes).replace("\r\n", "\n").replace('\r', "\n"));
    if NotASource::of(path, &bytes).is_some() || text.trim().is_empty() {
        return Err(PackError::StatementNotText(path.into()));
    }
    Ok(text)
}

/// The statement in every language, for a format that has no place for one. Its last line has a hash
/// of the rest, which tells whether anybody has edited it.
pub fn markdown_file(package: &Package) -> Option<String> {
    let ours: Vec<_> = package.problem.statements.iter().map(|it| it.markdown(package)).collect();
    let text = package.own_statement.clone().unwrap_or(ours.join("\n---\n\n"));
    (!text.is_empty()).then(|| sealed(&text))
}

fn sealed(text: &str) -> String {
    let hash: String = Sha256::digest(text)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{text}{SEAL}{hash} -->\n")
}

/// Whether [`markdown_file`] wrote exactly this.
pub fn is_unchanged(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    text.rsplit_once(SEAL).is_some_and(|(statement, _)| sealed(statement) == text)
}

impl Statement {
    pub(super) fn language_code(&self) -> &'static str {
        self.language.into()
    }

    /// Chooses by the statement's language, where `tr!` would choose by the user's.
    fn pick<T>(&self, english: T, chinese: T) -> T {
        match self.language {
            Lang::English => english,
            Lang::Chinese => chinese,
        }
    }

    /// The rule for scoring, and a paragraph on each subtask.
    pub(super) fn scoring(&self, subtasks: &[Subtask]) -> String {
        let mut text = String::from(self.pick(
            "A subtask gives its points only if all of its tests are passed.",
            "本题采用捆绑测试：通过一个子任务的全部测试点才能得到它的分数。",
        ));
        for (number, Subtask { points, english_bounds, chinese_bounds, .. }) in (1..).zip(subtasks)
        {
            text += &self.pick(
                format!("\n\nSubtask {number} ({points} points): {english_bounds}."),
                format!("\n\n子任务 {number}（{points} 分）：{chinese_bounds}。"),
            );
        }
        text
    }

    /// The heading and the text of each section before the samples.
    fn sections(&self, subtasks: &[Subtask]) -> Vec<(&'static str, String)> {
        let mut sections = vec![
            (self.pick("Description", "题目描述"), self.description.clone()),
            (self.pick("Input", "输入格式"), self.input.clone()),
            (self.pick("Output", "输出格式"), self.output.clone()),
        ];
        if !subtasks.is_empty() {
            sections.push((self.pick("Scoring", "数据范围"), self.scoring(subtasks)));
        }
        sections
    }

    pub(super) fn markdown(&self, package: &Package) -> String {
        let mut markdown = String::new();
        for (heading, text) in self.sections(&package.subtasks) {
            markdown += &format!("## {heading}\n\n{text}\n\n");
        }
        markdown += &format!("## {}\n", self.pick("Sample", "样例"));
        // Hydro shows code blocks named `input1` and `output1` side by side.
        for (number, sample) in (1..).zip(package.samples()) {
            markdown += &format!("\n```input{number}\n{}```\n", decode(sample.input.head()));
            markdown += &format!("\n```output{number}\n{}```\n", decode(sample.answer.head()));
        }
        if !self.sample_note.is_empty() {
            markdown += &format!("\n{}\n", self.sample_note);
        }
        markdown
    }

    fn html(&self, package: &Package) -> String {
        let mut html = format!("<section lang=\"{}\">\n", self.language_code());
        for (heading, text) in self.sections(&package.subtasks) {
            html += &format!("<h2>{heading}</h2>\n{}", paragraphs(&text));
        }
        html += &format!("<h2>{}</h2>\n", self.pick("Sample", "样例"));
        for sample in package.samples() {
            for text in [&sample.input, &sample.answer] {
                html += &format!("<pre>{}</pre>\n", partial_escape(decode(text.head())));
            }
        }
        if !self.sample_note.is_empty() {
            html += &paragraphs(&self.sample_note);
        }
        html + "</section>\n"
    }
}

/// The user's statement or the English one. It has no samples, because the judge's tools add them.
pub(super) fn tex(package: &Package) -> String {
    let Package { name, problem, subtasks, .. } = package;
    // problemtools prefers this comment to `\problemname`, and takes it literally.
    let mut tex = format!("%% plainproblemname: {name}\n");
    // A plain TeX installation may have no fonts for anything beyond ASCII.
    let name = escape_tex(if name.is_ascii() { name } else { &problem.title });
    tex += &format!("\\problemname{{{name}}}\n\n");
    if let Some(markdown) = &package.own_statement {
        return tex + &tex_of_markdown(markdown);
    }
    let english = problem.statements.iter().find(|it| it.language == Lang::English);
    let Some(statement) = english else { return tex };
    tex += &format!("{}\n", statement.description);
    for (heading, text) in &statement.sections(subtasks)[1..] {
        tex += &format!("\n\\section*{{{heading}}}\n\n{text}\n");
    }
    if !statement.sample_note.is_empty() {
        tex += &format!("\n\\section*{{Note}}\n\n{}\n", statement.sample_note);
    }
    tex
}

/// Keeps the words, the headings, the lines of code and the formulas, and no other formatting.
fn tex_of_markdown(markdown: &str) -> String {
    let (mut tex, mut is_code) = (String::new(), false);
    for event in Parser::new_ext(markdown, Options::ENABLE_MATH) {
        match event {
            Event::Start(Tag::Heading { .. }) => tex += "\\section*{",
            Event::End(TagEnd::Heading(_)) => tex += "}\n\n",
            Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => is_code = !is_code,
            Event::Text(text) if is_code => {
                tex.extend(text.lines().map(|it| format!("\\texttt{{{}}}\n\n", escape_tex(it))));
            }
            Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) | Event::Html(text) => {
                tex += &escape_tex(&text)
            }
            Event::InlineMath(math) | Event::DisplayMath(math) => tex += &format!("${math}$"),
            Event::SoftBreak | Event::HardBreak => tex.push('\n'),
            Event::End(TagEnd::Paragraph | TagEnd::Item) => tex += "\n\n",
            _ => {}
        }
    }
    tex
}

/// HTML in the Markdown is shown as text, so that `a<b` and `<T>` are not lost.
pub(super) fn html_of_markdown(markdown: &str) -> String {
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        other => other,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

/// A whole page, with the statement in each language.
pub(super) fn html_page(package: &Package) -> String {
    let (name, statements) = (partial_escape(&package.name), &package.problem.statements);
    let sections: Vec<_> = statements.iter().map(|it| it.html(package)).collect();
    let body = package.own_statement.as_deref().map_or(sections.join("<hr>\n"), html_of_markdown);
    let language = statements.first().map_or("en", Statement::language_code);
    format!(
        "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <title>{name}</title>\n</head>\n<body>\n<h1>{name}</h1>\n{body}</body>\n</html>\n"
    )
}

/// Plain paragraphs as HTML.
pub(super) fn paragraphs(text: &str) -> String {
    text.split("\n\n").map(|paragraph| format!("<p>{paragraph}</p>\n")).collect()
}

fn escape_tex(text: &str) -> String {
    let escape = |c| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '<' => "\\textless{}".into(),
        '>' => "\\textgreater{}".into(),
        '|' => "\\textbar{}".into(),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
