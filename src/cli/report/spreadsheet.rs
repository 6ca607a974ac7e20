//! The marks of a class as CSV, in the form that Excel opens rightly.

use strum::VariantArray;
use tempter_support::text::harmless_line;
use tempter_support::{Lang, Words, either, format_either};

use super::commands::judge::short_number;
use super::drawing::one_line;
use super::screen::clip;
use crate::tasks::data::marking::Marks;

/// Without it, Excel reads the file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

const FIRST_HEADINGS: [Words; 3] =
    [Words("submission", "提交"), Words("verdict", "结果"), Words("score", "得分")];
const LAST_HEADINGS: [Words; 6] = [
    Words("time (ms)", "用时（ms）"),
    Words("memory (MiB)", "内存（MiB）"),
    Words("first failing test", "第一个未通过的测试点"),
    Words("mistake", "错因"),
    Words("failing input", "出错的输入"),
    Words("source", "源文件"),
];

/// A spreadsheet takes a cell that begins so for a formula, in full width too.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Excel holds 32,767 characters in a cell.
const CELL_WIDTH: usize = 2000;

pub(crate) fn marks(marks: &Marks) -> csv::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        // Where the list separator is not a comma, a bare `;` in a name would begin a cell.
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let groups = 0..marks.paper.groups.len();
    let mut headings = Vec::from(FIRST_HEADINGS.map(|heading| heading.get().to_owned()));
    headings
        .extend(groups.clone().map(|index| format_either!("subtask {}", "子任务 {}", index + 1)));
    headings.extend(LAST_HEADINGS.map(|heading| heading.get().to_owned()));
    writer.write_record(headings)?;

    for (row, name) in marks.rows.iter().zip(marks.names()) {
        let mut cells = vec![text(&name), row.label(), row.score_text()];
        for index in groups.clone() {
            cells.push(match row.performance() {
                Some(ran) => short_number(ran.sheet.earned[index]),
                None => row.score_text(),
            });
        }
        let cases = row.failure().into_iter().flat_map(|failure| &failure.cases);
        let input: Vec<String> = cases.map(|case| one_line(&case.maze)).collect();
        cells.extend([
            row.milliseconds(),
            row.mebibytes(),
            text(marks.first_failing_test(row).unwrap_or_default()),
            text(&row.mistake()),
            text(&input.join(either(", then ", "，接着 "))),
            text(&row.source.to_string_lossy()),
        ]);
        writer.write_record(cells)?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// Somebody's words, which must stay words.
fn text(words: &str) -> String {
    let words = clip(&harmless_line(words), CELL_WIDTH);
    if words.trim_start().starts_with(FORMULA_STARTS) { format!("'{words}") } else { words }
}

/// Whether a file that begins so is one of these.
pub(crate) fn is_our_spreadsheet(text: &str) -> bool {
    let headings = |lang: &Lang| lang.speak_during(|| FIRST_HEADINGS.map(Words::get).join("\",\""));
    let begins_with = |headings| text.starts_with(&format!("{BYTE_ORDER_MARK}\"{headings}\""));
    Lang::VARIANTS.iter().map(headings).any(begins_with)
}
