//! `--lang zh`. That no message lacks its Chinese is the job of `tests/wording.rs`.

use textwrap::core::display_width;

use crate::common::Scratch;

/// Whether a line has three English words in a row, as no command or name does.
fn has_english(line: &str) -> bool {
    let is_word = |word: &&str| word.len() > 1 && word.chars().all(|c| c.is_ascii_lowercase());
    let words: Vec<&str> = line.split(' ').collect();
    let is_command = line.contains("tempter ") || line.contains("cargo ");
    !is_command && words.windows(3).any(|three| three.iter().all(is_word))
}

#[track_caller]
fn assert_chinese(text: &str) {
    assert!(text.chars().any(|c| ('一'..='鿿').contains(&c)), "{text}");
    let is_heading = |line: &str| {
        ["Usage", "Options", "error:", "default", "ossible", "tip:"]
            .iter()
            .any(|it| line.contains(it))
    };
    for line in text.lines() {
        assert!(!has_english(line) && !is_heading(line), "{line}\nin\n{text}");
    }
}

#[test]
fn the_flag_outranks_the_locale() {
    let scratch = Scratch::new();
    for (variables, flag, words) in [
        ("", "", "cannot open"),
        ("LANG=zh_CN.UTF-8", "", "无法打开 missing：没有这个文件"),
        ("LANG=en_US.UTF-8 LC_MESSAGES=zh_CN.GBK", "", "无法打开"),
        ("LANG=en_US.UTF-8 LANGUAGE=zh_CN:en", "", "无法打开"),
        ("LANG=zh_CN.UTF-8 LANGUAGE=zh_CN LC_ALL=C", "", "cannot open"),
        ("LANG=zh_CN.UTF-8", "--lang en", "cannot open"),
        ("LANG=C", "--lang=zh", "无法打开"),
    ] {
        let tempter = format!("env -i PATH=\"$PATH\" {variables} tempter");
        scratch.shell(&format!("{tempter} solve missing {flag}")).exits(2).says(words);
        scratch.shell(&format!("{tempter} {flag} solve missing")).exits(2).says(words);
    }
    scratch.run("stress --time-limit 50ms -- echo --lang zh").exits(1).says("a debug line");
}

#[test]
fn all_help_is_in_chinese() {
    let scratch = Scratch::new();
    let overview = scratch.run("--lang zh").exits(0).stdout;
    assert_chinese(&overview);
    let list = overview.split("命令：\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let commands: Vec<&str> =
        list.lines().filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.len() > 14);
    for command in commands.into_iter().filter(|&command| command != "help") {
        for flag in ["-h", "--help"] {
            assert_chinese(&scratch.run(&format!("{command} {flag} --lang zh")).exits(0).stdout);
        }
    }
}

#[test]
fn each_kind_of_misuse_is_explained_in_chinese() {
    for arguments in [
        "strss",
        "stress",
        "stress a.c --sed 1",
        "stress a.c b.c",
        "stress a.c --seed",
        "stress a.c --seed x",
        "stress a.c --seed 1 --seed 2",
        "stress a.c --seconds soon",
        "stress a.c --jobs 0",
        "stress a.c --profile hrad",
        "stress a.c --json=1",
        "fuzz --cases 1 --seconds 1",
        "gen --rows 9",
    ] {
        assert_chinese(&Scratch::new().run(&format!("--lang zh {arguments}")).exits(2).stderr);
    }
}

#[test]
#[ignore = "slow: makes suites and marks a class"]
fn reports_are_in_chinese_and_fit_the_screen_but_data_does_not_change() {
    let scratch = Scratch::new();
    scratch.copy("tests/programs/wrong/no_room_for_terminator.c", "张三.c");
    scratch.write("李四.c", "");
    scratch.write("1.in", "2 2 1\r\nSD\n..\n2 2 2\nSD\n..\n");
    for command in [
        "fuzz --seed 1 --cases 100",
        "fuzz --seed 1 --fault no-unmark",
        "prove --max-cells 9",
        "validate 1.in",
        "solve 1.in --explain",
        "grade 1.in",
        "suite --seed 1 --stream 2 --time-limit 10ms --subtasks --force -o data",
    ] {
        let run = |flags: &str| scratch.run(&format!("{command} {flags}")).stdout;
        let report = run("--lang zh");
        assert_chinese(&report);
        assert!(report.lines().all(|line| display_width(line) <= 80), "{report}");
        if !command.starts_with("suite") {
            assert_eq!(run("--json --lang zh"), run("--json --lang en"));
        }
    }
    scratch.run("suite --seed 1 --stream 2 --time-limit 10ms --subtasks -o english").exits(0);
    scratch.shell("diff -r data english").exits(0);

    let judge =
        "judge data 张三.c 李四.c --time-limit 1s --lang zh --csv marks.csv --html marks.html";
    let table = scratch.run(judge).exits(1).says("文件是空的").stdout;
    let column_of = |word| {
        let line = table.lines().skip(2).find(|line| line.contains(word)).unwrap();
        display_width(line.split(word).next().unwrap())
    };
    assert_eq!(column_of("结果"), column_of("CE"), "{table}");
    assert!(scratch.read("marks.csv").starts_with("\u{feff}\"提交\""));
    assert!(scratch.read("marks.html").contains("<html lang=\"zh-CN\">"));
    let json = scratch.run(&format!("{judge} --json")).exits(1).stdout;
    assert!(json.replace("张三", "").replace("李四", "").is_ascii(), "{json}");
}
