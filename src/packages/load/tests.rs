use std::fs;
use std::io::{Cursor, Write};

use tempfile::{TempDir, tempdir};
use zip::write::SimpleFileOptions;

use super::*;
use crate::walk::Walker;

/// A problem whose input has a line `case` for each case, and whose answer has a line `yes`.
pub(crate) const TOY: Recognizer = Recognizer {
    case_name: CaseName { singular: "case", plural: "cases", chinese: "数据" },
    kind_of: |head| {
        if head.starts_with(b"case") {
            TextKind::Input
        } else if head.ends_with(b"case\n") {
            TextKind::QuotedInput
        } else if head.starts_with(b"yes") {
            TextKind::Answer
        } else {
            TextKind::Unknown
        }
    },
    count_cases: |input| Some(count_lines(input)),
    count_answers: count_lines,
    normalize: |input| Some(input.to_vec()),
    sample: None,
    is_as_is: false,
};

fn count_lines(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte == b'\n').count()
}

fn load(path: &Path) -> Result<Data, LoadError> {
    super::load(path, &TOY)
}

fn from_bytes(bytes: &[u8]) -> Result<Data, ReadError> {
    super::from_bytes(bytes, &TOY)
}

type Files = Vec<(String, Vec<u8>)>;

/// Test `number` has that many cases, so that a wrong pairing shows.
fn input(number: usize) -> Vec<u8> {
    "case\n".repeat(number).into()
}

fn answers(number: usize) -> Vec<u8> {
    "yes\n".repeat(number).into()
}

/// Each word is `name=contents`, where `i3` and `a3` stand for the input and answers of test 3.
fn files(list: &str) -> Files {
    let file = |word: &str| {
        let (name, contents) = word.split_once('=').unwrap();
        let number = || contents[1..].parse().unwrap();
        let bytes = match contents {
            "" => Vec::new(),
            "prose" => "Print one line.\n".into(),
            "quote" => [b"Sample Input\n", &input(1)[..]].concat(),
            "broken" => "case, cut short".into(),
            "exe" => "\x7FELF\0".into(),
            "rar" => "Rar!\x1A\x07".into(),
            _ if contents.starts_with('i') => input(number()),
            _ => answers(number()),
        };
        (name.to_owned(), bytes)
    };
    list.split_whitespace().map(file).collect()
}

pub(crate) fn zip(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub(crate) fn folder(files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> TempDir {
    let dir = tempdir().unwrap();
    for (name, bytes) in files {
        let path = dir.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    dir
}

fn load_file(name: &str, bytes: &[u8]) -> Result<Data, LoadError> {
    load(&folder(&[(name, bytes.to_vec())]).path().join(name))
}

/// `input+answer` for each pair, `?unpaired`, `!ambiguous` and `-skipped`.
fn summary(data: &Data) -> String {
    let mut words = Vec::new();
    for Pair { input, answer } in &data.pairs {
        let answer = answer.as_ref().map(|answer| format!("+{}", answer.name));
        words.push(input.name.clone() + &answer.unwrap_or_default());
    }
    words.extend(data.unpaired.iter().map(|name| format!("?{name}")));
    words.extend(data.ambiguities.iter().map(|files| format!("!{}", files.answers.join("|"))));
    words.extend(data.skipped.iter().map(|skipped| format!("-{}", skipped.name)));
    words.join(" ")
}

/// The files load alike from a folder and from a zip.
#[track_caller]
fn loads_as(list: &str, expected: &str) {
    let files = files(list);
    assert_eq!(summary(&load(folder(&files).path()).unwrap()), expected);
    assert_eq!(summary(&from_bytes(&zip(&files)).unwrap()), expected);
}

fn message(result: Result<Data, LoadError>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn each_layout_pairs_rightly_alone_beside_a_sample_and_with_an_answer_missing() {
    let layouts = "#.in #.out, #.in #.ans, #.IN #.OUT, 0# 0#.a, input#.txt answer#.txt, \
        input#.txt expected_output#.txt, #.in #.sol, #.in #.ok, #.in #.txt, In/#.in Out/#.out, \
        inputs/#.in outputs/#.out, in/#.in ans/#.ans, BONE#.IN bone#.out, input#.in output#.out, \
        Input#.TXT Output#.txt, in#.txt out#.txt, in/#.txt out/#.txt, #_input.txt #_output.txt, \
        #.in.txt #.out.txt, input.# output.#, bone.in# bone.ou#, bone.in.# bone.out.#, in/# out/#, \
        #/in #/out, case#/input.txt case#/output.txt, 输入#.txt 输出#.txt, q#.txt a#.txt, #.i #.o, \
        cases/#.txt keys/#.txt, testin# testout#, 0#.in #.out, #.in #.in.ans, BoneIn# BoneOut#, \
        data/data#.txt data/key#.txt, #.dat #.res";
    for layout in layouts.split(", ") {
        let (input_name, answer_name) = layout.split_once(' ').unwrap();
        let test = |number: usize| {
            let name = |pattern: &str| pattern.replace('#', &number.to_string());
            [(name(input_name), input(number)), (name(answer_name), answers(number))]
        };
        let whole: Files = [1, 2, 3, 10].into_iter().flat_map(test).collect();
        let with_sample = [files("sample.in=i7 sample.out=a7"), whole.clone()].concat();
        let mut one_missing = whole.clone();
        one_missing.remove(3);

        for (files, unanswered) in [(whole, 0), (with_sample, 0), (one_missing, 1)] {
            for data in [load(folder(&files).path()).unwrap(), from_bytes(&zip(&files)).unwrap()] {
                let paired: Vec<_> = data.pairs.iter().filter(|p| p.answer.is_some()).collect();
                assert_eq!(data.pairs.len() - paired.len(), unanswered, "{}", summary(&data));
                assert_eq!(2 * paired.len() + unanswered, files.len(), "{}", summary(&data));
                for Pair { input, answer } in paired {
                    let cases = count_lines(input.bytes.head());
                    assert_eq!(answer.as_ref().unwrap().bytes.head(), answers(cases), "{layout}");
                }
            }
        }
    }
}

#[test]
fn tests_with_no_number_pair_by_their_words() {
    loads_as("in.txt=i1 out.txt=a1", "in.txt+out.txt");
    loads_as("task.txt=i1 reply.txt=a1", "task.txt+reply.txt");
    loads_as("data.in=i1 std.out=a1", "data.in+std.out");
    loads_as("in/ok=i1 in/exp=i2 out/ok=a1 out/exp=a2", "in/exp+out/exp in/ok+out/ok");
    loads_as("A.in=i1 a.in=i2 A.out=a1 a.out=a2", "A.in+A.out a.in+a.out");
    loads_as("样例输入=i1 样例输出=a1 大输入=i2 大输出=a2", "大输入+大输出 样例输入+样例输出");
}

#[test]
fn extensions_are_enough_when_the_contents_are_unknown() {
    let by_name = Recognizer { kind_of: |_| TextKind::Unknown, ..TOY };
    let bytes = zip(&files("1.in=prose 1.out=prose 2.in=a1 2.ans=i1 notes.txt=i1"));
    let data = super::from_bytes(&bytes, &by_name).unwrap();
    assert_eq!(summary(&data), "1.in+1.out 2.in+2.ans -notes.txt");
}

#[test]
fn nothing_is_paired_by_guess() {
    loads_as("10.in=i1 2.in=i2 2.out=a2 3.out=a1", "2.in+2.out 10.in ?3.out");
    loads_as("small.in=i1 large.out=a1", "small.in ?large.out");
    loads_as("甲.in=i1 甲.out=a1 乙.in=i2 丙.out=a2", "乙.in 甲.in+甲.out ?丙.out");
    loads_as("a1.in=i1 a2.in=i2 b1.out=a5 b2.out=a6", "a1.in a2.in ?b1.out ?b2.out");
    loads_as(
        "secret/1.in=i1 sample/1.in=i2 sample/1.ans=a2",
        "sample/1.in+sample/1.ans secret/1.in",
    );
    loads_as("1.in=i1 1.ans=a1 1.out=a2", "1.in !1.ans|1.out");
    loads_as("1.in=i1 1.txt=i2 1.out=a1", "1.in 1.txt !1.out");
    loads_as("1.in=i1 1.ans=a1 1.out=a1", "1.in+1.ans -1.out");
}

#[test]
fn other_files_are_listed_as_skipped() {
    loads_as(
        "1.in=i1 1.out=a1 1.cpp=prose 1010=exe a.out=exe Makefile.in=prose config.h.in=prose",
        "1.in+1.out -1.cpp -1010 -a.out -config.h.in -Makefile.in",
    );
    loads_as(
        "input1.txt=i1 input_format.txt=quote output_format.txt=prose problem.md=quote",
        "input1.txt -input_format.txt -output_format.txt -problem.md",
    );
    loads_as(
        "1.in=i1 ._1.in=prose __MACOSX/2.in=i2 invalid_input/4.in=prose 1.in.bak=i3 1.in~=i3",
        "1.in -._1.in -1.in.bak -1.in~ -__MACOSX/2.in -invalid_input/4.in",
    );
    let data = load(folder(&files("1.in=i1 more.rar=rar .git/a=i2")).path()).unwrap();
    assert_eq!(summary(&data), "1.in -.git/ -more.rar");
    assert!(!data.skipped[0].may_hold_tests() && data.skipped[1].may_hold_tests());
}

#[test]
fn a_broken_file_that_is_named_like_a_test_is_still_one() {
    loads_as("1.in= big.in=prose 3.in=a1 3.out=i1", "1.in 3.in+3.out big.in");
    loads_as("01=i1 02=prose 02.a=", "01 02+02.a");
    loads_as("in1=i1 in2=i2 in3=a3 out3=a3", "in1 in2 in3+out3");
    loads_as("input.txt=prose output.txt=a1", "input.txt+output.txt");
    loads_as("1.in=i1 1.sol=prose", "1.in+1.sol");
    loads_as("1.in=i1 1.txt=a1 2.in=i2 2.txt=", "1.in+1.txt 2.in+2.txt");
    loads_as("bone.dat=prose bone.ans=a1", "bone.dat+bone.ans");
    loads_as("in/no_answer=prose out/no_answer=a1", "in/no_answer+out/no_answer");
    loads_as("a/数据=broken a/答案=a1", "a/数据+a/答案");
    loads_as("pasted.txt=quote pasted.ans=a1", "pasted.txt+pasted.ans");
}

#[test]
fn an_archive_beside_loose_tests_is_read_unless_it_is_their_copy() {
    let mut all = files("sample.in=i1 sample.out=a1");
    all.push(("copy.zip".into(), zip(&all)));
    all.push(("data.zip".into(), zip(&files("1.in=i2 1.out=a2"))));
    all.push(("half.zip".into(), zip(&all)[..50].into()));
    let expected = "sample.in+sample.out data.zip/1.in+data.zip/1.out -copy.zip -half.zip";
    let data = load(folder(&all).path()).unwrap();
    assert_eq!((summary(&data).as_str(), data.origins.len()), (expected, 5));
    assert_eq!(summary(&from_bytes(&zip(&all)).unwrap()), expected);

    let apart = [("in.zip", zip(&files("1.txt=i1"))), ("out.zip", zip(&files("1.txt=a1")))];
    assert_eq!(summary(&load(folder(&apart).path()).unwrap()), "in.zip/1.txt+out.zip/1.txt");
}

#[test]
fn an_export_leaves_out_its_earlier_output_but_no_test() {
    let loose = files("1.in=i1 2.in=i2");
    for (packed, expected) in [
        ("1.in=i2 1.out=a2", "1.in 2.in -x.zip/1.in -x.zip/1.out"),
        ("1.in=i3 1.out=a3", "1.in 2.in x.zip/1.in+x.zip/1.out"),
    ] {
        let dir = folder(&[loose.clone(), vec![("x.zip".into(), zip(&files(packed)))]].concat());
        let data = load_without_output(dir.path(), &dir.path().join("x.zip"), &TOY).unwrap();
        assert_eq!(summary(&data), expected);
    }
}

#[test]
fn a_lone_input_finds_its_answer() {
    let dir = folder(&files("task.txt=i1 task.out=a1 task.cpp=prose other.in=i2 in7=i1 out7=a1"));
    let lone = |name| summary(&load(&dir.path().join(name)).unwrap());
    assert_eq!([lone("task.txt"), lone("in7")], ["task.txt+task.out", "in7+out7"]);
    assert_eq!([lone("task.out"), lone("other.in")], ["task.out", "other.in"]);
}

#[test]
fn the_outermost_manifest_is_kept() {
    let data = from_bytes(&zip(&files("a/manifest.json=prose manifest.json= 1.in=i1"))).unwrap();
    assert_eq!(summary(&data), "1.in -a/manifest.json");
    assert_eq!(data.manifest.unwrap().name, "manifest.json");
}

#[test]
fn windows_names_are_decoded() {
    let mut bytes = zip(&files("@@@@\\1.in=i1"));
    // The four signs become the folder's name in GBK.
    while let Some(at) = bytes.windows(4).position(|window| window == b"@@@@") {
        bytes[at..at + 4].copy_from_slice(b"\xCA\xFD\xBE\xDD");
    }
    assert_eq!(summary(&from_bytes(&bytes).unwrap()), "数据/1.in");
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_utf8_stay_apart() {
    use std::ffi::OsString;
    use std::os::unix::ffi::OsStringExt;

    let names: [&[u8]; 5] =
        [b"\xBC\xD7.in", b"\xD2\xD2.in", b"\xD2\xD2.out", b"\xFF.in", b"\xFE.out"];
    let dir = folder(&names.map(|name| (OsString::from_vec(name.into()), Vec::new())));
    assert_eq!(summary(&load(dir.path()).unwrap()), "%ff.in 乙.in+乙.out 甲.in ?%fe.out");
}

#[test]
fn fps_from_other_writers_loads() {
    let xml = "<fps><item><sample_input>s</sample_input><test_input>a&#10;<![CDATA[&]]>&lt;\
        </test_input><test_input/><test_output>b</test_output></item>\
        <item><sample_input>t</sample_input></item>\
        <item><test_input name='t'/><test_output/><test_input name='t'/><test_output/></item></fps>";
    let data = load_file("p.xml", xml.as_bytes()).unwrap();
    assert_eq!(
        summary(&data),
        "item1/1.in+item1/1.out item1/2.in item2/1.in item3/t#2.in+item3/t#2.out \
         item3/t.in+item3/t.out -item1/sample1.in"
    );
    assert_eq!(data.pairs[0].input.bytes.head(), b"a\n&<");
}

#[test]
fn broken_data_is_refused_with_the_cause() {
    let good = zip(&files("1.in=i1"));
    let flipped = |header: &[u8], offset: usize| {
        let mut bytes = good.clone();
        bytes[good.windows(4).position(|window| window == header).unwrap() + offset] ^= 1;
        bytes
    };
    let nested = zip(&[("a.zip", zip(&[("b.zip", good.clone())]))]);
    for (name, bytes, cause) in [
        ("a.zip", &good[..good.len() / 2], "damaged"),
        ("a.zip", b"", "damaged"),
        ("a.zip", &zip(&files("")), "no test inputs"),
        ("a.zip", &zip(&files("1.out=a1")), "no test inputs"),
        ("a.zip", &flipped(b"PK\x01\x02", 8), "1.in: it is encrypted"),
        ("a.zip", &flipped(b"PK\x01\x02", 16), "checksum"),
        ("a.zip", &nested, "nested"),
        ("a.rar", b"Rar!\x1A\x07", "unpack it"),
        ("a.xml", b"<fps><item><test_input>1", "cut short"),
        ("a.xml", b"<fps>\n<item></fps>", "line 2"),
    ] {
        let message = message(load_file(name, bytes));
        assert!(message.contains(cause) && message.contains(name), "{cause}: {message}");
    }
}

#[test]
fn limits_count_real_bytes_over_all_files() {
    let bytes = zip(&[("1.in", vec![0; 600]), ("2.in", vec![0; 600])]);
    let within = |unpacked: u64, files| {
        let mut gatherer = Gatherer::new(&TOY);
        gatherer.walker = Walker::new(files, bytes.len() as u64 + unpacked);
        gatherer.add_stream(&bytes[..], Path::new("a.zip")).map_err(|error| error.to_string())
    };
    assert_eq!(within(1200, 2), Ok(()));
    assert!(within(1199, 2).unwrap_err().contains("MiB"));
    assert!(within(1200, 1).unwrap_err().contains("files"));
}

#[cfg(unix)]
#[test]
fn loops_and_fifos_do_not_hang() {
    let dir = tempdir().unwrap();
    let fifo = std::process::Command::new("mkfifo").arg(dir.path().join("1.in")).status();
    assert!(fifo.unwrap().success());
    assert!(message(load(dir.path())).contains("1.in: it is not a regular file"));
    std::os::unix::fs::symlink(".", dir.path().join("0")).unwrap();
    assert!(message(load(dir.path())).contains("0: it is a symbolic link that loops"));
}
