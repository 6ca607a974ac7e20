use std::fs;
use std::io::{Cursor, Write};

use tempfile::tempdir;
use zip::write::SimpleFileOptions;

use super::*;

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn load_file(name: &str, bytes: &[u8]) -> Result<Data> {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join(name), bytes).unwrap();
    load(&dir.path().join(name))
}

/// `input+answer` for each pair, then `?answer` for each that is unpaired.
fn summary(data: &Data) -> String {
    let pairs = data.pairs.iter().map(|pair| match &pair.answer {
        Some((answer, _)) => format!("{}+{answer}", pair.name),
        None => pair.name.clone(),
    });
    let unpaired = data.unpaired.iter().map(|name| format!("?{name}"));
    pairs.chain(unpaired).collect::<Vec<_>>().join(" ")
}

fn message<T>(result: Result<T>) -> String {
    format!("{:#}", result.err().unwrap())
}

#[test]
fn layouts_load_alike_from_a_folder_and_a_zip() {
    for (names, expected) in [
        ("10.in 2.in 2.out 3.out", "2.in+2.out 10.in ?3.out"),
        ("w/B.IN w/B.OUT w/a.out w/sol.cpp w/1010 w/copy.zip", "w/B.IN+w/B.OUT"),
        ("1.in 1.ans 1.out", "1.in+1.ans ?1.out"),
        ("secret/1.in sample/1.in sample/1.ans", "sample/1.in+sample/1.ans secret/1.in"),
        ("1.in ._1.in __MACOSX/2.in .git/3.in data/invalid_input/4.in", "1.in"),
        ("tests/01 tests/01.a tests/02 validator.cpp", "tests/01+tests/01.a tests/02"),
        ("input1.txt output1.txt readme.txt", "input1.txt+output1.txt"),
        ("input/input0.txt output/output0.txt", "input/input0.txt+output/output0.txt"),
    ] {
        let files: Vec<_> = names.split(' ').map(|name| (name, name.as_bytes())).collect();
        let dir = tempdir().unwrap();
        for (name, bytes) in &files {
            let path = dir.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        let data = load(dir.path()).unwrap();
        assert_eq!(summary(&data), expected);
        assert!(data.pairs.iter().all(|pair| pair.input == pair.name.as_bytes()));
        assert_eq!(load_file("upload", &zip(&files)).unwrap(), data);
    }
}

#[test]
fn a_lone_input_finds_its_answer() {
    let dir = tempdir().unwrap();
    for name in ["maze.txt", "maze.out", "other.in"] {
        fs::write(dir.path().join(name), name).unwrap();
    }
    assert_eq!(summary(&load(&dir.path().join("maze.txt")).unwrap()), "maze.txt+maze.out");
    assert_eq!(summary(&load(&dir.path().join("maze.out")).unwrap()), "maze.out");
}

#[test]
fn the_outermost_manifest_is_kept() {
    let files = zip(&[("a/manifest.json", b"inner"), ("manifest.json", b"outer"), ("1.in", b"")]);
    assert_eq!(load_file("a.zip", &files).unwrap().manifest.unwrap(), b"outer");
}

#[test]
fn windows_names_are_decoded() {
    let mut bytes = zip(&[("@@@@\\1.in", b"")]);
    while let Some(at) = bytes.windows(4).position(|window| window == b"@@@@") {
        bytes[at..at + 4].copy_from_slice(&encoding_rs::GBK.encode("数据").0);
    }
    assert_eq!(summary(&load_file("a.zip", &bytes).unwrap()), "数据/1.in");
}

#[test]
fn fps_from_other_writers_loads() {
    let xml = "<fps><item><sample_input>s</sample_input><test_input>a&#10;<![CDATA[&]]>&lt;\
        </test_input><test_input/><test_output>b</test_output></item>\
        <item><sample_input>t</sample_input></item></fps>";
    let data = load_file("p.xml", xml.as_bytes()).unwrap();
    assert_eq!(summary(&data), "item1/1.in+item1/1.out item1/2.in item2/1.in");
    assert_eq!(data.pairs[0].input, b"a\n&<");
}

#[test]
fn broken_data_is_refused_with_the_cause() {
    let good = zip(&[("1.in", b"0 0 0\n")]);
    let flipped = |header: &[u8], offset: usize| {
        let mut bytes = good.clone();
        bytes[good.windows(4).position(|window| window == header).unwrap() + offset] ^= 1;
        bytes
    };
    let nested = zip(&[("a.zip", &zip(&[("b.zip", &good)]))]);
    for (name, bytes, cause) in [
        ("a.zip", &good[..good.len() / 2], "damaged"),
        ("a.zip", b"", "damaged"),
        ("a.zip", &zip(&[]), "no test inputs"),
        ("a.zip", &zip(&[("1.out", b"")]), "no test inputs"),
        ("a.zip", &flipped(b"PK\x01\x02", 8), "1.in: it is encrypted"),
        ("a.zip", &flipped(b"PK\x01\x02", 16), "checksum"),
        ("a.zip", &nested, "nested"),
        ("a.xml", b"<fps><item><test_input>1", "cut short"),
        ("a.xml", b"<fps>\n<item></fps>", "line 2"),
    ] {
        let message = message(load_file(name, bytes));
        assert!(message.contains(cause) && message.contains(name), "{cause}: {message}");
    }
}

#[test]
fn limits_count_real_bytes_over_all_files() {
    let bytes = zip(&[("1.in", &[0; 600]), ("2.in", &[0; 600])]);
    let within = |limit, files| archive::read(&bytes, 1, &mut Budget { bytes: limit, files });
    assert_eq!(within(1200, 2).unwrap().len(), 2);
    assert!(message(within(1199, 2)).contains("MiB"));
    assert!(message(within(1200, 1)).contains("files"));
    assert!(message(Budget { bytes: 9, files: 1 }.read(io::repeat(0))).contains("MiB"));
}

#[cfg(unix)]
#[test]
fn loops_and_fifos_do_not_hang() {
    let dir = tempdir().unwrap();
    let fifo = std::process::Command::new("mkfifo").arg(dir.path().join("1.in")).status();
    assert!(fifo.unwrap().success());
    assert!(message(load(dir.path())).contains("1.in: it is not a regular file"));
    std::os::unix::fs::symlink(".", dir.path().join("again")).unwrap();
    assert!(message(load(dir.path())).contains("again is a symbolic link that loops"));
}
