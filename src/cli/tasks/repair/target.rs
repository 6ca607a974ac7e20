//! The body of the fuzz target `source`.

use tempter_runner::build::SourceFile;
use tempter_runner::{BuildOptions, clues};

use super::draft::text_of_draft;
use super::edits::edits_of;
use super::syntax::Tree;
use super::version::Version;

/// Only so many edits of one source are carried out.
const EDITS_CHECKED: usize = 20;

/// Raw bytes as a source in each language, and as what a tool says of it. Nothing may panic, a
/// repaired paste keeps its lines, and a file with an edit in it reads back as the edited text.
pub fn source(bytes: &[u8]) {
    for name in ["a.cpp", "a.java", "a.py"] {
        let file = SourceFile::new(name.as_ref(), bytes.into(), &BuildOptions::default());
        let file = file.expect("the language is known");
        if let Some(mended) = file.with_paste_repairs() {
            assert_eq!(mended.text.split('\n').count(), file.text.split('\n').count());
        }
        for clue in clues::read_any(&file.text, &file) {
            assert!(file.line(clue.line).is_some());
        }
        let Ok(tree) = Tree::parse(file.text.clone(), file.language) else { continue };
        let edits = edits_of(&tree);
        text_of_draft(&tree, &edits);
        for edit in edits.iter().step_by(edits.len() / EDITS_CHECKED + 1) {
            let version = Version::of(file.text.clone()).with(edit, &file.text);
            assert!(file.text.get(version.changes[0].mark.clone()).is_some());
            let edited = file.edited(&version.text);
            assert!(
                edited.text == version.text
                    || !bytes.is_ascii()
                    || bytes.contains(&b'\r')
                    || bytes.contains(&0x0b)
                    || bytes.contains(&0x1a)
                    || bytes.contains(&0)
            );
        }
    }
}
