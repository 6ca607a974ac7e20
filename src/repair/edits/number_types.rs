//! Gives numbers a type with more room, together with the formats that read and print them.

use tempter_runner::build::Language;

use super::edit::Splice;
use super::editor::Editor;
use super::kinds::EditKind;
use super::literals::requoted;
use super::output::conversions;
use crate::syntax::{Kind, Node};

/// A type in C, a better one, and the letters of its conversion. Where the type stays, only the
/// formats are corrected. That is cheaper, so a wrong format is never blamed on the type.
const BETTER_TYPES: [(&str, &str, &str); 7] = [
    ("int", "int", "d"),
    ("float", "float", "f"),
    ("int", "long long", "lld"),
    ("int", "double", "lf"),
    ("float", "double", "lf"),
    ("long long", "long long", "lld"),
    ("double", "double", "lf"),
];

pub(super) fn propose(editor: &mut Editor) {
    for declaration in editor.tree.all(Kind::Declaration) {
        let Some(type_name) = declaration.field("type") else { continue };
        for (old, new, letters) in BETTER_TYPES {
            if type_name.text() != old {
                continue;
            }
            let is_java = editor.language == Language::Java;
            let new = if is_java { new.trim_start_matches("long ") } else { new };
            let mut changes = formats_for(editor, declaration, letters);
            if new != old {
                changes.insert(0, (type_name, Splice::over(type_name, new)));
            }
            let Some(&(first, _)) = changes.first() else { continue };
            let splices = changes.into_iter().map(|(_, splice)| splice).collect();
            let kind = if new == old { EditKind::Format } else { EditKind::Widen };
            editor.propose(kind, first, splices).add_cost(1);
        }
    }
}

/// Each format of C that changes if the variables of this declaration get a conversion with `letters`.
fn formats_for<'a>(
    editor: &Editor<'a>,
    declaration: Node<'a>,
    letters: &str,
) -> Vec<(Node<'a>, Splice)> {
    let is_declared_there = |name: &Node<'a>| {
        let variable = editor.variables.resolve(*name);
        !name.is_an_index() && variable.is_some_and(|it| it.declaration == declaration)
    };
    let mut changes = Vec::new();
    for call in editor.tree.all(Kind::Call) {
        let arguments = call.arguments();
        let [format, values @ ..] = &arguments[..] else { continue };
        let Some(old) = format.quoted() else { continue };
        if !editor.language.is_c_or_cpp() || !["printf", "scanf"].contains(&call.callee_name()) {
            continue;
        }
        let (mut new, mut rest) = (String::new(), old);
        for (conversion, value) in conversions(old).into_iter().zip(values) {
            let (before, after) = rest.split_once(conversion).unwrap_or((rest, ""));
            new += before;
            if value.all(Kind::Name).iter().any(is_declared_there) {
                new += conversion.trim_end_matches(char::is_alphabetic);
                new += letters;
            } else {
                new += conversion;
            }
            rest = after;
        }
        new += rest;
        if new != old {
            changes.push((*format, requoted(*format, &new)));
        }
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edits::{Hints, edits_of};
    use crate::syntax::Tree;

    #[test]
    fn a_type_changes_together_with_its_formats_and_an_array_grows() {
        let program = |type_name: &str, letters: &str, size: u32| {
            format!(
                "int main() {{ int i; {type_name} a[{size}]; scanf(\"%d%{letters}\", &i, &a[i]);
                printf(\"%d: %5{letters}\\n\", i, a[i] + 1); }}"
            )
        };
        for (old, new) in [
            (program("int", "d", 9), program("long long", "lld", 9)),
            (program("int", "d", 9), program("double", "lf", 9)),
            (program("int", "x", 9), program("int", "d", 9)),
            (program("long long", "d", 9), program("long long", "lld", 9)),
            (program("int", "d", 9), program("int", "d", 18)),
        ] {
            let tree = Tree::parse(old, Language::C).unwrap();
            let edits = edits_of(&tree, &Hints::NONE);
            assert!(edits.iter().any(|edit| edit.applied_to(&tree.text) == new), "{new}");
        }
    }
}
