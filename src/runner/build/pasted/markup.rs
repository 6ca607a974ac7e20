//! Removes a terminal's colour codes, and the tags and entities of HTML.

use super::lines::clear;
use crate::build::language::Language;

/// The tags that pages put in and around code.
const TAGS: [&str; 22] = [
    "a",
    "b",
    "blockquote",
    "body",
    "br",
    "code",
    "div",
    "em",
    "font",
    "html",
    "i",
    "li",
    "ol",
    "p",
    "pre",
    "span",
    "strong",
    "table",
    "tbody",
    "td",
    "textarea",
    "tr",
];

/// In bytes. A tag may carry a long style.
const LONGEST_TAG: usize = 2000;

/// Not all of HTML's: `&sum;` and `&num;` are likelier to be code.
const ENTITIES: [(&str, char); 14] = [
    ("lt", '<'),
    ("gt", '>'),
    ("amp", '&'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", ' '),
    ("ensp", ' '),
    ("emsp", ' '),
    ("lsquo", '\''),
    ("rsquo", '\''),
    ("ldquo", '"'),
    ("rdquo", '"'),
    ("ndash", '–'),
    ("hellip", '…'),
];
const LONGEST_ENTITY: usize = "#x0000A0".len();

/// A page that is copied from a page is escaped again.
const MOST_ESCAPINGS: usize = 3;

/// Other control characters are removed too, such as the zeros that pad a file.
pub(super) fn remove_colour_codes(lines: &mut [String], _: Language) {
    for line in lines {
        *line = anstream::adapter::strip_str(line).to_string();
    }
}

pub(super) fn remove_tags(lines: &mut [String], _: Language) {
    keep_largest_block(lines);
    // `vector<p>` and `a<b>c` are code, unless the text closes such a tag too.
    let text = lines.join("\n").to_lowercase();
    let closed: Vec<&str> =
        TAGS.into_iter().filter(|tag| text.contains(&format!("</{tag}>"))).collect();
    for line in lines {
        let mut pieces = line.split('<');
        let mut plain = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once('>') {
                Some((tag, rest)) if is_tag(tag, &closed) => plain += rest,
                _ => plain.extend(["<", piece]),
            }
        }
        *line = plain;
    }
}

/// `tag` is what stands between the angle brackets.
fn is_tag(tag: &str, closed: &[&str]) -> bool {
    if tag.len() > LONGEST_TAG {
        return false;
    }
    // A page that took `<stdio.h>` for a tag closes it too.
    if let Some(name) = tag.strip_prefix('/') {
        return name.starts_with(|c: char| c.is_ascii_alphabetic());
    }
    let tag = tag.trim_end_matches(['/', ' ']).to_lowercase();
    match tag.split_once(' ') {
        Some((name, attributes)) => {
            let has_value = attributes.split_once('=').is_some_and(|(key, value)| {
                key.chars().all(|c| c.is_ascii_alphabetic() || c == '-') && !value.starts_with('=')
            });
            TAGS.contains(&name) && has_value
        }
        None => tag == "br" || closed.contains(&tag.as_str()),
    }
}

/// If the text is a whole page, keeps only its longest `<pre>` block.
fn keep_largest_block(lines: &mut [String]) {
    let (mut start, mut largest) = (None, 0..0);
    for (index, line) in lines.iter().enumerate() {
        if let Some(first) = start
            && line.contains("</pre>")
        {
            start = None;
            if index - first > largest.len() {
                largest = first..index;
            }
        }
        let opens = |at: usize| !line[at..].contains("</pre>");
        if line.rfind("<pre>").max(line.rfind("<pre ")).is_some_and(opens) {
            start = Some(index);
        }
    }
    if largest.is_empty() {
        return;
    }
    let (first, last) = (largest.start, largest.end);
    let (opening, closing) = (lines[first].rfind("<pre"), lines[last].find("</pre>"));
    lines[first].drain(..opening.unwrap_or_default());
    lines[last].truncate(closing.map_or(0, |at| at + "</pre>".len()));
    clear(&mut lines[..first]);
    clear(&mut lines[last + 1..]);
}

pub(super) fn decode_entities(lines: &mut [String], _: Language) {
    for line in lines {
        for _ in 0..MOST_ESCAPINGS {
            *line = unescaped(line);
        }
    }
}

/// The text that a browser shows in the body of a page, for code that was typed into a course site.
pub fn text_of_page(html: &str) -> String {
    const LINE_ENDS: [&str; 6] = ["br", "/p", "/div", "/li", "/pre", "/tr"];
    let body = html.find("<body").map_or(html, |start| &html[start..]);
    let mut text = String::new();
    for (index, piece) in body.split('<').enumerate() {
        let Some((tag, rest)) = piece.split_once('>').filter(|_| index > 0) else {
            text += piece;
            continue;
        };
        let name = tag.split_whitespace().next().unwrap_or_default().trim_end_matches('/');
        if LINE_ENDS.contains(&&*name.to_lowercase()) {
            text.push('\n');
            text += rest.strip_prefix('\n').unwrap_or(rest);
        } else {
            text += rest;
        }
    }
    // An editor on the web keeps indents as no-break spaces.
    unescaped(&text).replace('\u{a0}', " ")
}

fn unescaped(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest))) {
            Some((character, rest)) => {
                plain.push(character);
                plain += rest;
            }
            None => plain.extend(["&", piece]),
        }
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    if name.len() > LONGEST_ENTITY {
        return None;
    }
    let name = name.to_ascii_lowercase();
    let Some(number) = name.strip_prefix('#') else {
        return ENTITIES.iter().find(|(known, _)| *known == name).map(|known| known.1);
    };
    let code = match number.strip_prefix('x') {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => number.parse(),
    };
    let character = char::from_u32(code.ok()?)?;
    let is_space = character.is_whitespace() || character.is_control();
    Some(if is_space && character != '\t' { ' ' } else { character })
}
