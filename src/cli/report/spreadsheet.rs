//! The marks of a class as CSV, in the form that Excel opens correctly.

use strum::VariantArray;
use tempter_packages::walk::path_text;
use tempter_support::text::{clip, harmless_line};
use tempter_support::{Lang, tr};
use tempter_tasks::data::marking::{Marks, failure_of};

use super::commands::judge_lines::lines;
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
    let mut headings = Vec::new();
    if marks.roll.is_some() {
        headings.extend([tr!("number", "学号"), tr!("name", "姓名")]);
    }
    headings.extend(text::first_headings());
    headings.extend((1..=group_count).map(|number| tr!("subtask {number}", "子任务 {number}")));
    headings.extend([
        tr!("time (ms)", "用时（ms）"),
        tr!("memory (MiB)", "内存（MiB）"),
        tr!("first failing test", "第一个未通过的测试点"),
        tr!("mistake", "错因"),
        tr!("failing input", "出错的输入"),
        tr!("source", "源文件"),
        tr!("same as", "代码相同"),
        tr!("notes", "备注"),
        tr!("doubts about the data", "数据的问题"),
    ]);
    writer.write_record(headings)?;

    // A doubt's further lines only quote the input.
    let doubts = text::doubts_about_data(marks);
    let doubts =
        text_cell(&Vec::from_iter(doubts.iter().filter_map(|it| it.lines().next())).join(" | "));
    for line in lines(marks) {
        let mut cells = Vec::new();
        if marks.roll.is_some() {
            cells.push(line.student.map(|student| number_cell(&student.id)).unwrap_or_default());
            cells.push(line.student.map(|student| text_cell(&student.name)).unwrap_or_default());
        }
        cells.extend([text_cell(&line.submission), line.label(), line.score()]);
        for group in 0..group_count {
            cells.push(match line.row.and_then(|row| row.tested()) {
                Some(tested) => text::short_number(tested.results.earned[group]),
                None => line.score(),
            });
        }
        let cases = line.row.and_then(failure_of).into_iter().flat_map(|failure| &failure.cases);
        let input: Vec<String> = cases.map(|case| one_line(&case.maze)).collect();
        cells.extend([
            line.cell(text::milliseconds),
            line.cell(text::mebibytes),
            line.cell(|row| text_cell(marks.first_failing_test(row).unwrap_or_default())),
            text_cell(&line.cell(text::mistake)),
            text_cell(&input.join(&tr!(", then ", "，接着 "))),
            line.cell(|row| text_cell(&path_text(&row.source))),
            text_cell(&line.same_as),
            text_cell(&text::sentences(&line.all_notes())),
            doubts.clone(),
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

/// A spreadsheet drops leading zeros, rounds a long number, and reads `1-2` as a date, even in
/// quotes. It shows `="007"` as it is.
fn number_cell(id: &str) -> String {
    const MOST_DIGITS_SHOWN: usize = 11;
    let is_safe =
        id.parse::<u64>().is_ok_and(|it| it.to_string() == id) && id.len() <= MOST_DIGITS_SHOWN;
    let is_like_a_number = id.chars().all(|c| c.is_ascii_digit() || "-/.:Ee".contains(c));
    if is_like_a_number && !is_safe { format!("=\"{id}\"") } else { text_cell(id) }
}

/// Whether `text` begins as our spreadsheets do, in either language.
pub(crate) fn is_our_spreadsheet(text: &str) -> bool {
    Lang::VARIANTS.iter().any(|lang| {
        let headings = lang.speak_during(text::first_headings).join(",");
        // Excel leaves the quotes out when it saves the file again.
        text.lines().next().is_some_and(|line| line.replace('"', "").contains(&headings))
    })
}
