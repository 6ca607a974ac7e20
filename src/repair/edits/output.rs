//! Edits to what a program prints: prompts, and formats that differ from the answers. A beginner makes
//! such a mistake in every statement that prints, so each edit also comes in a form for all of them.

use std::collections::BTreeSet;

use tempter_runner::build::Language;

use super::edit::Splice;
use super::editor::Editor;
use super::kinds::EditKind;
use super::layout::{Slot, removal};
use super::literals::requoted;
use crate::syntax::{Kind, Node};

const PRINTERS: [&str; 4] = ["printf", "puts", "print", "println"];
const READERS: [&str; 9] =
    ["scanf", "getchar", "gets", "fgets", "getline", "input", "readline", "read", "next"];

/// Answers with more different lines or more numbers than this have no fixed form.
const MOST_FIXED_LINES: usize = 4;
const MOST_NUMBERS: usize = 8;

pub(super) fn propose(editor: &mut Editor, answers: &[&str]) {
    prompts(editor);
    if answers.is_empty() {
        return;
    }
    let calls = editor.tree.all(Kind::Call).into_iter().filter(|it| it.callee_name() == "printf");
    let formats: Vec<Node> = calls
        .filter_map(|call| call.arguments().into_iter().find(|it| it.is(Kind::String)))
        .collect();
    numbers(editor, &formats, &Shape::of(answers));
    fixed_words(editor, answers);
    print_a_result(editor, answers);
}

/// A program in C that prints nothing may have worked out its answer, and kept it in a variable.
fn print_a_result(editor: &mut Editor, answers: &[&str]) {
    let prints = editor.tree.all(Kind::Call).iter().any(|it| PRINTERS.contains(&it.callee_name()));
    let main = editor.variables.functions.iter().find(|it| it.function_name() == "main");
    let Some(last) = main.and_then(|main| main.body_statements().pop()) else { return };
    if prints || editor.language != Language::C {
        return;
    }
    let slot = if last.is(Kind::Return) { Slot::Before(last) } else { Slot::After(last) };
    for variable in editor.variables.visible_at(slot.offset()) {
        if variable.data_type.is_number() {
            let conversion = if variable.data_type.is_real() { "%f" } else { "%d" };
            let format = Shape::of(answers).restyled(conversion);
            let code = format!("printf(\"{format}\\n\", {});", variable.name.text());
            editor.add(EditKind::Idiom, slot, &code);
        }
    }
}

fn propose_all(editor: &mut Editor, kind: EditKind, changes: Vec<(Node, Splice)>) {
    if let Some(&(first, _)) = changes.first() {
        let more = changes.len().min(3) as u32 - 1;
        editor
            .propose(kind, first, changes.into_iter().map(|(_, splice)| splice).collect())
            .add_cost(more);
    }
}

/// Removes all fixed text that is printed before the last reading, or in the same block after it.
fn prompts(editor: &mut Editor) {
    let reads = |node: &Node| {
        node.is_stream() && node.operator() == ">>"
            || node.is(Kind::Call) && READERS.iter().any(|it| node.callee_name().starts_with(it))
    };
    let Some(last_reading) = editor.tree.root().subtree().filter(reads).last() else { return };
    let is_fixed_text = |statement: &Node| {
        let Some(call) = statement.expression().filter(|_| statement.is(Kind::ExpressionStatement))
        else {
            return false;
        };
        let prints = call.is_stream() && call.operator() == "<<"
            || call.is(Kind::Call) && PRINTERS.contains(&call.callee_name());
        let has_words = call
            .all(Kind::String)
            .iter()
            .any(|it| it.text().replace("\\n", "").contains(char::is_alphabetic));
        prints
            && has_words
            && call.all(Kind::Name).iter().all(|&name| editor.variables.resolve(name).is_none())
    };
    let texts: Vec<Node> = editor.tree.statements().filter(is_fixed_text).collect();
    let mut of_input = Vec::new();
    for call in editor.tree.all(Kind::Call).into_iter().filter(|it| it.callee_name() == "input") {
        of_input
            .extend(call.arguments().into_iter().map(|prompt| (prompt, Splice::over(prompt, ""))));
    }
    let is_always_printed = |it: &Node| it.enclosing(Kind::If).is_none();
    for with_later in [false, true] {
        let chosen = texts
            .iter()
            .filter(|it| it.start() < last_reading.start() || with_later && is_always_printed(it));
        let removals = chosen.map(|&statement| (statement, removal(statement)));
        propose_all(editor, EditKind::Prompt, removals.chain(of_input.iter().cloned()).collect());
    }
}

/// How the answers write their numbers.
struct Shape {
    /// The text around the numbers of an answer, as a format has it. Empty if the answers differ in it.
    texts: Vec<String>,
    /// Such as `02` or `.2`, for whole numbers and for others.
    whole_style: String,
    real_style: String,
}

impl Shape {
    fn of(answers: &[&str]) -> Shape {
        let mut shape =
            Shape { texts: Vec::new(), whole_style: String::new(), real_style: String::new() };
        let mut all_texts = BTreeSet::new();
        for answer in answers {
            let (texts, numbers) = split_at_numbers(answer.trim_end());
            for digits in numbers.iter().map(|number| number.trim_start_matches('-')) {
                match digits.split_once('.') {
                    Some((_, decimals)) => shape.real_style = format!(".{}", decimals.len()),
                    None if digits.len() > 1 && digits.starts_with('0') => {
                        shape.whole_style = format!("0{}", digits.len())
                    }
                    None => {}
                }
            }
            all_texts.insert(texts);
        }
        if all_texts.len() == 1
            && all_texts.first().is_some_and(|texts| texts.len() <= MOST_NUMBERS)
        {
            shape.texts = all_texts
                .into_iter()
                .flatten()
                .map(|text| escaped(text).replace('%', "%%"))
                .collect();
            shape.texts.last_mut().expect("there is a text after the last number").push_str("\\n");
        }
        shape
    }

    /// A conversion such as `%5ld`, with the answers' width or decimals.
    fn restyled(&self, conversion: &str) -> String {
        let letters = conversion.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
        let style = match letters.chars().last() {
            Some('f' | 'g' | 'e') if self.real_style != ".6" => &self.real_style,
            Some('d' | 'i' | 'u') => &self.whole_style,
            _ => "",
        };
        format!("%{style}{}", letters.replace(['g', 'e'], "f"))
    }
}

/// The texts around the numbers, of which there is one more, and the numbers.
fn split_at_numbers(answer: &str) -> (Vec<&str>, Vec<&str>) {
    let (mut texts, mut numbers, mut rest) = (Vec::new(), Vec::new(), answer);
    while let Some(digit) = rest.find(|c: char| c.is_ascii_digit()) {
        let start = digit - usize::from(rest[..digit].ends_with('-'));
        let after = rest[digit..].trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let end = rest[..rest.len() - after.len()].trim_end_matches('.').len();
        texts.push(&rest[..start]);
        numbers.push(&rest[start..end]);
        rest = &rest[end..];
    }
    texts.push(rest);
    (texts, numbers)
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('\r', "")
        .replace('\n', "\\n")
        .replace('\t', "\\t")
}

/// The conversions of a format, such as `%d` and `%.2f`.
pub(super) fn conversions(format: &str) -> Vec<&str> {
    let (mut all, mut rest) = (Vec::new(), format);
    while let Some(start) = rest.find('%')
        && let Some(length) = rest[start + 1..].find(|c| "diufgescx%".contains(c))
    {
        all.extend(Some(&rest[start..start + length + 2]).filter(|it| !it.ends_with('%')));
        rest = &rest[start + length + 2..];
    }
    all
}

/// Keeps only the conversions of each format, with the answers' text or plain spacing around them.
fn numbers(editor: &mut Editor, formats: &[Node], shape: &Shape) {
    // Each way gives the texts around this many conversions, if it can.
    let part_of_answer = |first: usize, count: usize| {
        let mut texts = shape.texts.get(first..=first + count)?.to_vec();
        if first > 0 {
            texts[0].clear();
        }
        Some(texts)
    };
    let spaced = |between: &str, end: &str, count: usize| {
        Some([vec![String::new()], vec![between.into(); count - 1], vec![end.into()]].concat())
    };
    let spacings = [(" ", "\\n"), ("\\n", "\\n"), (" ", " ")];
    for way in 0..shape.texts.len() + spacings.len() {
        let mut changes = Vec::new();
        for &format in formats {
            let old = format.quoted().unwrap_or_default();
            let conversions = conversions(old);
            let texts = match way.checked_sub(shape.texts.len()) {
                _ if conversions.is_empty() => None,
                None => part_of_answer(way, conversions.len()),
                Some(index) => spaced(spacings[index].0, spacings[index].1, conversions.len()),
            };
            let Some(texts) = texts else { continue };
            let mut new = texts[0].clone();
            for (conversion, text) in conversions.iter().zip(&texts[1..]) {
                new += &(shape.restyled(conversion) + text);
            }
            if new != old {
                editor.propose(EditKind::Format, format, vec![requoted(format, &new)]);
                changes.push((format, requoted(format, &new)));
            }
        }
        propose_all(editor, EditKind::Format, changes);
    }
}

/// If the answers are a few fixed words, spells each printed string as the word that is in it.
fn fixed_words(editor: &mut Editor, answers: &[&str]) {
    let words: BTreeSet<&str> = answers.iter().flat_map(|it| it.lines()).map(str::trim).collect();
    if words.len() > MOST_FIXED_LINES || !words.iter().all(|it| it.contains(char::is_alphabetic)) {
        return;
    }
    let mut changes = Vec::new();
    for string in editor.tree.all(Kind::String) {
        let Some(old) = string.quoted().filter(|it| !it.contains('%')) else { continue };
        let is_printf = string
            .enclosing(Kind::Call)
            .is_some_and(|it| it.callee_name() == "printf" && it.arguments().len() == 1);
        let end = if old.ends_with("\\n") || is_printf && editor.language != Language::Python {
            "\\n"
        } else {
            ""
        };
        for word in &words {
            let splice = requoted(string, &(escaped(word) + end));
            editor.propose(EditKind::Format, string, vec![splice.clone()]).add_cost(2);
            let spoken = old.replace("\\n", " ").to_lowercase();
            if spoken.split(|c: char| !c.is_alphanumeric()).any(|it| it == word.to_lowercase())
                && splice.text != old
            {
                changes.push((string, splice));
            }
        }
    }
    propose_all(editor, EditKind::Format, changes);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edits::{Hints, edits_for};
    use crate::syntax::Tree;

    #[track_caller]
    fn assert_proposed(old: &str, answers: &[&str], new: &str) {
        let program = |body: &str| format!("int main() {{ int a, b; {body} }}");
        let tree = Tree::parse(program(old), Language::C).unwrap();
        let edits = edits_for(&tree, &Hints::NONE, answers);
        assert!(edits.iter().any(|edit| edit.applied_to(&tree.text) == program(new)));
    }

    #[test]
    fn formats_and_words_are_learned_from_the_answers() {
        assert_proposed(
            r#"printf("At %d::%2d", a, b);"#,
            &["01:30\n", "12:05\n"],
            r#"printf("%02d:%02d\n", a, b);"#,
        );
        assert_proposed(r#"printf("%f", a);"#, &["mean: -1.50\n"], r#"printf("mean: %.2f\n", a);"#);
        assert_proposed(
            r#"a ? puts("Yes!") : puts("NO");"#,
            &["yes\n", "no\n"],
            r#"a ? puts("yes") : puts("no");"#,
        );
    }

    #[test]
    fn a_result_that_is_never_printed_is_printed_at_the_end() {
        assert_proposed("b = 1; return 0;", &["7\n"], r#"b = 1; printf("%d\n", b); return 0;"#);
    }

    #[test]
    fn a_large_number_is_corrected_wherever_it_stands() {
        assert_proposed("b = a / 360; a %= 360;", &[], "b = a / 3600; a %= 3600;");
    }

    #[test]
    fn all_prompts_go_in_one_edit() {
        let old = r#"puts("a?");scanf("%d", &a);puts("b?");scanf("%d", &b);puts("ok");"#;
        assert_proposed(old, &[], r#"scanf("%d", &a);scanf("%d", &b);puts("ok");"#);
    }
}
