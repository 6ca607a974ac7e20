//! The Chinese of phrases whose English is somebody else's: the argument parser's, the system's, a
//! compiler's. `{}` stands for any text, which is kept. A phrase that is not listed stays as it is.

use std::fmt::Display;

use crate::is_chinese;

/// The English of a phrase, and its Chinese.
pub type Phrase = (&'static str, &'static str);

/// A phrase comes before any that is a part of it.
const SYSTEM: &[Phrase] = &[
    ("No such file or directory", "没有这个文件或文件夹"),
    ("Permission denied", "没有权限"),
    ("permission denied", "没有权限"),
    ("Operation not permitted", "不允许此操作"),
    ("Is a directory", "它是文件夹"),
    ("Not a directory", "路径中有一段不是文件夹"),
    ("No space left on device", "磁盘空间不足"),
    ("Read-only file system", "文件系统是只读的"),
    ("read-only filesystem or storage medium", "文件系统是只读的"),
    ("File name too long", "文件名太长"),
    ("Too many levels of symbolic links", "符号链接的层数太多"),
    ("Exec format error", "不是本系统的可执行文件"),
    ("entity not found", "没有这个文件或文件夹"),
    ("The system cannot find the file specified.", "没有这个文件或文件夹"),
    ("The system cannot find the path specified.", "没有这个文件或文件夹"),
    ("Access is denied.", "没有权限"),
    ("(os error {})", "（系统错误 {}）"),
];

/// An error of the operating system, in the user's language.
pub fn system_words(text: impl Display) -> String {
    translated(text.to_string(), SYSTEM)
}

pub fn translated(text: String, phrases: &[Phrase]) -> String {
    if !is_chinese() {
        return text;
    }
    let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
    for line in &mut lines {
        for phrase in phrases {
            if let Some(changed) = with_phrase_replaced(line, *phrase) {
                *line = changed;
            }
        }
    }
    lines.join("\n")
}

fn with_phrase_replaced(line: &str, (english, chinese): Phrase) -> Option<String> {
    let (mut result, mut rest) = (String::new(), line);
    for (english, chinese) in english.split("{}").zip(chinese.split("{}")) {
        let (kept, after) = rest.split_once(english)?;
        result.extend([kept, chinese]);
        rest = after;
    }
    Some(result + rest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Lang;

    #[test]
    fn what_stands_between_the_parts_of_a_phrase_is_kept() {
        let phrases = [("index {} out of bounds", "下标 {} 越界")];
        let words = || translated("a: index -1 out of bounds\nother".into(), &phrases);
        assert_eq!(Lang::Chinese.speak_during(words), "a: 下标 -1 越界\nother");
        assert!(words().starts_with("a: index -1"));
    }
}
