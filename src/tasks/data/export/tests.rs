//! Packages of mazes in every format, and what is read back from them.

use std::fs;
use std::io::{Cursor, Read};
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};
use strum::VariantArray;
use tempfile::tempdir;
use tempter_core::maze::text::SAMPLE;
use tempter_core::solve::faults::Fault;
use tempter_packages::config::{self, TestGroup};
use tempter_packages::export::*;
use tempter_packages::load::from_bytes;
use tempter_packages::save::{Claims, IfExists};
use tempter_runner::MIB;

use super::problem::{TITLE, described, maze_problem};
use super::solutions::{MazeSolution, SOLUTIONS};
use crate::data::load::{MAZES, load};
use crate::data::manifest;
use crate::data::subtask::{POINTS, Subtask, SubtaskBounds};

const AWKWARD: &str = "骨头: \"a\" #1 & <b> ]]> \\ 100%";

fn with_usual_verdict(solution: &MazeSolution) -> Solution {
    let verdict = match solution.fault {
        None | Some(Fault::TextbookOnly) => ExpectedVerdict::Accepted,
        Some(fault) if fault.is_slow() => ExpectedVerdict::TooSlow,
        Some(_) => ExpectedVerdict::WrongAnswer,
    };
    solution.with_verdict(verdict)
}

/// The sample, then `count - 1` other tests.
fn package(count: usize) -> Package {
    let test = |index: usize| {
        let input = "2 2 1\nSD\n..\n".repeat(index) + "0 0 0\n";
        let answer = "YES\n".repeat(index);
        let (input, answer) = if index == 0 { (SAMPLE, "NO\nYES\n") } else { (&*input, &*answer) };
        Test { purpose: "from\nb\x1b".into(), is_sample: index == 0, ..Test::new(input, answer) }
    };
    Package {
        problem: maze_problem(),
        own_statement: None,
        name: AWKWARD.into(),
        licence: Licence::default(),
        owner: None,
        time_limit: Duration::from_secs(1),
        memory_limit: 32 * MIB,
        pad: false,
        tests: (0..count).map(test).collect(),
        subtasks: Vec::new(),
        solutions: SOLUTIONS.iter().map(with_usual_verdict).collect(),
    }
}

/// Seven tests: the sample and one more, then two, then three.
fn with_subtasks() -> Package {
    let mut package = package(7);
    for (test, subtask) in package.tests.iter_mut().zip([0, 0, 1, 1, 2, 2, 2]) {
        test.subtask = subtask;
    }
    for (points, (max_side, max_open_cells)) in POINTS.into_iter().zip([(4, 13), (2, 4), (2, 4)]) {
        let bounds = SubtaskBounds { max_side, max_open_cells };
        package.subtasks.push(described(&Subtask { points, bounds }));
    }
    package
}

fn packed(package: &Package, format: Format) -> Vec<u8> {
    match pack(package, format, Path::new("a.zip")).unwrap() {
        Artifact::File(bytes) => bytes.head().into(),
        Artifact::Folder(_) => panic!("a .zip path gave a folder"),
    }
}

fn entry(package: &Package, format: Format, name: &str) -> String {
    let mut zip = zip::ZipArchive::new(Cursor::new(packed(package, format))).unwrap();
    let mut text = String::new();
    zip.by_name(name).unwrap().read_to_string(&mut text).unwrap();
    text
}

fn fps(package: &Package) -> String {
    String::from_utf8(packed(package, Format::Fps)).unwrap()
}

fn export(package: &Package, format: Format, path: &Path) -> OldFiles {
    let destination = Destination { path, format: Some(format), if_exists: IfExists::Replace };
    let artifact = pack(package, format, path).unwrap();
    let delivery =
        super::deliver(destination, package, Vec::new(), &artifact, &Claims::default(), &MAZES);
    delivery.unwrap().old_files
}

fn yaml(package: &Package, format: Format, name: &str) -> Value {
    serde_saphyr::from_str(&entry(package, format, name)).unwrap()
}

#[test]
fn every_format_loads_back_in_order() {
    let package = package(12);
    for &format in Format::VARIANTS {
        for name in ["pkg", "pkg.zip"].into_iter().skip(usize::from(format == Format::Hydro)) {
            let dir = tempdir().unwrap();
            let path = dir.path().join(name);
            export(&package, format, &path);
            assert_eq!(path.is_dir(), is_folder(format, &path));
            let data = load(&path).unwrap();
            let loaded =
                data.pairs.iter().map(|p| (&p.input.bytes, &p.answer.as_ref().unwrap().bytes));
            assert!(loaded.eq(package.tests.iter().map(|t| (&t.input, &t.answer))), "{format:?}");
            assert!(data.unpaired.is_empty());
        }
    }
}

#[test]
fn every_format_gives_back_its_subtasks_and_limits() {
    let (time_limit, memory_limit) = (Duration::from_millis(1500), 64 * MIB);
    for &format in Format::VARIANTS {
        let config_of = |package: Package| {
            let bytes = packed(&Package { time_limit, memory_limit, ..package }, format);
            config::read(&from_bytes(&bytes, &MAZES).unwrap(), manifest::read_config).unwrap()
        };
        assert_eq!(config_of(package(7)).groups, [], "{format:?}");

        let config = config_of(with_subtasks());
        let first = if format == Format::Icpc { vec![1] } else { vec![0, 1] };
        let groups = [(30.0, first), (30.0, vec![2, 3]), (40.0, vec![4, 5, 6])];
        let groups = groups.map(|(points, tests)| TestGroup::all_or_nothing(points, tests));
        assert_eq!(config.groups, groups, "{format:?}");
        let limits = (format != Format::Dmoj).then_some((time_limit, memory_limit));
        let given = config.limits_of(0);
        assert_eq!(config.doubts, [], "{format:?}");
        assert_eq!(given.time.zip(given.memory), limits, "{format:?}");
    }
}

#[test]
fn every_statement_gives_the_bounds_and_points() {
    let english = "Subtask 1 (30 points): N and M are at most 4, and at most 13 cells";
    let chinese = "子任务 3（40 分）：N 和 M 都不超过 2。";
    let text = |format, name| entry(&with_subtasks(), format, name);
    assert!(text(Format::Icpc, "problem_statement/problem.en.tex").contains(english));
    assert!(text(Format::Hydro, "tempter/problem_en.md").contains(english));
    assert!(text(Format::Hydro, "tempter/problem_zh.md").contains(chinese));
    for both in [text(Format::Icpc, "problem_statement/problem.html"), fps(&with_subtasks())] {
        assert!(both.contains(english) && both.contains(chinese));
    }
}

#[test]
fn a_package_with_subtasks_is_replaced_without_a_trace_unless_its_points_were_edited() {
    for (format, settings) in
        [(Format::Icpc, "data/secret/subtask3/testdata.yaml"), (Format::Dmoj, "init.yml")]
    {
        let dir = tempdir().unwrap();
        export(&with_subtasks(), format, dir.path());
        let old = export(&package(3), format, dir.path());
        assert!(old.backups.is_empty() && old.mixed_in.is_empty(), "{:?}", old.backups);
        assert_eq!(
            config::read(&load(dir.path()).unwrap(), manifest::read_config).unwrap().groups,
            []
        );

        export(&with_subtasks(), format, dir.path());
        let path = dir.path().join(settings);
        fs::write(&path, fs::read_to_string(&path).unwrap().replace("40", "50")).unwrap();
        assert_eq!(export(&with_subtasks(), format, dir.path()).backups.len(), 1);
    }
}

#[test]
fn hydros_caps_apply_after_its_rates() {
    let (time_limit, memory_limit) = (Duration::from_secs(4), 256 * MIB);
    let package = Package { time_limit, memory_limit, ..package(10) };
    let config = yaml(&package, Format::Hydro, "tempter/testdata/config.yaml");
    assert_eq!(config["time_limit_rate"], json!({"java": 1.5, "py.py3": 1.5, "py.pypy3": 1.5}));
    assert_eq!(config["memory_limit_rate"], json!({"java": 2, "py.py3": 2, "py.pypy3": 2}));
    let warned = |format| warnings(&package, format, Path::new("a.zip"))[0].to_string();
    assert!(warned(Format::Hydro).starts_with("Java gets only 6s and 512 MiB, not 8.25s and 608"));
    assert!(warned(Format::Fps).contains("refuse every Java submission"));
}

#[test]
fn the_same_data_gives_the_same_bytes() {
    for &format in Format::VARIANTS {
        assert_eq!(packed(&package(3), format), packed(&package(3), format));
    }
    let zip = zip::ZipArchive::new(Cursor::new(packed(&package(1), Format::Zip))).unwrap();
    assert_eq!(zip.by_index_data(0).unwrap().last_modified().unwrap().year(), 1980);
    let uuid = |count| yaml(&package(count), Format::Icpc, "problem.yaml")["uuid"].clone();
    assert_ne!(uuid(2), uuid(3));
}

#[test]
fn flat_names_are_padded_on_request() {
    let first = |count, pad| plain(&package(count).tests, pad).swap_remove(0).0;
    assert_eq!([first(10, false), first(9, true), first(100, true)], ["1.in", "01.in", "001.in"]);
}

#[test]
fn user_text_stays_text() {
    let mut package = Package { owner: Some("NO".into()), ..package(2) };
    let config = yaml(&package, Format::Icpc, "problem.yaml");
    assert_eq!((&config["name"], &config["rights_owner"]), (&json!(AWKWARD), &json!("NO")));
    assert_eq!(yaml(&package, Format::Hydro, "tempter/problem.yaml")["title"], AWKWARD);
    assert_eq!(entry(&package, Format::Icpc, "data/secret/01.desc"), "from b\u{FFFD}\n");

    let title = "<title>骨头: \"a\" #1 &amp; &lt;b&gt; ]]&gt; \\ 100%</title>";
    assert!(entry(&package, Format::Icpc, "problem_statement/problem.html").contains(title));
    assert!(fps(&package).contains(title));

    let tex = |package: &Package| entry(package, Format::Icpc, "problem_statement/problem.en.tex");
    let opening = format!("%% plainproblemname: {AWKWARD}\n\\problemname{{{TITLE}}}\n");
    assert!(tex(&package).starts_with(&opening));
    package.name = r"\a{5%}".into();
    assert!(tex(&package).contains(r"\problemname{\textbackslash{}a\{5\%\}}"));
}

#[test]
fn hydro_matches_its_description() {
    let package = Package { time_limit: Duration::from_millis(1500), ..package(2) };
    let cases = json!([{"input": "1.in", "output": "1.out"}, {"input": "2.in", "output": "2.out"}]);
    let subtasks = json!([{"id": 1, "score": 100, "type": "min", "cases": cases}]);
    assert_eq!(
        yaml(&package, Format::Hydro, "tempter/testdata/config.yaml"),
        json!({
            "time": "1500ms",
            "memory": "32m",
            "time_limit_rate": {"java": 2.17, "py.py3": 5, "py.pypy3": 5},
            "memory_limit_rate": {"java": 5, "py.py3": 2, "py.pypy3": 2},
            "subtasks": subtasks,
        })
    );
    assert_eq!(entry(&package, Format::Hydro, "tempter/testdata/2.out"), "YES\n");
    assert!(entry(&package, Format::Hydro, "tempter/problem_zh.md").contains("```output1\nNO\n"));
}

#[test]
fn fps_matches_its_description() {
    let xml = fps(&package(2));
    for part in [
        "<fps version=\"1.2\">",
        "<time_limit unit=\"s\">1</time_limit>\n<memory_limit unit=\"mb\">32</memory_limit>",
        "<test_output name=\"sample.01[45]\" filename=\"1-01.out\"><![CDATA[NO\nYES\n]]></test_output>",
    ] {
        assert!(xml.contains(part), "{part}");
    }
    let half = Package { time_limit: Duration::from_millis(500), ..package(2) };
    assert!(fps(&half).contains("<time_limit unit=\"ms\">500<"));
}

#[test]
fn hustoj_finds_the_subtasks_and_points_in_the_names_of_an_fps_file() {
    let (dir, xml) = (tempdir().unwrap(), fps(&with_subtasks()));
    let names = xml.split("<test_input name=\"").skip(1).map(|it| it.split('"').next().unwrap());
    // These are the files that its importer writes.
    for name in names.chain(["sample"]) {
        fs::write(dir.path().join(format!("{name}.in")), SAMPLE).unwrap();
    }
    let config = config::read(&load(dir.path()).unwrap(), manifest::read_config).unwrap();
    let groups: Vec<_> = config.groups.iter().map(|it| (it.points, it.tests.len())).collect();
    assert_eq!(groups, [(30.0, 3), (30.0, 2), (40.0, 3)]);
}

#[test]
fn the_users_own_statement_replaces_ours_in_every_format() {
    let package =
        Package { own_statement: Some("# Bone\n\n5% of <T>, $a_1$".into()), ..package(2) };
    let text = |format, name| entry(&package, format, name);
    assert!(text(Format::Hydro, "tempter/problem.md").starts_with("# Bone"));
    assert!(text(Format::Dmoj, "statement/problem.md").starts_with("# Bone"));
    let tex = text(Format::Icpc, "problem_statement/problem.en.tex");
    assert!(tex.contains("\\section*{Bone}\n\n5\\% of ") && tex.contains("$a_1$"), "{tex}");
    for html in [text(Format::Icpc, "problem_statement/problem.html"), fps(&package)] {
        assert!(
            html.contains("<h1>Bone</h1>\n<p>5% of &lt;T&gt;") && !html.contains("dog"),
            "{html}"
        );
    }
}

#[test]
fn icpc_shows_the_problems_sample_once_when_none_is_marked() {
    let mut unmarked = package(2);
    unmarked.tests[0].is_sample = false;
    assert_eq!(packed(&unmarked, Format::Icpc), packed(&package(2), Format::Icpc));
    unmarked.tests.remove(0);
    assert_eq!(entry(&unmarked, Format::Icpc, "data/sample/1.in"), SAMPLE);
}

#[test]
fn a_new_icpc_export_removes_only_what_is_unchanged_since_the_last() {
    let dir = tempdir().unwrap();
    let path = |name: &str| dir.path().join(name);
    export(&package(7), Format::Icpc, dir.path());
    for (name, text) in [
        ("submissions/accepted/mine.cpp", SOLUTIONS[1].source),
        ("submissions/wrong_answer/within_time.cpp", "// within_time.cpp, written by tempter\n"),
        ("data/secret/04.ans", "NO\n"),
        ("data/secret/05.desc", "the hardest case"),
        ("data/secret/07.in", "2 2 3 SD .."),
        ("problem_statement/problem.en.tex", "my statement"),
    ] {
        fs::write(path(name), text).unwrap();
    }
    let mut smaller = Package { name: "Bone".into(), ..package(3) };
    smaller.solutions.truncate(1);
    let old = export(&smaller, Format::Icpc, dir.path());

    let removed: Vec<_> = old.removed.iter().map(|name| name.rsplit('/').next().unwrap()).collect();
    assert_eq!(
        removed.join(" "),
        "03.ans 03.desc 03.in 05.ans 05.in 06.ans 06.desc 06.in textbook.cpp no_parity.cpp \
         found_not_reset.cpp free_cells_off_by_one.cpp start_not_marked.cpp"
    );
    assert_eq!(old.backups, [path("problem_statement/problem.en.tex.bak")]);
    let mixed_in = old.mixed_in.join(" ").replace('\\', "/");
    assert_eq!(mixed_in, "data/secret/04.ans data/secret/04.in data/secret/07.in");
}

#[test]
fn a_dmoj_export_keeps_an_archive_that_it_did_not_write() {
    let dir = tempdir().unwrap();
    export(&package(3), Format::Dmoj, dir.path());
    assert_eq!(export(&package(2), Format::Dmoj, dir.path()).backups.len(), 0);
    let padded = packed(&Package { pad: true, ..package(2) }, Format::Zip);
    fs::write(dir.path().join("data.zip"), &padded).unwrap();
    let old = export(&package(4), Format::Dmoj, dir.path());
    assert_eq!(old.backups, [dir.path().join("data.zip.bak")]);
    assert_eq!(fs::read(&old.backups[0]).unwrap(), padded);
}

#[test]
fn what_a_judge_would_refuse_is_refused() {
    use Format::{Fps, Hydro, Icpc};

    let mut no_maze = package(2);
    no_maze.tests[1].answer = "".into();
    let owned = Package { licence: Licence::PublicDomain, owner: Some("me".into()), ..package(2) };
    let brief = Package { time_limit: Duration::from_millis(100), ..package(101) };
    for (package, format, path, reason) in [
        (Package { name: "a\nb".into(), ..package(2) }, Fps, "a.xml", "one line"),
        (Package { memory_limit: 1000, ..package(2) }, Fps, "a.xml", "whole MiB"),
        (Package { name: "骨".repeat(129), ..package(2) }, Fps, "a.xml", "128 characters"),
        (no_maze, Fps, "a.xml", "empty answer"),
        (package(2), Hydro, "a", ".zip"),
        (package(61), Hydro, "a.zip", "60 s"),
        (brief, Hydro, "a.zip", "100 tests"),
        (Package { memory_limit: 513 * MIB, ..package(2) }, Hydro, "a.zip", "512"),
        (package(1), Icpc, "a", "only the sample"),
        (owned, Icpc, "a", "owner"),
    ] {
        let message = pack(&package, format, Path::new(path)).unwrap_err().to_string();
        assert!(message.contains(reason), "{reason}: {message}");
    }
    check_settings(&Package { name: "骨".repeat(128), ..package(0) }, Fps, Path::new("a"), 1)
        .unwrap();
    check_settings(&package(0), Hydro, Path::new("a.zip"), 60).unwrap();
    check_settings(&package(0), Icpc, Path::new("my-pkg"), 10).unwrap();
}

#[test]
fn what_only_some_consumers_mind_is_a_warning() {
    assert!(warnings(&package(2), Format::Icpc, Path::new("a"))[0].to_string().contains("TeX"));
    let package = |count| Package { name: TITLE.into(), ..package(count) };
    let warned = |package: &Package, format, path| -> String {
        warnings(package, format, Path::new(path)).iter().map(ToString::to_string).collect()
    };
    for &format in Format::VARIANTS {
        assert_eq!(warned(&package(12), format, "my-pkg.zip"), "");
    }
    assert_eq!(warned(&package(2), Format::Icpc, "out/pkg1"), "");
    assert!(warned(&package(2), Format::Icpc, "my-pkg").contains("a-z"));
    assert!(warned(&package(2), Format::Zip, "pkg").contains(".zip"));
    assert!(warned(&package(50), Format::Hydro, "a.zip").contains("administrator"));
    assert!(warned(&package(61), Format::Fps, "a.xml").contains("60 s"));
    let mut repeated = package(2);
    repeated.tests.push(repeated.tests[1].clone());
    assert_eq!(warned(&repeated, Format::Dmoj, "a"), "tests 2 and 3 have the same input");
}
