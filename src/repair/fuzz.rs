//! The body of the fuzz target `source`.

use tempter_runner::build::SourceFile;
use tempter_runner::{BuildOptions, clues};

use crate::draft::text_of_draft;
use crate::edits::{Hints, edits_for};
use crate::syntax::Tree;
use crate::version::Version;

/// At most this many edits of one source are applied.
const EDITS_CHECKED: usize = 20;

/// Reads any bytes as a source in each language, and as a compiler's messages about it.
///
/// # Panics
///
/// If repairing pasted code changes its number of lines, other than at a word processor's line breaks,
/// or if a file with an edit in it does not read back as the edited text.
pub fn fuzz_source(bytes: &[u8], hints: &Hints) {
    for name in ["a.cpp", "a.java", "a.py"] {
        let read = |bytes: &[u8]| {
            SourceFile::new(name.as_ref(), bytes.into(), &BuildOptions::default())
                .expect("the language is known")
        };
        let file = read(bytes);
        if let Some(repaired) = file.with_paste_repairs()
            && !file.text.contains(['\u{2028}', '\u{2029}', '\x0b'])
        {
            assert_eq!(repaired.text.split('\n').count(), file.text.split('\n').count());
        }
        for clue in clues::read_any(&file.text, &file) {
            assert!(file.line(clue.line).is_some());
        }
        let Ok(tree) = Tree::parse(file.text.clone(), file.language) else { continue };
        let edits = edits_for(&tree, hints, &[&file.text]);
        text_of_draft(&tree, &edits);
        for edit in edits.iter().step_by(edits.len() / EDITS_CHECKED + 1) {
            let version = Version::of(file.text.clone()).with(edit, &file.text);
            assert!(file.text.get(version.changes[0].highlight.clone()).is_some());
            // A few texts change when they are read, in any encoding: one that ends with Ctrl-Z
            // loses that, for example. So compare with the same text read from a UTF-8 file.
            let expected = read(format!("\u{feff}{}", version.text).as_bytes()).text;
            assert_eq!(file.edited(&version.text).text, expected);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_reads_back_whatever_the_line_ends_and_the_encoding() {
        let sources: [&[u8]; 6] = [
            // Without the second line, the CR and the last LF would be one line end.
            b"a();\rb();\n\nc();\n",
            // A zero-width space stands between a CR and its LF.
            b"a();\r\xe2\x80\x8b\nb();\nc();\n",
            // This is Windows-1252. Without its second line, the same bytes are UTF-8.
            b"a('\xc3\xa9');\nb('\xff');\n",
            // GBK can read this character, but cannot write it.
            b"a('\x81\x30\x81\x30', 1);\n",
            b"a();\nb();\x1a",
            // Once its soft line break is an LF, this looks like UTF-16.
            b"\xef\xbb\xbf\xe2\x80\xa8a\0=\0 \x001\0;\0\n\0",
        ];
        for source in sources {
            fuzz_source(source, &Hints::NONE);
        }
    }
}
