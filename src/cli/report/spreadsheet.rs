//! The marks of a class as CSV, in the form that Excel opens correctly.

use strum::VariantArray;
use tempter_support::text::{clip, harmless_line};
use tempter_support::{Lang, tr};
use tempter_tasks::data::marking::{Marks, failure_of};

use super::commands::judge_text as text;
use super::drawing::one_line;

/// Without it, Excel reads the file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A spreadsheet reads a cell that begins with one of these as a formula.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Longer texts are cut, well below the 32,767 characters that a cell can hold in Excel.
const CELL_WIDTH: usize = 2000;

pub(crate) fn marks(marks: &Marks) -> csv::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        // Where the list separator is not a comma, a bare `;` in a name would begin a cell.
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let group_count = marks.tests.set.groups.len();
    let mut headings = text::first_headings();
    headings.extend((1..=group_count).map(|number| tr!("subtask {number}", "子任务 {number}")));
    headings.extend([
        tr!("time (ms)", "用时（ms）"),
        tr!("memory (MiB)", "内存（MiB）"),
        tr!("first failing test", "第一个未通过的测试点"),
        tr!("mistake", "错因"),
        tr!("failing input", "出错的输入"),
        tr!("source", "源文件"),
    ]);
    writer.write_record(headings)?;

    for (row, name) in marks.rows.iter().zip(text::names(marks)) {
        let mut cells = vec![text_cell(&name), text::label(row), text::score(row)];
        for group in 0..group_count {
            cells.push(match row.tested() {
                Some(tested) => text::short_number(tested.results.earned[group]),
                None => text::score(row),
            });
        }
        let cases = failure_of(row).into_iter().flat_map(|failure| &failure.cases);
        let input: Vec<String> = cases.map(|case| one_line(&case.maze)).collect();
        cells.extend([
            text::milliseconds(row),
            text::mebibytes(row),
            text_cell(marks.first_failing_test(row).unwrap_or_default()),
            text_cell(&text::mistake(row)),
            text_cell(&input.join(&tr!(", then ", "，接着 "))),
            text_cell(&row.source.to_string_lossy()),
        ]);
        writer.write_record(cells)?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// A cell for text that a student may have chosen, and that must not be run as a formula.
fn text_cell(text: &str) -> String {
    let text = clip(&harmless_line(text), CELL_WIDTH);
    if text.trim_start().starts_with(FORMULA_STARTS) { format!("'{text}") } else { text }
}

/// Whether `text` begins as our spreadsheets do, in either language.
pub(crate) fn is_our_spreadsheet(text: &str) -> bool {
    Lang::VARIANTS.iter().any(|lang| {
        let headings = lang.speak_during(text::first_headings).join("\",\"");
        text.starts_with(&format!("{BYTE_ORDER_MARK}\"{headings}\""))
    })
}
