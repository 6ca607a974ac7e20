//! Reads the list of students, as Excel and WPS save it.

use std::collections::HashSet;
use std::io::Read;
use std::path::Path;

use tempter_runner::MIB;
use tempter_runner::build::NotASource;
use tempter_support::text::decode;

use crate::walk::{ReadError, open_file};

const MAX_BYTES: u64 = 4 * MIB;

/// Headings in lower case and without spaces, the surest first. `No.` often only counts the rows.
#[rustfmt::skip]
const NUMBER_HEADINGS: [&str; 15] = [
    "学号", "學號", "学号/工号", "准考证号", "考号", "studentnumber", "studentid", "studentno", "sisuserid",
    "idnumber", "id", "number", "编号", "账号", "username",
];
const NAME_HEADINGS: [&str; 8] =
    ["姓名", "学生姓名", "名字", "name", "fullname", "studentname", "student", "firstname"];
const SURNAME_HEADINGS: [&str; 2] = ["lastname", "surname"];

#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    /// The student number, exactly as it is written.
    pub id: String,
    pub name: String,
}

/// Each `u64` is the number of a line.
#[derive(Debug, thiserror::Error)]
pub enum RosterError {
    Unreadable(ReadError),
    /// It is a spreadsheet's own file, and not CSV.
    NotText,
    Empty,
    UnknownColumns,
    NoNumber(u64),
    /// A spreadsheet has rounded the number to something like `2.02101E+11`.
    Rounded(u64, String),
    Repeated(u64, String),
}

struct Line {
    number: u64,
    cells: Vec<String>,
}

/// The indices of the columns.
struct Columns {
    id: usize,
    name: usize,
    surname: Option<usize>,
}

pub fn read_roster(path: &Path) -> Result<Vec<Student>, RosterError> {
    let mut bytes = Vec::new();
    let file = open_file(path).map_err(RosterError::Unreadable)?;
    file.take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|it| RosterError::Unreadable(it.into()))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(RosterError::Unreadable(ReadError::TooManyBytes(MAX_BYTES)));
    }
    parse_roster(&bytes)
}

pub fn parse_roster(bytes: &[u8]) -> Result<Vec<Student>, RosterError> {
    if NotASource::of(Path::new(""), bytes).is_some() {
        return Err(RosterError::NotText);
    }
    let mut lines = lines_of(&decode(bytes));
    // A title may stand above the headings.
    let headings =
        lines.iter().enumerate().find_map(|(at, line)| Some((at, columns_by_heading(line)?)));
    let columns = match headings {
        Some((at, columns)) => {
            lines.drain(..=at);
            columns
        }
        None => columns_by_contents(&mut lines)?,
    };

    let (mut students, mut ids) = (Vec::new(), HashSet::new());
    for Line { number, cells } in lines {
        let cell = |column: usize| cells.get(column).cloned().unwrap_or_default();
        let (id, surname) = (cell(columns.id), columns.surname.map(cell).unwrap_or_default());
        if id.is_empty() {
            return Err(RosterError::NoNumber(number));
        } else if id.to_lowercase().contains("e+") {
            return Err(RosterError::Rounded(number, id));
        } else if !ids.insert(id.to_lowercase()) {
            return Err(RosterError::Repeated(number, id));
        }
        students
            .push(Student { id, name: format!("{} {surname}", cell(columns.name)).trim().into() });
    }
    if students.is_empty() { Err(RosterError::Empty) } else { Ok(students) }
}

/// The lines that have anything in them. Excel parts cells with a tab in "Unicode text", and with `;`
/// where the comma is the decimal point.
fn lines_of(text: &str) -> Vec<Line> {
    let lines_with =
        |mark: &u8| text.split(['\r', '\n']).filter(|it| it.as_bytes().contains(mark)).count();
    let delimiter = [b'\t', b';', b','].into_iter().max_by_key(lines_with).unwrap_or(b',');
    let mut builder = csv::ReaderBuilder::new();
    let reader =
        builder.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let mut lines = Vec::new();
    for (number, record) in (1..).zip(reader.into_records().flatten()) {
        let cells: Vec<String> = record.iter().map(plain_cell).collect();
        if cells.iter().any(|cell| !cell.is_empty()) && !cells[0].starts_with("sep=") {
            lines.push(Line { number, cells });
        }
    }
    lines
}

/// `="007"` and `'007` are ways to keep a number as text.
fn plain_cell(cell: &str) -> String {
    let cell = cell.trim();
    let quoted = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    quoted.or(cell.strip_prefix('\'')).unwrap_or(cell).trim().into()
}

fn columns_by_heading(line: &Line) -> Option<Columns> {
    let plain = |cell: &String| cell.to_lowercase().replace([' ', '\u{3000}', '_', '.'], "");
    let headings: Vec<String> = line.cells.iter().map(plain).collect();
    let find =
        |known: &[&str]| known.iter().find_map(|it| headings.iter().position(|own| own == it));
    let (id, name) = (find(&NUMBER_HEADINGS)?, find(&NAME_HEADINGS)?);
    Some(Columns {
        id,
        name,
        surname: find(&SURNAME_HEADINGS).filter(|_| headings[name] == "firstname"),
    })
}

/// Without known headings, the first two columns are used, and the one with digits is the number. A
/// first line with no digit in that column is taken for headings.
fn columns_by_contents(lines: &mut Vec<Line>) -> Result<Columns, RosterError> {
    let has_digit = |line: &Line, column: usize| {
        line.cells.get(column).is_some_and(|cell| cell.contains(|c: char| c.is_ascii_digit()))
    };
    let has_numbers =
        |column| lines.iter().skip(usize::from(lines.len() > 1)).all(|it| has_digit(it, column));
    let is_wide = lines.iter().any(|line| line.cells.iter().skip(2).any(|cell| !cell.is_empty()));
    let (id, name) = match (has_numbers(0), has_numbers(1)) {
        _ if lines.is_empty() => return Err(RosterError::Empty),
        _ if lines.iter().all(|line| line.cells.len() < 2) => {
            return Err(RosterError::UnknownColumns);
        }
        (true, true) if is_wide => return Err(RosterError::UnknownColumns),
        (true, _) => (0, 1),
        (false, true) => (1, 0),
        (false, false) => return Err(RosterError::UnknownColumns),
    };
    if !has_digit(&lines[0], id) {
        lines.remove(0);
    }
    Ok(Columns { id, name, surname: None })
}

#[cfg(test)]
mod tests {
    use tempter_support::text::{Encoding, encode};

    use super::*;

    #[test]
    fn every_way_to_save_a_roster_gives_the_same_students() {
        let student = |id: &str, name: &str| Student { id: id.into(), name: name.into() };
        let expected = [student("007", "张三"), student("202101010101010101", "Ann Lee")];
        let plain = "007,张三\n202101010101010101,Ann Lee\n";
        let saved_as =
            |label: &str, text: &str| encode(text, Encoding::for_label(label.as_bytes()).unwrap());
        for bytes in [
            plain.into(),
            saved_as("gbk", &format!("学号,姓名\r\n{plain},\r\n")),
            saved_as("utf-16le", &format!("\u{feff}Nr\tWer\r\n{}", plain.replace(',', "\t"))),
            format!("sep=;\r{}", plain.replace(',', ";").replace('\n', "\r")).into(),
            "名单,,\n序号,姓 名,学号\n1,张三,=\"007\"\n2, Ann Lee ,'202101010101010101".into(),
            "First name,Last name,ID number\n张三,,\"007\t\"\nAnn,Lee,202101010101010101".into(),
        ] {
            assert_eq!(parse_roster(&bytes).unwrap(), expected, "{}", decode(&bytes));
        }
    }

    #[test]
    fn a_roster_that_cannot_be_trusted_is_refused_with_the_cause() {
        for (text, words) in [
            ("1,a\n2.02101E+11,b", "row 2 has 2.02101E+11"),
            ("1,a\n1,b", "twice"),
            ("id,name\n,a", "row 2 has no student number"),
            ("1,2021,a\n2,2022,b", "headings"),
            ("No.,Matric No,Name\n1,A2021,a", "headings"),
            ("PK\x03\x04", "CSV"),
            ("学号,姓名\n", "no student"),
        ] {
            let message = parse_roster(text.as_bytes()).unwrap_err().to_string();
            assert!(message.contains(words), "{message}");
        }
    }
}
