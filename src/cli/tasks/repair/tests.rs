use tempter_core::solve::faults::Fault;
use tempter_runner::build::Language;

use super::edits::{Edit, Splice};
use super::syntax::Variables;
use super::version::Version;
use super::*;

fn edit(span: std::ops::Range<usize>, text: &str) -> Edit {
    let splices = vec![Splice { span: span.clone(), text: text.into() }];
    Edit { kind: EditKind::Name, cost: 0, splices, mark: span, related: None, switchable: None }
}

#[test]
fn a_later_edit_is_placed_in_the_users_own_lines() {
    let original = "a\nb\nc\n";
    let first = Version::of(original.into()).with(&edit(0..0, "new\nlines\n"), original);
    let start = first.text.find('c').unwrap();
    let second = first.with(&edit(start..start + 1, "d"), original);
    assert_eq!(second.text, "new\nlines\na\nb\nd\n");
    let change = &second.changes[1];
    assert_eq!((change.line, &original[change.mark.clone()]), (3, "c"));
}

#[test]
fn a_source_past_a_limit_is_refused_with_the_reason() {
    let refusal = |text: String, language| Tree::parse(text, language).err();
    let nested = format!("\nint a = {}1{};", "(".repeat(MOST_DEPTH), ")".repeat(MOST_DEPTH));
    assert_eq!(refusal(nested, Language::C), Some(Unparsed::TooDeep { line: 2 }));
    assert_eq!(refusal("a;".repeat(MOST_TOKENS), Language::C), Some(Unparsed::TooLarge));
    assert_eq!(refusal(" ".repeat(MOST_SOURCE_BYTES + 1), Language::C), Some(Unparsed::TooLarge));
    assert_eq!(refusal("fn main() {}".into(), Language::Rust), Some(Unparsed::Language));
}

#[test]
fn the_source_tells_apart_faults_that_behave_alike() {
    use Fault::*;
    let shown = |search: &str| {
        let text = format!(
            "int n, m, t, ok, seen[6][6]; int go(int x, int y, int step) {{ {search} }}
             int main() {{ scanf(\"%d%d%d\", &n, &m, &t); }}"
        );
        let tree = Tree::parse(text, Language::C).unwrap();
        let variables = Variables::of(&tree);
        let mut all =
            vec![ShortestAndParity, WithinTime, NoMarks, FirstBranchOnly, ResultOverwritten];
        all.retain(|&fault| signs::shows(fault, &tree, &variables));
        all
    };
    let (exact, mark, call) =
        ("if (step == t) return 1;", "seen[x][y] = 1;", "go(x + 1, y, step + 1)");
    assert_eq!(shown(&format!("{exact} {mark} if ({call}) return 1;")), []);
    assert_eq!(shown(exact), [ShortestAndParity]);
    assert_eq!(shown(&format!("if (step <= t) return 1; {mark} {call};")), [WithinTime]);
    assert_eq!(shown(&format!("{exact} {call};")), [NoMarks]);
    assert_eq!(shown(&format!("{exact} {mark} return {call};")), [FirstBranchOnly]);
    assert_eq!(shown(&format!("{exact} {mark} ok = {call};")), [ResultOverwritten]);
}
