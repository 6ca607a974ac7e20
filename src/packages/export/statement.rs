//! Writes the statement of a problem as TeX, Markdown and HTML.

use quick_xml::escape::partial_escape;
use tempter_support::Lang;
use tempter_support::text::decode;

use super::package::{Package, Statement, Subtask};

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
            markdown += &format!("\n```input{number}\n{}```\n", decode(&sample.input));
            markdown += &format!("\n```output{number}\n{}```\n", decode(&sample.answer));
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
                html += &format!("<pre>{}</pre>\n", partial_escape(decode(text)));
            }
        }
        html + "</section>\n"
    }
}

/// The English statement, if there is one. It has no samples, because the judge's tools add them.
pub(super) fn tex(package: &Package) -> Option<String> {
    let Package { name, problem, subtasks, .. } = package;
    let statement = problem.statements.iter().find(|it| it.language == Lang::English)?;
    // problemtools prefers this comment to `\problemname`, and takes it literally.
    let mut tex = format!("%% plainproblemname: {name}\n");
    // A plain TeX installation may have no fonts for anything beyond ASCII.
    let name = escape_tex(if name.is_ascii() { name } else { &problem.title });
    tex += &format!("\\problemname{{{name}}}\n\n{}\n", statement.description);
    for (heading, text) in &statement.sections(subtasks)[1..] {
        tex += &format!("\n\\section*{{{heading}}}\n\n{text}\n");
    }
    Some(tex)
}

/// A whole page, with the statement in each language.
pub(super) fn html_page(package: &Package) -> String {
    let name = partial_escape(&package.name);
    let sections: Vec<_> = package.problem.statements.iter().map(|it| it.html(package)).collect();
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <title>{name}</title>\n</head>\n<body>\n<h1>{name}</h1>\n{}</body>\n</html>\n",
        sections.join("<hr>\n")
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
