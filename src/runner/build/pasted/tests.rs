//! Whole programs are damaged in each known way, and must be repaired to what they were.

use super::*;

const CPP: &str = include_str!("../../../../tests/programs/right/textbook.cpp");
const JAVA: &str = include_str!("../../../../tests/programs/right/Textbook.java");
const PYTHON: &str = include_str!("../../../../tests/programs/right/textbook.py");

fn each_line(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    (1..).zip(text.lines()).map(|(number, line)| change(number, line) + "\n").collect()
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&#34;")
}

/// The lines that are not blank. Only in Python does the indentation matter.
fn significant_lines(text: &str, language: Language) -> Vec<&str> {
    let trim = if language == Language::Python { str::trim_end } else { str::trim };
    text.lines().map(trim).filter(|line| !line.is_empty()).collect()
}

#[track_caller]
fn assert_repaired(damage: Damage, do_damage: impl Fn(&str) -> String) {
    for (text, language) in
        [(CPP, Language::Cpp), (JAVA, Language::Java), (PYTHON, Language::Python)]
    {
        // Comments are not repaired, so the one on the first line is left out.
        let text = text.split_once('\n').unwrap().1;
        let damaged = do_damage(text);
        let (repaired, notes) = repair(&damaged, language);
        assert_eq!(
            significant_lines(&repaired, language),
            significant_lines(text, language),
            "{damaged}"
        );
        assert_eq!(repaired.split('\n').count(), damaged.split('\n').count());
        let is_noted =
            |note| matches!(note, &BuildNote::PasteRepaired { damage: it, .. } if it == damage);
        assert!(notes.iter().any(is_noted), "{notes:?}");
    }
}

#[test]
fn a_sound_source_is_left_alone() {
    let mut count = 0;
    for folder in ["programs/right", "programs/wrong", "programs/subtle", "bench/programs/capacity"]
    {
        let folder = format!("{}/../../tests/{folder}", env!("CARGO_MANIFEST_DIR"));
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let Some(language) = Language::of_name(&path) else { continue };
            let text = std::fs::read_to_string(&path).unwrap();
            assert_eq!(repair(&text, language).1, [], "{path:?}");
            count += 1;
        }
    }
    assert!(count > 50);
}

#[test]
fn an_authors_own_mistake_is_left_for_the_compiler() {
    for text in [
        "int main() { return a - -b & &c; }\n",
        "/*\n 奇偶剪枝\n*/\nint main() { // 主函数\nstatic const unsigned long long a,\nb;\n}\n",
        "int main() {\n}\nreturn 0;\n",
        "int main() {\nif (a\n&& 可走\n) b;\nelse 否则\nc;\n}\n",
        "int main() {\nif (a) {\n}\nreturn\n",
        "vector<p> a; int *b = &sum; bool c = a<b && i>0;\n",
        "int a[] = {\n0,\n1,\n2,\n3,\n4,\n5,\n};\n",
        "int a = b\n  ? 1\n  : 2; // “注释”，也是\nchar *s = \"说“是”；\";\n",
    ] {
        assert_eq!(repair(text, Language::Cpp), (text.into(), Vec::new()));
    }
}

#[test]
fn from_a_web_page() {
    assert_repaired(Damage::Entities, escaped);
    assert_repaired(Damage::Entities, |text| escaped(&escaped(text)).replace(' ', "&nbsp;"));
    assert_repaired(Damage::Tags, |text| {
        let code = escaped(text).replace("if", "<span class=\"keyword\">if</span>");
        format!(
            "<html><p>题解</p><pre>1 2\n3</pre>\n<h1>代码</h1><pre class=cpp>{code}</pre>完\n</html>"
        )
    });
    assert_repaired(Damage::Tags, |text| text.replace('\n', "<br />\n"));
    assert_repaired(Damage::OtherText, |text| {
        format!(
            "[cpp] view plain copy\n复制代码\n{text}————————\n版权声明：转载请附上链接。\n原文：https://a/b\n"
        )
    });
    assert_repaired(Damage::OtherText, |text| format!("{text}View Code"));
    assert_repaired(Damage::Repeated, |text| text.trim_end().repeat(2));
    assert_repaired(Damage::MisreadSpaces, |text| text.replace("    ", "? ? "));
    assert_repaired(Damage::MisreadSpaces, |text| text.replace("    ", "Â Â Â Â "));
}

#[test]
fn with_line_numbers() {
    let forms: [fn(usize, &str) -> String; 8] = [
        |number, line| format!("{number} {line}"),
        |number, line| format!("{number}{line}"),
        |number, line| format!("{number:>4}\t{line}"),
        |number, line| format!("{number:<4}{line}"),
        |number, line| format!("{number:03}.{line}"),
        |number, line| format!("{number:>3} | {line}"),
        |number, line| format!("{}: {line}", number + 120),
        |number, line| format!("{number}\n{line}"),
    ];
    for form in forms {
        assert_repaired(Damage::LineNumbers, |text| each_line(text, form));
    }
    assert_repaired(Damage::LineNumbers, |text| {
        each_line(text, |number, _| number.to_string()) + text
    });
}

#[test]
fn from_chat_mail_or_a_terminal() {
    assert_repaired(Damage::OtherText, |text| {
        format!(
            "Here it is:\n```cpp\n{text}```\nIt's run so:\n```\n3 4 5\n```\nGood luck; ask again."
        )
    });
    assert_repaired(Damage::OtherText, |text| format!("张三 2026/3/1 12:00:00\n{text}"));
    assert_repaired(Damage::QuoteMarks, |text| each_line(text, |_, line| format!("> {line}")));
    assert_repaired(Damage::QuoteMarks, |text| each_line(text, |_, line| format!("+{line}")));
    assert_repaired(Damage::ColourCodes, |text| text.replace("if", "\x1b[1;35mif\x1b[0m") + "\0\0");
    assert_repaired(Damage::Characters, |text| text.replace('[', "\\[").replace('*', "\\*"));
}

#[test]
fn from_a_keyboard_or_a_word_processor() {
    assert_repaired(Damage::Characters, |text| {
        text.replace(';', "；").replace('(', "（").replace(',', "，")
    });
    assert_repaired(Damage::Characters, |text| {
        text.replace("\"YES\"", "“YES”")
            .replace("NO\"", "NO”")
            .replace("'X'", "‘X’")
            .replace(" - ", " – ")
    });
    assert_repaired(Damage::Characters, |text| each_line(text, |_, line| format!("•{line}")));
    assert_repaired(Damage::Capitals, |text| {
        each_line(text, |_, line| {
            let (margin, code) = line.split_at(line.len() - line.trim_start().len());
            let (initial, rest) = code.split_at(code.len().min(1));
            let is_common =
                ["if", "for", "int", "return", "maze"].iter().any(|it| code.starts_with(it));
            if is_common {
                format!("{margin}{}{rest}", initial.to_uppercase())
            } else {
                line.into()
            }
        })
    });
    assert_repaired(Damage::CellQuotes, |text| {
        each_line(text, |_, line| {
            if line.contains([',', '"']) {
                format!("\"{}\"", line.replace('"', "\"\""))
            } else {
                line.into()
            }
        })
    });
    assert_repaired(Damage::SplitOperators, |text| text.replace("==", "= =").replace("++", "+ +"));
    assert_repaired(Damage::StrayLines, |text| {
        each_line(text, |at, line| {
            if at == 9 { format!("第 7 页\n李四(10001) 21:14:09\n{line}") } else { line.into() }
        })
    });
    let (repaired, _) = repair("ﬂag = a ≥ –1; i–; –j;\u{200e} p→x；// 好；", Language::Cpp);
    assert_eq!(repaired, "flag = a >= -1; i--; --j; p->x;// 好；");
}

#[test]
fn what_only_some_languages_suffer() {
    let indented = each_line(PYTHON, |_, line| format!("\t{line}"));
    assert_eq!(
        significant_lines(&repair(&indented, Language::Python).0, Language::Python),
        significant_lines(PYTHON, Language::Python)
    );
    for (text, language, repaired) in [
        ("#include < Stdio.H >", Language::C, "#include <stdio.h>"),
        ("#include<bits\\stdc++.h>", Language::Cpp, "#include <bits/stdc++.h>"),
        ("#include<stdio.h></stdio.h>", Language::C, "#include<stdio.h>"),
        ("#include\n#include \ncin;", Language::Cpp, "#include <bits/stdc++.h>\n\ncin;"),
        (
            "#include\n#include\nabs; puts;",
            Language::C,
            "#include <stdio.h>\n#include <stdlib.h>\nabs; puts;",
        ),
        ("include <stdio.h>\ndefine N 8", Language::C, "#include <stdio.h>\n#define N 8"),
        ("if (a) b;\nelse ／／否则\nc;", Language::C, "if (a) b;\nelse //否则\nc;"),
        ("// D:\\users\\a", Language::Java, "// D:/users\\a"),
        ("// The\nrest of a long comment.\nint a;", Language::C, "// The\n\nint a;"),
        ("#include \"Stdlib.h\"", Language::C, "#include \"stdlib.h\""),
        ("ｐｕｔｓ（＂ＮＯ＂）；", Language::C, "puts(\"NO\");"),
        (
            "usingnamespacestd;\nintmain() { intnewx, x; newx = x; return0; }",
            Language::Cpp,
            "using namespace std;\nint main() { int newx, x; newx = x; return 0; }",
        ),
        ("锘?include <stdio.h>", Language::C, "#include <stdio.h>"),
        ("锘縤mport sys", Language::Python, "import sys"),
    ] {
        assert_eq!(repair(text, language).0, repaired);
    }
}
