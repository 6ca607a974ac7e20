//! Each form that the readers take, and each error with its exact place.

use std::io::{self, Read};

use super::*;
use crate::generate::generate;
use crate::maze::maze;

/// Hands over one byte at a time, with an interruption before each.
struct Trickle<'a>(&'a [u8], bool);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1 = !self.1;
        if self.1 { Err(io::ErrorKind::Interrupted.into()) } else { self.0.read(&mut buffer[..1]) }
    }
}

fn place(problem: &ParseError) -> String {
    format!("{}:{}:{} {}", problem.line(), problem.column(), problem.case(), problem.cause())
}

/// The strict form of what was read, and the warnings.
fn read(source: impl Read) -> (Result<String, String>, Vec<String>) {
    let mut warnings = Vec::new();
    let cases: Result<Vec<_>, _> =
        Reader::new(source, |warning| warnings.push(place(&warning))).collect();
    (cases.map(|cases| judge_input(&cases)).map_err(|error| place(&error)), warnings)
}

fn lines(text: &str) -> Vec<u8> {
    text.replace('/', "\n").into()
}

fn assert_begin(found: &[String], expected: &[&str], input: &str) {
    let agree =
        found.len() == expected.len() && found.iter().zip(expected).all(|(f, e)| f.starts_with(e));
    assert!(agree, "{input:?} gave {found:?}");
}

#[test]
fn every_sample_file_reads_as_the_sample_however_it_arrives() {
    let folder =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/inputs")).unwrap();
    let files: Vec<_> =
        folder.filter_map(|entry| std::fs::read(entry.unwrap().path()).ok()).collect();
    assert_eq!(files.len(), 14);
    for bytes in files {
        assert_eq!(read(&bytes[..]).0.as_deref(), Ok(SAMPLE), "{}", bytes.escape_ascii());
        assert_eq!(read(Trickle(&bytes, false)), read(&bytes[..]));
        assert_eq!(Validator::new(&bytes[..]).all(|item| item.is_ok()), bytes == SAMPLE.as_bytes());
    }
}

#[test]
fn other_forms_are_forgiven() {
    let big_endian =
        format!("\u{FEFF}{SAMPLE}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    let gbk = encoding_rs::GBK.encode(&SAMPLE.replace('4', "４").replace('.', "。")).0.into();
    let western = SAMPLE.bytes().map(|byte| if byte == b' ' { 0xA0 } else { byte }).collect();
    let texts = [
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace("\n..", "\r\n.."),
        SAMPLE.replace("0 0 0\n", "\u{1A}"),
        SAMPLE.replace(' ', "\u{200B}"),
        SAMPLE.replace(' ', "\n"),
        SAMPLE.replace("4 5", "04 005"),
        SAMPLE.replace('S', "ｓ"),
        SAMPLE.replace("X.", "X .").replace('\n', " "),
    ];
    for bytes in texts.map(Vec::from).into_iter().chain([big_endian, gbk, western]) {
        assert_eq!(read(&bytes[..]), (Ok(SAMPLE.into()), vec![]), "{}", bytes.escape_ascii());
    }
    assert_eq!(parse_cases("0 0 0"), Ok(vec![]));
}

#[test]
fn what_is_skipped_or_repaired_is_warned_of() {
    let table: [(&str, &str, &[&str]); 12] = [
        (
            "Input 1:/---/2 2 1/SD/..",
            "2 2 1/SD/..",
            &["1:1:1 skipped a title", "2:1:1 skipped a title"],
        ),
        ("1010 Tempter, set 1 2 of 3/2 2 1/SD/..", "2 2 1/SD/..", &["1:1:1 skipped a title"]),
        (
            "```text/2 2 1/SD/../~~~",
            "2 2 1/SD/..",
            &["1:1:1 skipped a code", "5:1:2 skipped a code"],
        ),
        ("2 2 1/SD/../0 0 0// YES", "2 2 1/SD/..", &["6:2:2 ignored everything"]),
        ("2 6 1/S…D/…", "2 6 1/S....D/......", &["2:1:1 read `S…D` as `S....D`", "3:1:1 read"]),
        ("2 5 1/SDX…/XXXXX", "2 5 1/SDX../XXXXX", &["2:1:1 read"]),
        ("2 6 1/SDXXXX/……", "2 6 1/SDXXXX/......", &["3:1:1 read"]),
        ("2 5 1/SXXXX/…D…", "2 5 1/SXXXX/..D..", &["3:1:1 read"]),
        ("2 4 1/ S … D/XXXX", "2 4 1/S..D/XXXX", &["2:2:1 read"]),
        ("2 4 1 S… …D", "2 4 1/S.../...D", &["1:7:1 read", "1:10:1 read"]),
        ("2 3 1/SDX/… 0 0 0", "2 3 1/SDX/...", &["3:1:1 read"]),
        ("2 2 1/SD/../0 0 0/\0", "2 2 1/SD/..", &["5:1:2 ignored"]),
    ];
    for (input, expected, warnings) in table {
        let (text, found) = read(&lines(input)[..]);
        assert_eq!(text, Ok(judge_input(&[maze(expected)])), "{input}");
        assert_begin(&found, warnings, input);
    }
}

#[test]
fn data_pasted_from_a_comment_is_read() {
    let one_case = Ok("2 2 1\nSD\n..\n0 0 0\n".to_owned());
    for text in [
        "2 2 1\nSD\n..\n*/",
        "/*\n2 2 1\nSD\n..\n *****/\n",
        "/* 2 2 1\nSD\n.. */",
        "/*2 2 1\nSD\n..*/",
        "/**/\n2 2 1\nSD\n..\n0 0 0*/",
        "\"\"\"\n2 2 1\nSD\n..\n\"\"\"",
    ] {
        let (cases, warnings) = read(text.as_bytes());
        assert!(cases == one_case && !warnings.is_empty(), "{text:?}: {cases:?}");
    }
    assert!(parse_cases("2 2 1\nSD\n*/").is_err());
    assert!(parse_cases("2 2 1 SD ..\n*/ 2 2 1 SD ..").is_err());
}

#[test]
fn the_limit_on_title_lines_is_allowed() {
    let titled = |lines| parse_cases("Title\n".repeat(lines) + SAMPLE);
    assert_eq!(titled(1000), parse_cases(SAMPLE));
    assert_eq!(titled(1001).unwrap_err().line(), 1001);
}

#[test]
fn each_error_names_its_place_and_cause() {
    let table = [
        ("", "1:1:1 the input is empty"),
        ("Title/", "1:6:1 no line is a header"),
        ("1 2 1", "1:1:1 N (rows) is 1, but must be from 2 to 6"),
        ("2 7 1", "1:3:1 M (columns) is 7"),
        ("2/7/1", "2:1:1 M (columns) is 7"),
        ("2 2 0", "1:5:1 T (time) is 0"),
        ("0 0 1", "1:1:1 N (rows) is 0"),
        ("2 2 99999999999999999999999", "1:5:1 T (time) is far too large"),
        ("2 2", "1:4:1 the input ends inside a header: T is missing"),
        ("2 2 five", "1:5:1 expected a whole number for T"),
        ("2 2/SD/..", "2:1:1 expected a whole number for T"),
        ("2,2,1/SD/..", "1:1:1 expected a whole number for N"),
        ("Input 2 2 1 SD ../2 2 1/SD/..", "1:1:1 expected a whole number for N"),
        ("``` 2 2 1 SD ../2 2 1/SD/..", "1:1:1 expected a whole number for N"),
        ("SD/..", "1:1:1 expected a header `N M T`, found cells"),
        ("2 2 1/SD/../..", "4:1:2 expected a header `N M T`, found cells"),
        ("2 2 1/SD/../YES", "4:1:2 expected a whole number for N"),
        ("PK\u{3}\u{4}", "1:1:1 this is binary data"),
        ("2 2 1/S\0/..", "2:2:1 this is binary data"),
        ("2 2 1/S\u{FFFD}/..", "2:2:1 this is binary data"),
        ("2 3 3/S#./..D", "2:2:1 unknown character '#'"),
        ("2 2 1/SD/01", "3:1:1 unknown character '0'"),
        ("2 3 3/S.../..D", "2:4:1 the row is too long: its length is 4, but M is 3"),
        ("2 2 1/S..D", "2:3:1 the row is too long"),
        ("3 3 4/S../../..D", "3:3:1 the row is too short: its length is 2, but M is 3"),
        ("2 3 4 S.. .D 0 0 0", "1:13:1 the row is too short"),
        ("3 3 4/S../..D/0 0 0", "4:1:1 a row is missing: N is 3, but the maze ends after 2"),
        ("2 2 1/SD", "2:3:1 a row is missing"),
        ("2 3 2/S.S/.D.", "2:3:1 a second S"),
        ("2 2 1/SD/../2 2 2/SD/. d", "6:3:2 a second D"),
        ("2 2 1/SD/../2 2 1/S./..", "4:1:2 the maze has no D"),
        ("2 2 1 SD .. 2 2 1 D. ..", "1:13:2 the maze has no S"),
        ("2 2 1 SD .. 2 2 1/D./..", "1:13:2 the maze has no S"),
        ("2 6 5/S...../…D…", "3:1:1 several `…` make the row ambiguous: ...D.. or ..D..."),
        ("2 3 5/SDX/……", "3:1:1 the row is too long"),
        ("2 3 5/S…D/...", "2:1:1 the row is too long"),
    ];
    for (input, expected) in table {
        assert_begin(&[read(&lines(input)[..]).0.unwrap_err()], &[expected], input);
    }
}

#[test]
fn an_error_shows_the_line_with_a_caret() {
    let shown = |text: &str| text.parse::<Maze>().unwrap_err().to_string();
    let expected =
        "line 2, column 3, case 1: a second S: a maze has exactly one\n  | Ｓ?S\n  |    ^";
    assert_eq!(shown("2 2 1\nＳ\tS\n"), expected);
    let long = shown(&format!("2 2 1\n{}#{}", " ".repeat(500), ".".repeat(500)));
    assert!(
        long.contains("column 501")
            && long.ends_with(&format!("#{}\n  | {:40}^", ".".repeat(39), ""))
    );
    assert!(shown("2 2 1\n\u{3000}#").ends_with("#\n  |   ^"));
    assert!(shown("").ends_with("the input is empty"));
    assert!(shown(SAMPLE).contains("expected one case, found 2"));
}

#[test]
fn cases_before_an_error_are_kept_and_lines_are_counted_on_the_fast_path() {
    let cases: Vec<_> = generate(1).take(5000).collect();
    let text = judge_input(&cases).replace(TERMINATOR, "7 2 1\n2 2 1\nSD\n..\n");
    let mut items: Vec<_> = Reader::new(text.as_bytes(), |_| ()).collect();
    let error = items.pop().unwrap().unwrap_err();
    assert_eq!((error.line() as usize, error.case()), (text.lines().count() - 3, 5001));
    assert_eq!(items.into_iter().collect::<Result<Vec<_>, _>>(), Ok(cases));
}

#[test]
fn cases_that_share_a_line_come_before_the_strict_ones_after_them() {
    let cases: Vec<_> = generate(1).take(300).collect();
    let shared = judge_input(&cases[..100]).replace(TERMINATOR, "").replace('\n', " ");
    assert_eq!(
        parse_cases(format!("{}\n{}", shared.trim(), judge_input(&cases[100..]))),
        Ok(cases)
    );
    // Far along a line, places are still exact.
    let (error, warnings) = read(format!("{shared}2 3 1 S… ...").as_bytes());
    assert_eq!(error, Err(format!("1:{}:101 the maze has no D (door)", shared.len() + 1)));
    assert_begin(&warnings, &[&format!("1:{}:101 read", shared.len() + 7)], "");
}

#[test]
fn the_fast_path_takes_every_strict_case_and_no_damaged_one() {
    for (index, maze) in generate(2).take(2000).enumerate() {
        let (case, mut window) = (maze.to_string(), [b'.'; 64]);
        window[..case.len()].copy_from_slice(case.as_bytes());
        assert_eq!(exact::case(&window), Some((maze, case.len())));
        window[index % case.len()] ^= 0x40;
        assert_eq!(exact::case(&window), None);
    }
    assert_eq!(exact::case(&[0xFF; 64]), None);
}

#[test]
fn endless_and_unreadable_input_is_refused() {
    let error = |source: &mut dyn Read| read(source).0.unwrap_err();
    assert!(
        error(&mut b"2 2 1\n".chain(io::repeat(b' ')))
            .starts_with("2:1:1 the line is longer than the limit of 16 MiB")
    );
    assert!(
        error(&mut "y\n".repeat(2000).as_bytes()).contains("no header `N M T` after 1000 lines")
    );
    assert!(
        error(&mut format!("2 2 1\n{}", ".".repeat(5000)).as_bytes())
            .contains("its length is 5000")
    );
    assert!(error(&mut format!("2 2 1\n{}", ".".repeat(1001)).as_bytes()).starts_with("2:3:1"));
    let longest = b"2 2 1 SD ..".chain(io::repeat(b' ').take(lines::MAX_LINE as u64 - 11));
    assert!(read(longest).0.is_ok());
    let folder = std::fs::File::open(env!("CARGO_MANIFEST_DIR"));
    if let Ok(folder) = folder {
        let problems: Vec<_> = Validator::new(folder).map(Result::unwrap_err).collect();
        assert!(
            matches!(&problems[..], [problem] if problem.is_unreadable() && problem.line() == 1)
        );
    }
}

#[test]
fn the_strict_reader_lists_every_departure() {
    let table: [(&str, &[&str]); 20] = [
        ("0 0 0/", &[]),
        ("2 2 10/SD/../0 0 0/", &[]),
        ("", &["1:1:1 the input is empty"]),
        ("\u{FEFF}0 0 0", &["1:1:1 a byte order mark", "1:6:1 no final newline"]),
        (
            "2 2 1\r/ SD /\t/..\r0 0 0/",
            &[
                "1:6:1 a carriage",
                "2:1:1 leading",
                "2:4:1 trailing",
                "3:1:1 a blank",
                "4:3:1 a carriage",
            ],
        ),
        (
            "2  2 1/SD/../2 2 01/SD/../0\t0 0/",
            &["1:1:1 a header has", "4:1:2 a header has", "7:1:3 a header has"],
        ),
        ("2 2 1/SD/../", &["4:1:2 the input does not end"]),
        ("0 0 0///", &["2:1:1 something follows"]),
        (
            "Title/2 2 1/sD/.../0 0 0/",
            &[
                "1:1:1 expected a header",
                "3:1:1 's' must be written 'S'",
                "4:3:1 the row is too long",
            ],
        ),
        (
            "2 3 1/x #/SD./0 0 0/",
            &["2:1:1 'x' must", "2:2:1 a blank inside", "2:3:1 unknown character"],
        ),
        ("2 2 1/S/.D/0 0 0/", &["2:2:1 the row is too short"]),
        ("2 2 1/ SS/.D/0 0 0/", &["2:1:1 leading", "2:3:1 a second S"]),
        ("2 2 1/SD/../2 2 1/S./../0 0 0/", &["4:1:2 the maze has no D"]),
        (
            "3 2 1/SD/../2 2 50/SD/../2 7 1/0 0 0/",
            &["4:1:1 a row is missing", "4:5:2 T (time)", "7:3:3 M (columns)"],
        ),
        (" 7 2 1/0 0 0/", &["1:1:1 leading", "1:2:1 N (rows)"]),
        ("2 2 1 SD ../SD/0 0 0/", &["1:1:1 expected a header"]),
        ("2 2/SD/2 2 0/0 0 0/", &["1:1:1 expected a header", "3:5:2 T (time)"]),
        ("2 2 1/SD/../../0 0 0/", &["4:1:2 expected a header"]),
        ("2 2 1/SD/", &["3:1:1 a row is missing"]),
        ("2 2 1/S\0/#/", &["2:2:1 this is binary"]),
    ];
    for (input, expected) in table {
        let found: Vec<_> = Validator::new(&lines(input)[..])
            .filter_map(|item| Some(place(&item.err()?)))
            .collect();
        assert_begin(&found, expected, input);
    }
}

#[test]
fn the_writer_gives_the_strict_form() {
    assert_eq!(judge_input(&parse_cases(SAMPLE).unwrap()), SAMPLE);
    assert_eq!(format!("{:?}", maze("2 6 49/X....S/D.X..X")), "2 6 49\nX....S\nD.X..X\n0 0 0\n");
    assert_eq!(answers_text([true, false]), "YES\nNO\n");
    assert_eq!((decoded(b"\xFF\xFEN\0O\0"), decoded(b"NO\xA0")), ("NO".into(), "NO\u{A0}".into()));
}
